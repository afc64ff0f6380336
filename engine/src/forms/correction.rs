//! Whether a table with other names is the same people, with a name put right.

use std::rc::Rc;

use crate::options::Seating;
use crate::rules::{Seat, SeatName, Setup};
use crate::words;

/// Up to this many unnamed seats may be named in mid-match. More are a class that has taken the table over.
const MOST_NAMED_LATE: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Correction {
    pub from: Rc<Setup>,
    /// Each name as it was, and as it is now.
    pub renamed: Vec<(String, String)>,
    /// Whether nothing else differs, so that a match can be carried over.
    pub keeps_match: bool,
    /// Whether every new name is a new spelling of the old, so that the finished games are theirs too.
    pub keeps_tally: bool,
    /// Whether it is taken for a correction unless the player says otherwise.
    pub is_likely: bool,
}

fn is_respelled(before: &SeatName, now: &SeatName) -> bool {
    let (before, now) = (before.to_string().to_lowercase(), now.to_string().to_lowercase());
    let slips = if before.chars().count() > 5 { 2 } else { 1 };
    // Pupil 1 is not Pupil 2.
    let digits = |name: &str| name.chars().filter(|c| c.is_numeric()).collect::<String>();
    let is_renumbered = !digits(&now).is_empty() && digits(&before) != digits(&now);
    !is_renumbered
        && (now.starts_with(&before)
            || before.starts_with(&now)
            || strsim::damerau_levenshtein(&before, &now) <= slips)
}

impl Correction {
    pub fn between(from: &Rc<Setup>, to: &Setup) -> Option<Correction> {
        let is_alike = |(one, other): (&Seat, &Seat)| one.computer == other.computer;
        let (pairs, count) = (|| from.seats.iter().zip(&to.seats), to.seats.len());
        (from.seats.len() == count
            && pairs().all(is_alike)
            && !from.is_classic()
            && !to.is_classic())
        .then_some(())?;

        let typed = Seating::of(&from.seats);
        let changed: Vec<usize> =
            (0..count).filter(|&seat| from.name(seat) != to.name(seat)).collect();
        let has_moved = |&seat: &usize| from.seats.iter().any(|other| other.name == *to.name(seat));
        let was_unnamed = |&seat: &usize| typed.seats()[seat].name.is_empty();
        let is_same =
            |seat: &usize| !was_unnamed(seat) && is_respelled(from.name(*seat), to.name(*seat));
        let strangers = changed
            .iter()
            .filter(|seat| !(is_same(seat) || was_unnamed(seat) && count <= MOST_NAMED_LATE))
            .count();
        let is_correction =
            !changed.is_empty() && !changed.iter().any(has_moved) && 2 * strangers <= count;
        is_correction.then(|| Correction {
            from: from.clone(),
            renamed: changed
                .iter()
                .map(|&seat| (words::name(from.name(seat)), words::name(to.name(seat))))
                .collect(),
            keeps_match: Setup { seats: to.seats.clone(), ..(**from).clone() } == *to
                && pairs().all(|(one, other)| Seat { name: other.name.clone(), ..*one } == *other),
            keeps_tally: changed.iter().all(is_same),
            // One of two who is somebody else makes another table.
            is_likely: strangers <= usize::from(count > 2),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::options::Options;

    #[test]
    fn a_slip_is_told_from_other_people() {
        let setup =
            |link: &str| Options::parse(&format!("game=lives&players={link}")).setup().unwrap();
        for (from, to, likely_match_and_tally) in [
            ("Ada,Bne", "Ada,Ben", Some([true, true, true])),
            ("ada,Jo", "Ada,Jo Okafor", Some([true, true, true])),
            ("Ada,Bne", "Ada,Ben&dice=4", Some([true, false, true])),
            ("3", "Ada,Ben,Cy", Some([true, true, false])),
            ("Ada,Mum,Cy", "Ada,Sarah,Cy", Some([true, true, false])),
            ("Ada,Ben", "Ada,Cy", Some([false, true, false])),
            ("Ada,Pupil 1", "Ada,Pupil 2", Some([false, true, false])),
            ("Ada,Ben", "Ben,Ada", None),
            ("Ada,Ben,Cy", "Dee,Eve,Cy", None),
            ("Ada,Ben", "Ada,Ben,Cy", None),
            ("9", "A,B,C,D,E,F,G,H,I", None),
            ("Ada,Ben", "Ada,Ben", None),
        ] {
            let found = Correction::between(&Rc::new(setup(from)), &setup(to));
            let found = found.map(|found| [found.is_likely, found.keeps_match, found.keeps_tally]);
            assert_eq!(found, likely_match_and_tally, "{from} to {to}");
        }
    }
}
