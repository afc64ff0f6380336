//! The message line and the log of a sitting.

use super::Sitting;
use crate::game::Event;
use crate::odds::needs::needs;
use crate::say;
use crate::words::{calls, match_play, practice, sentences};

pub(super) const LOG_LENGTH: usize = 40;
/// Enough for a whole round of the largest table to be read out.
const MOST_ANNOUNCED: usize = 48;

impl Sitting {
    pub(super) fn tell(&mut self, sentence: String) {
        if self.news.len() == MOST_ANNOUNCED {
            self.news.remove(0);
        }
        self.news.push(sentence);
        self.told += 1;
    }

    /// Puts all that happened in one step into one message, so that none of it cuts off the rest.
    pub fn announce(&mut self) {
        if self.news.is_empty() {
            return;
        }
        self.message = std::mem::take(&mut self.news);
        let Some(due) = self.game.due() else {
            return self.message.extend(self.practice_reports());
        };
        // All that the felt calls is said too, for those who play by ear.
        let setup = self.game.setup();
        if let Some(stakes) = self.hands.verdict.and_then(|_| self.chances.stakes(&self.game)) {
            self.message.push(say!(as_sentence, words = calls::stakes(setup, stakes)));
        }
        if self.game.last_played().is_some_and(|last| last.turn.is_over()) {
            self.message.extend(match_play::whose_turn(&self.game));
        }
        if !setup.seats[due.seat].computer && !setup.practice {
            self.message
                .extend(needs(&self.game).map(|needs| calls::needs(setup, &needs).sentence()));
        }
        if self.wants_real_dice() {
            self.message.extend(match_play::real_throw(&self.game));
        }
    }

    pub(super) fn announcement(&self, event: &Event) -> Option<String> {
        let sentence = match_play::announcement(&self.game, event)?;
        Some(match event {
            Event::Threw(played) if self.chances.is_perfect(played) => {
                sentences([sentence, say!(perfect_turn)].map(Some))
            }
            _ => sentence,
        })
    }

    /// Works out the message for a match that was not played just now.
    pub(super) fn recall_message(&mut self) {
        self.news.clear();
        self.message = vec![match (self.quiz.asking, self.quiz.misses) {
            (Some(played), 0) => practice::question(self.game.setup(), &played),
            (Some(played), misses) => practice::hint(&played, misses),
            (None, _) => match_play::opening(&self.game),
        }];
        if self.quiz.asking.is_none() {
            for event in self.recent.events.iter().rev() {
                if let Some(sentence) = self.announcement(event) {
                    self.news.insert(0, sentence);
                }
                // A link is stepped through throw by throw, so there the computer's are told too.
                match event {
                    Event::Threw(_) if !self.news.is_empty() => break,
                    Event::Threw(_) if self.is_replay() => {
                        self.news.insert(0, match_play::event(&self.game, event))
                    }
                    _ => continue,
                }
                break;
            }
            self.announce();
        }
    }

    pub fn practice_reports(&self) -> Vec<String> {
        let asked = self.quiz.asked.iter().enumerate().filter(|(_, asked)| **asked > 0);
        asked
            .map(|(seat, &asked)| {
                say!(
                    practice_report,
                    who = self.game.setup().name(seat),
                    right = self.quiz.right[seat],
                    asked
                )
            })
            .collect()
    }

    /// Counts also the lines that have dropped off the log's end.
    pub fn lines_logged(&self) -> usize {
        self.earlier_log.len() + self.recent.count
    }

    /// Oldest first.
    pub fn log(&self) -> Vec<String> {
        let dropped = self.lines_logged().saturating_sub(LOG_LENGTH);
        let earlier = self.earlier_log.iter().skip(dropped).cloned();
        earlier
            .chain(self.recent.events.iter().map(|event| match_play::event(&self.game, event)))
            .collect()
    }

    /// The log for the next match to carry on. A match never begun leaves no line of its own.
    pub fn log_to_carry(&self) -> Vec<String> {
        let mut log = self.log();
        if self.recent.count == 0 {
            log.pop();
        }
        log
    }
}

/// The latest events of a match, and how many there have been.
#[derive(Clone, Default)]
pub(super) struct Recent {
    events: Vec<Event>,
    count: usize,
}

impl Recent {
    pub(super) fn push(&mut self, event: Event) {
        if self.events.len() == LOG_LENGTH {
            self.events.remove(0);
        }
        self.events.push(event);
        self.count += 1;
    }
}
