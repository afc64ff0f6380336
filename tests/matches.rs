//! Whole matches and links, through the crate's public function.

use going_to_boston::score_link;
use serde_json::Value;

fn state(options: &str) -> Value {
    serde_json::from_str(&score_link(options).unwrap_or_else(|error| panic!("{options}: {error}")))
        .unwrap()
}

fn numbers(value: &Value) -> Option<Vec<f64>> {
    value.as_array().map(|list| list.iter().map(|number| number.as_f64().unwrap()).collect())
}

#[test]
fn every_reference_match_ends_as_recorded() {
    let cases: Vec<Value> =
        include_str!("data/matches.jsonl").lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(cases.len(), 88);
    for case in cases {
        let link = format!(
            "{}&throws={}",
            case["options"].as_str().unwrap(),
            case["throws"].as_str().unwrap()
        );
        let state = state(&link);
        assert_eq!(
            (&state["over"], &state["round"], &state["throws"]),
            (&true.into(), &case["round"], &case["throws"]),
            "{link}"
        );
        for field in ["winners", "totals", "points", "lives"] {
            assert_eq!(numbers(&state[field]), numbers(&case[field]), "{field} of {link}");
        }
    }
}

#[test]
fn the_worked_turns_score_as_the_rules_say() {
    let turns = [
        ("throws=642-51-3", 14),
        ("throws=331-22-1", 6),
        ("throws=554-62-6", 17),
        ("throws=441-32-6", 13),
        ("throws=621-55-1", 12),
        ("throws=666-11-1", 8),
        ("scoring=multiplication&throws=611-51-2", 22),
        ("scoring=multiplication&throws=411-31-6", 42),
        ("scoring=multiplication&throws=511-31-6", 48),
        ("scoring=multiplication&dice=4&throws=6111-511-41-3", 45),
        ("keep=low&ace=7&throws=162-14-1", 13),
        ("one-die=1&throws=1-2-3", 6),
        ("goal=race&bonuses=on&throws=222", 30),
        ("goal=race&bonuses=on&throws=641-33", 21),
        ("goal=race&bonuses=on&one-die=1&throws=2-2-2", 6),
    ];
    for (link, score) in turns {
        assert_eq!(state(link)["totals"][0], score, "{link}");
    }
}

#[test]
fn spelling_makes_no_difference() {
    let plain = state("game=table&players=2&first=seat&rotate=on&throws=642-51-3");
    for link in [
        "GAME=Newmarket&Players= 2 &first=SEAT&rotate=Yes&throws=6-4-2, 5-1, 3",
        "#game=yankee-grab&players=Ada, Ben&first=seat&rotate=1&throws=642513&utm_source=x&fbclid",
        "?game=Going+to+Town&amp;players=2&amp;first=seat&rotate=TRUE&throws=642–51–3&target=0&lives=many&bonuses=on",
    ] {
        assert_eq!(state(link), plain, "{link}");
    }
}

#[test]
fn a_wrong_option_is_named_with_what_it_takes() {
    let too_many = format!("goal=first-to&throws={}", "1".repeat(1_000_001));
    let too_long = format!("players={},Ben", "é".repeat(25));
    let past_the_end = format!("rounds=1&throws={}", "1".repeat(13));
    for (link, option, takes) in [
        ("game=chess", "game", "best-of-seven"),
        ("players=1", "players", "2 to 40"),
        ("players=41", "players", "2 to 40"),
        ("players=Ada", "players", "2 to 40"),
        (&too_long, "players", "24 characters"),
        ("computers=3", "computers", "1 to 2"),
        ("one-die=0", "one-die", "1 to 2"),
        ("dice=-3", "dice", "2, 3 or 4"),
        ("rounds=100", "rounds", "1 to 99"),
        ("game=lives&lives=0", "lives", "1 to 9"),
        ("game=race&target=9", "target", "10 to 999"),
        ("game=best-of-five&target=21", "target", "1 to 20"),
        ("game=race&keep=low", "keep", "race"),
        ("game=race&bonuses=on&dice=4", "bonuses", "three dice"),
        ("game=race&finish=soon", "finish", "round or at-once"),
        ("throws=642&step=last", "step", "0 to 1000000"),
        ("pace=fast", "pace", "relaxed, brisk or instant"),
        ("sound=maybe", "sound", "off or on"),
        ("throws=647", "throws", "1 to 6"),
        ("throws=642-5", "throws", "only 1 of its 2"),
        (&past_the_end, "throws", "over after the first 12"),
        (&too_many, "throws", "1,000,000"),
    ] {
        let message = score_link(link).unwrap_err();
        assert!(message.contains(&format!("“{option}”")) && message.contains(takes), "{message}");
    }
}

#[test]
fn a_pot_of_any_size_is_counted_exactly() {
    let link = format!("goal=first-to&ties=carry&throws={}666666111111", "1".repeat(12 * 80_000));
    assert_eq!(numbers(&state(&link)["points"]), Some(vec![80_001.0, 0.0]));
}
