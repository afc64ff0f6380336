//! The teachers' page: one of two lesson plans, for the screen and for paper.

mod step;

use std::cell::Cell;
use std::rc::Rc;

use engine::options::{Name, Plan, Spelled};
use engine::play::Input;
use engine::teaching::LessonPlan;

use self::step::StepView;
use super::Visit;
use super::page::PageHead;
use super::print_button::PrintButton;
use super::widgets::{tile, tiles, titled};
use crate::browser::dom;
use crate::ui::prelude::*;

/// The plan that was last shown, and the place of the step whose link was last followed from it.
pub type Bookmark = Rc<Cell<Option<(Plan, Option<usize>)>>>;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: Visit,
    pub bookmark: Bookmark,
}

#[component]
pub fn Teach(Props { visit, bookmark }: &Props) -> Html {
    let left = bookmark.get();
    let chosen = visit.address.choice_or(Name::Plan, left.map_or(Plan::Sums, |(plan, _)| plan));
    let plans = use_memo((), |()| {
        Plan::VALUES.iter().map(|&plan| (plan, LessonPlan::of(plan))).collect::<Vec<_>>()
    });
    let choose = {
        let address = visit.address.clone();
        visit.on_input.reform(move |plan: Plan| Input::Amend(address.with(Name::Plan, plan.text())))
    };
    let address_agrees = visit.address.choice(Name::Plan) == Ok(chosen);
    use_effect_with((chosen, address_agrees), {
        let (bookmark, choose) = (bookmark.clone(), choose.clone());
        move |&(chosen, address_agrees)| {
            if let Some((_, Some(step))) = left.filter(|&(plan, _)| plan == chosen) {
                dom::show_from_top(&format!("[data-step='{step}']"));
            }
            bookmark.set(Some((chosen, None)));
            // Share and the sheet go by the address.
            if !address_agrees {
                choose.emit(chosen);
            }
        }
    });
    let ages = |plan: Plan, lesson: &LessonPlan| {
        say!(plan_ages, plan, minutes = lesson.minutes_before(lesson.steps.len()))
    };
    let choice = |&(plan, ref lesson): &(Plan, LessonPlan)| {
        tile(
            "plan",
            plan == chosen,
            choose.reform(move |_| plan),
            titled(say!(plan_title, plan), ages(plan, lesson)),
        )
    };
    let (lesson, bookmark) = (&plans[chosen as usize].1, bookmark.clone());
    let view = StepView {
        visit,
        on_leave: Callback::from(move |step| bookmark.set(Some((chosen, Some(step))))),
    };
    let steps = lesson.steps.len();
    html! {
        <div class="page teach">
            <PageHead {visit} title={say!(teach_title)} />
            <div class="unprinted">{ tiles("plans", say!(which_plan), plans.iter().map(choice)) }</div>
            <article key={chosen.text()} class="plan">
                <div class="printed"><h2>{ say!(plan_title, plan = chosen) }</h2><p>{ ages(chosen, lesson) }</p></div>
                <div class="brief">
                    <section><h3>{ say!(plan_aim) }</h3><p>{ &lesson.aim }</p></section>
                    <section><h3>{ say!(plan_needs) }</h3><p>{ &lesson.needs }</p></section>
                </div>
                <div class="row unprinted">
                    if !visit.is_embedded {
                        <PrintButton label={say!(print_plan)} />
                        { view.sheet() }
                    }
                </div>
                <h3 class="spoken">{ say!(plan_steps) }</h3>
                <ol class="steps">
                    for (place, step) in lesson.steps.iter().enumerate() {
                        { view.step(place, lesson.minutes_before(place), step) }
                    }
                </ol>
                <section class="slips">
                    <h3>{ say!(plan_slips) }</h3>
                    <ul>for slip in &lesson.slips { <li>{ slip }</li> }</ul>
                </section>
                <div class="brief">
                    { view.variation(steps, say!(plan_easier), &lesson.easier) }
                    { view.variation(steps + 1, say!(plan_harder), &lesson.harder) }
                </div>
                <p class="small">{ say!(plan_untried) }</p>
            </article>
        </div>
    }
}
