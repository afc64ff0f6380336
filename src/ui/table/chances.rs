//! The live odds under the button, and how they swung once the match is over.

use yew::prelude::*;

use super::board::Board;
use crate::game::Stage;
use crate::play::Sitting;
use crate::ui::widgets::{Element, empty, group, text};
use crate::words::numbers::{decimal, percent};
use crate::words::whose;

/// A line that shows a chance rounded, and carries it to twelve places for whoever wants to check.
fn line(class: &'static str, words: String, chance: f64) -> Html {
    text("data", class, &words).with("value", &decimal(chance, 12))
}

pub fn view(board: Board, sitting: &Sitting) -> Html {
    if !board.session.preferences().odds {
        return Html::default();
    }
    let (game, setup) = (&sitting.game, sitting.game.setup());
    let outlook = if sitting.quiz.asking.is_some() {
        Default::default()
    } else {
        sitting.chances.outlook(game)
    };
    let round = outlook.round.map(|(seat, chance)| {
        let (aim, chance) = match (setup.rules.goal().lives(), game.contest().stage) {
            (Some(_), _) => ("to stay safe", 1.0 - chance),
            (None, Stage::ExtraRound) => ("in the extra round", chance),
            (None, _) => ("to take this round", chance),
        };
        line(
            "round-chance",
            format!("{} chance {aim} {}", whose(setup, seat), percent(chance, 0)),
            chance,
        )
    });
    // The line stays, empty, once the match is over, or the one beside it would move.
    let win = outlook.classic_win.map(|chance| match game.is_over() {
        true => empty("span", "match-chance"),
        false => line("match-chance", format!("To win the match {}", percent(chance, 0)), chance),
    });
    let turn = outlook.last_turn.map(|(seat, score, share)| {
        line(
            "turn-rank",
            format!("{} {score} beats {} of turns", whose(setup, seat), percent(share, 0)),
            share,
        )
    });
    group("p", "chances", [round, win, turn].map(Option::unwrap_or_default).into())
}

/// What takes the main button's place when there is nothing left to throw.
pub fn after_match(board: Board, sitting: &Sitting) -> Html {
    let reports = sitting.practice_reports();
    let swing = sitting.chances.swing(&sitting.game).filter(|_| board.session.preferences().odds);
    match swing {
        _ if !reports.is_empty() => text("p", "over", &reports.join(" ")),
        Some(chances) => swing_chart(&chances),
        None => text("p", "over", "Match over"),
    }
}

fn swing_chart(chances: &[f64]) -> Html {
    let (mut points, mut spoken) =
        (String::new(), String::from("Your chance of winning, turn by turn:"));
    for (turn, &chance) in chances.iter().enumerate() {
        points += &format!("{turn},{} ", decimal(100.0 - chance * 100.0, 0));
        spoken += &format!(" {}", percent(chance, 0));
    }
    let lines = vec![
        empty("path", "").with("d", "M0 50h10"),
        empty("polyline", "").with("points", &points),
    ];
    let chart =
        group("svg", "", lines).with("viewBox", "0 0 10 100").with("preserveAspectRatio", "none");
    group(
        "figure",
        "swing",
        vec![text("figcaption", "", "How your chance swung"), chart.named("img", &spoken)],
    )
}
