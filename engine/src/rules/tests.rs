use std::cell::RefCell;

use crate::rules::Face;
use crate::rules::dice::{ByteSource, draw};

/// Gives these bytes, and then fails.
struct Script(RefCell<Vec<u8>>);

impl ByteSource for Script {
    fn fill(&self, bytes: &mut [u8]) -> bool {
        let mut left = self.0.borrow_mut();
        let enough = bytes.len() <= left.len();
        if enough {
            bytes.copy_from_slice(left.drain(..bytes.len()).as_slice());
        }
        enough
    }
}

fn pips(bytes: &[u8], count: usize) -> Option<Vec<u8>> {
    draw(&Script(RefCell::new(bytes.into())), count)
        .map(|faces| faces.into_iter().map(Face::pips).collect())
}

#[test]
fn every_face_comes_from_42_byte_values_and_four_values_give_none() {
    let mut counts = [0; 6];
    for byte in 0..=255 {
        match pips(&[byte], 1) {
            Some(face) => counts[usize::from(face[0] - 1)] += 1,
            None => assert!(byte >= 252),
        }
    }
    assert_eq!(counts, [42; 6]);
}

#[test]
fn unfair_bytes_are_drawn_again() {
    assert_eq!(pips(&[252, 5, 255, 253, 0, 254, 251], 3), Some(vec![6, 1, 6]));
}

#[test]
fn a_source_stuck_on_unfair_bytes_fails_rather_than_hangs() {
    assert_eq!(pips(&[&[255; 5000][..], &[0]].concat(), 1), None);
}

#[test]
fn every_face_on_top_is_the_same_die_turned() {
    // Where a face points when 1 is up, 2 in front and 3 to the right.
    let axis = |face: Face| {
        let mut axis = [0; 3];
        axis[face.index().min(face.opposite().index())] = if face.pips() <= 3 { 1 } else { -1 };
        axis
    };
    for face in Face::ALL {
        let (top, [front, right]) = (axis(face), face.front_and_right().map(axis));
        let cross = [0, 1, 2]
            .map(|i| top[(i + 1) % 3] * front[(i + 2) % 3] - top[(i + 2) % 3] * front[(i + 1) % 3]);
        assert_eq!(cross, right);
    }
}
