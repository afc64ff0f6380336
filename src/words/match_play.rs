//! What happened, in a sentence: for the message line and the log.

use super::numbers::{self, arithmetic, faces};
use super::{count, does, names, who, whose};
use crate::game::{Decider, Event, Game, Outcome, Played, Ruling, Stage};
use crate::rules::{Bonus, Face, Keep, SeatSet, Setup, Ties};

pub fn event(game: &Game, event: &Event) -> String {
    let setup = game.setup();
    match *event {
        Event::Threw(played) => throw(setup, &played),
        Event::Starts(seat) => format!("{} the roll-off.", does(setup, seat, "win")),
        Event::Tied { seats, after } => {
            let (tied, next) = match after {
                Stage::Round if setup.rules.goal().lives().is_some() => {
                    ("tie for worst", "go to a tie-break")
                }
                Stage::Round => ("tie", "go to a tie-break"),
                _ => ("tie", "throw again"),
            };
            format!("{} {tied}, and {next}.", names(setup, seats))
        }
        Event::RoundOver { round, ruling } => round_over(game, round, ruling),
        Event::Level(seats) => {
            format!("{} are level, and play an extra round.", names(setup, seats))
        }
        Event::Over(outcome) => match outcome.winners.sole() {
            Some(seat) => {
                format!("{} the match: {}.", does(setup, seat, "win"), why(game, outcome))
            }
            None => format!("{}: {}.", headline(setup, outcome), why(game, outcome)),
        },
    }
}

fn throw(setup: &Setup, played: &Played) -> String {
    let turn = &played.turn;
    let rest = match (turn.bonus(), turn.values().last()) {
        _ if played.stage == Stage::RollOff => " in the roll-off".into(),
        (Some(Bonus::ThreeAlike), _) => format!(", three alike, and {}", scored(played)),
        (Some(Bonus::Pair), _) => format!(", a pair, and {}", scored(played)),
        _ if turn.is_over() => format!(" and {}", scored(played)),
        (_, Some(7)) => " and kept the ace, worth 7".into(),
        (_, kept) => format!(" and kept {}", kept.unwrap_or(0)),
    };
    format!("{} threw {}{rest}.", who(setup, played.seat), faces(&played.throw))
}

fn scored(played: &Played) -> String {
    let occasion = match played.stage {
        Stage::TieBreak => " in the tie-break",
        Stage::ExtraRound => " in the extra round",
        _ => "",
    };
    format!("scored {}{occasion}", arithmetic(&played.turn))
}

pub fn scored_by(setup: &Setup, played: &Played) -> String {
    format!("{} {}", who(setup, played.seat), scored(played))
}

/// What is said aloud of an event: a person's every throw, but a computer's turn only once.
pub fn announcement(game: &Game, happened: &Event) -> Option<String> {
    let setup = game.setup();
    match happened {
        Event::Threw(played)
            if setup.seats[played.seat].computer && played.stage != Stage::RollOff =>
        {
            played.turn.is_over().then(|| scored_by(setup, played) + ".")
        }
        _ => Some(event(game, happened)),
    }
}

fn round_over(game: &Game, number: usize, ruling: Ruling) -> String {
    let (setup, round) = (game.setup(), &game.rounds()[number - 1]);
    match ruling {
        Ruling::Won { seat, pot } => {
            let how = match round.scores.as_slice() {
                _ if !round.tie_breaks.is_empty() => " on the tie-break".into(),
                [won, lost] | [lost, won] if won.0 == seat => format!(", {} to {}", won.1, lost.1),
                _ => format!(" with {}", round.score(seat).unwrap_or(0)),
            };
            let pot = if pot > 0 { format!(", and the pot of {pot}") } else { String::new() };
            format!("{} round {number}{how}{pot}.", does(setup, seat, "take"))
        }
        Ruling::Nobody => format!("Round {number} is tied: nobody scores."),
        Ruling::Split(seats) => format!("{} share round {number}.", names(setup, seats)),
        Ruling::Carried { pot } => format!("Round {number} is tied: the pot grows to {pot}."),
        Ruling::Added { leaders, total } => {
            let lead = leaders
                .sole()
                .map_or_else(|| names(setup, leaders) + " lead", |seat| does(setup, seat, "lead"));
            format!("{lead} with {total} after round {number}.")
        }
        Ruling::LostCounter { seat, left: 0 } => {
            format!("{} out, with no counter left.", does(setup, seat, "drop"))
        }
        Ruling::LostCounter { seat, left } => {
            format!("{} a counter: {left} left.", does(setup, seat, "lose"))
        }
    }
}

pub fn headline(setup: &Setup, outcome: Outcome) -> String {
    match outcome.winners.sole() {
        Some(seat) => does(setup, seat, "win"),
        None if outcome.winners.count() == setup.seats.len() => "A draw".into(),
        None => format!("A draw between {}", names(setup, outcome.winners)),
    }
}

/// "level on rounds, 67 to 65 on grand total".
pub fn why(game: &Game, outcome: Outcome) -> String {
    let (rules, standings) = (&game.setup().rules, game.standings());
    let winner = outcome.winners.iter().next().unwrap_or(0);
    if let Some(target) = rules.goal().ends_at_once() {
        return format!("first to {target}, with {}", standings.totals[winner]);
    }
    let on_total = |among: SeatSet| {
        let (_, next) = standings.best_total(rules.turn().keep, among.without(winner));
        format!("{} to {next} on grand total", standings.totals[winner])
    };
    let measure = match rules.goal().ties() {
        Some(Ties::Nobody | Ties::Again) => "rounds",
        Some(_) => "points",
        None => "grand total",
    };
    match outcome.decider {
        Decider::Goal if rules.goal().lives().is_some() => "the last one with a counter".into(),
        Decider::Goal if rules.goal().ties().is_none() => on_total(standings.still_in),
        Decider::Goal => {
            let (next, _) = standings.leaders(rules, standings.still_in.without(winner));
            let points = |seat: usize| numbers::points(standings.points[seat]);
            format!(
                "{} to {} on {measure}",
                points(winner),
                points(next.iter().next().unwrap_or(0))
            )
        }
        Decider::GrandTotal if outcome.winners.count() > 1 => {
            let also = if rules.goal().ties().is_some() { " and on grand total" } else { "" };
            format!("level on {measure}{also}, {} each", standings.totals[winner])
        }
        Decider::GrandTotal => format!("level on {measure}, {}", on_total(outcome.level)),
        Decider::ExtraRound => format!(
            "level on {measure}, then best in the extra round with {}",
            game.contest().picked().1
        ),
    }
}

pub fn whose_turn(setup: &Setup, seat: usize) -> String {
    whose(setup, seat) + " turn"
}

/// The message before the first throw.
pub fn opening(game: &Game) -> String {
    let (setup, Some(due)) = (game.setup(), game.due()) else { return String::new() };
    let task = match (due.stage, setup.rules.turn().keep) {
        (Stage::RollOff, _) => "Everyone throws one die, and the most pips starts",
        _ if due.turn.one_die => "Every die you throw is kept",
        (_, Keep::High) => "The highest die of each throw is kept",
        (_, Keep::Low) => "The lowest die of each throw is kept",
    };
    let message = format!("{}. {task}.", whose_turn(setup, due.seat));
    let is_real = setup.real_dice && !setup.seats[due.seat].computer;
    if is_real { format!("{message} {}.", super::calls::throw(&due.turn)) } else { message }
}

/// The log's line between two matches.
pub fn new_match(setup: &Setup) -> String {
    format!("New match, scored by {}.", super::rules::scoring(setup.rules.turn().scoring))
}

pub fn taken_back(game: &Game) -> String {
    let next = game.due().map(|due| whose_turn(game.setup(), due.seat));
    format!("Throw taken back. {}.", next.unwrap_or_default())
}

/// The message while faces of real dice are being tapped in.
pub fn entering(entered: &[Face], due: usize) -> String {
    let so_far = if entered.is_empty() { "nothing".into() } else { faces(entered) };
    format!("Entered {so_far}: {} to go.", count(due - entered.len(), "face"))
}

/// A result in a few words, for a cell of the round table.
pub fn ruling(setup: &Setup, ruling: Ruling) -> String {
    match ruling {
        Ruling::Won { seat, pot: 0 } => who(setup, seat),
        Ruling::Won { seat, pot } => format!("{} + pot of {pot}", who(setup, seat)),
        Ruling::Nobody => "Tie".into(),
        Ruling::Split(seats) => format!("{} share", names(setup, seats)),
        Ruling::Carried { pot } => format!("Tie, pot {pot}"),
        Ruling::Added { leaders, total } => format!("{}, {total}", names(setup, leaders)),
        Ruling::LostCounter { seat, left: 0 } => format!("{}, out", who(setup, seat)),
        Ruling::LostCounter { seat, left } => format!("{}, {left} left", who(setup, seat)),
    }
}
