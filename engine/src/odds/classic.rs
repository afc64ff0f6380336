//! A seat's chance of winning by the classic match's rules, grand total included.

use super::{TableOdds, Ways};
use crate::game::Game;
use crate::rules::Keep;

pub struct ClassicOdds {
    seat: usize,
    /// More than any margin in one round.
    span: isize,
    /// By rounds still to play, then by the seat's gain in points over them: the chance of
    /// each gain in grand total. Both gains are offset so that they start from zero.
    futures: Vec<Vec<Vec<f64>>>,
}

impl ClassicOdds {
    pub fn new(seat: usize, turn: &Ways, rounds: usize) -> ClassicOdds {
        let span = isize::from(turn.extreme(Keep::High));
        let round = margins(turn, turn, span);
        let mut futures = vec![vec![vec![1.0]]];
        for played in 1..rounds {
            let mut next = vec![vec![0.0; 2 * span as usize * played + 1]; 2 * played + 1];
            for (points, totals) in futures[played - 1].iter().enumerate() {
                for (margin, chance) in
                    round.iter().enumerate().filter(|(_, chance)| **chance > 0.0)
                {
                    let gained = ((margin as isize - span).signum() + 1) as usize;
                    for (after, before) in next[points + gained][margin..].iter_mut().zip(totals) {
                        *after += before * chance;
                    }
                }
            }
            futures.push(next);
        }
        ClassicOdds { seat, span, futures }
    }

    pub fn win_chance(&self, table: &TableOdds, game: &Game) -> f64 {
        let (seat, rival) = (self.seat, 1 - self.seat);
        if let Some(outcome) = game.outcome() {
            return if outcome.winners.sole() == Some(seat) { 1.0 } else { 0.0 };
        }
        let (Some(mine), Some(theirs)) =
            (table.prospects(game, seat), table.prospects(game, rival))
        else {
            return 0.0;
        };
        let (standings, in_hand) = (game.standings(), &game.rounds()[game.round() - 1]);
        let before_round = |seat: usize| {
            standings.totals[seat] as isize - isize::from(in_hand.score(seat).unwrap_or(0))
        };
        let points = standings.points[seat].whole as isize - standings.points[rival].whole as isize;
        let left = self.futures.len() - game.round();

        let mut win = 0.0;
        for (margin, chance) in margins(&mine, &theirs, self.span).iter().enumerate() {
            let margin = margin as isize - self.span;
            if *chance > 0.0 {
                let total = before_round(seat) - before_round(rival) + margin;
                win += chance * self.win_from(points + margin.signum(), total, left);
            }
        }
        win
    }

    /// With these leads, and `left` rounds to play.
    fn win_from(&self, points: isize, total: isize, left: usize) -> f64 {
        let mut win = 0.0;
        for (gained, totals) in self.futures[left].iter().enumerate() {
            let too_few = match points + gained as isize - left as isize {
                ..0 => continue,
                0 => (self.span * left as isize - total + 1).max(0) as usize,
                _ => 0,
            };
            win += totals.iter().skip(too_few).sum::<f64>();
        }
        win
    }

    /// The chance before the first throw of `game`, and after each turn of it.
    pub fn swing(&self, table: &TableOdds, game: &Game) -> Vec<f64> {
        let mut replayed = Game::new(game.setup().clone());
        let mut chances = vec![self.win_chance(table, &replayed)];
        let faces = game.faces();
        let mut rest = faces.as_slice();
        while let Some(due) = replayed.due()
            && let Some((throw, later)) = rest.split_at_checked(due.turn.dice_due())
            && replayed.apply(throw, &mut |_| ()).is_ok()
        {
            rest = later;
            if due.turn.after(throw).is_over() {
                chances.push(self.win_chance(table, &replayed));
            }
        }
        chances
    }
}

/// The chance of each margin of `mine` over `theirs`, from `-span` to `span`.
fn margins(mine: &Ways, theirs: &Ways, span: isize) -> Vec<f64> {
    let mut chances = vec![0.0; 2 * span as usize + 1];
    for (my_score, my_ways) in mine.iter() {
        for (their_score, their_ways) in theirs.iter() {
            let margin = isize::from(my_score) - isize::from(their_score);
            chances[(margin + span) as usize] += mine.share(my_ways) * theirs.share(their_ways);
        }
    }
    chances
}
