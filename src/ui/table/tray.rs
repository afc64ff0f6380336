//! The felt: whose turn it is, the dice, the sum, and the ending.

use yew::prelude::*;

use super::board::Board;
use super::pads;
use crate::game::{Outcome, Played, Stage};
use crate::play::{Input, Sitting};
use crate::rules::{Face, Turn};
use crate::ui::die;
use crate::ui::widgets::{Element, button_of, empty, group, text};
use crate::words::{match_play, numbers, table, who};

/// The dice that lie on the felt before the first throw.
const AT_REST: [usize; 4] = [5, 3, 4, 1];

const TUMBLING: &str = "tray thrown";

/// What lies on the felt.
struct Scene<'a> {
    seat: usize,
    turn: Turn,
    /// Kept from earlier throws of the turn.
    held: Vec<Face>,
    thrown: &'a [Face],
    /// The place among `thrown` of the die that goes to the next slot.
    keeps: Option<usize>,
}

pub fn view(board: Board, sitting: &Sitting) -> Html {
    let played =
        sitting.quiz.asking.or(sitting.game.last_played()).filter(|_| sitting.entered.is_empty());
    let Some(scene) = scene(sitting, played.as_ref()) else { return Html::default() };
    let number = sitting.game.throw_count() + usize::from(sitting.quiz.asking.is_some());
    let setup = sitting.game.setup();
    let class = match played {
        None => "tray",
        Some(_) if number <= sitting.still_until => "tray",
        Some(_)
            if sitting.picked.is_some()
                || (setup.real_dice && !setup.seats[scene.seat].computer) =>
        {
            "tray placed"
        }
        Some(_) => TUMBLING,
    };
    let above = match sitting.game.outcome() {
        Some(outcome) => ending(board, sitting, outcome),
        None if sitting.quiz.wants_score() => pads::numbers(board),
        None => banner(board, sitting),
    };
    let landed = group(
        "div",
        "landed",
        vec![dice(board, sitting, &scene, class == TUMBLING), sum(board, sitting, &scene)],
    );
    // Every throw gets new elements, which starts their animations and moves nothing else.
    let key = format!("{} {number} {class} {}", sitting.id, scene.turn.kept().len());
    group("div", class, vec![above, Html::from_iter([landed.keyed(&key)])])
}

fn scene<'a>(sitting: &'a Sitting, played: Option<&'a Played>) -> Option<Scene<'a>> {
    let Some(Played { seat, throw, turn, stage, .. }) = played else {
        let due = sitting.game.due()?;
        return Some(Scene {
            seat: due.seat,
            turn: due.turn,
            held: due.turn.kept().into(),
            thrown: &sitting.entered,
            keeps: None,
        });
    };
    let mut scene =
        Scene { seat: *seat, turn: *turn, held: turn.kept().into(), thrown: throw, keeps: None };
    if turn.bonus().is_none() {
        scene.held.pop();
        if sitting.quiz.wants_pick() {
            scene.turn = sitting.game.due()?.turn;
        } else if *stage != Stage::RollOff {
            scene.keeps = sitting.picked.or(Some(turn.rules.best_die(throw)));
        }
    }
    Some(scene)
}

/// The style sheet places each die by these numbers: half-steps to the right of the middle.
fn offset(place: usize, count: usize) -> &'static str {
    ["-3", "-2", "-1", "0", "1", "2", "3"][2 * place + 4 - count]
}

fn dice(board: Board, sitting: &Sitting, scene: &Scene, tumbling: bool) -> Html {
    let slots = sitting.game.setup().rules.turn().dice;
    let mut parts: Vec<Html> =
        (0..slots).map(|slot| empty("i", "slot").with("data-slot", offset(slot, slots))).collect();
    let mut add = |face: Face, lands: &str, slot: Option<usize>, pick: Option<usize>| {
        let name = format!("{}{}", face.pips(), if slot.is_some() { ", kept" } else { "" });
        let picture = |class| {
            group("span", class, vec![die::face(face, tumbling && !lands.is_empty())])
                .named("img", &name)
        };
        let die = match (pick, slot) {
            (Some(place), _) => button_of("die", picture(""), Some(board.on(Input::Pick(place))))
                .with("aria-label", &format!("Keep {name}")),
            (None, Some(slot)) => picture("die").with("data-slot", offset(slot, slots)),
            (None, None) => picture(if scene.keeps.is_some() { "die spare" } else { "die" }),
        };
        parts.push(die.with("data-lands", lands));
    };
    for (slot, &face) in scene.held.iter().enumerate() {
        add(face, "", Some(slot), None);
    }
    for (place, &face) in scene.thrown.iter().enumerate() {
        let slot = (scene.keeps == Some(place)).then_some(scene.held.len());
        add(
            face,
            offset(place, scene.thrown.len()),
            slot,
            sitting.quiz.wants_pick().then_some(place),
        );
    }
    if !sitting.has_begun() && !sitting.game.setup().real_dice {
        let due = scene.turn.dice_due();
        parts.extend((0..due).map(|place| {
            group("i", "die", vec![die::face(Face::ALL[AT_REST[place]], false)])
                .with("data-lands", offset(place, due))
        }));
    }
    group("div", "dice", parts)
}

fn sum(board: Board, sitting: &Sitting, scene: &Scene) -> Html {
    let owner = text("span", "owner", &who(sitting.game.setup(), scene.seat));
    if sitting.quiz.wants_score() {
        let question =
            if scene.held.is_empty() { "Score".into() } else { numbers::sum(&scene.turn) };
        return group(
            "p",
            "sum",
            vec![owner, text("b", "", &(question + " =")), pads::answer_box(board, sitting)],
        );
    }
    group("p", "sum", vec![owner, text("b", "", &numbers::arithmetic(&scene.turn))])
}

fn banner(board: Board, sitting: &Sitting) -> Html {
    let (game, Some(shown)) = (&sitting.game, board.session.turn_in_view()) else {
        return Html::default();
    };
    let mark = table::mark(game).filter(|_| game.due().is_some_and(|due| due.seat == shown.seat));
    let (label, number) =
        mark.map_or(("", String::new()), |(label, number)| (label, number.to_string()));
    let parts = vec![
        text("h2", "", &match_play::whose_turn(game.setup(), shown.seat)),
        text("p", "occasion", table::occasion(game.setup(), shown.stage)),
        group("p", "mark", vec![text("span", "", &format!("{label} ")), text("b", "", &number)]),
    ];
    group("div", "banner", parts)
}

fn ending(board: Board, sitting: &Sitting, outcome: Outcome) -> Html {
    let setup = sitting.game.setup();
    let person_won = outcome.winners.sole().is_some_and(|seat| !setup.seats[seat].computer);
    let parts = vec![
        text("h2", "", &match_play::headline(setup, outcome)),
        text("p", "", &crate::words::capitalised(&match_play::why(&sitting.game, outcome))),
        board.button("primary", "New match", !board.session.is_settling(), Input::NewMatch),
    ];
    group("section", if person_won { "ending won" } else { "ending" }, parts)
}
