//! A finished classic match in 43 characters, so that 10,000 fit in under a megabyte.
//!
//! Every face is kept. The dice check is counted from them, so no tally can drift or double.

use std::rc::Rc;

use super::base64::{ID_DIGITS, TIME_DIGITS, put, take};
use crate::game::Game;
use crate::rules::{Face, Scoring, Setup};

const GROUP_DIGITS: usize = 9;
const GROUP_FACES: usize = 20;
const GROUPS: usize = 3;
const GROUP_LIMIT: u64 = 6u64.pow(GROUP_FACES as u32);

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

    pub fn faces(&self) -> [Face; GROUPS * GROUP_FACES] {
        let mut faces = [Face::ALL[0]; GROUPS * GROUP_FACES];
        for (faces, mut group) in faces.chunks_mut(GROUP_FACES).zip(self.groups) {
            for place in (0..GROUP_FACES).rev() {
                faces[place] = Face::ALL[(group % 6) as usize];
                group /= 6;
            }
        }
        faces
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
        put(&mut text, self.id, ID_DIGITS);
        put(&mut text, self.at, TIME_DIGITS);
        put(&mut text, self.scoring as u64 * 3 + self.verdict as u64, 1);
        self.groups.iter().for_each(|&group| put(&mut text, group, GROUP_DIGITS));
        text
    }

    pub fn unpack(text: &str) -> Option<MatchResult> {
        let rest = &mut text.as_bytes();
        let (id, at) = (take(rest, ID_DIGITS)?, take(rest, TIME_DIGITS)?);
        let kind = take(rest, 1)? as usize;
        let mut groups = [0; GROUPS];
        for group in &mut groups {
            *group = take(rest, GROUP_DIGITS).filter(|&group| group < GROUP_LIMIT)?;
        }
        let scoring = *Scoring::ALL.get(kind / 3)?;
        let verdict = [Verdict::Win, Verdict::Loss, Verdict::Draw][kind % 3];
        rest.is_empty().then_some(MatchResult { id, at, scoring, verdict, groups })
    }
}
