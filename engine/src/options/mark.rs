//! The `mark` option: a score, or a range of them.

use super::{Name, OptionError, OptionErrorKind, Options};
use crate::rules::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub from: Score,
    pub to: Score,
}

impl Mark {
    pub fn between(one: Score, other: Score) -> Mark {
        Mark { from: one.min(other), to: one.max(other) }
    }

    pub fn text(self) -> String {
        if self.from == self.to {
            self.from.to_string()
        } else {
            format!("{}-{}", self.from, self.to)
        }
    }

    pub fn contains(self, score: Score) -> bool {
        (self.from..=self.to).contains(&score)
    }

    /// "14" or "15-18", with any dash, dots or "to" between, and in either order.
    fn read(given: &str) -> Option<Mark> {
        let joints = ["-", "‐", "‑", "‒", "–", "—", "−", "...", "..", "…", "to"];
        let given = given.to_ascii_lowercase();
        let ends = joints.iter().find_map(|joint| given.split_once(joint));
        let (one, other) = ends.unwrap_or((&given, &given));
        let [one, other] = [one, other].map(|end| end.trim().parse::<Score>().ok());
        Some(Mark::between(one?, other?))
    }
}

impl Options {
    pub fn mark(&self) -> Result<Option<Mark>, OptionError> {
        let read = |given| {
            Mark::read(given)
                .ok_or_else(|| OptionError::new(Name::Mark, OptionErrorKind::Mark, given))
        };
        self.given(Name::Mark).map(read).transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_is_read_as_people_write_it() {
        for given in ["15-18", "15 – 18", "18-15", "15 To 18", "15..18", "15…18", "015−18"] {
            assert_eq!(Mark::read(given), Some(Mark { from: 15, to: 18 }), "{given}");
        }
        assert_eq!(Mark::read("14"), Some(Mark { from: 14, to: 14 }));
        for given in ["high", "15-", "-3", "1-2-3", "14.5", "15,18", "99999999999999999999"] {
            assert_eq!(Mark::read(given), None, "{given}");
        }
    }
}
