//! What the felt says once a contest is settled: a heading, and a line under it.

use super::match_play::{headline, why};
use super::{MOST_NAMED, capitalised, count, does, names, table, who, whose};
use crate::game::{Decider, Event, Game, Outcome, Played, Ruling, Stage, pick};
use crate::rules::{Keep, SeatSet, Setup};
use crate::text::joined;

/// `turns` are the contest's, and `verdict` is the first event that followed them.
pub fn contest(game: &Game, turns: &[Played], verdict: Event) -> (String, String) {
    let (setup, rules) = (game.setup(), &game.setup().rules);
    let top_without = |left_out: SeatSet| {
        let others = turns.iter().filter(|played| !left_out.contains(played.seat));
        pick(
            rules.round_seeks(),
            &mut others.map(|played| (played.seat, played.turn.total().into())),
        )
    };
    let (top_seats, top) = top_without(SeatSet::default());
    let (_, next) = top_without(top_seats);
    let tied = |heading: &str, and: &str| {
        (heading.into(), format!("{} tie on {top}{and}", names(setup, top_seats)))
    };
    let occasion = match turns.last().map(|played| played.stage) {
        Some(Stage::TieBreak) => " in the tie-break",
        _ => "",
    };
    let ruling = match verdict {
        Event::RoundOver { ruling, .. } => ruling,
        Event::Starts(seat) => {
            return (does(setup, seat, "start"), "Most pips in the roll-off".into());
        }
        Event::Tied { seats, after: Stage::RollOff } => {
            return ("Roll-off tied".into(), format!("{} throw again", names(setup, seats)));
        }
        _ => return tied(table::stage(Stage::TieBreak), ""),
    };
    match ruling {
        Ruling::Won { seat, pot } => {
            let pot = if pot > 0 { format!(", and takes the pot of {pot}") } else { String::new() };
            (whose(setup, seat) + " round", format!("{top} beats {next}{occasion}{pot}"))
        }
        Ruling::Nobody => tied("Tied round", ": nobody scores"),
        Ruling::Split(_) => tied("Shared round", ", and split the point"),
        Ruling::Carried { pot } => tied("Tied round", &format!(": the pot grows to {pot}")),
        Ruling::Added { leaders, total } => match leaders.sole() {
            Some(seat) => {
                let others = game.standings().still_in.without(seat);
                let (_, next) = game.standings().best_total(rules.turn().keep, others);
                (does(setup, seat, "lead"), format!("{total} to {next}"))
            }
            None => ("Level".into(), format!("{} are on {total}", names(setup, leaders))),
        },
        Ruling::LostCounter { seat, left } => {
            let heading = match left {
                0 => does(setup, seat, "drop") + " out",
                _ => does(setup, seat, "lose") + " a counter",
            };
            (heading, format!("{top} loses to {next}{occasion}: {} left", count(left, "counter")))
        }
    }
}

pub fn roll_off() -> (String, String) {
    (table::stage(Stage::RollOff).into(), "Most pips starts".into())
}

pub fn ending(game: &Game, outcome: Outcome) -> (String, String) {
    let setup = game.setup();
    let (heading, reason) = (headline(setup, outcome), capitalised(&why(game, outcome)));
    let is_on_points = outcome.decider == Decider::Goal && setup.rules.goal().ties().is_some();
    let Some(winner) = outcome.winners.sole().filter(|_| is_on_points && setup.seats.len() == 2)
    else {
        return (heading, reason);
    };
    let (mut lead, mut worst, mut taken) = (0, 0, 0);
    for round in game.rounds() {
        lead += isize::from(round.singles_out(winner)) - isize::from(round.singles_out(1 - winner));
        taken +=
            usize::from(matches!(round.ruling, Some(Ruling::Won { seat, .. }) if seat == winner));
        worst = lead.min(worst);
    }
    let story = match game.round() {
        1 => "The better turn".into(),
        rounds if rounds == taken => "A clean sweep".into(),
        _ if worst <= -2 => format!("From {} rounds behind", worst.unsigned_abs()),
        rounds if lead == 1 && game.rounds()[rounds - 1].singles_out(winner) => {
            "Settled in the last round".into()
        }
        rounds => format!("{} out of {rounds}", count(taken, "round")),
    };
    (format!("{heading} {}", table::score_line(game, winner).1), story)
}

pub fn record(wins: usize, losses: usize) -> String {
    format!("You have won {wins} and lost {losses}.")
}

/// "Matches won: Ada 2, Ben 1", most first. A larger table names only winners. None before any win.
pub fn tally(setup: &Setup, wins: &[u64]) -> Option<String> {
    wins.iter().find(|&&won| won > 0)?;
    let (mut left, mut parts) = (SeatSet::everyone(wins.len()), Vec::new());
    while let (seats, won) = pick(Keep::High, &mut left.iter().map(|seat| (seat, wins[seat])))
        && let Some(seat) = seats.iter().next().filter(|_| won > 0 || wins.len() == 2)
    {
        if parts.len() == MOST_NAMED {
            parts.push("…".into());
            break;
        }
        parts.push(format!("{} {won}", who(setup, seat)));
        left = left.without(seat);
    }
    Some(format!("Matches won: {}", joined(&parts, ", ")))
}
