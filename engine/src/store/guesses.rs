//! A class's guesses at the commonest score.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Store;
use crate::odds::Ways;
use crate::options::Options;
use crate::rules::{Score, Turn};

pub(super) const GUESSES: &str = "guesses";

/// For one kind of turn. It is more than any hall holds.
pub const MOST_GUESSES: usize = 999;

/// By the kind of turn, as options. Each list is in the order that it was made.
pub(super) type ByTurn = BTreeMap<String, Vec<Score>>;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Guesses {
    pub turns: ByTurn,
}

pub(super) fn are_sound(turns: &ByTurn) -> bool {
    turns
        .iter()
        .all(|(turn, scores)| scores.len() <= MOST_GUESSES && Options::parse(turn).setup().is_ok())
}

/// What another device's list adds to ours, as far as there is room: all, the rest of one that has grown, or nothing.
pub(super) fn news<'a>(ours: &[Score], theirs: &'a [Score]) -> &'a [Score] {
    let is_known = ours.windows(theirs.len()).any(|part| part == theirs);
    let news = if is_known { &[] } else { theirs.strip_prefix(ours).unwrap_or(theirs) };
    &news[..news.len().min(MOST_GUESSES - ours.len())]
}

impl Store {
    pub(super) fn all_guesses(&self) -> ByTurn {
        self.read_if(GUESSES, |guesses: &Guesses| are_sound(&guesses.turns))
            .unwrap_or_default()
            .turns
    }

    pub fn guesses(&self, turn: Turn, ways: &Ways) -> Vec<Score> {
        let mut scores =
            self.all_guesses().remove(&Options::of_turn(turn).to_string()).unwrap_or_default();
        scores.retain(|&score| ways.chance(score) > 0.0);
        scores
    }

    pub fn change_guesses(&self, turn: Turn, change: impl FnOnce(&mut Vec<Score>)) {
        let mut turns = self.all_guesses();
        let scores = turns.entry(Options::of_turn(turn).to_string()).or_default();
        change(scores);
        scores.truncate(MOST_GUESSES);
        turns.retain(|_, scores| !scores.is_empty());
        self.write(GUESSES, &Guesses { turns });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::transfer::ImportError;
    use crate::testing::pretend::Pretend;

    #[test]
    fn guesses_are_kept_by_kind_of_turn_and_travel_in_the_export() {
        let [three, two] =
            ["", "dice=2"].map(|link| Options::parse(link).setup().unwrap().new_turn(0));
        let (here, there) = (Pretend::new(1).store(), Pretend::new(2).store());
        here.change_guesses(three, |guesses| guesses.extend([10, 13, 10]));
        here.change_guesses(two, |guesses| guesses.extend([7; 2 * MOST_GUESSES]));
        there.change_guesses(three, |guesses| guesses.push(8));
        there.change_guesses(two, |guesses| guesses.push(7));
        for added in [3 + MOST_GUESSES - 1, 0] {
            assert_eq!(there.import(&here.export()).unwrap().guesses, added);
        }
        let read = |store: &Store, turn| store.guesses(turn, &Ways::of(turn));
        assert_eq!(
            (read(&there, three), read(&there, two)),
            (vec![8, 10, 13, 10], vec![7; MOST_GUESSES])
        );
        assert_eq!(
            there.import(&here.export().replace("dice=2", "dice=9")),
            Err(ImportError::Lesson)
        );
    }
}
