//! What a class has thrown and typed on the odds page.

use serde::{Deserialize, Serialize};

use super::Store;
use crate::odds::Ways;
use crate::odds::trial::Trial;
use crate::options::{Options, read_faces};
use crate::paste::MOST_CHARS;
use crate::rules::{Face, Score, Turn};

pub(super) const LESSON: &str = "lesson";
pub(super) const TRIAL: &str = "trial:";

/// More turns than anybody could throw, and few enough to add up safely.
const MOST_TIMES: u64 = 1 << 36;

/// Whose turns are set against the chart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    #[default]
    Thrown,
    Match,
    Class,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    pub source: Source,
    /// The class's scores, as they stand in their box.
    pub scores: String,
    /// The id of each list that is in the box, so that an import adds a list only once.
    lists: Vec<u64>,
}

impl Lesson {
    pub(super) fn is_sound(&self) -> bool {
        self.scores.chars().count() <= MOST_CHARS
    }

    /// With whatever of `other`'s scores these lack. None if that is nothing.
    pub(super) fn joined(&self, other: &Lesson) -> Option<Lesson> {
        let is_known = other.lists.iter().any(|id| self.lists.contains(id));
        let mut lists = [&self.lists[..], &other.lists[..]].concat();
        lists.sort_unstable();
        lists.dedup();
        let joined = match () {
            () if other.scores.is_empty() || other.scores == self.scores => return None,
            () if self.scores.is_empty() => other.clone(),
            () if !is_known => {
                Lesson { scores: format!("{}\n{}", self.scores, other.scores), lists, ..*self }
            }
            () if other.scores.starts_with(&self.scores) => {
                Lesson { scores: other.scores.clone(), lists, ..*self }
            }
            () => return None,
        };
        Some(joined)
    }
}

/// Turns of one kind that one page threw. No other page adds to them, so none can write over them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Run {
    id: u64,
    at: u64,
    /// The kind of turn, as options.
    turn: String,
    /// How often each score was made, from 0 up.
    pub counts: Vec<u64>,
    /// The faces of the latest turn.
    last: String,
}

impl Run {
    pub fn key(&self) -> String {
        format!("{TRIAL}{}", self.id)
    }

    pub fn is_sound(&self) -> bool {
        self.counts.len() <= usize::from(Score::MAX) + 1
            && self.counts.iter().all(|&times| times < MOST_TIMES)
            && Options::parse(&self.turn).setup().is_ok()
    }

    fn is_of(&self, turn: Turn) -> bool {
        Options::parse(&self.turn).setup().is_ok_and(|setup| setup.new_turn(0) == turn)
    }
}

impl Store {
    pub fn lesson(&self) -> Lesson {
        self.read_if(LESSON, Lesson::is_sound).unwrap_or_default()
    }

    pub fn choose_source(&self, source: Source) {
        self.write(LESSON, &Lesson { source, ..self.lesson() });
    }

    /// `new_id` is for the list, if the box was empty.
    pub fn save_scores(&self, scores: String, new_id: u64) {
        let before = self.lesson();
        let lists = if before.scores.is_empty() { vec![new_id] } else { before.lists };
        self.write(LESSON, &Lesson { scores, lists, ..before });
    }

    /// All the turns of this kind that have been thrown, and the faces of the latest.
    pub fn thrown(&self, turn: Turn, ways: &Ways) -> (Trial, Vec<Face>) {
        let (mut trial, mut last) = (Trial::default(), Vec::new());
        for run in self.runs().into_iter().filter(|run| run.is_of(turn)) {
            let counts = (0..=Score::MAX).zip(run.counts);
            counts
                .filter(|&(score, _)| ways.chance(score) > 0.0)
                .for_each(|(score, times)| trial.add(score, times));
            last = read_faces(&run.last).unwrap_or_default();
        }
        (trial, last)
    }

    pub fn has_run(&self, id: u64) -> bool {
        self.shelf.get(&format!("{TRIAL}{id}")).is_some()
    }

    pub fn add_thrown(&self, id: u64, at: u64, turn: Turn, more: &Trial, last: &[Face]) {
        let (turn, last) =
            (Options::of_turn(turn).to_string(), last.iter().map(|face| face.digit()).collect());
        let mut run = Run { id, at, turn, counts: Vec::new(), last };
        let mut trial = more.clone();
        let before =
            self.read_if(&run.key(), Run::is_sound).map(|run| run.counts).unwrap_or_default();
        (0..=Score::MAX).zip(before).for_each(|(score, times)| trial.add(score, times));
        run.counts = trial.iter().map(|(_, times)| times).collect();
        self.write(&run.key(), &run);
    }

    pub fn reset_thrown(&self, turn: Turn) {
        self.runs()
            .iter()
            .filter(|run| run.is_of(turn))
            .for_each(|run| self.shelf.remove(&run.key()));
    }

    /// Oldest first.
    pub(super) fn runs(&self) -> Vec<Run> {
        let mut runs: Vec<Run> =
            self.keys(&[TRIAL]).iter().filter_map(|key| self.read_if(key, Run::is_sound)).collect();
        runs.sort_by_key(|run| (run.at, run.id));
        runs
    }
}
