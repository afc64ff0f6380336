//! What can be pressed under the felt.

use super::moment::Moment;
use super::who::Who;
use crate::game::Stage;
use crate::look::Badge;
use crate::play::home::Home;
use crate::play::sitting::Lock;
use crate::play::{Input, Step};
use crate::say;
use crate::words::numbers::whole_percent;
use crate::words::{Stressed, chances, table};

/// What is under the thumb.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Roll {
        label: String,
        is_enabled: bool,
    },
    /// The six faces of a real die, and what to do with them.
    Faces(String),
    Keypad,
    /// It is not enabled until the presses meant for throws have stopped.
    NewMatch {
        is_enabled: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tool {
    pub label: String,
    pub is_enabled: bool,
    pub input: Input,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Controls {
    pub action: Action,
    /// That of the seat whose turn it is.
    pub badge: Option<Badge>,
    /// The same for the whole match, so that none moves or loses the focus.
    pub tools: Vec<Tool>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct QuietLine {
    pub scoring: String,
    pub formula: String,
    pub can_toggle: bool,
    pub hint: String,
    /// A live chance, and whose it is unless there is only one person that it could be for.
    pub chance: Option<(Stressed, Option<Who>)>,
}

impl Controls {
    pub(super) fn of(moment: &Moment) -> Controls {
        let (sitting, setup) = (moment.sitting, moment.game.setup());
        let is_computers = sitting.computer_is_due();
        let action = match moment.game.due() {
            None => Action::NewMatch { is_enabled: !moment.is_busy },
            Some(_) if sitting.quiz().wants_score() => Action::Keypad,
            Some(due) if sitting.wants_real_dice() => {
                Action::Faces(say!(enter_faces, dice = due.turn.dice_due()))
            }
            Some(due) if due.stage == Stage::RollOff && !setup.real_dice => {
                Action::Roll { label: say!(roll_off), is_enabled: moment.can_roll }
            }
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
            add(say!(step_first), at > 0, Input::Step(Step::First));
            add(say!(step_back), at > 0, Input::Step(Step::Back));
            add(say!(step_forward), at < end, Input::Step(Step::Forward));
            add(say!(step_last), at < end, Input::Step(Step::Last));
        }
        let is_settled = matches!(sitting.home(), Home::Link { given, .. } if *given == end && sitting.whole_game().is_over());
        if setup.real_dice && !is_settled {
            add(
                say!(take_back),
                sitting.can_take_back() && moment.in_flight().is_none(),
                Input::TakeBack,
            );
        }
        if setup.seats.len() - setup.people().count() > 1 {
            add(
                if sitting.is_paused() && is_computers { say!(resume) } else { say!(pause) },
                is_computers,
                Input::Pause,
            );
            add(say!(skip), is_computers, Input::Skip);
        }
        Controls { action, badge: moment.thrower().and_then(|seat| moment.badge(seat)), tools }
    }
}

impl QuietLine {
    pub(super) fn of(moment: &Moment) -> QuietLine {
        let (sitting, game, setup) = (moment.sitting, moment.game, moment.game.setup());
        let turn = setup.rules.turn();
        let lock = sitting.scoring_lock().or(moment.in_flight().map(|_| Lock::UnderWay));
        let chance = match sitting.chances().of_match(game) {
            _ if !moment.preferences.odds || setup.is_practice() => None,
            Some(chance) => {
                Some((say!(chance_to_win, chance = whole_percent(chance)).into(), None))
            }
            None => sitting.chances().of_round(game).map(|(seat, chance)| {
                let is_plain = setup.people().sole() == Some(seat);
                (chances::in_brief(game, chance), (!is_plain).then(|| Who::at(setup, seat)))
            }),
        };
        QuietLine {
            scoring: say!(scoring_name, scoring = turn.scoring),
            formula: say!(formula, scoring = turn.scoring, dice = turn.dice),
            can_toggle: lock.is_none(),
            hint: match lock {
                Some(Lock::Replay) => say!(locked_in_replay),
                Some(Lock::Bonuses) => say!(locked_by_bonuses),
                Some(Lock::UnderWay) => say!(locked_until_end),
                None => say!(switch_scoring, scoring = turn.scoring),
            },
            chance,
        }
    }
}
