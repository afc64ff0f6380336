//! The round, how two seats stand, the running total and the record.

use engine::play::scene::Status;

use crate::ui::parts::told;
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub status: Status,
}

#[component]
pub fn StatusBar(Props { status }: &Props) -> Html {
    html! {
        <div class="status-bar">
            <h2 class="round">{ &status.round }</h2>
            if let Some((line, with_names)) = status.score_line.clone() {
                <p><span aria-hidden="true">{ line }</span><span class="spoken">{ told(&with_names) }</span></p>
            }
            <p class="this-turn">{ &status.this_turn }</p>
            <p class="aim">{ &status.aim }</p>
        </div>
    }
}
