//! The table: the one component that holds the session, and carries out its effects.

mod board;
mod centre;
mod controls;
mod ending;
mod events;
mod felt;
mod focus;
mod lines;
mod masthead;
mod pads;
mod standings;
mod status_bar;
mod stray_taps;
mod thrown;

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use yew::prelude::*;

use self::board::Board;
#[cfg(feature = "first-screen")]
pub use self::board::first_screen;
use self::focus::Focus;
use super::parts::alert;
use super::{bridge, steady};
use crate::browser::device::Browser;
use crate::browser::sound::Speaker;
use crate::browser::wake_lock::WakeLock;
use crate::browser::{self, address, dom, loader, storage};
use crate::options::{Name, Options, View};
use crate::play::scene::{Motion, Scene, TableSize};
use crate::play::{Effect, Input, Session, Wait};
use crate::reports::scores::Scores;
use crate::words::problems;

pub fn start_table() {
    if let Some(root) = dom::find("#table") {
        // Yew replaces the static table, and a keyboard may already be on its button.
        let had_focus = dom::focus_is_in(".roll");
        yew::Renderer::<Table>::with_root_and_props(root, Props { had_focus }).render();
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    had_focus: bool,
}

enum Message {
    Play(Input),
    /// A name from a `data-open` attribute: a view, or a dialog.
    Open(String),
    Key(String),
    /// The page came back into sight.
    Shown,
}

/// A handler that gives the session this input.
fn play(send: &Callback<Message>, input: Input) -> Callback<MouseEvent> {
    send.reform(move |_| Message::Play(input.clone()))
}

struct Table {
    session: Session,
    scene: Option<Rc<Scene>>,
    send: Callback<Message>,
    reply: Closure<dyn Fn(usize, String)>,
    timer: Option<(Wait, Timeout)>,
    wake_lock: Option<WakeLock>,
    speaker: Speaker,
    /// The view and address that the pages were last told of.
    shown: (View, Options),
    focus: Focus,
    /// The score that the Round Table was last scrolled to.
    scrolled_to: Option<(usize, usize)>,
    _listeners: Vec<EventListener>,
}

impl Component for Table {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Table {
        let send = context.link().callback(|message| message);
        let replies = send.clone();
        let session =
            Session::new(Rc::new(Browser), storage::shelf(), address::read(), address::visit());
        let mut table = Table {
            reply: Closure::new(move |ask, options: String| {
                replies.emit(Message::Play(bridge::input(ask, Options::parse(&options))));
            }),
            timer: None,
            wake_lock: None,
            speaker: Speaker::default(),
            shown: (View::Play, Options::default()),
            scene: None,
            scrolled_to: None,
            focus: Focus::new(context.props().had_focus),
            _listeners: events::listen(&send, session.is_embedded()),
            send,
            session,
        };
        table.play_early_presses(&loader::started());
        table.carry_out();
        table
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let input = match message {
            Message::Play(input) => Some(input),
            Message::Key(key) => {
                self.session.sitting().and_then(|sitting| pads::input_for_key(sitting, &key))
            }
            Message::Open(name) => self.open(&name),
            Message::Shown => {
                // The browser takes a wake lock back whenever the page is hidden.
                self.wake_lock = None;
                Some(Input::Refresh { everything: true })
            }
        };
        let Some(input) = input else { return false };
        if let Input::Tick(_) = input {
            self.timer = None;
        }
        self.session.handle(input);
        self.carry_out();
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let (address, is_embedded) = (self.session.address(), self.session.is_embedded());
        let classic = Input::Go(address.filter(&|name| name == Name::Embed && is_embedded));
        steady(html! {
            <>
                <div>
                    if let Some(scene) = &self.scene {
                        <Board scene={scene.clone()} send={&self.send} />
                    } else if let Some(problem) = self.session.problem() {
                        <section class="refusal card">
                            <h2>{ "This game cannot be opened" }</h2>
                            { alert(&problems::option(problem)) }
                            <button type="button" class="primary" onclick={play(&self.send, classic)}>{ "Play the classic match" }</button>
                        </section>
                    }
                </div>
                if is_embedded {
                    <a class="full-game" href={address::link(&address.without(Name::Embed).to_string())} target="_blank">
                        { "Open the full game" }
                    </a>
                }
            </>
        })
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.focus.restore();
        let Some(scene) = &self.scene else { return };
        // Only the layout knows how far a kept die has to slide.
        dom::aim("[data-leaving] .solid:not([style])", "[data-arriving]");
        let Scores { latest, ref setup, .. } = *scene.scores;
        if std::mem::replace(&mut self.scrolled_to, latest) != latest
            && let Some((round, seat)) = latest.filter(|_| !setup.is_classic())
        {
            let (row, cell) =
                if scene.size == TableSize::Crowd { (seat, round) } else { (round, seat) };
            dom::reveal(
                ".round-table .scroller",
                &format!(".round-table tbody>:nth-child({})>td:nth-of-type({})", row + 1, cell + 1),
            );
        }
    }
}

impl Table {
    /// The first screen showed a new classic match, so a press on it is good for nothing else.
    /// They are played before the first drawing, which then has the answer in it.
    fn play_early_presses(&mut self, presses: &str) {
        let is_as_shown = self
            .session
            .sitting()
            .is_some_and(|sitting| sitting.game.setup().is_classic() && !sitting.has_begun());
        for press in presses.split(',') {
            let input = match press {
                "roll" => is_as_shown.then_some(Input::Roll),
                "scoring" => is_as_shown.then_some(Input::ToggleScoring),
                "" => None,
                name => self.open(name),
            };
            if let Some(input) = input {
                self.session.handle(input);
            }
        }
    }

    fn open(&self, name: &str) -> Option<Input> {
        if name == masthead::MORE {
            masthead::toggle_more();
            return None;
        }
        Some(match Name::View.find_choice(name) {
            Some(place) => Input::Go(self.session.address_of(View::ALL[place])),
            None => {
                self.show_pages(name);
                Input::Cover(true)
            }
        })
    }

    fn show_pages(&self, dialog: &str) {
        let mut table = self.session.preference_options();
        if let Some(sitting) = self.session.sitting() {
            table = Options::full(sitting.game.setup())
                .under(&table)
                .with(Name::Throws, sitting.game.throws());
        }
        let address = if self.session.problem().is_some() {
            String::new()
        } else {
            self.session.address().to_string()
        };
        loader::show_pages(
            dialog,
            &address,
            &table.to_string(),
            self.reply.as_ref().unchecked_ref(),
        );
    }

    /// Brings the world outside Yew into line with the session.
    fn carry_out(&mut self) {
        for effect in self.session.take_effects() {
            match effect {
                Effect::PushAddress(options) => address::push(&options),
                Effect::ReplaceAddress(options) => address::replace(&options),
                Effect::Report(state) => browser::post_to_parent(&state),
                Effect::Rattle { dice, millis } => self.speaker.rattle(dice, millis),
            }
        }
        self.scene = self.session.scene().map(Rc::new);
        // Dice that the loader set tumbling land from where they are, and later ones are thrown in.
        if self.scene.as_ref().is_none_or(|scene| scene.felt.thrown.motion != Motion::Flying) {
            dom::mark_page("data-early", "");
        }
        let (preferences, view) = (self.session.preferences(), self.session.view());
        dom::mark_page("data-theme", preferences.theme);
        dom::mark_page("data-pace", preferences.pace.text());
        dom::mark_page("data-view", Name::View.choices()[view as usize]);

        let page = (
            view,
            if view == View::Play { Options::default() } else { self.session.address().clone() },
        );
        let left_page = self.shown.0 != View::Play && view == View::Play;
        if page != self.shown {
            self.shown = page;
            self.show_pages("");
        }

        let wait = self.session.wait();
        if wait != self.timer.as_ref().map(|timer| timer.0) {
            let send = self.send.clone();
            let set = |wait: Wait| {
                Timeout::new(wait.millis, move || {
                    send.emit(Message::Play(Input::Tick(wait.ticket)))
                })
            };
            self.timer = wait.zip(wait.map(set));
        }

        let is_playing = !self.session.is_embedded()
            && self.session.sitting().is_some_and(|sitting| sitting.is_under_way());
        if is_playing != self.wake_lock.is_some() {
            self.wake_lock = is_playing.then(WakeLock::request);
        }

        self.focus.follow(self.scene.as_deref(), self.session.is_embedded());
        if left_page && !self.session.is_embedded() {
            dom::scroll_to_top();
            self.focus.claim();
        }
    }
}
