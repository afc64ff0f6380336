//! The three ways of forgetting, each behind a question.

use engine::play::{Change, Dialog, Input};
use engine::store::Forget;

use crate::browser::dom;
use crate::ui::pages::Visit;
use crate::ui::pages::dialog::{Answer, Confirm};
use crate::ui::pages::store;
use crate::ui::pages::widgets::{button, fold};
use crate::ui::prelude::*;

#[derive(Clone, Copy, Debug)]
enum Way {
    Names,
    Record,
    Everything,
}

impl Way {
    /// Its button, its question, the answer that means yes, and what is said once it is done.
    fn words(self) -> [String; 4] {
        match self {
            Way::Names => [
                say!(clear_names),
                say!(clear_names_warning),
                say!(clear_names_yes),
                say!(clear_names_done),
            ],
            Way::Record => [
                say!(reset_record),
                say!(reset_record_warning),
                say!(reset_record_yes),
                say!(reset_record_done),
            ],
            Way::Everything => {
                [say!(erase), say!(erase_warning), say!(erase_yes), say!(erase_done)]
            }
        }
    }

    fn id(self) -> String {
        format!("forget-{self:?}")
    }
}

#[derive(Clone, Copy)]
enum Stage {
    Idle,
    Asking(Way),
    Done(Way),
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: Visit,
    pub on_forget: Callback<()>,
}

#[component]
pub fn Forgetting(Props { visit, on_forget }: &Props) -> Html {
    let stage = use_state(|| Stage::Idle);
    let ask = |way: Way| {
        let (stage, [label, ..]) = (stage.setter(), way.words());
        html! { <button type="button" class="quiet" id={way.id()} onclick={move |_| stage.set(Stage::Asking(way))}>{ label }</button> }
    };
    let question = |way: Way| {
        let (visit, on_forget, yes, no) =
            (visit.clone(), on_forget.clone(), stage.setter(), stage.setter());
        let on_yes = move |()| {
            let forgotten = match way {
                Way::Names => Some(Forget::Names),
                Way::Everything => Some(Forget::Everything),
                Way::Record => None,
            };
            match forgotten {
                Some(forgotten) => {
                    store().forget(forgotten);
                    on_forget.emit(());
                }
                None => store().reset_record(),
            }
            visit.send(forgotten.map_or(Input::Refresh(Change::Everything), Input::Forget));
            yes.set(Stage::Done(way));
        };
        let on_no = move |()| {
            dom::focus(&format!("#{}", way.id()));
            no.set(Stage::Idle);
        };
        let [_, warning, yes, _] = way.words();
        html! { <Confirm key={way.id()} {warning} {yes} no={say!(cancel)} {on_yes} {on_no} /> }
    };
    let below = match *stage {
        Stage::Idle => None,
        Stage::Asking(way) => Some(question(way)),
        Stage::Done(way) => {
            let [.., done] = way.words();
            Some(html! { <Answer key="done" said={Ok(done)} {visit} /> })
        }
    };
    let ways = html! {
        <>
            <div class="row even">
                { button("quiet", say!(room), Some(visit.open(Dialog::Room))) }
                { for [Way::Names, Way::Record, Way::Everything].map(ask) }
            </div>
            <div>{ for below }</div>
        </>
    };
    fold(say!(forgetting), say!(forgetting_hint), ways)
}
