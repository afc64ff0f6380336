//! The table: the one component that holds the session, and carries out its effects.

mod board;
mod centre;
mod controls;
mod ending;
mod events;
mod felt;
mod focus;
mod hand;
mod lines;
mod masthead;
mod pads;
mod signposts;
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

use self::board::board;
#[cfg(feature = "first-screen")]
pub use self::board::first_screen;
use self::focus::Focus;
use super::translator_proof;
use crate::bridge::{Dialog, Reply};
use crate::browser::device::Browser;
use crate::browser::sound::Speaker;
use crate::browser::wake_lock::WakeLock;
use crate::browser::{self, address, dom, loader, storage};
use crate::options::{Name, Spelled, View};
use crate::play::scene::{Motion, Scene, TableSize};
use crate::play::{Change, Effect, Input, Session, Sitting, Wait};
use crate::reports::scores::Scores;

/// An import is hundreds of changes to storage in a row. The record is read once they have paused this long.
const STORAGE_PAUSE_MILLIS: u32 = 50;
/// With no press and no throw for this long, the screen may sleep.
const IDLE_MILLIS: u32 = 3 * 60 * 1000;

pub fn start_table() {
    if let Some(root) = dom::find("#table") {
        // Yew replaces the static table, and a keyboard may already be on its button.
        let had_focus = dom::focus_is_in(".roll");
        let renderer = yew::Renderer::<Table>::with_root_and_props(root, Props { had_focus });
        if !cfg!(debug_assertions) {
            // The loader explains a panic to the player. Printing its message is left to a debug build.
            yew::set_custom_panic_hook(Box::new(|_| {}));
        }
        renderer.render();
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
    /// Another tab changed the record, the history or the settings.
    Stored,
    Idle,
}

/// A handler that gives the session this input.
fn play(send: &Callback<Message>, input: Input) -> Callback<MouseEvent> {
    send.reform(move |_| Message::Play(input.clone()))
}

struct Table {
    session: Session,
    scene: Option<Scene>,
    send: Callback<Message>,
    reply: Closure<dyn Fn(String, String)>,
    timer: Option<(Wait, Timeout)>,
    /// From a press in a match until its end, or until the timer says that nobody is there.
    awake: Option<(WakeLock, Timeout)>,
    speaker: Speaker,
    storage_pause: Option<Timeout>,
    are_pages_shown: bool,
    /// An embed has no history, and needs another way back to the page that it opened on.
    first_view: View,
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
        let (entry, arrival) = address::visit();
        let session = Session::new(Rc::new(Browser), storage::shelf(), entry, arrival);
        let mut table = Table {
            reply: Closure::new(move |name: String, detail: String| {
                if let Some(reply) = Reply::from_text(&name, &detail) {
                    replies.emit(Message::Play(Input::Reply(reply)));
                }
            }),
            timer: None,
            awake: None,
            speaker: Speaker::default(),
            storage_pause: None,
            are_pages_shown: false,
            first_view: session.view(),
            scene: None,
            scrolled_to: None,
            focus: Focus::new(context.props().had_focus),
            _listeners: events::listen(&send, session.is_embedded()),
            send,
            session,
        };
        let presses = loader::started();
        table.play_early_presses(&presses);
        table.carry_out();
        table.keep_awake(!presses.is_empty());
        table
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let input = match message {
            Message::Play(input) => Some(input),
            Message::Key(key) => self.session.input_for_key(&key),
            Message::Open(name) => open(&name),
            Message::Shown => {
                // The browser takes a wake lock back whenever the page is hidden.
                self.awake = None;
                Some(Input::Refresh(Change::Missed))
            }
            Message::Stored => {
                let refresh = Message::Play(Input::Refresh(Change::Everything));
                self.storage_pause = Some(self.after(STORAGE_PAUSE_MILLIS, refresh));
                None
            }
            Message::Idle => {
                self.awake = None;
                None
            }
        };
        let Some(input) = input else { return false };
        if let Input::Tick(_) = input {
            self.timer = None;
        }
        let is_press = input.is_press();
        self.session.handle(input);
        self.carry_out();
        self.keep_awake(is_press);
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let address = self.session.address();
        translator_proof(html! {
            <>
                <div>
                    if let Some(scene) = &self.scene {
                        { board(scene, &self.send) }
                    }
                </div>
                if self.session.is_embedded() {
                    <div class="ways-out">
                        if self.scene.is_some() && self.first_view != View::Play {
                            <button type="button" data-open={self.first_view.text()}>{ "Back" }</button>
                        }
                        <a href={address::link(&address.filter(&|name| !name.is_for_host()).to_string())} target="_blank">
                            { "Open the full game" }
                        </a>
                    </div>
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
            .is_some_and(|sitting| sitting.game().setup().is_classic() && !sitting.has_begun());
        for press in presses.split(',') {
            let input = match press {
                "roll" => is_as_shown.then_some(Input::Roll),
                "scoring" => is_as_shown.then_some(Input::ToggleScoring),
                "" => None,
                name => open(name),
            };
            if let Some(input) = input {
                self.session.handle(input);
            }
        }
    }

    fn after(&self, millis: u32, message: Message) -> Timeout {
        let send = self.send.clone();
        Timeout::new(millis, move || send.emit(message))
    }

    /// A press takes the lock. The computers' throws only keep it.
    fn keep_awake(&mut self, is_press: bool) {
        let is_playing = !self.session.is_embedded()
            && self.session.sitting().is_some_and(Sitting::is_under_way);
        let held = self.awake.take().filter(|_| is_playing).map(|(lock, _)| lock);
        let lock = held.or_else(|| (is_playing && is_press).then(WakeLock::request));
        self.awake = lock.map(|lock| (lock, self.after(IDLE_MILLIS, Message::Idle)));
    }

    /// Brings the world outside Yew into line with the session.
    fn carry_out(&mut self) {
        let mut has_moved = false;
        for effect in self.session.take_effects() {
            match effect {
                Effect::PushEntry(entry) => address::push(&entry),
                Effect::ReplaceEntry(entry) => address::replace(&entry),
                Effect::Moved => has_moved = true,
                Effect::Report(state) => browser::post_to_parent(&state),
                Effect::Rattle { dice, millis } => self.speaker.rattle(dice, millis),
            }
        }
        let was_away = self.are_pages_shown && self.scene.is_none();
        self.scene = self.session.scene();
        // Dice that the loader set tumbling land from where they are, and later ones are thrown in.
        if self.scene.as_ref().is_none_or(|scene| scene.felt.thrown.motion != Motion::Flying) {
            dom::mark_page("data-early", "");
        }
        let (preferences, view) = (self.session.preferences(), self.session.view());
        dom::mark_page("data-theme", preferences.theme.text());
        dom::mark_page("data-pace", preferences.pace.text());
        dom::mark_page("data-view", view.text());
        dom::mark_page("data-panels", self.session.address().choice_or(Name::Panels, true).text());

        let request = self.session.request();
        if std::mem::replace(&mut self.are_pages_shown, request.is_some()) || request.is_some() {
            let [address, table, dialog] = request.unwrap_or_default().to_text();
            loader::show_pages(&address, &table, &dialog, self.reply.as_ref().unchecked_ref());
        }

        let wait = self.session.wait();
        if wait != self.timer.as_ref().map(|timer| timer.0) {
            let tick = |wait: Wait| Message::Play(Input::Tick(wait.ticket));
            self.timer = wait.map(|wait| (wait, self.after(wait.millis, tick(wait))));
        }

        self.focus.follow(self.scene.as_ref(), self.session.is_embedded());
        if self.scene.is_some() && (has_moved || was_away) {
            self.focus.claim();
            if !self.session.is_embedded() {
                dom::scroll_to(0.0);
            }
        }
    }
}

fn open(name: &str) -> Option<Input> {
    if name == masthead::MORE {
        masthead::toggle_more();
    }
    let dialog = Dialog::find(name).map(|dialog| Input::Reply(Reply::Open(dialog)));
    View::find(name).map(Input::Show).or(dialog)
}
