//! What the felt says once a contest is settled: a heading, and a line under it.

use std::cmp::Reverse;

use super::match_play::{headline, why};
use super::{MOST_NAMED, in_a_row, language, names, table};
use crate::game::{Decider, Event, Game, Outcome, Played, Ruling, Stage, pick};
use crate::rules::{SeatSet, Setup};
use crate::say;

/// `turns` are the contest's, and `verdict` is the first event that followed them.
pub fn contest(game: &Game, turns: &[Played], verdict: Event) -> (String, String) {
    let (setup, rules) = (game.setup(), &game.setup().rules);
    let top_without = |left_out: SeatSet| {
        let others = turns.iter().filter(|played| !left_out.contains(played.seat));
        pick(rules.round_seeks(), others.map(|played| (played.seat, played.turn.total().into())))
    };
    let (top_seats, score) = top_without(SeatSet::default());
    let ((_, next), tied) = (top_without(top_seats), names(setup, top_seats));
    let stage = turns.last().map_or(Stage::Round, |played| played.stage);
    let ruling = match verdict {
        Event::RoundOver { ruling, .. } => ruling,
        Event::Starts(seat) => {
            return (say!(verdict_starts, who = setup.name(seat)), say!(verdict_most_pips));
        }
        Event::Tied { seats, after: Stage::RollOff } => {
            let names = names(setup, seats);
            return (say!(verdict_roll_off_tied), say!(verdict_throw_again, names));
        }
        _ => {
            return (
                say!(stage_name, stage = Stage::TieBreak),
                say!(verdict_tie, names = tied, score),
            );
        }
    };
    match ruling {
        Ruling::Won { seat, pot } => (
            say!(verdict_round, who = setup.name(seat)),
            say!(verdict_beats, score, next, stage, pot),
        ),
        Ruling::Nobody => (say!(verdict_tied_round), say!(verdict_nobody, names = tied, score)),
        Ruling::Split(_) => (say!(verdict_shared_round), say!(verdict_split, names = tied, score)),
        Ruling::Carried { pot } => {
            (say!(verdict_tied_round), say!(verdict_carried, names = tied, score, pot))
        }
        Ruling::Added { leaders, total } => match leaders.sole() {
            Some(seat) => {
                let others = game.standings().still_in.without(seat);
                let (_, next) = game.standings().best_total(rules.turn().keep, others);
                (say!(verdict_leads, who = setup.name(seat)), say!(verdict_lead, total, next))
            }
            None => {
                (say!(verdict_level), say!(verdict_level_on, names = names(setup, leaders), total))
            }
        },
        Ruling::LostCounter { seat, left } => {
            let who = setup.name(seat);
            let heading = if left == 0 {
                say!(verdict_drops_out, who)
            } else {
                say!(verdict_loses_counter, who)
            };
            (heading, say!(verdict_counters_left, score, next, stage, left))
        }
    }
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let capital = |letter: char| match language::translation() {
        Some(translation) => translation.conventions.capital(letter),
        None => letter.to_ascii_uppercase().into(),
    };
    letters.next().map(capital).unwrap_or_default() + letters.as_str()
}

/// "3–2", where one of two seats has won on points.
pub fn winning_score(game: &Game, outcome: Outcome) -> Option<String> {
    let setup = game.setup();
    let is_on_points = outcome.decider == Decider::Goal && setup.rules.goal().ties().is_some();
    let winner = outcome.winners.sole().filter(|_| is_on_points && setup.seats.len() == 2)?;
    Some(table::score(game, winner))
}

pub fn ending(game: &Game, outcome: Outcome) -> (String, String) {
    let setup = game.setup();
    let Some((winner, score)) = outcome.winners.sole().zip(winning_score(game, outcome)) else {
        return (headline(setup, outcome), capitalised(&why(game, outcome)));
    };
    let (mut lead, mut worst, mut taken) = (0, 0, 0);
    for round in game.rounds() {
        lead += isize::from(round.singles_out(winner)) - isize::from(round.singles_out(1 - winner));
        taken +=
            usize::from(matches!(round.ruling, Some(Ruling::Won { seat, .. }) if seat == winner));
        worst = lead.min(worst);
    }
    let story = match game.round() {
        1 => say!(ending_better_turn),
        rounds if rounds == taken => say!(ending_sweep),
        _ if worst <= -2 => say!(ending_from_behind, rounds = worst.unsigned_abs()),
        rounds if lead == 1 && game.rounds()[rounds - 1].singles_out(winner) => {
            let [own, other] =
                [winner, 1 - winner].map(|seat| game.rounds()[rounds - 1].score(seat));
            say!(ending_last_round, margin = own.unwrap_or(0).abs_diff(other.unwrap_or(0)))
        }
        rounds => say!(ending_rounds_taken, taken, rounds),
    };
    (say!(ending_wins_by, who = setup.name(winner), score), story)
}

/// "Matches won: Ada 2, Ben 1", most first. A larger table names only winners. None before any win.
pub fn tally(setup: &Setup, wins: &[u64]) -> Option<String> {
    wins.iter().find(|&&won| won > 0)?;
    let mut seats: Vec<usize> =
        (0..wins.len()).filter(|&seat| wins[seat] > 0 || wins.len() == 2).collect();
    seats.sort_by_key(|&seat| Reverse(wins[seat]));
    let named = seats.iter().take(MOST_NAMED);
    let named =
        named.map(|&seat| say!(seat_with_count, who = setup.name(seat), count = wins[seat]));
    let parts: Vec<String> = named.chain((seats.len() > MOST_NAMED).then(|| "…".into())).collect();
    Some(say!(ending_tally, seats = in_a_row(parts)))
}
