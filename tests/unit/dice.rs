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
