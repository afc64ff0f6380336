//! What can be pressed under the felt.

use super::moment::Moment;
use crate::play::home::Home;
use crate::play::{Input, Step};
use crate::words::numbers::percent;
use crate::words::rules::Lock;
use crate::words::{calls, capitalised, chances, rules, table};

/// What is under the thumb. "New match" never is, so that a tap meant for a throw cannot hit it.
#[derive(Debug, PartialEq)]
pub enum Action {
    Roll {
        label: String,
        is_enabled: bool,
    },
    /// The six faces of a real die, and how many to throw.
    Faces(String),
    Keypad,
    Share {
        is_enabled: bool,
    },
}

#[derive(Debug, PartialEq)]
pub struct Tool {
    pub label: &'static str,
    pub is_enabled: bool,
    pub input: Input,
}

#[derive(Debug, PartialEq)]
pub struct Controls {
    pub action: Action,
    /// The same for the whole match, so that none moves or loses the focus.
    pub tools: Vec<Tool>,
}

#[derive(Debug, PartialEq)]
pub struct QuietLine {
    pub scoring: String,
    pub formula: String,
    pub can_toggle: bool,
    pub hint: &'static str,
    /// A percentage, what it is the chance of, and whose it is.
    pub chance: Option<(String, &'static str, String)>,
}

impl Controls {
    pub(super) fn of(moment: &Moment) -> Controls {
        let (sitting, setup) = (moment.sitting, moment.game.setup());
        let is_computers = sitting.computer_is_due();
        let action = match moment.game.due() {
            None => Action::Share { is_enabled: !moment.is_busy },
            Some(_) if sitting.quiz().wants_score() => Action::Keypad,
            Some(due) if sitting.wants_real_dice() => Action::Faces(calls::throw(&due.turn)),
            Some(due) => {
                // A screen reader speaks every change of the focused button, so it sits out the computer's turn.
                let turn = match is_computers && !moment.is_paused {
                    true => setup.new_turn(setup.people().sole().unwrap_or(due.seat)),
                    false => due.turn,
                };
                Action::Roll { label: table::roll(&turn), is_enabled: moment.can_roll }
            }
        };

        let mut tools = Vec::new();
        let mut add = |label, is_enabled, input| tools.push(Tool { label, is_enabled, input });
        let (at, end) = (moment.game.throw_count(), sitting.whole_game().throw_count());
        if sitting.is_replay() {
            add("First", at > 0, Input::Step(Step::First));
            add("Previous", at > 0, Input::Step(Step::Back));
            add("Next", at < end, Input::Step(Step::Forward));
            add("Last", at < end, Input::Step(Step::Last));
        }
        let is_settled = matches!(sitting.home(), Home::Link { given, .. } if *given == end && sitting.whole_game().is_over());
        if setup.real_dice && !is_settled {
            add(
                "Take back",
                sitting.can_take_back() && moment.in_flight().is_none(),
                Input::TakeBack,
            );
        }
        if setup.seats.len() - setup.people().count() > 1 {
            add(
                if sitting.is_paused() && is_computers { "Resume" } else { "Pause" },
                is_computers,
                Input::Pause,
            );
            add("Skip", is_computers, Input::Skip);
        }
        Controls { action, tools }
    }
}

impl QuietLine {
    pub(super) fn of(moment: &Moment) -> QuietLine {
        let (sitting, game, setup) = (moment.sitting, moment.game, moment.game.setup());
        let turn = setup.rules.turn();
        let lock = sitting.scoring_lock().or(moment.in_flight().map(|_| Lock::UnderWay));
        let chance = match sitting.chances().of_match(game) {
            _ if !moment.preferences.odds || setup.practice => None,
            Some(chance) => Some((percent(chance, 0), chances::TO_WIN, String::new())),
            None => sitting.chances().of_round(game).map(|(seat, chance)| {
                (percent(chance, 0), chances::round_aim(game), chances::owner(setup, seat))
            }),
        };
        QuietLine {
            scoring: capitalised(rules::scoring(turn.scoring)),
            formula: rules::formula(turn),
            can_toggle: lock.is_none(),
            hint: rules::toggle_hint(turn.scoring, lock),
            chance,
        }
    }
}
