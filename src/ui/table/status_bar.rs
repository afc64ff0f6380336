//! The round, how two seats stand, the running total and the record.

use yew::prelude::*;

use crate::play::scene::Status;
use crate::ui::parts::spoken;

pub fn status_bar(status: &Status) -> Html {
    html! {
        <div class="status-bar">
            <p class="round">{ &status.round }</p>
            if let Some((line, with_names)) = &status.score_line {
                <p><span aria-hidden="true">{ line }</span>{ spoken(with_names) }</p>
            }
            <p class="this-turn">{ &status.this_turn }</p>
            <p class="aim">{ &status.aim }</p>
        </div>
    }
}
