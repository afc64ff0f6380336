//! The builder: pick a part, see it in an article, set its rules and colours, and take it away.

mod article;
mod colours;
mod folds;
mod parts;
mod takeaway;

use std::rc::Rc;

use engine::forms::{EmbedPlan, Form};
use engine::options::{Name, View};
use engine::play::Input;
use engine::publish::snippets::Embed;
use engine::rules::Setup;
use engine::words::form;
use yew::html::ImplicitClone;

use self::article::Article;
use self::colours::Colours;
use self::folds::Folds;
use self::parts::Parts;
use self::takeaway::Takeaway;
use super::page::PageHead;
use super::widgets::alert;
use super::{Visit, store};
use crate::browser::{address, dom, loader};
use crate::ui::prelude::*;

/// The game in one file has nothing beside it for an article to load.
pub fn is_possible() -> bool {
    address::is_shareable() && !loader::is_single_file()
}

/// Goes to the builder, with whatever is on the screen.
pub fn open<E: 'static>(visit: &Visit) -> Callback<E> {
    let visit = visit.clone();
    Callback::from(move |_| {
        if let Some(table) = visit.setup() {
            let plan = EmbedPlan::open(store().builder_choices(), &table);
            let plan = plan.of_screen(&visit.shared_options(), &visit.address);
            store().save_builder_choices(&plan.to_keep());
        }
        visit.send(Input::Show(View::Embed));
    })
}

/// The plan, and the way to change it.
#[derive(Clone, PartialEq)]
pub struct Editor {
    plan: Rc<EmbedPlan>,
    on_change: Callback<EmbedPlan>,
}

impl ImplicitClone for Editor {}

impl Editor {
    fn edit<T: 'static>(&self, change: impl Fn(&mut EmbedPlan, T) + 'static) -> Callback<T> {
        let plan = self.plan.clone();
        self.on_change.reform(move |value| {
            let mut plan = EmbedPlan::clone(&plan);
            change(&mut plan, value);
            plan
        })
    }

    fn set(&self, name: Name) -> Callback<String> {
        self.edit(move |plan, value: String| plan.set(name, &value))
    }

    fn option_box(&self, name: Name, hint: String) -> Html {
        let label = say!(builder_label, option = name);
        text_box(&format!("{name:?}"), label, self.plan.get(name), hint, &self.set(name))
    }
}

fn text_box(
    id: &str,
    label: String,
    value: &str,
    hint: String,
    on_type: &Callback<String>,
) -> Html {
    let (id, oninput) =
        (format!("embed-{id}"), on_type.reform(|event: InputEvent| dom::value(&event)));
    html! {
        <div class="field">
            <label for={id.clone()}>{ label }</label>
            <input {id} type="text" dir="auto" value={value.to_string()} placeholder={hint} autocomplete="off" autocapitalize="off" spellcheck="false" {oninput} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: Visit,
    pub setup: Rc<Setup>,
}

#[component]
pub fn Builder(Props { visit, setup }: &Props) -> Html {
    html! {
        <div class="page builder">
            <PageHead {visit} title={say!(builder_title)} />
            <p class="standfirst">{ if is_possible() { say!(builder_about) } else { say!(builder_needs_site) } }</p>
            if is_possible() {
                <Workbench {visit} {setup} />
            }
        </div>
    }
}

#[component]
fn Workbench(Props { visit, setup }: &Props) -> Html {
    // Storage has the plan, so that Clear names and Erase everything reach it.
    let (has_throws, redraw) = (use_state_eq(|| false), use_force_update());
    let mut plan = EmbedPlan::open(store().builder_choices(), setup);
    plan.has_throws = *has_throws;
    let on_change = Callback::from(move |plan: EmbedPlan| {
        store().save_builder_choices(&plan.to_keep());
        has_throws.set(plan.has_throws);
        redraw.force_update();
    });
    let game = visit.linkable_game().filter(|game| plan.rules.setup().as_ref() == Ok(game.setup()));
    let embed =
        plan.options(game.as_deref()).and_then(|options| Embed::new(&address::folder(), options));
    let is_picture = plan.form == Form::Picture;
    let editor = Editor { plan: Rc::new(plan), on_change };
    html! {
        <div class="workbench">
            <div class="choices">
                <Parts editor={&editor} />
                <Folds editor={&editor} {game} />
                <Colours editor={&editor} />
                if let Err(error) = &embed {
                    { alert(form::refusal(error)) }
                }
            </div>
            <div class="outcomes">
                <Article embed={embed.clone().ok()} {is_picture} />
                if let Ok(embed) = embed {
                    <Takeaway {editor} {embed} />
                }
            </div>
        </div>
    }
}
