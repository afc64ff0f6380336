//! What the thrower is up against, and which faces of a last die will do.

use crate::game::{Due, Game, Stage, pick};
use crate::rules::{Face, Goal, Keep, SeatSet};

/// The score or grand total to beat, and a seat that holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub holder: usize,
    pub value: u64,
    pub is_total: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Match,
    /// A race's target.
    Target(usize),
    Mark(Mark),
}

/// The faces that gain the aim, and those that only tie it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Needs {
    pub seat: usize,
    pub aim: Aim,
    pub wins: Vec<Face>,
    pub ties: Vec<Face>,
}

impl Needs {
    pub fn can_only_tie(&self) -> bool {
        self.wins.is_empty() && !self.ties.is_empty()
    }

    /// The faces to hope for, unless every face will do or none will.
    pub fn hoped_for(&self) -> Option<&[Face]> {
        Some(if self.can_only_tie() { &self.ties[..] } else { &self.wins })
            .filter(|good| is_open(good))
    }
}

/// What `seat` has to beat in the contest in hand. In a game of lives that is the worst score.
pub fn mark(game: &Game, seat: usize) -> Option<Mark> {
    let (contest, rules) = (game.contest(), &game.setup().rules);
    let gone = contest.results().filter(|result| result.0 != seat);
    let is_total = contest.stage == Stage::Round && rules.goal().adds_up();
    let (holders, value) = if is_total {
        let keep = rules.turn().keep;
        // Totals only grow, so where low wins, one that is a turn short is no mark.
        let rivals = match keep {
            Keep::High => game.standings().still_in.without(seat),
            Keep::Low => gone.fold(SeatSet::default(), |rivals, result| rivals.with(result.0)),
        };
        game.standings().best_total(keep, rivals)
    } else {
        pick(contest.seeks, gone.map(|(seat, score)| (seat, score.into())))
    };
    let holder = holders.iter().next().filter(|_| value > 0)?;
    Some(Mark { holder, value, is_total })
}

/// None unless a turn's last die is due, and there is something to aim at.
pub fn needs(game: &Game) -> Option<Needs> {
    let due = game.due().filter(|due| due.stage != Stage::RollOff && due.turn.is_at_last_die())?;
    let rules = &game.setup().rules;
    let mark = mark(game, due.seat);
    let is_total = due.stage == Stage::Round && rules.goal().adds_up();
    let so_far = if is_total { game.standings().totals[due.seat] } else { 0 };
    let ends_on = |face| so_far + u64::from(due.turn.after(&[face]).total());

    if let Some(needs) = for_the_match(game, due) {
        return Some(needs);
    }
    if let Goal::Race { target, .. } = rules.goal()
        && is_total
        && mark.is_none_or(|mark| mark.value < target as u64)
    {
        let wins = faces(&|face| ends_on(face) >= target as u64);
        if is_open(&wins) {
            return Some(Needs {
                seat: due.seat,
                aim: Aim::Target(target),
                wins,
                ties: Vec::new(),
            });
        }
    }
    let mark = mark?;
    let wins = faces(&|face| rules.turn().keep.prefers(ends_on(face), mark.value));
    let ties = faces(&|face| ends_on(face) == mark.value);
    // A round is won or lost whatever the die, but a total that is out of reach stays to be caught.
    (!is_total || is_open(&wins) || is_open(&ties)).then_some(Needs {
        seat: due.seat,
        aim: Aim::Mark(mark),
        wins,
        ties,
    })
}

/// A level match goes to the grand total, so the die can matter to it and not to the round.
fn for_the_match(game: &Game, due: Due) -> Option<Needs> {
    let ends_at_once = game.setup().rules.goal().ends_at_once().is_some();
    (ends_at_once || game.contest().order.last() == Some(&due.seat)).then_some(())?;
    let (mut wins, mut ties) = (Vec::new(), Vec::new());
    for face in Face::ALL {
        let mut after = game.clone();
        after.apply(&[face], &mut |_| ()).ok()?;
        match after.outcome().map(|outcome| outcome.winners) {
            Some(winners) if winners.sole() == Some(due.seat) => wins.push(face),
            Some(winners) if winners.contains(due.seat) => ties.push(face),
            _ => {}
        }
    }
    let is_called = is_open(&wins) || is_open(&ties) || (ends_at_once && !wins.is_empty());
    is_called.then_some(Needs { seat: due.seat, aim: Aim::Match, wins, ties })
}

fn faces(will_do: &dyn Fn(Face) -> bool) -> Vec<Face> {
    Face::ALL.into_iter().filter(|&face| will_do(face)).collect()
}

/// Whether some faces will do, and some will not.
fn is_open(faces: &[Face]) -> bool {
    (1..Face::ALL.len()).contains(&faces.len())
}
