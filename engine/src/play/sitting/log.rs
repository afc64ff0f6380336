//! The log: the latest events of this match, after those of the matches before it. They are put into words when shown.

use std::rc::Rc;

use super::Sitting;
use crate::game::{Event, Game};
use crate::options::{Name, Options, Spelled, read_faces};
use crate::rules::Setup;
use crate::say;
use crate::store::EarlierMatch;
use crate::words::match_play;

pub(super) const LOG_LENGTH: usize = 40;

/// The latest events of a match, and how many there have been.
#[derive(Clone, Default)]
pub(super) struct Recent {
    pub events: Vec<Event>,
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

/// What the log has from before the match in hand, oldest first.
#[derive(Clone, Default)]
pub struct Earlier {
    /// As a release that stored sentences left them.
    pub(super) sentences: Vec<String>,
    /// Each has a line for every event, and one for the start of the next.
    matches: Vec<Rc<(Game, Recent)>>,
}

impl Earlier {
    /// A match that could not have been played at this table is left out.
    pub(super) fn restored(
        sentences: &[String],
        stored: &[EarlierMatch],
        table: &Setup,
    ) -> Earlier {
        let replay = |EarlierMatch { scoring, throws }: &EarlierMatch| {
            let setup = Rc::new(Options::full(table).with(Name::Scoring, scoring).setup().ok()?);
            let (faces, mut recent) = (read_faces(throws).ok()?, Recent::default());
            let game = Game::replay(setup, &faces, usize::MAX, &mut |event| recent.push(event));
            Some(Rc::new((game.ok()?, recent)))
        };
        let latest = &stored[stored.len().saturating_sub(LOG_LENGTH)..];
        Earlier { sentences: sentences.into(), matches: latest.iter().filter_map(replay).collect() }
    }

    pub(super) fn stored_matches(&self) -> Vec<EarlierMatch> {
        let stored = |(game, _): &(Game, Recent)| EarlierMatch {
            scoring: game.setup().rules.turn().scoring.text().into(),
            throws: game.throws().into(),
        };
        self.matches.iter().map(|earlier| stored(earlier)).collect()
    }

    pub(super) fn line_count(&self) -> usize {
        let lines = self.matches.iter().map(|earlier| earlier.1.events.len() + 1);
        self.sentences.len() + lines.sum::<usize>()
    }

    /// Without whatever has none of the last so many lines.
    fn latest(&self, mut lines: usize) -> Earlier {
        let mut matches = Vec::new();
        for earlier in self.matches.iter().rev() {
            matches.extend((lines > 0).then(|| earlier.clone()));
            lines = lines.saturating_sub(earlier.1.events.len() + 1);
        }
        matches.reverse();
        let sentences = self.sentences[self.sentences.len().saturating_sub(lines)..].into();
        Earlier { sentences, matches }
    }
}

impl Sitting {
    /// Counts also the lines that have dropped off the log's end.
    pub fn lines_logged(&self) -> usize {
        self.lines_dropped + self.earlier.line_count() + self.recent.count
    }

    /// Oldest first.
    pub fn log(&self) -> Vec<String> {
        let mut lines = Vec::new();
        let mut next: Option<&Game> = None;
        let earlier = self.earlier.matches.iter().rev().map(|earlier| (&earlier.0, &earlier.1));
        for (game, recent) in [(&self.game, &self.recent)].into_iter().chain(earlier) {
            let scoring = next.replace(game).map(|next| next.setup().rules.turn().scoring);
            lines.extend(scoring.map(|scoring| say!(log_new_match, scoring)));
            let events = recent.events.iter().rev().take(LOG_LENGTH.saturating_sub(lines.len()));
            lines.extend(events.map(|event| match_play::event(game, event)));
        }
        lines.extend(self.earlier.sentences.iter().rev().take(LOG_LENGTH).cloned());
        lines.truncate(LOG_LENGTH);
        lines.reverse();
        lines
    }

    /// As much of what came before as the log still shows.
    pub(super) fn earlier_in_log(&self) -> Earlier {
        self.earlier.latest(LOG_LENGTH - self.recent.events.len())
    }

    /// The log for the next match to carry on. A match never begun leaves no line of its own.
    pub fn log_to_carry(&self) -> Earlier {
        let mut earlier = self.earlier_in_log();
        // The last of the sentences is of this match's start, which is now the next one's.
        if self.recent.count > 0
            || (earlier.matches.is_empty() && earlier.sentences.pop().is_some())
        {
            earlier.matches.push(Rc::new((self.game.clone(), self.recent.clone())));
        }
        earlier
    }
}
