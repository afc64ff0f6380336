//! The rules as a form. It edits options, so that the one parser judges every mix.

use engine::options::{GoalKind, Name, Options, Spelled, range, same_word};

use super::widgets::{checkbox, choices, select};
use crate::browser::dom;
use crate::ui::prelude::*;

const FIELDS: [Name; 14] = [
    Name::Goal,
    Name::Rounds,
    Name::Target,
    Name::Lives,
    Name::Finish,
    Name::Dice,
    Name::Scoring,
    Name::Keep,
    Name::Ace,
    Name::Ties,
    Name::Level,
    Name::First,
    Name::Bonuses,
    Name::Rotate,
];

/// A control for each rule that the goal of `options` uses.
pub fn fields(options: &Options, on_change: &Callback<(Name, String)>) -> Html {
    fields_where(options, on_change, |_| true)
}

pub fn fields_where(
    options: &Options,
    on_change: &Callback<(Name, String)>,
    is_wanted: impl Fn(Name) -> bool,
) -> Html {
    let filled = options.filled_in().unwrap_or_default();
    let in_race = filled.choice(Name::Goal) == Ok(GoalKind::Race);
    // These alone are always a sound game, whatever else has been refused.
    let goal_alone = filled.filter(|name| matches!(name, Name::Goal | Name::Finish)).setup();
    let used = goal_alone.map(|setup| Options::full(&setup)).unwrap_or_default();
    let is_shown = |&name: &Name| {
        is_wanted(name) && (used.get(name).is_some() || (name == Name::Finish && in_race))
    };

    let field = |name: Name| {
        let set = on_change.reform(move |value| (name, value));
        let (id, label) = (format!("rule-{}", name.text()), say!(rule_label, option = name));
        let is_switch = name.choices() == bool::WORDS;
        let given = filled.get(name).unwrap_or_default();
        let control = match name.choices() {
            [] => number(&id, label, given, range(name, in_race), set),
            _ if is_switch => {
                let is_on = filled.choice_or(name, false);
                checkbox(label, is_on, set.reform(move |_| (!is_on).text().into()))
            }
            all => {
                let chosen = all.iter().find(|choice| same_word(choice, given)).unwrap_or(&all[0]);
                select(&id, label, &choices(name), chosen, set)
            }
        };
        html! { <div key={id} class={is_switch.then_some("wide")}>{ control }</div> }
    };
    html! { <div class="fields">{ for FIELDS.into_iter().filter(is_shown).map(field) }</div> }
}

fn number(
    id: &str,
    label: String,
    value: &str,
    range: std::ops::RangeInclusive<usize>,
    on_input: Callback<String>,
) -> Html {
    html! {
        <div class="field">
            <label for={id.to_string()}>{ label }</label>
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
