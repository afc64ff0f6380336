//! The variants that the rules page tells of.

use crate::rules::Scoring;
use crate::say;

pub struct Variant {
    pub title: String,
    pub about: String,
    /// The options of a match of it against the computer.
    pub game: String,
    /// Those of each turn that pictures it.
    pub turns: &'static [&'static str],
}

const AGAINST_ONE: &str = "&players=2&computers=2";
const AGAINST_THREE: &str = "&players=4&computers=2,3,4";

impl Variant {
    /// `variant` is its key in the messages.
    fn of(variant: &str, title: String, rules: &str, seats: &str) -> Variant {
        let (about, game) = (say!(variant_about, variant), format!("game={rules}{seats}"));
        Variant { title, about, game, turns: &[] }
    }

    /// One that the `game` option has a name for.
    fn named(game: &str, title: String, seats: &str) -> Variant {
        Variant::of(game, title, game, seats)
    }

    fn unnamed(variant: &str, rules: &str, seats: &str) -> Variant {
        Variant::of(variant, say!(variant_title, variant), rules, seats)
    }

    fn pictured(self, turns: &'static [&'static str]) -> Variant {
        Variant { turns, ..self }
    }
}

pub fn ways_to_throw() -> Vec<Variant> {
    let multiplication = say!(scoring_name, scoring = Scoring::Multiplication);
    vec![
        Variant::of("multiplication", multiplication, "classic&scoring=multiplication", "")
            .pictured(&["scoring=multiplication&throws=642-51-3"]),
        Variant::named("low", say!(game_low), AGAINST_ONE).pictured(&["keep=low&throws=642-51-3"]),
        Variant::named("ace-seven", say!(game_ace_seven), AGAINST_ONE)
            .pictured(&["ace=7&throws=642-51-3"]),
        Variant::unnamed("one-die", "table", "&players=2&computers=2&one-die=1")
            .pictured(&["one-die=1&throws=4-2-5"]),
        Variant::unnamed("bonuses", "race&bonuses=on", AGAINST_ONE)
            .pictured(&["game=race&bonuses=on&throws=222", "game=race&bonuses=on&throws=642-33"]),
        Variant::unnamed("two-dice", "table&dice=2", AGAINST_ONE).pictured(&["dice=2&throws=46-3"]),
        Variant::unnamed("four-dice", "table&dice=4", AGAINST_ONE)
            .pictured(&["dice=4&throws=3641-255-42-1"]),
    ]
}

pub fn ways_to_win() -> Vec<Variant> {
    vec![
        Variant::named("chase", say!(game_chase), ""),
        Variant::named("table", say!(game_table), AGAINST_THREE),
        Variant::named("running-total", say!(game_running_total), AGAINST_ONE),
        Variant::named("race", say!(game_race, target = 100usize), AGAINST_ONE),
        Variant::unnamed("at-once", "race&finish=at-once", AGAINST_ONE),
        Variant::named("lives", say!(game_lives), AGAINST_THREE),
        Variant::named("carry-over", say!(game_carry_over), AGAINST_ONE),
        Variant::unnamed("split", "table&ties=split", AGAINST_THREE),
        Variant::unnamed("rotate", "table&rotate=on", "&players=3&computers=2,3"),
        Variant::named("best-of-five", say!(game_best_of_five), AGAINST_ONE),
        Variant::named("best-of-seven", say!(game_best_of_seven), AGAINST_ONE),
        Variant::named("single-turn", say!(game_single_turn), AGAINST_ONE),
    ]
}
