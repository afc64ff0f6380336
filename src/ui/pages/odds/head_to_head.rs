//! One turn against another, and how often a round is tied.

use std::rc::Rc;

use engine::odds::ties::{HeadToHead, TiedRounds};
use engine::rules::Setup;
use engine::words::lesson as words;
use engine::words::numbers::{percent, whole_percent};

use super::scores::figure_list;
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setup: Rc<Setup>,
    pub seat: usize,
}

#[component]
pub fn HeadToHeadOdds(Props { setup, seat }: &Props) -> Html {
    let HeadToHead { rival, win, tie, lose } = HeadToHead::of(setup, *seat);
    let outcomes = [(say!(win), win), (say!(tie), tie), (say!(lose), lose)];
    let tied = TiedRounds::of(setup);
    let [each, somewhere] = words::ties(setup, tied);
    html! {
        <details>
            <summary>{ say!(head_to_head) }</summary>
            <section>
                <p>{ words::about_head_to_head(setup, *seat, rival) }</p>
                { figure_list("outcomes", outcomes.clone().map(|(name, chance)| (name, percent(chance, 1)))) }
                <div class="shares" aria-hidden="true">
                    for (_, chance) in outcomes {
                        <span style={format!("flex-grow:{chance:.4}")} />
                    }
                </div>
                { figure_list("ties", [(each, percent(tied.each, 1)), (somewhere, whole_percent(tied.somewhere))]) }
            </section>
        </details>
    }
}
