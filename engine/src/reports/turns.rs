//! A match turn by turn.

use crate::game::{Event, Game, Played};

pub struct FinishedTurn {
    /// Its last throw, which has the whole turn.
    pub played: Played,
    /// The digits of each throw.
    pub throws: Vec<String>,
}

/// A roll-off's are among them.
pub fn finished(game: &Game) -> Vec<FinishedTurn> {
    let (mut turns, mut throws) = (Vec::new(), Vec::new());
    // The faces are a game's own, so they cannot fail to replay.
    let _ = Game::replay(game.setup().clone(), &game.faces(), usize::MAX, &mut |event| {
        let Event::Threw(played) = event else { return };
        throws.push(played.throw.digits());
        if played.turn.is_over() {
            turns.push(FinishedTurn { played, throws: std::mem::take(&mut throws) });
        }
    });
    turns
}
