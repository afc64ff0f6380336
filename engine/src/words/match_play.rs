//! What happened, in a sentence: for the message line and the log.

use super::messages::Argument;
use super::numbers::{self, arithmetic, faces};
use super::table::Measure;
use super::{in_a_row, names};
use crate::game::{Decider, Event, Game, Outcome, Played, Ruling, Stage};
use crate::rules::{Bonus, Face, SeatSet, Setup};
use crate::say;

pub fn event(game: &Game, event: &Event) -> String {
    let setup = game.setup();
    match *event {
        Event::Threw(played) => throw(setup, &played),
        Event::Starts(seat) => say!(wins_roll_off, who = setup.name(seat)),
        Event::Tied { seats, after } => {
            let names = names(setup, seats);
            match (after, setup.rules.goal().lives()) {
                (Stage::Round, Some(_)) => say!(tied_for_worst, names),
                (Stage::Round, None) => say!(tied_for_best, names),
                _ => say!(tied_again, names),
            }
        }
        Event::RoundOver { round, ruling } => round_over(game, round, ruling),
        Event::Level(seats) => say!(level_at_end, names = names(setup, seats)),
        Event::Over(outcome) => match outcome.winners.sole() {
            Some(seat) => say!(wins_match, who = setup.name(seat), why = why(game, outcome)),
            None => say!(draws_match, draw = headline(setup, outcome), why = why(game, outcome)),
        },
    }
}

fn throw(setup: &Setup, &Played { seat, stage, throw, turn, .. }: &Played) -> String {
    let (who, faces, sum) = (setup.name(seat), faces(&throw), arithmetic(&turn));
    match turn.bonus() {
        _ if stage == Stage::RollOff => say!(threw_roll_off, who, faces),
        Some(Bonus::ThreeAlike) => say!(threw_three_alike, who, faces, sum, stage),
        Some(Bonus::Pair) => say!(threw_pair, who, faces, sum, stage),
        None if turn.is_over() => say!(threw_scored, who, faces, sum, stage),
        None => say!(threw_kept, who, faces, kept = turn.values().last().unwrap_or(0)),
    }
}

/// What is said aloud of a throw: a person's every one, but a computer's turn only once.
pub fn announcement(setup: &Setup, played: &Played) -> Option<String> {
    let Played { seat, stage, turn, .. } = *played;
    let (who, sum) = (setup.name(seat), arithmetic(&turn));
    match (setup.seats[seat].computer, turn.is_over()) {
        _ if stage == Stage::RollOff => setup.real_dice.then(|| throw(setup, played)),
        (true, false) => None,
        (true, true) if turn.bonus().is_none() => Some(say!(scored, who, sum, stage)),
        // Among several people, the turn was announced by name.
        (false, false) if setup.people().count() > 1 => Some(say!(
            threw_kept_unnamed,
            faces = faces(&played.throw),
            kept = turn.values().last().unwrap_or(0)
        )),
        _ => Some(throw(setup, played)),
    }
}

/// "Ada threw 5, Ben threw 2.", for a pass of the roll-off that the app threw, unless it is too long to hear out.
pub fn roll_off(setup: &Setup, turns: &[Played]) -> Option<String> {
    const MOST_HEARD: usize = 8;
    let die = |played: &Played| {
        say!(roll_off_die, who = setup.name(played.seat), pips = played.turn.total())
    };
    let words = in_a_row(turns.iter().map(die));
    (!setup.real_dice && turns.len() <= MOST_HEARD).then(|| say!(as_sentence, words))
}

fn round_over(game: &Game, round: usize, ruling: Ruling) -> String {
    let (setup, played) = (game.setup(), &game.rounds()[round - 1]);
    match ruling {
        Ruling::Won { seat, pot } => {
            let (who, score) = (setup.name(seat), played.score(seat).unwrap_or(0));
            match played.scores.as_slice() {
                _ if !played.tie_breaks.is_empty() => {
                    say!(takes_round_on_tie_break, who, round, pot)
                }
                [won, lost] | [lost, won] if won.0 == seat => {
                    say!(takes_round_of_two, who, round, score, other = lost.1, pot)
                }
                _ => say!(takes_round, who, round, score, pot),
            }
        }
        Ruling::Nobody => say!(round_to_nobody, round),
        Ruling::Split(seats) => say!(round_shared, names = names(setup, seats), round),
        Ruling::Carried { pot } => say!(round_carried, round, pot),
        Ruling::Added { leaders, total } => match leaders.sole() {
            Some(seat) => say!(leads_after_round, who = setup.name(seat), total, round),
            None => say!(lead_after_round, names = names(setup, leaders), total, round),
        },
        Ruling::LostCounter { seat, left } => say!(loses_counter, who = setup.name(seat), left),
    }
}

pub fn headline(setup: &Setup, outcome: Outcome) -> String {
    match outcome.winners.sole() {
        Some(seat) => say!(ending_wins, who = setup.name(seat)),
        None if outcome.winners.count() == setup.seats.len() => say!(ending_draw),
        None => say!(ending_draw_between, names = names(setup, outcome.winners)),
    }
}

/// "level on rounds, 67 to 65 on grand total".
pub fn why(game: &Game, outcome: Outcome) -> String {
    let (rules, standings) = (&game.setup().rules, game.standings());
    let winner = outcome.winners.iter().next().unwrap_or(0);
    let (measure, total) = (Measure::of(rules.goal()), standings.totals[winner]);
    if let Some(target) = rules.goal().ends_at_once() {
        return say!(why_first_past, target, total);
    }
    let next_total =
        |among: SeatSet| standings.best_total(rules.turn().keep, among.without(winner)).1;
    match (outcome.decider, measure) {
        (Decider::Goal, Measure::Rounds | Measure::Points) if rules.goal().rounds() == Some(1) => {
            say!(why_best_turn, total)
        }
        (Decider::Goal, Measure::Counters) => say!(why_last_counter),
        (Decider::Goal, Measure::Total) => {
            say!(why_ahead, measure, best = total, next = next_total(standings.still_in))
        }
        (Decider::Goal, _) => {
            let (next, _) = standings.leaders(rules, standings.still_in.without(winner));
            let [best, next] = [winner, next.iter().next().unwrap_or(0)]
                .map(|seat| numbers::points(standings.points[seat]));
            say!(why_ahead, measure, best, next)
        }
        (Decider::GrandTotal, _) if outcome.winners.count() > 1 => {
            say!(why_level_on_all, measure, total)
        }
        (Decider::GrandTotal, _) => {
            say!(why_on_total, measure, best = total, next = next_total(outcome.level))
        }
        (Decider::ExtraRound, _) => {
            say!(why_extra_round, measure, score = game.contest().picked().1)
        }
    }
}

/// "Ada’s turn.", unless the match is over.
pub fn whose_turn(game: &Game) -> Option<String> {
    Some(say!(as_sentence, words = say!(whose_turn, who = game.setup().name(game.due()?.seat))))
}

/// "Throw 3 dice.", if a person with real dice is due.
pub fn real_throw(game: &Game) -> Option<String> {
    let setup = game.setup();
    let due = game.due().filter(|due| setup.real_dice && !setup.seats[due.seat].computer)?;
    Some(say!(as_sentence, words = say!(throw_real, dice = due.turn.dice_due())))
}

/// The message before the first throw.
pub fn opening(game: &Game) -> Vec<String> {
    let Some(due) = game.due() else { return Vec::new() };
    let task = match due.stage {
        Stage::RollOff if !game.setup().real_dice => return vec![say!(opening_roll_off)],
        Stage::RollOff => say!(opening_roll_off),
        _ if due.turn.one_die => say!(opening_one_die),
        _ => say!(opening_keep, keep = due.turn.rules.keep),
    };
    [whose_turn(game), Some(task), real_throw(game)].into_iter().flatten().collect()
}

/// The message while faces of real dice are being tapped in.
pub fn entering(entered: &[Face], due: usize) -> String {
    match entered {
        [] => say!(entered_nothing, left = due),
        _ => say!(entered, faces = faces(entered), left = due - entered.len()),
    }
}

/// A result in a few words, for a cell of the round table.
pub fn ruling(setup: &Setup, ruling: Ruling) -> String {
    match ruling {
        Ruling::Won { seat, pot: 0 } => setup.name(seat).written(),
        Ruling::Won { seat, pot } => say!(cell_with_pot, who = setup.name(seat), pot),
        Ruling::Nobody => say!(cell_tie),
        Ruling::Split(seats) => say!(cell_share, names = names(setup, seats)),
        Ruling::Carried { pot } => say!(cell_carried, pot),
        Ruling::Added { leaders, total } => {
            say!(cell_leaders, names = names(setup, leaders), total)
        }
        Ruling::LostCounter { seat, left } => say!(cell_counters, who = setup.name(seat), left),
    }
}
