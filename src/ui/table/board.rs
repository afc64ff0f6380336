//! The whole play screen, put together from its parts. index.html holds a static copy of its opening.

use yew::prelude::*;

use super::{Message, chances, controls, pads, scores, status_bar, tray};
use crate::browser::address;
use crate::options::{Name, View};
use crate::play::{Input, Session, Sitting};
use crate::ui::widgets::{Element, alert, button, group, text};
use crate::words::{problems, storage, table};

/// Up to this many seats fit in the status bar, and their round table beside the tray.
pub const FEW_SEATS: usize = 4;
const MANY_SEATS: usize = 9;

/// About what the message line's three lines hold on a phone. Earlier sentences are only read aloud.
const MESSAGE_CHARS: usize = 125;

/// What every part of the screen is drawn from.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub session: &'a Session,
    pub send: &'a Callback<Message>,
}

/// The selector of the control that play goes on with.
pub fn next_control(session: &Session) -> &'static str {
    match session.sitting() {
        None => ".refusal button",
        Some(sitting) if sitting.game.is_over() => ".ending button",
        Some(sitting) if sitting.quiz.wants_pick() => "button.die",
        Some(sitting) if sitting.quiz.wants_score() => ".answer",
        Some(sitting) if sitting.wants_real_dice() => ".faces button",
        Some(_) => ".roll",
    }
}

/// For the style sheets, which lay the page out by the number of seats.
pub fn table_size(session: &Session) -> &'static str {
    match session.sitting().map_or(2, |sitting| sitting.game.setup().seats.len()) {
        2 => "pair",
        ..MANY_SEATS => "group",
        _ => "crowd",
    }
}

impl Board<'_> {
    pub fn on<E: 'static>(self, input: Input) -> Callback<E> {
        self.send.reform(move |_| Message::Play(input.clone()))
    }

    pub fn button(self, class: &'static str, label: &str, enabled: bool, input: Input) -> Html {
        button(class, label, enabled.then(|| self.on(input)))
    }

    pub fn view(self) -> Html {
        let screen = match (self.session.problem(), self.session.sitting()) {
            (Some(problem), _) => self.refusal(&problems::option(problem)),
            (None, Some(sitting)) if self.session.view() == View::Play => self.play(sitting),
            _ => Html::default(),
        };
        Html::from_iter([screen, self.full_game_link()])
    }

    fn refusal(self, message: &str) -> Html {
        let embed = self
            .session
            .address()
            .filter(&|name| name == Name::Embed && self.session.is_embedded());
        let classic = self.button("primary", "Play the classic match", true, Input::Go(embed));
        group(
            "section",
            "refusal card",
            vec![text("h2", "", "This game cannot be opened"), alert(message), classic],
        )
    }

    fn play(self, sitting: &Sitting) -> Html {
        let seats = sitting.game.setup().seats.len();
        let stage = vec![
            status_bar::view(self, sitting),
            tray::view(self, sitting),
            message(&sitting.message, sitting.told),
            group("div", "action", vec![self.action(sitting)]),
        ];
        let beneath = vec![
            if self.session.dice_failed() { alert(problems::NO_DICE) } else { Html::default() },
            controls::tools(self, sitting),
            chances::view(self, sitting),
            controls::view(self, sitting),
            text("p", "notice", self.session.trouble().map_or("", storage::trouble)),
        ];
        let stage_class = if sitting.game.setup().practice { "stage practice" } else { "stage" };
        let side = vec![
            if seats > FEW_SEATS { status_bar::seats(self, sitting) } else { Html::default() },
            scores::table(sitting),
            scores::log(sitting),
        ];
        let parts = vec![
            group(
                "div",
                "column",
                vec![group("div", stage_class, stage), group("div", "beneath", beneath)],
            ),
            group("div", "column", side),
        ];
        group("div", "board", parts)
    }

    /// What is under the thumb. "New match" never is, so that a tap meant for a throw cannot hit it.
    fn action(self, sitting: &Sitting) -> Html {
        let Some(due) = sitting.game.due() else { return chances::after_match(self, sitting) };
        if sitting.wants_real_dice() {
            return pads::faces(self);
        }
        // A screen reader speaks every change of the focused button, so it sits out the computer's turn.
        let setup = sitting.game.setup();
        let is_watching =
            sitting.computer_is_due() && !sitting.paused && !self.session.dice_failed();
        let turn = if is_watching {
            setup.new_turn(setup.people().sole().unwrap_or(due.seat))
        } else {
            due.turn
        };
        self.button("roll primary", &table::roll(&turn), self.session.can_roll(), Input::Roll)
    }

    fn full_game_link(self) -> Html {
        if !self.session.is_embedded() {
            return Html::default();
        }
        let link = address::link(&self.session.address().without(Name::Embed).to_string());
        text("a", "full-game", "Open the full game").with("href", &link).with("target", "_blank")
    }
}

fn message(sentences: &[String], told: usize) -> Html {
    let whole = sentences.concat();
    let mut left = whole.chars().count();
    let spans = sentences.iter().enumerate().map(|(place, sentence)| {
        let is_last = place + 1 == sentences.len();
        let class = if left > MESSAGE_CHARS && !is_last { "spoken" } else { "" };
        left -= sentence.chars().count();
        // A new message gets new elements: they fade in as the dice land, and nothing is seen to move.
        text("span", class, &(sentence.clone() + if is_last { "" } else { " " }))
            .keyed(&format!("{told} {place}{whole}"))
    });
    group("p", "message", spans.collect()).with("role", "status")
}
