//! The pages and dialogs: everything that the first roll does not need.

mod bridge;
mod copy_box;
mod data_table;
mod details;
mod dialog;
mod embed;
mod figure;
mod games;
mod house_rules;
mod match_list;
mod odds;
mod pasted_table;
mod record;
mod rules;
mod seating;
mod settings;
mod share;
mod sheet;
mod widgets;

use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::Function;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use yew::prelude::*;

use self::bridge::Bridge;
use self::dialog::{Confirm, Frame, use_modal};
#[cfg(feature = "first-screen")]
pub use self::figure::still_turn;
use self::games::Draft;
use self::odds::{Lesson, LessonAction};
use super::parts::alert;
use super::translator_proof;
use crate::bridge::{Dialog, Reply, Request};
use crate::browser::{dom, host, loader, storage, window};
use crate::figures::Figure;
use crate::game::Game;
use crate::options::{Link, OptionError, Options, View};
use crate::store::{Forget, StorageFault, Store, is_for_pages};
use crate::words::{keeping, problems};

pub fn start_pages() {
    let Some(root) = dom::find("#pages") else { return };
    let mut app: Option<AppHandle<Pages>> = None;
    let show = Closure::<dyn FnMut(String, String, String, Function)>::new(
        move |address: String, table: String, dialog: String, reply| {
            let request = Request::from_text([&address, &table, &dialog]);
            // A figure starts with no table, and with no other wasm to colour the page.
            if app.is_none() && request.table.is_empty() {
                host::follow_host();
            }
            let props = Props { bridge: Bridge::new(request, reply) };
            match &mut app {
                Some(app) => app.update(props),
                None => {
                    app = Some(yew::Renderer::with_root_and_props(root.clone(), props).render())
                }
            }
        },
    );
    loader::pages_started(show.into_js_value().unchecked_ref());
}

#[derive(PartialEq, Properties)]
struct Props {
    bridge: Bridge,
}

fn store() -> Store {
    Store::new(storage::shelf())
}

#[component]
fn Pages(Props { bridge }: &Props) -> Html {
    // These outlive the dialog and the page that they belong to.
    let draft = use_state(|| None);
    let bookmark = use_mut_ref(|| None);
    let lesson = use_reducer(|| Lesson::new(bridge.is_embedded()));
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

    let page = page(bridge, bookmark, lesson)
        .unwrap_or_else(|error| html! { <WrongLink {bridge} {error} /> });
    translator_proof(html! {
        <>
            <div>{ page }</div>
            if let Some(dialog) = bridge.dialog {
                <OpenDialog {bridge} {dialog} {draft} />
            }
        </>
    })
}

fn page(
    bridge: &Bridge,
    bookmark: rules::Bookmark,
    lesson: UseReducerHandle<Lesson>,
) -> Result<Html, OptionError> {
    if let Some(figure) = Figure::read(&bridge.address)? {
        return Ok(html! { <figure::FigurePage {bridge} figure={Rc::new(figure)} /> });
    }
    let Link { view, setup, faces, .. } = Link::read(&bridge.address)?;
    let in_hand = bridge.setup();
    // The table has played the throws already, unless it found something wrong.
    if in_hand.is_none() {
        Game::after(setup.clone(), &faces)?;
    }
    Ok(match (view, in_hand) {
        (View::Odds, _) => {
            html! { <odds::Odds {bridge} {setup} mark={bridge.address.mark()?} {lesson} /> }
        }
        (View::Rules, Some(setup)) => html! { <rules::Rules {bridge} {setup} {bookmark} /> },
        _ => Html::default(),
    })
}

#[derive(PartialEq, Properties)]
struct WrongLinkProps {
    bridge: Bridge,
    error: OptionError,
}

#[component]
fn WrongLink(WrongLinkProps { bridge, error }: &WrongLinkProps) -> Html {
    use_arrival(bridge, 0.0);
    translator_proof(html! {
        <div class="page card">
            <h2 tabindex="-1">{ "This game cannot be opened" }</h2>
            { alert(&problems::option(error)) }
            <button type="button" class="primary" data-open="play">{ "Play the classic match" }</button>
        </div>
    })
}

#[derive(PartialEq, Properties)]
struct OpenDialogProps {
    bridge: Bridge,
    dialog: Dialog,
    draft: UseStateHandle<Option<Draft>>,
}

/// What every dialog is given.
#[derive(Clone, PartialEq, Properties)]
pub struct DialogProps {
    bridge: Bridge,
    /// Replies to the table, and closes the dialog.
    finish: Callback<Reply>,
}

impl DialogProps {
    fn go<E: 'static>(&self, game: Options) -> Callback<E> {
        self.finish.reform(move |_| Reply::Go(game.clone()))
    }

    /// Shows another dialog in this one's place.
    fn open<E: 'static>(&self, dialog: Dialog) -> Callback<E> {
        self.bridge.replier().reform(move |_| Reply::Open(dialog))
    }
}

#[component]
fn OpenDialog(OpenDialogProps { bridge, dialog, draft }: &OpenDialogProps) -> Html {
    let (node, finish) = use_modal(bridge);
    let props = DialogProps { bridge: bridge.clone(), finish: finish.clone() };
    let on_close = finish.reform(|()| Reply::Close);
    // With a result or a replay on the table, that is what there is to share. The builder goes on from there.
    let has_throws = use_state(|| matches!(dialog, Dialog::Share) && bridge.shows_a_match());
    let (title, content) = match dialog {
        Dialog::Games => ("Games", html! { <games::Games dialog={props} draft={draft.clone()} /> }),
        Dialog::Record => {
            let draft = draft.clone();
            (
                "Record",
                html! { <record::Record dialog={props} on_forget={move |()| draft.set(None)} /> },
            )
        }
        Dialog::Room => (keeping::ROOM, html! { <record::Room ..props /> }),
        Dialog::Settings => ("Settings", html! { <settings::Settings ..props /> }),
        Dialog::Share => {
            ("Share", html! { <share::Share dialog={props} has_throws={has_throws.clone()} /> })
        }
        Dialog::Details => ("This match", html! { <details::Details ..props /> }),
        Dialog::Embed => (
            "Embed this game",
            html! { <embed::Builder dialog={props} has_throws={*has_throws} /> },
        ),
        Dialog::Sheet => ("Score sheet", html! { <sheet::Sheet ..props /> }),
        Dialog::EndMatch => {
            let warning = "The scores so far will be thrown away, and the same table starts again.";
            let (on_yes, on_no) = (finish.reform(|()| Reply::EndMatch), on_close.clone());
            (
                "End this match?",
                html! { <Confirm {warning} yes="End the match" no="Keep playing" {on_yes} {on_no} /> },
            )
        }
    };
    html! { <Frame {node} {title} dialog={*dialog} {on_close}>{ content }</Frame> }
}

/// A page takes the focus and scrolls to `top`, as a newly loaded one would, except in an embed.
#[hook]
fn use_arrival(bridge: &Bridge, top: f64) {
    let is_embedded = bridge.is_embedded();
    use_effect_with((), move |()| {
        if !is_embedded {
            dom::scroll_to(top);
            dom::focus(".page h2");
        }
    });
}

fn page_head(bridge: &Bridge, title: &'static str, control: Html) -> Html {
    html! {
        <div class="page-head">
            <h2 tabindex="-1">{ title }</h2>
            { control }
            <button type="button" class="quiet" data-open="play">{ if bridge.is_embedded() { "Play" } else { "Back to the game" } }</button>
        </div>
    }
}
