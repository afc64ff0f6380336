//! Whose an embed's record is, and the way to erase it.

use engine::play::{Change, Input};

use crate::browser::dom;
use crate::ui::pages::dialog::{Confirm, outcome};
use crate::ui::pages::widgets::button;
use crate::ui::pages::{VisitProps, store};
use crate::ui::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Idle,
    Asking,
    Done,
}

#[component]
pub fn Resetting(VisitProps { visit }: &VisitProps) -> Html {
    let stage = use_state(|| Stage::Idle);
    let go = {
        let stage = stage.setter();
        Callback::from(move |next| {
            // The question's buttons are about to go.
            dom::focus("#dialog-title");
            stage.set(next);
        })
    };
    let on_yes = {
        let visit = visit.clone();
        go.reform(move |()| {
            store().reset_record();
            visit.send(Input::Refresh(Change::Everything));
            Stage::Done
        })
    };
    html! {
        <section>
            <p class="small">{ say!(embeds_record) }</p>
            <div class="row">{ button("quiet", say!(reset_record), Some(go.reform(|_| Stage::Asking))) }</div>
            if *stage == Stage::Asking {
                <Confirm warning={say!(reset_embeds_record_warning)} yes={say!(reset_record_yes)} no={say!(cancel)} {on_yes} on_no={go.reform(|()| Stage::Idle)} />
            }
            { outcome(&if *stage == Stage::Done { say!(reset_record_done) } else { String::new() }) }
        </section>
    }
}
