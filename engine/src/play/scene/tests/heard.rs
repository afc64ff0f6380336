//! What a screen reader is given, and the one sentence of it that is shown.

use super::*;

/// Each message of a match in turn, until it has so many throws.
fn heard(link: &str, faces: &str) -> Vec<String> {
    let (_, mut session) = open(link, faces);
    let mut messages = vec![session.scene().unwrap().message];
    while session.sitting().unwrap().game().faces().len() < faces.replace('-', "").len() {
        play_on(&mut session);
        messages.push(session.scene().unwrap().message);
    }
    come_to_rest(&mut session);
    messages.push(session.scene().unwrap().message);
    messages.dedup();
    let marked = |message: &Message| {
        message.lines.join(" ").replace(seen(message), &format!("[{}]", seen(message)))
    };
    messages.iter().map(marked).collect()
}

#[test]
fn a_round_of_the_classic_match_is_told_once_with_the_match_score() {
    assert_eq!(
        heard("", &[MIDDLE, LOW].concat()),
        [
            "[Your turn.] The highest die of each throw is kept.",
            "[You threw 6, 4, 2 and kept 6.]",
            "[You threw 5, 1 and kept 5.]",
            "[You threw 3 and scored 6 + 5 + 3 = 14.] Computer’s turn.",
            "[Computer scored 2 + 1 + 1 = 4.] You take round 1, 14 to 4. Rounds won: You 1, Computer 0. Your turn.",
        ]
    );
}

#[test]
fn a_table_of_three_is_told_by_turns() {
    let told = heard("game=table&players=Ada,Ben,Cy", &["6-2-6-5-1-", MIDDLE, LOW, HIGH].concat());
    assert_eq!(
        [&told[..4], &told[told.len() - 2..]].concat(),
        [
            "[Everyone throws one die, and the most pips starts.]",
            "Ada threw 6, Ben threw 2, Cy threw 6. [Ada and Cy tie, and throw again.]",
            "Ada threw 5, Cy threw 1. [Ada wins the roll-off.] Ada’s turn.",
            "[Threw 6, 4, 2 and kept 6.]",
            "[Threw 6, 6 and kept 6.] Cy needs a 3, 4, 5 or 6 to beat 14.",
            "[Cy threw 6 and scored 6 + 6 + 6 = 18.] A perfect turn! Cy takes round 1 with 18. Rounds won: Cy 1. Ada’s turn.",
        ]
    );
}

#[test]
fn a_rail_and_a_place_each_make_sense_alone() {
    let scene = after(&format!("players=Ada,Ben,Cy&throws={HIGH}{LOW}{LOW}{MIDDLE}421"));
    let rails = [scene.felt.far, scene.felt.near].map(|rail| rail.unwrap().spoken);
    assert_eq!(rails, ["To beat. Ada: 1 round won. Scored 14.", "Ben: 0 rounds won. 4 so far."]);
    let places = &scene.standings.unwrap().places;
    assert_eq!(places[0].spoken, "Ada: 1 round won. Scored 14. In the lead.");
    let over = after(&format!(
        "players=Ada,Ben,Cy&goal=lives&lives=1&throws={HIGH}{LOW}{HIGH}{LOW}{HIGH}"
    ));
    assert_eq!(over.standings.unwrap().places[0].spoken, "Place 2. Ada: out.");
}
