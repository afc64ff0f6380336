//! What follows when a contest is over.

use super::{Decider, Event, Game, Outcome, Round, Ruling, Stage};
use crate::rules::{Goal, Level, SeatSet, Ties};

impl Game {
    pub(super) fn rule_on_contest(&mut self, on_event: &mut dyn FnMut(Event)) {
        let (stage, (picked, _)) = (self.contest.stage, self.contest.picked());
        match stage {
            Stage::TieBreak => {
                let contest = self.contest.clone();
                self.round_in_hand().tie_breaks.push(contest);
            }
            Stage::ExtraRound => self.extra_rounds.push(self.contest.clone()),
            Stage::RollOff | Stage::Round => {}
        }
        let breaks_tie =
            stage != Stage::Round || self.setup.rules.goal().breaks_tie_in(self.round());
        match (stage, picked.sole()) {
            (_, None) if breaks_tie => {
                on_event(Event::Tied { seats: picked, after: stage });
                self.begin(if stage == Stage::Round { Stage::TieBreak } else { stage }, picked);
            }
            (Stage::RollOff, Some(seat)) => {
                on_event(Event::Starts(seat));
                (self.first_starter, self.starter) = (seat, seat);
                self.begin(Stage::Round, self.standings.still_in);
            }
            (Stage::ExtraRound, _) => self.finish(picked, Decider::ExtraRound, on_event),
            _ => {
                let ruling = self.award(picked);
                self.round_in_hand().ruling = Some(ruling);
                on_event(Event::RoundOver { round: self.round(), ruling });
                if self.goal_reached() {
                    self.rule_on_match(on_event);
                } else {
                    self.begin_next_round();
                }
            }
        }
    }

    pub(super) fn is_past_the_post(&self, seat: usize) -> bool {
        let target = self.setup.rules.goal().ends_at_once();
        target.is_some_and(|target| self.standings.totals[seat] >= target)
    }

    /// The seat that has just gone wins, and those after it do not throw.
    pub(super) fn cut_round_short(&mut self, on_event: &mut dyn FnMut(Event)) {
        self.contest.order.truncate(self.contest.scores.len());
        self.round_in_hand().ruling = Some(self.award(SeatSet::default()));
        self.rule_on_match(on_event);
    }

    /// Moves the points or the counter that the round was played for.
    fn award(&mut self, picked: SeatSet) -> Ruling {
        let (rules, standings) = (&self.setup.rules, &mut self.standings);
        match (rules.goal().ties(), picked.sole()) {
            (None, Some(seat)) if rules.goal().lives().is_some() => {
                standings.lives[seat] -= 1;
                if standings.lives[seat] == 0 {
                    standings.still_in = standings.still_in.without(seat);
                }
                Ruling::LostCounter { seat, left: standings.lives[seat] }
            }
            (None, _) => {
                let (leaders, total) = standings.leaders(rules, standings.still_in);
                Ruling::Added { leaders, total }
            }
            (Some(_), Some(seat)) => {
                let pot = std::mem::take(&mut standings.pot);
                standings.points[seat].whole += 1 + pot as u64;
                Ruling::Won { seat, pot }
            }
            (Some(Ties::Split), None) => {
                for seat in picked.iter() {
                    standings.points[seat].add_share(picked.count());
                }
                Ruling::Split(picked)
            }
            (Some(Ties::Carry), None) => {
                standings.pot += 1;
                Ruling::Carried { pot: standings.pot }
            }
            (Some(Ties::Nobody | Ties::Again), None) => Ruling::Nobody,
        }
    }

    fn leaders(&self) -> (SeatSet, u64) {
        self.standings.leaders(&self.setup.rules, self.standings.still_in)
    }

    fn goal_reached(&self) -> bool {
        match self.setup.rules.goal() {
            Goal::Rounds { rounds, .. } | Goal::Total { rounds, .. } => self.round() == rounds,
            Goal::FirstTo { target, .. } | Goal::Race { target, .. } => {
                self.leaders().1 >= target as u64
            }
            Goal::Lives { .. } => self.standings.still_in.count() == 1,
        }
    }

    fn begin_next_round(&mut self) {
        let (count, still_in) = (self.setup.seats.len(), self.standings.still_in);
        let from = if self.setup.rules.rotate() { self.starter + 1 } else { self.first_starter };
        let mut onward = (from..from + count).map(|seat| seat % count);
        self.starter = onward.find(|&seat| still_in.contains(seat)).unwrap_or(self.starter);
        self.rounds.push(Round::default());
        self.begin(Stage::Round, still_in);
    }

    fn rule_on_match(&mut self, on_event: &mut dyn FnMut(Event)) {
        let (leaders, _) = self.leaders();
        match self.setup.rules.goal().level() {
            Some(Level::Round) if leaders.count() > 1 => {
                on_event(Event::Level(leaders));
                self.begin(Stage::ExtraRound, leaders);
            }
            Some(Level::Total) if leaders.count() > 1 => {
                let (winners, _) = self.standings.best_total(self.setup.rules.turn().keep, leaders);
                self.finish(winners, Decider::GrandTotal, on_event);
            }
            _ => self.finish(leaders, Decider::Goal, on_event),
        }
    }

    fn finish(&mut self, winners: SeatSet, decider: Decider, on_event: &mut dyn FnMut(Event)) {
        let outcome = Outcome { winners, level: self.leaders().0, decider };
        self.outcome = Some(outcome);
        on_event(Event::Over(outcome));
    }
}
