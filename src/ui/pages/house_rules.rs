//! The rules as a form. It edits options, so that the one parser judges every mix.

use yew::prelude::*;

use super::widgets::{checkbox, group, on_off, select};
use crate::browser::dom;
use crate::options::{Name, Options, range};
use crate::rules::Seat;

/// Each rule's label, and a name for each of its choices.
const FIELDS: [(Name, &str, &[&str]); 13] = [
    (
        Name::Goal,
        "Played for",
        &[
            "Most points",
            "First to a number of points",
            "Best grand total",
            "A race to a total",
            "Lives",
        ],
    ),
    (Name::Rounds, "Rounds", &[]),
    (Name::Target, "Target", &[]),
    (Name::Lives, "Counters each", &[]),
    (Name::Dice, "Dice", &["Two", "Three", "Four"]),
    (Name::Scoring, "Scoring", &["Addition", "Multiplication"]),
    (Name::Keep, "Keep", &["The highest die", "The lowest die"]),
    (Name::Ace, "A one counts", &["One", "Seven"]),
    (
        Name::Ties,
        "A tied round",
        &["Scores nobody", "Goes to a tie-break", "Is shared", "Goes into a pot"],
    ),
    (Name::Level, "A level match", &["Goes to the grand total", "Goes to an extra round"]),
    (Name::First, "Who starts", &["The first seat", "The winner of a roll-off"]),
    (Name::Bonuses, "Bonuses for three alike and a pair", &[]),
    (Name::Rotate, "The start passes left each round", &[]),
];

/// The rules that the goal of `options` uses.
pub fn fields(options: &Options, on_change: &Callback<Options>) -> Html {
    let filled = options.filled_in().unwrap_or_default();
    // The goal alone is always a sound game, whatever else has been refused.
    let goal_alone = filled.filter(&|name| name == Name::Goal).setup();
    let in_race = goal_alone.as_ref().is_ok_and(|setup| setup.rules.goal().is_race());
    let used = goal_alone.map(|setup| Options::full(&setup)).unwrap_or_default();

    let field = |&(name, label, names): &(Name, &str, &[&str])| {
        let options = options.clone();
        let set = on_change.reform(move |value: String| match name {
            // A target for points makes no sense in a race, nor the other way round.
            Name::Goal => options.without(Name::Target).with(name, &value),
            _ => options.with(name, &value),
        });
        let (id, chosen) = (format!("rule-{}", name.text()), filled.choice(name).unwrap_or(0));
        let control = match name.choices() {
            _ if name.is_switch() => {
                checkbox(label, chosen == 1, set.reform(move |_| on_off(chosen == 0).into()))
            }
            [] => {
                number(&id, label, filled.get(name).unwrap_or_default(), range(name, in_race), set)
            }
            values => {
                let choices: Vec<(&str, &str)> =
                    values.iter().copied().zip(names.iter().copied()).collect();
                select(&id, label, &choices, values[chosen], set)
            }
        };
        html! { <div key={id} class={name.is_switch().then_some("wide")}>{ control }</div> }
    };
    group(
        "div",
        "fields",
        FIELDS.iter().filter(|field| used.get(field.0).is_some()).map(field).collect(),
    )
}

fn number(
    id: &str,
    label: &str,
    value: &str,
    range: std::ops::RangeInclusive<usize>,
    on_input: Callback<String>,
) -> Html {
    html! {
        <div class="field">
            <label for={id.to_string()}>{ label.to_string() }</label>
            <input
                id={id.to_string()}
                type="number"
                inputmode="numeric"
                min={range.start().to_string()}
                max={range.end().to_string()}
                value={value.to_string()}
                oninput={on_input.reform(|event: InputEvent| dom::value(&event))}
            />
        </div>
    }
}

/// A box to tick for each seat that is to throw one die at a time.
pub fn one_die(seats: &[Seat], shown: &[String], on_change: &Callback<Vec<Seat>>) -> Html {
    let boxes = shown.iter().enumerate().map(|(place, name)| {
        let mut toggled = seats.to_vec();
        toggled[place].one_die ^= true;
        checkbox(name, seats[place].one_die, on_change.reform(move |_| toggled.clone()))
    });
    html! { <fieldset><legend>{ "One die at a time, as a handicap" }</legend>{ group("div", "row", boxes.collect()) }</fieldset> }
}
