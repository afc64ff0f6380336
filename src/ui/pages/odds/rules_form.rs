//! The rules that the odds are for, and the form that changes them.

use std::rc::Rc;

use engine::options::{Name, Options, Seating};
use engine::play::Input;
use engine::rules::Setup;
use engine::words::{self, form};

use crate::ui::pages::Visit;
use crate::ui::pages::widgets::{alert, button};
use crate::ui::pages::{house_rules, seating};
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: Visit,
    pub setup: Rc<Setup>,
}

#[component]
pub fn RulesForm(Props { visit, setup }: &Props) -> Html {
    let address = &visit.address;
    // A refused mix stays in the form, with its reason, and never reaches the address.
    let refused = use_state(|| None::<(Options, Options)>);
    let options = refused
        .as_ref()
        .filter(|refused| refused.0 == *address)
        .map_or(address, |refused| &refused.1);
    let on_change = {
        let (refused, visit) = (refused.clone(), visit.clone());
        Callback::from(move |options: Options| {
            let options = options.filter(|name| !name.is_replay());
            if options.setup().is_ok() {
                refused.set(None);
                visit.send(Input::Amend(options));
            } else {
                refused.set(Some((visit.address.clone(), options)));
            }
        })
    };
    let set_rule = {
        let options = options.clone();
        on_change.reform(move |(name, value): (Name, String)| options.with_rule(name, &value))
    };
    let set_seats = {
        let options = options.clone();
        on_change.reform(move |seating: Seating| options.reseated(seating.seats()))
    };
    let (refusal, rules) = (options.setup().err(), Options::brief(setup));
    let play = refusal.is_none().then(|| visit.on_input.reform(move |_| Input::Go(rules.clone())));
    let seats = options.seating_alone().unwrap_or_else(|| Seating::of(&setup.seats));
    html! {
        <details>
            <summary>{ say!(change_rules) }</summary>
            <p class="read-back">{ words::rules::sentence(setup) }</p>
            { seating::count(&seats, &set_seats) }
            { house_rules::fields(options, &set_rule) }
            { seating::one_die(&seats, &set_seats) }
            <div>if let Some(error) = &refusal { { alert(form::refusal(error)) } }</div>
            { button("primary", say!(play_these_rules), play) }
        </details>
    }
}
