//! The message line of a sitting.

use super::Sitting;
use crate::game::{Event, Stage};
use crate::odds::needs::needs;
use crate::play::Suspense;
use crate::say;
use crate::words::{Stressed, calls, match_play, practice, table};

/// Enough for a whole round of the largest table to be read out.
const MOST_ANNOUNCED: usize = 48;

/// Sentences, oldest first. A screen reader is given them all. One is shown, since the felt tells the rest.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    pub lines: Vec<String>,
    pub shown: usize,
    /// Goes up with every message, so that one that repeats the last is still news.
    pub edition: usize,
}

impl Message {
    pub(super) fn set(&mut self, sentence: String) {
        (self.lines, self.shown) = (vec![sentence], 0);
    }

    pub(crate) fn add(&mut self, sentence: String) {
        if self.lines.len() == MOST_ANNOUNCED {
            self.lines.remove(0);
            self.shown = self.shown.saturating_sub(1);
        }
        self.lines.push(sentence);
    }

    pub(crate) fn add_shown(&mut self, sentence: String) {
        self.add(sentence);
        self.shown = self.lines.len() - 1;
    }
}

impl Sitting {
    pub(super) fn tell(&mut self, event: Event) {
        let (game, setup, news) = (&self.game, self.game.setup(), &mut self.news);
        match event {
            Event::Threw(played) => {
                match_play::announcement(setup, &played)
                    .into_iter()
                    .for_each(|said| news.add_shown(said));
                if self.chances.is_perfect(&played) {
                    news.add(say!(perfect_turn));
                }
            }
            Event::Starts(_) | Event::Tied { after: Stage::RollOff, .. } => {
                news.lines.extend(match_play::roll_off(setup, &self.hands.turns));
                news.add_shown(match_play::event(game, &event));
            }
            _ => news.add(match_play::event(game, &event)),
        }
    }

    /// Puts all that happened in one step into one message, so that none of it cuts off the rest.
    pub fn announce(&mut self) {
        let is_computers =
            self.game.due().is_some_and(|due| self.game.setup().seats[due.seat].computer);
        // A computer's throws go untold until its turn is over, but for the call before a die that decides the match.
        let calls_for_computer =
            is_computers && self.has_changed && self.suspense() == Suspense::Match;
        if self.news.lines.is_empty() && !calls_for_computer {
            return;
        }
        let edition = self.message.edition + 1;
        self.message = Message { edition, ..std::mem::take(&mut self.news) };
        let outlook = match self.game.is_over() {
            true => self
                .practice_reports()
                .iter()
                .map(|(_, report)| report.plain())
                .chain([say!(may_play_again)])
                .collect(),
            false => self.outlook(!is_computers || self.suspense() == Suspense::Match),
        };
        self.message.lines.extend(outlook);
    }

    /// What the felt shows of the match as it stands, for those who play by ear.
    fn outlook(&self, calls_last_die: bool) -> Vec<String> {
        let (game, setup, mut said) = (&self.game, self.game.setup(), Vec::new());
        if let Some(Event::RoundOver { .. }) = self.hands.verdict {
            said.extend(table::match_score(game).map(|words| say!(as_sentence, words)));
            let stakes = self.chances.stakes(game).map(|stakes| calls::stakes(setup, stakes));
            said.extend(stakes.map(|words| say!(as_sentence, words)));
            said.extend(self.can_skip_to_result().then(|| say!(may_skip)));
        }
        if self.awaits_play_on() {
            said.push(say!(as_sentence, words = say!(replay_stops)));
            return said;
        }
        if game.last_played().is_some_and(|last| last.turn.is_over()) && !self.roll_off_is_due() {
            said.extend(match_play::whose_turn(game));
        }
        if calls_last_die && !game.due().is_some_and(|due| setup.is_learner(due.seat)) {
            said.extend(needs(game).map(|needs| calls::needs(setup, &needs).sentence()));
        }
        if self.wants_real_dice() {
            said.extend(match_play::real_throw(game));
        }
        said
    }

    /// Works out the message for a match that was not played just now.
    pub fn recall_message(&mut self) {
        let setup = self.game.setup().clone();
        self.news = Message::default();
        if let Some(played) = self.quiz.asking {
            self.message.lines = practice::question(&setup, &played, self.quiz.misses).into();
            // The faces as numerals would say which is highest, so they are only for the ear.
            self.message.shown = usize::from(self.quiz.misses == 0);
            return;
        }
        self.message.lines = match_play::opening(&self.game);
        // Among several people, the felt has just said whose turn it is.
        self.message.shown = usize::from(self.changes_hands());

        // A link is stepped through throw by throw, so there every one is told.
        let is_told = |event: &Event| matches!(event, Event::Threw(played) if self.is_replay() || played.turn.is_over() || !setup.seats[played.seat].computer);
        let from = self.recent.events.iter().rposition(is_told).unwrap_or(self.recent.events.len());
        let latest = self.recent.events[from..].to_vec();
        latest.into_iter().for_each(|event| self.tell(event));
        if self.news.lines.is_empty() && self.is_replay() {
            self.news
                .lines
                .extend(self.recent.events.last().map(|last| match_play::event(&self.game, last)));
        }
        self.announce();
    }

    /// The same in another language.
    pub fn retell(&mut self) {
        self.recall_message();
        if !self.entered.is_empty() {
            self.show_entered(self.entered);
        }
    }

    /// By seat, for each that has been asked anything.
    pub fn practice_reports(&self) -> Vec<(usize, Stressed)> {
        let asked = self.quiz.asked.iter().enumerate().filter(|(_, asked)| **asked > 0);
        let report = |(seat, &asked): (usize, &u64)| {
            let (who, right) = (self.game.setup().name(seat), self.quiz.right[seat]);
            (seat, say!(practice_report, who, right, asked).into())
        };
        asked.map(report).collect()
    }
}
