//! The one component that holds the session, and carries out its effects.

mod events;
mod focus;
mod frame;
mod later;
mod masthead;
mod presence;
pub(super) mod refusal;
mod stray_taps;

use std::rc::Rc;

use engine::options::{Name, Options, Spelled, Theme, View};
use engine::play::archive::{Archive, NotYet};
use engine::play::scene::{Motion, Scene};
use engine::play::{Change, Dialog, Effect, Input, Screen, Session, Wait};
use engine::store::{Scratch, Shelf, StorageFault};
use engine::words::language::in_use;
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::closure::Closure;
use yew::platform::spawn_local;

pub use self::events::{BUTTON_KEYS, CLICKER_KEYS};
use self::focus::Focus;
pub use self::frame::FirstScreen;
use self::frame::{Frame, WaysOut};
pub use self::later::Later;
use self::later::{Download, Fetch};
use self::presence::Presence;
use self::refusal::{NotDownloaded, WrongLink};
use super::pages::Visit;
use super::parts::missing_language;
use super::prelude::*;
use super::table::Board;
use crate::browser::address::{self, TabHistory};
use crate::browser::device::Browser;
use crate::browser::sound::Speaker;
use crate::browser::{self, dom, language, loader, look, storage};

/// An import is hundreds of changes to storage in a row. The record is read once they have paused this long.
const STORAGE_PAUSE_MILLIS: u32 = 50;

pub fn start(fetch: Fetch) {
    yew::set_custom_panic_hook(Box::new(|panic| loader::panicked(&panic.to_string())));
    spawn_local(async move {
        let options = address::options();
        let is_embedded = options.choice_or(Name::Embed, false);
        let shelf = match is_embedded && options.choice_or(Name::View, View::Play).is_figure() {
            true => Rc::<Scratch>::default(),
            false => storage::shelf(),
        };
        // A match that version 1 left must be in its place before its link is opened.
        let must_migrate = !is_embedded && storage::store().has_any_to_migrate();
        let later = if must_migrate { fetch().await } else { None };
        if let Some(root) = dom::find("#app") {
            language::take_up();
            let props = Props { fetch, later, shelf, focused: focus::on_first_screen() };
            yew::Renderer::<App>::with_root_and_props(root, props).render();
        }
    });
}

#[derive(Properties)]
struct Props {
    fetch: Fetch,
    later: Option<Later>,
    shelf: Rc<dyn Shelf>,
    /// Yew replaces the first screen, and a keyboard may already be on one of its controls.
    focused: Option<String>,
}

/// The root is given its props once.
impl PartialEq for Props {
    fn eq(&self, _: &Props) -> bool {
        true
    }
}

enum Message {
    Play(Input),
    Key(String),
    Fetched(Option<Later>),
    /// The article has gone dark or light.
    ArticleColours(Options),
    /// The page came back into sight.
    Shown,
    /// Another tab changed the record, the history or the settings.
    Stored,
    /// The page is in another language, or one has failed to come.
    Language,
}

struct App {
    session: Session,
    scene: Option<Rc<Scene>>,
    visit: Option<Visit>,
    download: Download,
    on_input: Callback<Input>,
    on_key: Callback<String>,
    timer: Option<(Wait, Timeout)>,
    storage_pause: Option<Timeout>,
    presence: Presence,
    speaker: Speaker,
    focus: Focus,
    article_colours: Options,
    worn: Option<(Options, Theme)>,
    asked_language: Option<String>,
    /// An embed has no history, and needs another way back to the page that it opened on.
    first_view: View,
    was_more_pressed: bool,
    _listeners: Vec<EventListener>,
    _on_outer_press: Closure<dyn Fn(String)>,
}

impl Component for App {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> App {
        let (link, Props { later, shelf, focused, .. }) = (context.link(), context.props());
        let archive = later.map_or(&NotYet as &dyn Archive, |later| later.archive);
        let mut session =
            Session::new(Rc::new(Browser), shelf.clone(), Rc::new(TabHistory), archive);

        let outer_press = link.batch_callback(|name: String| opened_by(&name).map(Message::Play));
        let on_outer_press = Closure::new(move |name| outer_press.emit(name));
        let presses = loader::started(&on_outer_press);
        // They are played before the first drawing, which then has the answer in it.
        play_early_presses(&mut session, &presses);
        let mut app = App {
            scene: None,
            visit: None,
            download: later.map_or(Download::Unwanted, Download::Here),
            on_input: link.callback(Message::Play),
            on_key: link.callback(Message::Key),
            timer: None,
            storage_pause: None,
            presence: Presence::default(),
            speaker: Speaker::default(),
            focus: Focus::new(focused.clone()),
            article_colours: Options::default(),
            worn: None,
            asked_language: None,
            first_view: session.screen().view(),
            was_more_pressed: presses.last().is_some_and(|press| press == masthead::MORE),
            _listeners: events::listen(&link.callback(|message| message), session.is_embedded()),
            _on_outer_press: on_outer_press,
            session,
        };
        language::tell_frame_title();
        app.carry_out(context, !presses.is_empty());
        app
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let input = match message {
            Message::Play(input) => Some(input),
            Message::Key(key) => self.session.input_for_key(&key),
            Message::Fetched(Some(later)) => {
                self.download = Download::Here(later);
                self.session.take_archive(later.archive);
                self.carry_out(context, false);
                return true;
            }
            Message::Fetched(None) => {
                self.download = Download::Failed { was_awaited: self.visit.is_some() };
                Some(Input::Close)
            }
            Message::ArticleColours(colours) => {
                self.article_colours = colours;
                self.mark_page();
                None
            }
            Message::Shown => {
                self.presence = Presence::default();
                Some(Input::Refresh(Change::Missed))
            }
            Message::Language => {
                language::take_up();
                language::tell_frame_title();
                Some(Input::Retell)
            }
            Message::Stored => {
                self.storage_pause =
                    Some(self.after(STORAGE_PAUSE_MILLIS, Input::Refresh(Change::Everything)));
                None
            }
        };
        let Some(input) = input else { return false };
        match input {
            Input::Tick(_) => self.timer = None,
            Input::Open(_) | Input::Show(_) | Input::Arrive if self.may_try_pages_again(&input) => {
                self.download = Download::Unwanted
            }
            _ => {}
        }
        let is_press = input.is_press();
        self.session.handle(input);
        self.carry_out(context, is_press);
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let (session, on_input) = (&self.session, &self.on_input);
        let is_embedded = session.is_embedded();
        let later = self.download.later();
        let pages = later.map(|later| (later.draw_pages)(self.visit.clone())).unwrap_or_default();
        let way_back =
            Some(self.first_view).filter(|&view| self.scene.is_some() && view != View::Play);
        // These keep what they have drawn for as long as their props are the same.
        let spoken = in_use().code;
        html! {
            <Frame {is_embedded} starts_with_more={self.was_more_pressed} {on_input} {pages}>
                <div>
                    if let Download::Failed { was_awaited: true } = self.download {
                        <NotDownloaded is_match_kept={self.is_match_kept()} {on_input} />
                    }
                </div>
                <div>{ for language::missing().map(missing_language) }</div>
                <div>
                    if let Some(scene) = &self.scene {
                        <Board key={spoken} {scene} pictures={later.map(|later| later.pictures)} {on_input} on_key={&self.on_key} />
                    } else if let Screen::Refused(error) = session.screen() {
                        <WrongLink key={spoken} error={error.clone()} {is_embedded} {on_input} />
                    }
                </div>
                if is_embedded {
                    <WaysOut key={spoken} address={session.in_full_game()} {way_back} {on_input} />
                }
            </Frame>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.focus.restore();
    }
}

impl App {
    fn after(&self, millis: u32, input: Input) -> Timeout {
        let on_input = self.on_input.clone();
        Timeout::new(millis, move || on_input.emit(input))
    }

    /// A dialog whose pages did not come is closed by going Back, which is no new try.
    fn may_try_pages_again(&self, input: &Input) -> bool {
        matches!(self.download, Download::Failed { .. })
            && (*input != Input::Arrive || self.session.dialog().is_none())
    }

    /// Whether a reload would find it.
    fn is_match_kept(&self) -> bool {
        !matches!(self.session.fault(), Some(StorageFault::Full | StorageFault::Blocked))
    }

    /// Brings the world outside Yew into line with the session.
    fn carry_out(&mut self, context: &Context<Self>, is_press: bool) {
        let mut has_moved = self.scene.is_none() && self.worn.is_some();
        for effect in self.session.take_effects() {
            match effect {
                Effect::Moved => has_moved = true,
                Effect::Report(state) => browser::post_to_parent(&state),
                Effect::Rattle { dice, millis } => self.speaker.rattle(dice, millis),
            }
        }
        let mut scene = self.session.scene();
        if let (Some(scene), Some(later)) = (&mut scene, self.download.later()) {
            (later.tell_of_pictures)(scene);
        }
        self.scene = scene.map(Rc::new);
        self.visit =
            self.session.backdrop().map(|backdrop| Visit::new(backdrop, self.on_input.clone()));
        let is_practice =
            self.session.sitting().is_some_and(|sitting| sitting.game().setup().is_practice());
        let is_wanted = self.visit.is_some() || self.session.wants_archive() || is_practice;
        if is_wanted && matches!(self.download, Download::Unwanted) {
            self.download = Download::Coming;
            let fetch = context.props().fetch;
            context.link().send_future(async move { Message::Fetched(fetch().await) });
        }
        self.mark_page();
        self.ask_for_language();

        let wait = self.session.wait();
        if wait != self.timer.as_ref().map(|timer| timer.0) {
            self.timer = wait.map(|wait| (wait, self.after(wait.millis, Input::Tick(wait.ticket))));
        }
        self.presence.note(&self.session, is_press);

        self.focus.follow(self.scene.as_deref(), self.session.is_embedded());
        if self.scene.is_some() && has_moved {
            self.focus.claim();
            if !self.session.is_embedded() {
                dom::scroll_to(0.0);
            }
        }
    }

    fn ask_for_language(&mut self) {
        let tag = self.session.asked_language();
        if self.asked_language.as_deref() != Some(tag) {
            language::ask_for(tag, self.session.is_embedded());
            self.asked_language = Some(tag.into());
        }
    }

    /// Tells the style sheets and the loader what they go by.
    fn mark_page(&mut self) {
        let (address, preferences) = (self.session.address(), self.session.preferences());
        // Dice that the loader set tumbling land from where they are, and later ones are thrown in.
        if self.scene.as_ref().is_none_or(|scene| scene.felt.thrown.motion != Motion::Flying) {
            dom::mark_page("data-early", None);
        }
        dom::mark_page("data-pace", Some(preferences.pace.text()));
        dom::mark_page("data-view", Some(self.session.screen().view().text()));
        dom::mark_page("data-panels", Some(address.choice_or(Name::Panels, true).text()));
        dom::mark_page("data-embed", self.session.is_embedded().then_some(""));
        dom::mark_page("data-unsaved", (!self.is_match_kept()).then_some(""));
        let worn =
            (address.filter(Name::is_for_host).under(&self.article_colours), preferences.theme);
        if self.worn.as_ref() != Some(&worn) {
            look::wear(&worn.0, worn.1);
            self.worn = Some(worn);
        }
    }
}

/// The first screen showed a new classic match, so a press on its table is good for nothing else.
fn play_early_presses(session: &mut Session, presses: &[String]) {
    let is_as_shown = session
        .sitting()
        .is_some_and(|sitting| sitting.game().setup().is_classic() && !sitting.has_begun());
    for press in presses {
        let input = match press.as_str() {
            "roll" => is_as_shown.then_some(Input::Roll),
            "scoring" => is_as_shown.then_some(Input::ToggleScoring),
            name => opened_by(name),
        };
        input.into_iter().for_each(|input| session.handle(input));
    }
}

/// What a control with this `data-open` asks for.
fn opened_by(name: &str) -> Option<Input> {
    View::find(name).map(Input::Show).or(Dialog::find(name).map(Input::Open))
}
