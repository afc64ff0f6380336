//! Faces, throws, and fair faces from random bytes.

use std::ops::Deref;

pub const MAX_DICE: usize = 4;

/// The largest multiple of six that a byte can hold. Bytes from here up would favour four faces.
const FAIR_BYTES: u8 = 252;

/// A working source fails this many redraws in a row less than once in 10^100 throws.
const MAX_DRAWS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face(u8);

impl Face {
    pub const ALL: [Face; 6] = [Face(1), Face(2), Face(3), Face(4), Face(5), Face(6)];

    pub fn from_digit(digit: char) -> Option<Face> {
        matches!(digit, '1'..='6').then(|| Face(digit as u8 - b'0'))
    }

    pub fn from_byte(byte: u8) -> Option<Face> {
        (byte < FAIR_BYTES).then_some(Face(byte % 6 + 1))
    }

    pub fn pips(self) -> u8 {
        self.0
    }

    /// The face's place in [`Face::ALL`].
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    pub fn opposite(self) -> Face {
        Face(7 - self.0)
    }

    /// With this on top: the faces in front and to the right, on a die whose 1, 2 and 3 run anticlockwise.
    pub fn front_and_right(self) -> [Face; 2] {
        [[2, 3], [3, 1], [1, 2], [6, 2], [4, 1], [5, 3]][self.index()].map(Face)
    }

    pub fn digit(self) -> char {
        char::from(b'0' + self.0)
    }
}

/// A handful of up to four dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throw {
    faces: [Face; MAX_DICE],
    len: u8,
}

impl Throw {
    pub const EMPTY: Throw = Throw { faces: [Face(1); MAX_DICE], len: 0 };

    pub fn of(faces: &[Face]) -> Throw {
        faces.iter().fold(Throw::EMPTY, |throw, &face| throw.and(face))
    }

    /// These dice and one more, if there is room for it.
    pub fn and(mut self, face: Face) -> Throw {
        if let Some(free) = self.faces.get_mut(usize::from(self.len)) {
            *free = face;
            self.len += 1;
        }
        self
    }

    /// Every way in which `dice` dice can fall.
    pub fn all(dice: usize) -> impl Iterator<Item = Throw> {
        (0..6usize.pow(dice as u32)).map(move |mut code| {
            let mut throw = Throw::EMPTY;
            for _ in 0..dice {
                throw = throw.and(Face::ALL[code % 6]);
                code /= 6;
            }
            throw
        })
    }

    pub fn digits(&self) -> String {
        self.iter().map(|face| face.digit()).collect()
    }
}

impl Deref for Throw {
    type Target = [Face];

    fn deref(&self) -> &[Face] {
        &self.faces[..usize::from(self.len)]
    }
}

/// Where random bytes come from. There is one source for every seat, and no fallback.
pub trait ByteSource {
    /// Fills `bytes`, or answers `false`.
    fn fill(&self, bytes: &mut [u8]) -> bool;
}

/// Draws `count` fair faces, one byte each, or none if the source fails.
pub fn draw(source: &dyn ByteSource, count: usize) -> Option<Vec<Face>> {
    let mut faces = Vec::with_capacity(count);
    for _ in 0..MAX_DRAWS {
        let mut bytes = vec![0; count - faces.len()];
        if !source.fill(&mut bytes) {
            return None;
        }
        faces.extend(bytes.into_iter().filter_map(Face::from_byte));
        if faces.len() == count {
            return Some(faces);
        }
    }
    None
}
