//! One step of a plan: what to do, what to ask, and the way to what it needs.

use engine::options::Options;
use engine::play::{Dialog, Input};
use engine::teaching::{Step, StepLink, Variation};
use engine::words::language;
use engine::words::numbers::dashed;

use crate::browser::address;
use crate::ui::pages::Visit;
use crate::ui::pages::widgets::{button, qr_code};
use crate::ui::parts::take_over;
use crate::ui::prelude::*;

/// Draws steps, and knows where their links and buttons lead.
pub struct StepView<'a> {
    pub visit: &'a Visit,
    /// It is given the place of the step.
    pub on_leave: Callback<usize>,
}

impl StepView<'_> {
    pub fn step(&self, place: usize, from: usize, step: &Step) -> Html {
        html! {
            <li class="step" data-step={place.to_string()} tabindex="-1">
                <p class="minutes">{ say!(step_minutes, range = dashed(from, from + step.minutes)) }</p>
                <div>
                    <h4>{ &step.title }</h4>
                    <p>{ &step.doing }</p>
                    <ul class="asks" aria-label={say!(step_ask)}>
                        for (question, answer) in &step.questions {
                            <li><b>{ question }</b><p class="printed">{ answer }</p></li>
                        }
                    </ul>
                    <div class="row unprinted">
                        { for step.link.iter().map(|link| self.link(place, link)) }
                        if step.has_sheet { { self.sheet() } }
                    </div>
                    { folds(step.questions.iter().map(|(_, answer)| answer), step.link.as_ref()) }
                </div>
                { on_paper(step.link.as_ref()) }
            </li>
        }
    }

    pub fn variation(
        &self,
        place: usize,
        title: String,
        Variation { doing, answer, link }: &Variation,
    ) -> Html {
        html! {
            <section class="variation" data-step={place.to_string()} tabindex="-1">
                <div>
                    <h3>{ title }</h3>
                    <p>{ doing }</p>
                    for answer in answer { <p class="asks printed">{ answer }</p> }
                    <div class="row unprinted">{ self.link(place, link) }</div>
                    { folds(answer.iter(), Some(link)) }
                </div>
                { on_paper(Some(link)) }
            </section>
        }
    }

    /// An embed has none, since it would be the article that printed.
    pub fn sheet(&self) -> Html {
        html! { if !self.visit.is_embedded { { button("quiet", say!(pupils_sheet), Some(self.visit.open(Dialog::Sheet))) } } }
    }

    fn link(&self, place: usize, StepLink { label, options, .. }: &StepLink) -> Html {
        let (visit, on_leave, game) = (self.visit.clone(), self.on_leave.clone(), options.clone());
        // Followed as a link, it would lose the theme and the pace.
        let onclick = move |click| {
            if !visit.is_embedded && take_over(&click) {
                on_leave.emit(place);
                visit.send(Input::Go(game.clone()));
            }
        };
        html! { <a class="quiet" href={href(options)} target={self.visit.is_embedded.then_some("_blank")} {onclick}>{ label }</a> }
    }
}

/// A school's tablets may be set to another language than the lesson's.
fn href(options: &Options) -> String {
    address::link(&language::pinned(options))
}

/// None for a page that was opened from disk, whose address is no use to a phone.
fn code(link: &StepLink) -> Option<Html> {
    address::is_shareable()
        .then(|| qr_code(&href(&link.options), say!(step_qr_label, link = link.label)))?
}

/// The plan may be on the projector, so its answers are folded away.
fn folds<'a>(answers: impl ExactSizeIterator<Item = &'a String>, link: Option<&StepLink>) -> Html {
    let code = link.filter(|link| link.is_for_pupils).and_then(code);
    html! {
        <div class="unprinted">
            if answers.len() > 0 {
                <details><summary>{ say!(step_answers) }</summary><ul>for answer in answers { <li>{ answer }</li> }</ul></details>
            }
            if let Some(code) = code {
                <details><summary>{ say!(step_qr) }</summary>{ code }</details>
            }
        </div>
    }
}

fn on_paper(link: Option<&StepLink>) -> Html {
    html! {
        <div class="printed scan">
            if let Some(link) = link {
                { code(link).unwrap_or_default() }
                <a href={href(&link.options)}>{ &link.label }</a>
            }
        </div>
    }
}
