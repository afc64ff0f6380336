//! The pages and dialogs: everything that the first roll does not need.

mod charts;
mod copy_box;
mod details;
mod dialog;
mod dice_check;
mod embed;
mod games;
mod house_rules;
mod odds;
mod record;
mod rules;
mod seat_editor;
mod settings;
mod share;
mod sheet;
mod transfer;
mod try_it;
mod widgets;

use std::rc::Rc;

use js_sys::Function;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use yew::prelude::*;

use self::dialog::{Confirm, Dialog};
use super::bridge::Ask;
use super::steady;
use crate::browser::{dom, loader, storage};
use crate::game::Game;
use crate::options::{Link, Name, Options, View};
use crate::store::Store;

pub fn start_pages() {
    let Some(root) = dom::find("#pages") else { return };
    let mut app: Option<AppHandle<Pages>> = None;
    let mut serial = 0;
    let show = Closure::<dyn FnMut(String, String, String, Function)>::new(
        move |dialog, address: String, table: String, reply| {
            serial += 1;
            let request = Request(Rc::new(Asked {
                serial,
                dialog,
                address: Options::parse(&address),
                table: Options::parse(&table),
                reply,
            }));
            match &mut app {
                Some(app) => app.update(RequestProps { request }),
                None => {
                    app = Some(
                        yew::Renderer::with_root_and_props(root.clone(), RequestProps { request })
                            .render(),
                    )
                }
            }
        },
    );
    loader::pages_started(show.into_js_value().unchecked_ref());
}

/// What the table asked to be shown, and the way to answer it.
#[derive(Clone, PartialEq)]
pub struct Request(Rc<Asked>);

#[derive(PartialEq)]
struct Asked {
    /// Tells one request from the next, when they ask for the same.
    serial: u32,
    dialog: String,
    address: Options,
    /// The match in hand, and the preferences in force.
    table: Options,
    reply: Function,
}

impl Request {
    fn ask(&self, ask: Ask, options: &Options) {
        let _ = self.0.reply.call2(
            &wasm_bindgen::JsValue::NULL,
            &(ask as usize).into(),
            &options.to_string().into(),
        );
    }

    /// A link's pace or theme holds for the whole visit, so it goes along to the next game.
    fn carrying_preferences(&self, options: &Options) -> Options {
        options.under(&self.0.address.filter(&|name| name.is_preference() || name == Name::Embed))
    }

    fn game(&self) -> Option<Game> {
        let faces = crate::options::read_faces(self.0.table.get(Name::Throws)?).ok()?;
        Game::after(Rc::new(self.0.table.setup().ok()?), &faces).ok()
    }

    fn is_embedded(&self) -> bool {
        self.0.address.is_on(Name::Embed) == Ok(true)
    }
}

#[derive(PartialEq, Properties)]
struct RequestProps {
    request: Request,
}

/// What every dialog is given.
#[derive(Clone, PartialEq, Properties)]
pub struct DialogProps {
    request: Request,
    /// Shows another dialog in this one's place, or with "" none.
    open: Callback<&'static str>,
}

impl DialogProps {
    /// Closes the dialog, and asks something of the table.
    fn finish<E: 'static>(&self, ask: Ask, options: Options) -> Callback<E> {
        let DialogProps { request, open } = self.clone();
        Callback::from(move |_| {
            open.emit("");
            request.ask(ask, &options);
        })
    }

    fn go<E: 'static>(&self, options: &Options) -> Callback<E> {
        self.finish(Ask::Go, self.request.carrying_preferences(options))
    }
}

fn store() -> Store {
    Store::new(storage::shelf())
}

#[component]
fn Pages(RequestProps { request }: &RequestProps) -> Html {
    // The dialog that the player has moved on to since this request.
    let moved_on = use_state(|| (0, ""));
    let name = if moved_on.0 == request.0.serial { moved_on.1 } else { request.0.dialog.as_str() };
    let open = {
        let (moved_on, serial) = (moved_on.clone(), request.0.serial);
        Callback::from(move |name| moved_on.set((serial, name)))
    };
    use_effect_with((name.is_empty(), request.clone()), |(is_closed, request)| {
        if *is_closed {
            request.ask(Ask::Uncover, &Options::default());
        }
    });

    let props = DialogProps { request: request.clone(), open: open.clone() };
    let content = match name {
        "games" => Some(("Games", html! { <games::Games ..props /> })),
        "record" => Some(("Record", html! { <record::Record ..props /> })),
        "settings" => Some(("Settings", html! { <settings::Settings ..props /> })),
        "share" => Some(("Share", html! { <share::Share is_match=false dialog={props} /> })),
        "share-match" => Some(("Share", html! { <share::Share is_match=true dialog={props} /> })),
        "details" => Some(("This match", html! { <details::Details ..props /> })),
        "embed" => Some(("Embed this game", html! { <embed::Embed ..props /> })),
        "sheet" => Some(("Score sheet", html! { <sheet::Sheet ..props /> })),
        "end" => {
            let warning = "The scores so far will be thrown away, and the same table starts again.";
            let (on_yes, on_no) =
                (props.finish(Ask::EndMatch, Options::default()), open.reform(|()| ""));
            Some((
                "End this match?",
                html! { <Confirm {warning} yes="End the match" no="Keep playing" {on_yes} {on_no} /> },
            ))
        }
        _ => None,
    };
    let page = match Link::read(&request.0.address) {
        Ok(Link { view: View::Odds, setup, .. }) => {
            html! { <odds::Odds request={request.clone()} {setup} /> }
        }
        Ok(Link { view: View::Rules, setup, .. }) => {
            html! { <rules::Rules request={request.clone()} {setup} /> }
        }
        _ => Html::default(),
    };
    steady(html! {
        <>
            <div>{ page }</div>
            if let Some((title, content)) = content {
                <Dialog {title} kind={name.to_string()} on_close={open.reform(|()| "")}>{ content }</Dialog>
            }
        </>
    })
}

#[derive(PartialEq, Properties)]
pub struct PageProps {
    request: Request,
    setup: Rc<crate::rules::Setup>,
}

/// The top of a whole page. It takes the focus, as a newly loaded page would, except in an embed.
#[hook]
fn use_page_heading(request: &Request, title: &'static str) -> Html {
    let is_embedded = request.is_embedded();
    use_effect_with((), move |()| {
        if !is_embedded {
            dom::scroll_to_top();
            dom::focus(".page h2");
        }
    });
    html! {
        <div class="page-head">
            <h2 tabindex="-1">{ title }</h2>
            <button type="button" class="quiet" data-open="play">{ if is_embedded { "Play" } else { "Back to the game" } }</button>
        </div>
    }
}
