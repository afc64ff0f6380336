//! The words that go with a hint's picture.

use super::sentences;
use crate::counting::{Count, Hint, Layout, Term, Tower};
use crate::game::Played;
use crate::rules::Turn;
use crate::say;

/// None before the first wrong answer.
pub fn after(played: &Played, misses: u64) -> Option<String> {
    if played.turn.is_over() {
        let (hint, count) = Count::new(played.turn).hinted(misses)?;
        return Some(for_score(played.turn, hint, &count));
    }
    let (rules, keep) = (played.turn.rules, played.turn.rules.keep);
    let towers = Tower::hinted(rules, played.throw, misses);
    let has_ace = played.throw.iter().any(|&face| rules.value(face) != face.pips());
    let words = match towers.first()?.crossed {
        0 => say!(hint_towers, keep),
        _ => say!(hint_left_over, keep),
    };
    Some(sentences([has_ace.then(|| say!(rule_ace)), Some(words)]))
}

pub fn for_score(turn: Turn, hint: Hint, count: &Count) -> String {
    let so_far = count.so_far();
    let words = match (hint, count.layout()) {
        (Hint::Look, _) => say!(hint_look),
        (Hint::CountOn { more: None }, _) => say!(hint_start_at, so_far),
        (Hint::CountOn { more: Some(more) }, _) => say!(hint_count_on, so_far, more),
        (Hint::FirstRow, _) => say!(hint_first_row, row = count.row()),
        (Hint::AllButLastRow, _) => say!(hint_one_more_row, so_far),
        (Hint::LaidOut, Layout::Array(_)) if count.row() == turn.total() => say!(hint_single_row),
        (Hint::LaidOut, Layout::Array(_)) => say!(hint_last_row, so_far),
        (Hint::LaidOut, Layout::Frames(frames)) if frames[0].label.is_some() => {
            say!(hint_full_frame)
        }
        (Hint::LaidOut, Layout::Frames(_)) => say!(hint_counters),
    };
    sentences([count.terms().iter().any(Term::is_ace).then(|| say!(rule_ace)), Some(words)])
}
