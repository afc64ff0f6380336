//! The lesser controls: scoring, pace and odds, and the tools that only some games need.

use yew::prelude::*;

use super::Message;
use super::board::Board;
use crate::options::{Name, Options};
use crate::play::{Input, Sitting, Step};
use crate::ui::widgets::{Element, PACES, button, checkbox, group, on_off, select, text};
use crate::words::{capitalised, rules};

fn choose(name: Name, value: &str) -> Input {
    Input::Choose(Options::default().with(name, value))
}

pub fn view(board: Board, sitting: &Sitting) -> Html {
    let (setup, preferences) = (sitting.game.setup(), board.session.preferences());
    let turn = setup.rules.turn();
    let can_toggle = board.session.can_toggle_scoring();
    let mode = capitalised(rules::scoring(turn.scoring));
    let toggle = board
        .button("toggle", &mode, can_toggle, Input::ToggleScoring)
        .with("aria-describedby", "scoring-hint");
    let on_pace = board.send.reform(|pace: String| Message::Play(choose(Name::Pace, &pace)));
    let row = vec![
        toggle,
        select("pace", "Pace", &PACES, preferences.pace.text(), on_pace),
        checkbox(
            "Chances",
            preferences.odds,
            board.on(choose(Name::Odds, on_off(!preferences.odds))),
        ),
    ];
    let lock = match can_toggle {
        true => format!("Press to switch to {}.", rules::scoring(turn.scoring.other())),
        false if turn.bonuses => "Locked: bonuses go only with addition.".into(),
        false => "Locked until this match ends.".into(),
    };
    let hint = vec![text("span", "", &(rules::formula(turn) + ". ")), text("span", "", &lock)];
    Html::from_iter([
        group("div", "controls", row),
        group("p", "hint", hint).with("id", "scoring-hint"),
        if setup.is_classic() { Html::default() } else { in_force(board, sitting) },
    ])
}

/// A table game's rules, and its way out, which is kept well away from the main button.
fn in_force(board: Board, sitting: &Sitting) -> Html {
    let mut parts = vec![text("p", "", &rules::sentence(sitting.game.setup()))];
    if !sitting.from_link {
        let confirm = board
            .session
            .can_end_match()
            .then(|| board.send.reform(|_| Message::Open("end".into())));
        parts.push(button("quiet", "End match", confirm));
    }
    group("div", "in-force", parts)
}

pub fn tools(board: Board, sitting: &Sitting) -> Html {
    let setup = sitting.game.setup();
    let tool = |label, enabled, input| board.button("quiet", label, enabled, input);
    // The same tools are there for the whole match, so that none moves or loses the focus.
    let mut tools = Vec::new();
    if sitting.from_link {
        let (at, end) = (sitting.game.throw_count(), sitting.throws_in_all());
        let steps = vec![
            tool("First", at > 0, Input::Step(Step::First)),
            tool("Previous", at > 0, Input::Step(Step::Back)),
            tool("Next", at < end, Input::Step(Step::Forward)),
            tool("Last", at < end, Input::Step(Step::Last)),
            text("p", "", &format!("Throw {at} of {end}")),
        ];
        tools.push(group("div", "stepper", steps));
    }
    if setup.real_dice {
        tools.push(tool("Take back", sitting.can_take_back(), Input::TakeBack));
    }
    if setup.seats.len() - setup.people().count() > 1 {
        let due = sitting.computer_is_due();
        tools.push(tool(if sitting.paused && due { "Resume" } else { "Pause" }, due, Input::Pause));
        tools.push(tool("Skip", due, Input::Skip));
    }
    group("div", "tools", tools)
}
