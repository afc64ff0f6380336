//! The pages, the dialogs and the pictures of practice: everything that the first roll does not need.
//! The build cuts the wasm here.

mod copy_box;
mod counting;
mod data_table;
mod details;
mod dialog;
mod embed;
mod figure;
mod games;
mod house_rules;
mod match_list;
mod odds;
mod page;
mod pasted_table;
mod print_button;
mod record;
mod rules;
mod seating;
mod settings;
mod share;
mod sheet;
mod teach;
mod widgets;

use std::ops::Deref;
use std::rc::Rc;

use engine::forms::Draft;
use engine::options::{Name, Options, View};
use engine::play::{Backdrop, Dialog, Input};
use engine::store::{Forget, StorageFault, is_for_pages};
use engine::words::language;
use gloo_events::EventListener;
use yew::html::ImplicitClone;

pub use self::counting::draw_question;
use self::dialog::{Confirm, Frame};
use self::odds::{Lesson, LessonAction};
use super::prelude::*;
use crate::browser::storage::{self, store};
use crate::browser::{address, window};

/// It is given None while the table has the screen to itself.
pub fn draw_pages(visit: Option<Visit>) -> Html {
    html! { <Pages {visit} /> }
}

/// What every page and dialog is given: what it is shown over, and the way to ask for things.
#[derive(Clone)]
pub struct Visit {
    backdrop: Rc<Backdrop>,
    on_input: Callback<Input>,
}

impl ImplicitClone for Visit {}

/// Even one that says the same is news, since storage may have changed.
impl PartialEq for Visit {
    fn eq(&self, other: &Visit) -> bool {
        Rc::ptr_eq(&self.backdrop, &other.backdrop)
    }
}

impl Deref for Visit {
    type Target = Backdrop;

    fn deref(&self) -> &Backdrop {
        &self.backdrop
    }
}

impl Visit {
    pub fn new(backdrop: Backdrop, on_input: Callback<Input>) -> Visit {
        Visit { backdrop: Rc::new(backdrop), on_input }
    }

    fn send(&self, input: Input) {
        self.on_input.emit(input);
    }

    fn go<E: 'static>(&self, game: Options) -> Callback<E> {
        self.on_input.reform(move |_| Input::Go(game.clone()))
    }

    /// Shows a dialog, in the place of any that is open.
    fn open<E: 'static>(&self, dialog: Dialog) -> Callback<E> {
        self.on_input.reform(move |_| Input::Open(dialog))
    }
}

#[derive(PartialEq, Properties)]
pub struct VisitProps {
    visit: Visit,
}

#[derive(PartialEq, Properties)]
struct Props {
    visit: Option<Visit>,
}

#[component]
fn Pages(Props { visit }: &Props) -> Html {
    // These outlive the dialog and the page that they belong to.
    let draft = use_state(|| None);
    let bookmark = use_mut_ref(|| None);
    let place_in_plan = (*use_state(teach::Bookmark::default)).clone();
    let lesson = use_reducer(|| Lesson::new(address::options().choice_or(Name::Embed, false)));
    use_effect_with((draft.setter(), lesson.dispatcher()), |(draft, lesson)| {
        let (draft, lesson) = (draft.clone(), lesson.clone());
        let listener = EventListener::new(&window(), "storage", move |event| {
            match storage::changed_key(event) {
                Some(key) if Forget::told_by(&key).is_some() => {
                    // What found no room is in this page alone, where the other tab could not reach.
                    if store().fault() == Some(StorageFault::Full) {
                        store().clear_names_in_lesson();
                    }
                    draft.set(None);
                    lesson.dispatch(LessonAction::Reread);
                }
                Some(key) if is_for_pages(&key) => lesson.dispatch(LessonAction::Reread),
                _ => {}
            }
        });
        || drop(listener)
    });
    let page = |visit: &Visit| match (visit.view, visit.setup_on_screen()) {
        (View::Odds, Some(setup)) => html! { <odds::Odds {visit} {setup} {lesson} /> },
        (View::Rules, Some(setup)) => html! { <rules::Rules {visit} {setup} {bookmark} /> },
        (View::Teach, _) => html! { <teach::Teach {visit} bookmark={place_in_plan} /> },
        (View::Embed, Some(setup)) => html! { <embed::Builder {visit} {setup} /> },
        (view, _) if view.is_figure() => html! { <figure::FigurePage {visit} /> },
        _ => Html::default(),
    };
    html! {
        <>
            // A page is drawn afresh in another language. A dialog stays, with the focus on its menu of them.
            <div key={language::in_use().code}>{ visit.as_ref().map(page).unwrap_or_default() }</div>
            if let Some((visit, dialog)) = visit.as_ref().and_then(|visit| Some((visit, visit.dialog?))) {
                <OpenDialog {visit} {dialog} {draft} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct OpenVisitProps {
    visit: Visit,
    dialog: Dialog,
    draft: UseStateHandle<Option<Draft>>,
}

#[component]
fn OpenDialog(OpenVisitProps { visit, dialog, draft }: &OpenVisitProps) -> Html {
    let on_close = visit.on_input.reform(|()| Input::Close);
    let (title, content) = match dialog {
        Dialog::Games => (say!(games), html! { <games::Games {visit} draft={draft.clone()} /> }),
        Dialog::Record => {
            let draft = draft.setter();
            (
                say!(record),
                html! { <record::Record {visit} on_forget={move |()| draft.set(None)} /> },
            )
        }
        Dialog::Room => (say!(room), html! { <record::Room {visit} /> }),
        Dialog::Settings => (say!(settings), html! { <settings::Settings {visit} /> }),
        Dialog::Share => (say!(share), html! { <share::Share {visit} /> }),
        Dialog::Details => (say!(this_match), html! { <details::Details {visit} /> }),
        Dialog::Sheet if visit.view == View::Teach => {
            (say!(pupils_sheet), html! { <sheet::Handout {visit} /> })
        }
        Dialog::Sheet => (say!(score_sheet), html! { <sheet::Sheet {visit} /> }),
        Dialog::EndMatch => {
            let end = visit.on_input.clone();
            let on_yes = on_close.reform(move |()| end.emit(Input::EndMatch));
            let (warning, yes, no) =
                (say!(end_match_warning), say!(end_match_yes), say!(end_match_no));
            (
                say!(end_match_title),
                html! { <Confirm {warning} {yes} {no} {on_yes} on_no={&on_close} /> },
            )
        }
    };
    html! { <Frame {title} dialog={*dialog} {on_close}>{ content }</Frame> }
}
