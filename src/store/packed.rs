//! A finished classic match in 43 characters, so that 10,000 fit in under a megabyte.
//!
//! Every face is kept. The dice check is counted from them, so no tally can drift or double.

use std::rc::Rc;

use crate::game::Game;
use crate::rules::{Face, Scoring, Setup};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const ID_DIGITS: usize = 8;
const TIME_DIGITS: usize = 7;
const GROUP_DIGITS: usize = 9;
const GROUP_FACES: usize = 20;
const GROUPS: usize = 3;
const LENGTH: usize = ID_DIGITS + TIME_DIGITS + 1 + GROUPS * GROUP_DIGITS;

pub const ID_LIMIT: u64 = 1 << (6 * ID_DIGITS);
pub const TIME_LIMIT: u64 = 1 << (6 * TIME_DIGITS);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win,
    Loss,
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchResult {
    pub id: u64,
    /// Milliseconds since 1970.
    pub at: u64,
    pub scoring: Scoring,
    /// Stored, so that starting up need not replay the whole record.
    pub verdict: Verdict,
    /// Twenty faces each, in base six.
    groups: [u64; GROUPS],
}

impl MatchResult {
    /// None unless `game` is a finished classic match.
    pub fn of(id: u64, at: u64, game: &Game) -> Option<MatchResult> {
        let outcome = game.outcome().filter(|_| game.setup().is_classic())?;
        let mut groups = [0; GROUPS];
        for (place, face) in game.faces().iter().enumerate() {
            let group = groups.get_mut(place / GROUP_FACES)?;
            *group = *group * 6 + face.index() as u64;
        }
        let verdict = match outcome.winners.sole() {
            Some(0) => Verdict::Win,
            Some(_) => Verdict::Loss,
            None => Verdict::Draw,
        };
        Some(MatchResult { id, at, scoring: game.setup().rules.turn().scoring, verdict, groups })
    }

    pub fn faces(&self) -> Vec<Face> {
        let unpack = |group: u64| {
            (0..GROUP_FACES as u32)
                .rev()
                .map(move |place| Face::ALL[(group / 6u64.pow(place) % 6) as usize])
        };
        self.groups.into_iter().flat_map(unpack).collect()
    }

    pub fn setup(&self) -> Rc<Setup> {
        Rc::new(Setup::classic(self.scoring))
    }

    /// Whether the faces really give the verdict.
    pub fn is_true(&self) -> bool {
        let game = Game::after(self.setup(), &self.faces());
        game.is_ok_and(|game| MatchResult::of(self.id, self.at, &game) == Some(*self))
    }

    pub fn pack(&self) -> String {
        let mut text = String::new();
        let mut put = |number: u64, digits: usize| {
            for place in (0..digits).rev() {
                text.push(char::from(DIGITS[(number >> (6 * place) & 63) as usize]));
            }
        };
        put(self.id, ID_DIGITS);
        put(self.at, TIME_DIGITS);
        put(self.scoring as u64 * 3 + self.verdict as u64, 1);
        self.groups.iter().for_each(|&group| put(group, GROUP_DIGITS));
        text
    }

    pub fn unpack(text: &str) -> Option<MatchResult> {
        let mut digits = text.bytes();
        let mut take = |count: usize| {
            (0..count).try_fold(0, |number, _| Some(number << 6 | digit(digits.next()?)?))
        };
        let (id, at, kind) = (take(ID_DIGITS)?, take(TIME_DIGITS)?, take(1)? as usize);
        let mut groups = [0; GROUPS];
        for group in &mut groups {
            *group = take(GROUP_DIGITS).filter(|&group| group < 6u64.pow(GROUP_FACES as u32))?;
        }
        let scoring = *Scoring::ALL.get(kind / 3)?;
        let verdict = [Verdict::Win, Verdict::Loss, Verdict::Draw][kind % 3];
        (text.len() == LENGTH).then_some(MatchResult { id, at, scoring, verdict, groups })
    }
}

fn digit(byte: u8) -> Option<u64> {
    Some(u64::from(match byte {
        b'A'..=b'Z' => byte - b'A',
        b'a'..=b'z' => byte - b'a' + 26,
        b'0'..=b'9' => byte - b'0' + 52,
        b'-' => 62,
        b'_' => 63,
        _ => return None,
    }))
}
