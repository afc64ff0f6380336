//! What the felt calls, against playing out every face, over random mixes of rules.

use std::rc::Rc;

use proptest::prelude::*;

use crate::game::{Decider, Event, Game, Played, Stage};
use crate::odds::TableOdds;
use crate::odds::needs::{Aim, mark, needs};
use crate::odds::stakes::{Stakes, stakes};
use crate::options::Options;
use crate::rules::{Face, Goal, Keep, Throw, Turn, dice};
use crate::testing::pretend::Pretend;
use crate::testing::properties::{allowed_mix, seeded};

/// Shows `check` a match before each of its first throws, with the finished turns of the contest in hand.
fn walk(mix: &str, seed: u64, check: &mut dyn FnMut(&Game, &[Played])) {
    let device = Pretend::new(seed);
    let (mut game, mut turns) =
        (Game::new(Rc::new(Options::parse(mix).setup().unwrap())), Vec::new());
    while let Some(due) = game.due().filter(|_| game.throw_count() < 300) {
        check(&game, &turns);
        let mut note = |event| match event {
            Event::Threw(played) => turns.extend(played.turn.is_over().then_some(played)),
            _ => turns.clear(),
        };
        game.apply(&dice::draw(&*device, due.turn.dice_due()).unwrap(), &mut note).unwrap();
    }
}

fn is_on_totals(game: &Game) -> bool {
    game.contest().stage == Stage::Round
        && matches!(game.setup().rules.goal(), Goal::Total { .. } | Goal::Race { .. })
}

/// Every seat that the thrower is measured against, and its score or total.
fn rivals(game: &Game, turns: &[Played]) -> Vec<(usize, u64)> {
    let (seat, totals) = (game.due().unwrap().seat, &game.standings().totals);
    match game.setup().rules.turn().keep {
        _ if !is_on_totals(game) => {
            turns.iter().map(|played| (played.seat, played.turn.total().into())).collect()
        }
        Keep::Low => turns.iter().map(|played| (played.seat, totals[played.seat])).collect(),
        Keep::High => totals
            .iter()
            .copied()
            .enumerate()
            .filter(|&(other, total)| other != seat && total > 0)
            .collect(),
    }
}

/// Whether `value` is good enough: better than every rival, or in a game of lives than one.
fn will_do(game: &Game, rivals: &[(usize, u64)], value: u64) -> bool {
    let (rules, is_roll_off) = (&game.setup().rules, game.contest().stage == Stage::RollOff);
    let is_low = rules.turn().keep == Keep::Low && !is_roll_off;
    let mut beaten =
        rivals.iter().map(|rival| if is_low { value < rival.1 } else { value > rival.1 });
    if rules.goal().lives().is_some() && !is_roll_off {
        beaten.any(|is| is)
    } else {
        beaten.all(|is| is)
    }
}

/// Plays on to the end of a round or the match, with the best dice for `lucky` and the worst for the rest.
fn favouring(game: &Game, lucky: usize, until: &dyn Fn(&Game) -> bool) -> Game {
    let mut game = game.clone();
    while let Some(due) = game.due().filter(|_| !until(&game) && game.throw_count() < 5000) {
        let Turn { rules, .. } = due.turn;
        let wants_high = (rules.keep == Keep::High) == (due.seat == lucky);
        let by_value = Face::ALL.into_iter().map(|face| (rules.value(face), face.index()));
        let (_, index) = if wants_high { by_value.max() } else { by_value.min() }.unwrap();
        game.apply(&Throw::of(&vec![Face::ALL[index]; due.turn.dice_due()]), &mut |_| ()).unwrap();
    }
    game
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_mark_is_the_line_between_scores_that_will_do_and_those_that_will_not(mix in allowed_mix(), seed: u64) {
        walk(&mix, seed, &mut |game, turns| {
            let rivals = rivals(game, turns);
            let Some(mark) = mark(game, game.due().unwrap().seat) else { return assert_eq!(rivals, []) };
            assert!(rivals.contains(&(mark.holder, mark.value)) && mark.is_total == is_on_totals(game));
            assert!(!will_do(game, &rivals, mark.value));
            assert!(will_do(game, &rivals, mark.value + 1) != will_do(game, &rivals, mark.value - 1));
        });
    }

    #[test]
    fn a_last_die_needs_exactly_the_faces_that_do_it(mix in allowed_mix(), seed: u64) {
        walk(&mix, seed, &mut |game, turns| {
            let (due, called) = (game.due().unwrap(), needs(game));
            let ends_turn = due.turn.dice_due() == 1 && due.turn.after(&Face::ALL[..1]).is_over();
            if !ends_turn || due.stage == Stage::RollOff {
                return assert_eq!(called, None);
            }
            let afters = Face::ALL.map(|face| {
                let mut after = game.clone();
                after.apply(&[face], &mut |_| ()).unwrap();
                after
            });
            let faces = |holds: &dyn Fn(&Game) -> bool| -> Vec<Face> {
                Face::ALL.into_iter().filter(|face| holds(&afters[face.index()])).collect()
            };
            let value = |after: &Game| match is_on_totals(game) {
                true => after.standings().totals[due.seat],
                false => after.last_played().unwrap().turn.total().into(),
            };
            let winners = |after: &Game| after.outcome().map(|outcome| outcome.winners).unwrap_or_default();
            let rivals = rivals(game, turns);
            let wins_match = faces(&|after| winners(after).sole() == Some(due.seat));
            let beats = faces(&|after| !rivals.is_empty() && will_do(game, &rivals, value(after)));
            let matters = |faces: &[Face]| !faces.is_empty() && faces.len() < 6;

            let Some(called) = called else { return assert!(!matters(&wins_match) && !matters(&beats)) };
            assert!(called.aim == Aim::Match || !matters(&wins_match));
            let expected = match called.aim {
                Aim::Match => (wins_match, faces(&|after| winners(after).contains(due.seat) && winners(after).count() > 1)),
                Aim::Target(target) => {
                    assert_eq!(game.setup().rules.goal().target(), Some(target));
                    (faces(&|after| value(after) >= target as u64), Vec::new())
                }
                Aim::Mark(mark) => (beats, faces(&|after| value(after) == mark.value)),
            };
            assert_eq!((called.wins, called.ties), expected);
        });
    }

    #[test]
    fn match_point_and_a_clinched_match_survive_the_worst_luck(mix in allowed_mix(), seed: u64) {
        let odds = TableOdds::new(Rc::new(Options::parse(&mix).setup().unwrap()));
        walk(&mix, seed, &mut |game, turns| {
            let due = game.due().unwrap();
            let seats = game.standings().still_in;
            let is_sure = |game: &Game, seat: usize, on_total: bool| {
                seats.without(seat).iter().all(|rival| {
                    let outcome = favouring(game, rival, &|_| false).outcome();
                    // With the same dice for all the rest, a tie-break among them never ends.
                    outcome.is_none_or(|outcome| {
                        let is_on_total = on_total && outcome.decider == Decider::GrandTotal;
                        (if is_on_total { outcome.winners } else { outcome.level }).sole() == Some(seat)
                    })
                })
            };
            let goal = game.setup().rules.goal();
            let called = stakes(game, &odds);
            if let Some(Stakes::Clinched(seat)) = called {
                assert!(is_sure(game, seat, true));
            }
            // Before a round, none is missed either.
            if due.stage != Stage::Round || !turns.is_empty() || !due.turn.kept().is_empty() {
                return;
            }
            let clinched = seats.iter().find(|&seat| goal.rounds().is_some() && is_sure(game, seat, true));
            assert_eq!(clinched.map(Stakes::Clinched), called.filter(|stakes| matches!(stakes, Stakes::Clinched(_))));
            if clinched.is_none() && goal.ties().is_some() && goal.rounds() != Some(1) {
                for seat in seats.iter() {
                    let after = favouring(game, seat, &|after| after.round() > game.round() || after.contest().stage == Stage::ExtraRound);
                    let is_called = matches!(called, Some(Stakes::MatchPoint(seats)) if seats.contains(seat));
                    let settles = if goal.rounds().is_some() { is_sure(&after, seat, false) } else { after.is_over() };
                    assert_eq!(is_called, settles);
                }
            }
        });
    }
}
