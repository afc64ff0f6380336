//! What hangs on the round in hand.

use super::TableOdds;
use crate::game::{Game, Points, Stage};
use crate::rules::{Goal, Keep, Level, SeatSet, Ties};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    /// Any of these seats is sure of the match if it takes this round.
    MatchPoint(SeatSet),
    /// No throw can stop this seat now.
    Clinched(usize),
    LastRound,
}

/// The best and the worst that each seat can still do.
struct Reach<'a> {
    game: &'a Game,
    odds: &'a TableOdds,
    keep: Keep,
    /// In the contest in hand, for the seats that are in it.
    scores: Vec<Option<(u64, u64)>>,
}

impl<'a> Reach<'a> {
    fn of(game: &'a Game, odds: &'a TableOdds) -> Reach<'a> {
        let keep = game.setup().rules.turn().keep;
        let range = |seat| {
            let ways = odds.prospects(game, seat)?;
            Some((ways.extreme(keep).into(), ways.extreme(keep.opposite()).into()))
        };
        Reach { game, odds, keep, scores: (0..game.setup().seats.len()).map(range).collect() }
    }

    /// Whether `seat` will score better than `rival` in this contest, whatever is thrown.
    fn outscores(&self, seat: usize, rival: usize) -> bool {
        match (self.scores[seat], self.scores[rival]) {
            (Some((_, worst)), Some((best, _))) => self.keep.prefers(worst, best),
            (own, _) => own.is_some(),
        }
    }

    /// Whether the round's point, or a share of it, can still go to `seat`.
    fn may_score(&self, seat: usize) -> bool {
        let Some((best, _)) = self.scores[seat] else { return false };
        let needs_it_alone = self.game.setup().rules.goal().ties() == Some(Ties::Nobody);
        let rivals = self.scores.iter().enumerate().filter(|&(rival, _)| rival != seat);
        rivals
            .filter_map(|(_, range)| *range)
            .all(|(_, worst)| self.keep.prefers(best, worst) || (best == worst && !needs_it_alone))
    }

    /// Whether `seat` will end on the better grand total, with `later` rounds after this one.
    fn is_safe_on_total(&self, seat: usize, rival: usize, later: usize) -> bool {
        let at_the_end = |seat: usize, is_lucky: bool| {
            let luck = if is_lucky { self.keep } else { self.keep.opposite() };
            let to_come = self.game.rounds()[self.game.round() - 1].score(seat).is_none();
            let (best, worst) = self.scores[seat].filter(|_| to_come).unwrap_or_default();
            self.game.standings().totals[seat]
                + if is_lucky { best } else { worst }
                + later as u64 * u64::from(self.odds.turn(seat).extreme(luck))
        };
        self.keep.prefers(at_the_end(seat, false), at_the_end(rival, true))
    }
}

pub fn stakes(game: &Game, odds: &TableOdds) -> Option<Stakes> {
    game.due().filter(|due| matches!(due.stage, Stage::Round | Stage::TieBreak))?;
    let (rules, standings, reach) = (&game.setup().rules, game.standings(), Reach::of(game, odds));
    let seats = standings.still_in;
    let those = |holds: &dyn Fn(usize) -> bool| {
        seats.iter().filter(|&seat| holds(seat)).fold(SeatSet::default(), SeatSet::with)
    };
    let above_all = |is_above: &dyn Fn(usize, usize) -> bool| {
        those(&|seat| seats.without(seat).iter().all(|rival| is_above(seat, rival)))
    };
    let points = |seat: usize, more: usize| {
        let Points { whole, shares } = standings.points[seat];
        Points { whole: whole + more as u64, shares }
    };
    let prize = 1 + standings.pot;
    let later = rules.goal().rounds().map(|rounds| rounds - game.round());
    let sure_of_round = above_all(&|seat, rival| reach.outscores(seat, rival)).sole();
    let in_the_running = those(&|seat| reach.may_score(seat));
    let if_sure = |match_point: SeatSet| {
        (sure_of_round.filter(|&seat| match_point.contains(seat)), match_point)
    };

    let (clinched, match_point) = match (rules.goal(), later) {
        (Goal::Rounds { ties, level, .. }, Some(later)) => {
            let may_carry = ties == Ties::Carry && sure_of_round.is_none();
            let is_safe = |seat, rival| {
                let least = points(seat, if sure_of_round == Some(seat) { prize } else { 0 });
                let may_gain = may_carry || in_the_running.contains(rival);
                let most = points(rival, later + if may_gain { prize } else { 0 });
                let is_on_total = least == most && level == Level::Total;
                least > most || (is_on_total && reach.is_safe_on_total(seat, rival, later))
            };
            let is_at_match_point = |seat, rival| {
                in_the_running.contains(seat) && points(seat, prize) > points(rival, later)
            };
            (above_all(&is_safe).sole(), above_all(&is_at_match_point))
        }
        (Goal::Total { .. }, Some(later)) => {
            let safe = above_all(&|seat, rival| reach.is_safe_on_total(seat, rival, later));
            (safe.sole(), SeatSet::default())
        }
        (Goal::FirstTo { target, .. }, _) => if_sure(those(&|seat| {
            in_the_running.contains(seat) && points(seat, prize).whole >= target as u64
        })),
        (Goal::Lives { .. }, _) if seats.count() == 2 => if_sure(above_all(&|seat, rival| {
            in_the_running.contains(seat) && standings.lives[rival] == 1
        })),
        (Goal::Race { target, .. }, _) => {
            return (standings.leaders(rules, seats).1 >= target as u64)
                .then_some(Stakes::LastRound);
        }
        _ => return None,
    };
    match (clinched, later) {
        (Some(seat), _) => Some(Stakes::Clinched(seat)),
        // In a match of one round, everything is at stake and nothing needs saying.
        (None, Some(0)) if game.round() == 1 => None,
        _ if match_point.count() > 0 => Some(Stakes::MatchPoint(match_point)),
        (None, later) => (later == Some(0)).then_some(Stakes::LastRound),
    }
}
