//! The `state` message that an embedded game sends to its page.

use super::seats::numbers;
use crate::game::{Game, Points};
use crate::text::joined;

/// The message as JSON. It holds only numbers and digits, so nothing in it needs escaping.
pub fn state_message(game: &Game) -> String {
    let (standings, goal) = (game.standings(), game.setup().rules.goal());
    let by_seat =
        |value: &dyn Fn(usize) -> String| joined((0..standings.totals.len()).map(value), ",");
    let mut message = format!(
        r#"{{"source":"going-to-boston","type":"state","round":{},"over":{},"winners":[{}],"totals":[{}]"#,
        game.round(),
        game.is_over(),
        numbers(game.outcome().map(|outcome| outcome.winners).unwrap_or_default()),
        by_seat(&|seat| standings.totals[seat].to_string()),
    );
    if goal.ties().is_some() {
        message +=
            &format!(r#","points":[{}]"#, by_seat(&|seat| json_number(standings.points[seat])));
    }
    if goal.lives().is_some() {
        message += &format!(r#","lives":[{}]"#, by_seat(&|seat| standings.lives[seat].to_string()));
    }
    message + r#","throws":""# + game.throws() + r#""}"#
}

/// To nine decimals, by whole numbers: formatting a float would cost kilobytes of wasm.
fn json_number(points: Points) -> String {
    const BILLION: u64 = 1_000_000_000;
    let billionths = (points.shares as f64 / Points::SHARES as f64 * BILLION as f64 + 0.5) as u64;
    format!("{}.{:09}", points.whole + billionths / BILLION, billionths % BILLION)
}
