//! A seat as the table shows it: its name, and its colour and token if it has them.

use crate::look::Badge;
use crate::rules::{SeatName, Setup};
use crate::words::messages::Argument;
use crate::words::{self, direction};

/// Names that begin with so many of the same letters could be taken for each other, once cut short.
const ALIKE: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Who {
    pub name: String,
    pub is_typed: bool,
    pub badge: Option<Badge>,
}

impl Who {
    pub fn at(setup: &Setup, seat: usize) -> Who {
        let name = setup.name(seat);
        let is_typed = matches!(name, SeatName::Typed(_));
        Who { name: words::name(name), is_typed, badge: Badge::of(setup, seat) }
    }

    /// Its name in two: what it shares with another at the table, and what tells it from that one.
    /// Where there is no room, the first is the part to cut.
    pub fn name_among<'a>(&self, table: impl Iterator<Item = &'a Who>) -> (&str, &str) {
        let shared = |other: &Who| {
            self.name
                .chars()
                .zip(other.name.chars())
                .take_while(|(own, theirs)| own == theirs)
                .count()
        };
        let alike = table.filter(|other| other.name != self.name).map(shared);
        let start = alike.filter(|&letters| letters >= ALIKE).min().unwrap_or(usize::MAX);
        // Later scripts join their letters, and are parted only between words.
        let may_part = |&(at, letter): &(usize, char)| {
            (letter.is_alphanumeric() && letter < '\u{530}') || self.name[..at].ends_with(' ')
        };
        let parting = self.name.char_indices().skip(start).find(may_part);
        self.name.split_at(parting.map_or(self.name.len(), |(at, _)| at))
    }
}

impl Argument for &Who {
    fn written(&self) -> String {
        if self.is_typed { direction::typed_name(&self.name) } else { self.name.clone() }
    }

    fn is(&self, key: &str) -> bool {
        key == "you" && !self.is_typed && self.name == words::name(&SeatName::You)
    }
}

#[cfg(test)]
mod tests {
    use super::Who;

    #[test]
    fn names_that_begin_alike_are_parted_where_they_differ() {
        for (names, parted) in [
            ("Alexander,Alexandra,Ben", "Alexand|er,Alexand|ra,Ben|"),
            ("Computer 2,Computer 3,Cy", "Computer |2,Computer |3,Cy|"),
            ("Alex,Alex B,Al", "Alex|,Alex |B,Al|"),
            ("محمد علي,محمود علي", "محمد |علي,محمود |علي"),
        ] {
            let table: Vec<Who> = names
                .split(',')
                .map(|name| Who { name: name.into(), is_typed: true, badge: None })
                .collect();
            let parts =
                table.iter().map(|who| <[&str; 2]>::from(who.name_among(table.iter())).join("|"));
            assert_eq!(parts.collect::<Vec<_>>().join(","), parted);
        }
    }
}
