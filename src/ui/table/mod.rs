//! The table: the one component that holds the session, and carries out its effects.

mod board;
mod chances;
mod controls;
mod events;
mod pads;
mod scores;
mod status_bar;
mod tray;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use yew::prelude::*;

use self::board::Board;
use super::bridge;
use super::text::steady;
use crate::browser::device::Browser;
use crate::browser::sound::Speaker;
use crate::browser::wake_lock::WakeLock;
use crate::browser::{self, address, dom, loader, storage};
use crate::options::{Name, Options, View};
use crate::play::{Effect, Input, Session, Wait};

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

struct Table {
    session: Session,
    send: Callback<Message>,
    reply: Closure<dyn Fn(usize, String)>,
    timer: Option<(Wait, Timeout)>,
    wake_lock: Option<WakeLock>,
    speaker: Speaker,
    /// The view and address that the pages were last told of.
    shown: (View, Options),
    /// The selector of the control that play goes on with, and whether to move the focus there.
    next_control: &'static str,
    moves_focus: bool,
    /// The round and seat that the round table was last scrolled to.
    scrolled_to: Option<(usize, usize)>,
    _listeners: Vec<EventListener>,
}

impl Component for Table {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Table {
        let send = context.link().callback(|message| message);
        let replies = send.clone();
        let session = Session::new(
            std::rc::Rc::new(Browser),
            storage::shelf(),
            address::read(),
            address::visit(),
        );
        let mut table = Table {
            reply: Closure::new(move |ask, options: String| {
                replies.emit(Message::Play(bridge::input(ask, Options::parse(&options))));
            }),
            timer: None,
            wake_lock: None,
            speaker: Speaker::default(),
            shown: (View::Play, Options::default()),
            next_control: board::next_control(&session),
            moves_focus: context.props().had_focus,
            scrolled_to: None,
            _listeners: events::listen(&send),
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
            Message::Open(name) => Some(self.open(&name)),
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
        steady(Board { session: &self.session, send: &self.send }.view())
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.moves_focus) {
            dom::focus(self.next_control);
        }
        if let Some(sitting) = self.session.sitting() {
            let place = sitting.game.last_played().map(|last| (last.round, last.seat));
            if std::mem::replace(&mut self.scrolled_to, place) != place
                && !sitting.game.setup().is_classic()
            {
                dom::reveal(".scores", ".scores .latest");
            }
        }
    }
}

impl Table {
    /// The static table showed a new classic match, so a press on it is good for nothing else.
    /// They are played before the first drawing, which then has the answer in it.
    fn play_early_presses(&mut self, presses: &str) {
        let is_as_shown = self
            .session
            .sitting()
            .is_some_and(|sitting| sitting.game.setup().is_classic() && !sitting.has_begun());
        for press in presses.split(',') {
            let input = match press {
                "roll" if is_as_shown => Input::Roll,
                "scoring" if is_as_shown => Input::ToggleScoring,
                "roll" | "scoring" | "" => continue,
                name => self.open(name),
            };
            self.session.handle(input);
        }
    }

    fn open(&self, name: &str) -> Input {
        match Name::View.find_choice(name) {
            Some(place) => Input::Go(self.session.address_of(View::ALL[place])),
            None => {
                self.show_pages(name);
                Input::Cover(true)
            }
        }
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
                Effect::Rattle { dice } => self.speaker.rattle(dice),
            }
        }
        let (preferences, view) = (self.session.preferences(), self.session.view());
        dom::mark_page("data-theme", preferences.theme);
        dom::mark_page("data-size", board::table_size(&self.session));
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

        // The control in use may be about to go, and the focus must not go with it.
        let next_control = board::next_control(&self.session);
        if std::mem::replace(&mut self.next_control, next_control) != next_control {
            self.moves_focus |=
                dom::focus_is_in(".stage,.refusal") && browser::document().has_focus() == Ok(true);
        }
        if left_page && !self.session.is_embedded() {
            dom::scroll_to_top();
            self.moves_focus = true;
        }
    }
}
