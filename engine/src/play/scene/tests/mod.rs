//! What the player sees at each moment.

mod deciding;
mod heard;
mod seats;

use std::rc::Rc;

use proptest::prelude::*;

use super::{Action, Centre, Figure, Marker, Motion, Rail, Scene};
use crate::play::{Effect, Input, Message, Session};
use crate::testing::pretend::{Pretend, come_to_rest, play_on, tick};
use crate::testing::properties::{allowed_mix, seeded};

const HIGH: &str = "666-66-6-";
const MIDDLE: &str = "642-51-3-";
const LOW: &str = "211-11-1-";

fn open(address: &str, faces: &str) -> (Rc<Pretend>, Session) {
    let device = Pretend::new(1);
    device.script(faces);
    let session = device.open(address);
    (device, session)
}

/// Plays until the match has this many throws, the last of them still in the air.
fn launch(session: &mut Session, throws: usize) -> Scene {
    while session.sitting().unwrap().game().throw_count() < throws {
        play_on(session);
    }
    session.scene().unwrap()
}

/// As the table stands after a link's throws, ready for the next.
fn after(link: &str) -> Scene {
    let mut session = Pretend::new(1).open(link);
    session.handle(Input::PlayOn);
    session.scene().unwrap()
}

fn rail(rail: &Option<Rail>) -> String {
    let rail = rail.as_ref().unwrap();
    let hand = rail.hand.map(|hand| hand.dice.digits()).unwrap_or_default();
    format!("{} {hand} {}", rail.who.name, rail.score).trim().into()
}

fn rails(scene: &Scene) -> [String; 2] {
    [rail(&scene.felt.far), rail(&scene.felt.near)]
}

fn centre(scene: &Scene) -> String {
    match &scene.felt.centre {
        Centre::Dice => String::new(),
        Centre::Pick(_) => "Which die?".into(),
        Centre::WellPicked => "Yes!".into(),
        Centre::Banner(banner) => format!("{}: {}", banner.heading, banner.detail),
        Centre::Handover { to, recap: None } => to.name.clone(),
        Centre::Handover { to, recap: Some(verdict) } => {
            format!("{}: {}, then {}", verdict.heading, verdict.detail, to.name)
        }
        Centre::RollOff(roll_off) => {
            format!("{}: {}", roll_off.banner.heading, roll_off.banner.detail)
        }
        Centre::Entry { heading, .. } => heading.clone(),
        Centre::Sum(sum) => format!("{}{}", sum.words, sum.typed),
        Centre::Ending(ending) => format!("{}: {}", ending.heading, ending.reason),
    }
}

fn seen(message: &Message) -> &str {
    &message.lines[message.shown]
}

fn can_roll(scene: &Scene) -> bool {
    matches!(scene.controls.action, Action::Roll { is_enabled: true, .. })
}

#[test]
fn a_throw_is_saved_at_the_press_and_told_when_it_lands() {
    let (device, mut session) = open("", "462");
    let before = session.scene().unwrap();
    assert_eq!((&before, before.felt.thrown.motion), (&Scene::first(), Motion::Ready));

    session.handle(Input::Roll);
    let during = session.scene().unwrap();
    assert_eq!(device.open("").sitting().unwrap().game().throws(), "462");
    assert_eq!((during.felt.thrown.motion, during.felt.thrown.dice.len()), (Motion::Flying, 3));
    assert_eq!(
        (&during.status, &during.message, &during.felt.near),
        (&before.status, &before.message, &before.felt.near)
    );
    assert_eq!(
        during.controls.action,
        Action::Roll { label: "Roll 3 dice".into(), is_enabled: false }
    );

    tick(&mut session);
    let landed = session.scene().unwrap();
    let leaving: Vec<bool> = landed.felt.thrown.dice.iter().map(|die| die.is_leaving).collect();
    assert_eq!(
        (leaving, landed.felt.near.as_ref().unwrap().hand.unwrap().arriving),
        (vec![false, true, false], 1)
    );
    assert_eq!(
        (rail(&landed.felt.near), landed.status.this_turn.as_str()),
        ("You 6 6".into(), "This turn 6")
    );
    assert_eq!(
        landed.controls.action,
        Action::Roll { label: "Roll 2 dice".into(), is_enabled: true }
    );

    tick(&mut session);
    let still = session.scene().unwrap();
    assert_eq!(still.felt.thrown.dice, [during.felt.thrown.dice[0], during.felt.thrown.dice[2]]);
    assert_eq!(
        (session.wait(), &still.felt.thrown),
        (None, &device.open("").scene().unwrap().felt.thrown)
    );
}

#[test]
fn the_last_die_is_called_and_the_verdict_stays_until_the_next_press() {
    let (_, mut session) = open("", &format!("{MIDDLE}621-43-2"));
    let last_die = launch(&mut session, 6);
    assert_eq!(last_die.felt.call.words.sentence(), "Computer needs a 5 or 6 to beat 14.");
    assert_eq!(
        (rails(&last_die), last_die.felt.thrown.from_far),
        (["Computer 64 10", "You 653 14"].map(String::from), true)
    );
    come_to_rest(&mut session);
    let verdict = session.scene().unwrap();
    assert_eq!((centre(&verdict).as_str(), session.wait()), ("Your round: 14 beats 12", None));
    assert_eq!(rails(&verdict), ["Computer 642 12", "You 653 14"]);
    let markers = [Marker::Won, Marker::InPlay, Marker::ToCome, Marker::ToCome, Marker::ToCome];
    assert_eq!(
        verdict.felt.near.unwrap().standing.as_ref().unwrap().figure,
        Figure::Markers(markers.into())
    );
    let next = launch(&mut session, 7);
    assert_eq!((centre(&next).as_str(), rails(&next)), ("", ["Computer", "You"].map(String::from)));
}

#[test]
fn the_computer_makes_three_visible_throws_in_about_two_seconds() {
    let (_, mut session) = open("", "");
    launch(&mut session, 4);
    let (mut flights, mut millis) = (0, 0);
    while !can_roll(&session.scene().unwrap()) {
        flights += usize::from(session.scene().unwrap().felt.thrown.motion == Motion::Flying);
        millis += tick(&mut session);
    }
    assert!(flights == 3 && (1800..2400).contains(&millis), "{flights} in {millis}");
}

#[test]
fn state_is_reported_at_the_press_and_the_instant_pace_has_no_flight() {
    let (_, mut session) = open("embed=on", "642");
    session.take_effects();
    session.handle(Input::Roll);
    assert!(
        matches!(&session.take_effects()[..], [Effect::Report(state)] if state.contains("642"))
    );
    let (_, mut session) = open("pace=instant", "642");
    session.handle(Input::Roll);
    assert_eq!(
        (session.scene().unwrap().status.this_turn.as_str(), session.wait()),
        ("This turn 6", None)
    );
}

#[test]
fn an_ending_waits_for_the_last_die_and_then_for_the_presses_to_stop() {
    let (_, mut session) = open("", &[HIGH, LOW].concat().repeat(5));
    let last_die = launch(&mut session, 30);
    assert_eq!(
        (last_die.status.aim.as_str(), last_die.quiet_line.can_toggle),
        ("Record 0–0", false)
    );
    session.handle(Input::NewMatch);
    tick(&mut session);
    for _ in 0..10 {
        session.handle(Input::NewMatch);
        let ending = session.scene().unwrap();
        assert_eq!(
            (centre(&ending).as_str(), ending.status.aim.as_str()),
            ("You win 5–0: A clean sweep", "Record 1–0")
        );
    }
    come_to_rest(&mut session);
    session.handle(Input::NewMatch);
    assert_eq!(session.scene().unwrap().status.round, "Round 1 of 5");
}

#[test]
fn every_kind_of_round_has_its_verdict() {
    let three = "players=Ada,Ben,Cy";
    for (options, turns, verdict) in [
        ("", vec![MIDDLE, HIGH], "Computer’s round: 18 beats 14"),
        ("", vec![LOW, LOW], "Tied round: You and Computer tie on 4: nobody scores"),
        ("keep=low", vec![LOW, HIGH], "Your round: 3 beats 18"),
        ("ties=carry", vec![LOW, LOW, HIGH, LOW], "Your round: 18 beats 4, and takes the pot of 1"),
        (
            &format!("{three}&ties=split"),
            vec![HIGH, LOW, HIGH],
            "Shared round: Ada and Cy tie on 18, and split the point",
        ),
        (&format!("{three}&ties=again"), vec![HIGH, LOW, HIGH], "Tie-break: Ada and Cy tie on 18"),
        (
            &format!("{three}&ties=again"),
            vec![HIGH, LOW, HIGH, LOW, MIDDLE],
            "Cy’s round: 14 beats 4 in the tie-break",
        ),
        (
            &format!("{three}&goal=lives"),
            vec![HIGH, LOW, MIDDLE],
            "Ben loses a counter: 4 loses to 14: 2 counters left",
        ),
        (&format!("{three}&goal=race"), vec![MIDDLE, LOW, HIGH], "Cy leads: 18 to 14"),
        (
            "",
            [[LOW, HIGH].repeat(2), [HIGH, LOW].repeat(3)].concat(),
            "You win 3–2: From 2 rounds behind",
        ),
        (
            "rounds=2",
            vec![MIDDLE, LOW, LOW, HIGH],
            "Computer wins: Level on rounds, 22 to 18 on grand total",
        ),
    ] {
        let told = centre(&after(&format!("{options}&throws={}", turns.concat())));
        assert_eq!(told.trim_end_matches(", then Ada"), verdict);
    }
}

#[test]
fn the_felt_marks_what_is_at_stake() {
    let won = [MIDDLE, LOW].concat();
    for (options, throws, tags) in [
        ("", won.clone(), vec![]),
        ("", won.repeat(2), vec!["Match point for you"]),
        ("", won.repeat(3), vec!["Match clinched by you"]),
        ("", [won.as_str(), LOW, MIDDLE].concat().repeat(2), vec!["Deciding round"]),
        ("goal=lives&lives=2", [LOW, MIDDLE].concat(), vec!["Match point for Computer"]),
        ("goal=race&target=14", MIDDLE.into(), vec!["Last round"]),
        ("rounds=1&level=round", LOW.repeat(2), vec!["Extra round: You and Computer"]),
    ] {
        assert_eq!(after(&format!("{options}&throws={throws}")).felt.tags, tags);
    }
    for (link, is_perfect) in
        [("throws=666666", true), ("keep=low&throws=211111", true), ("throws=666665", false)]
    {
        assert_eq!(after(link).felt.near.unwrap().is_perfect, is_perfect);
    }
}

#[test]
fn a_running_total_is_measured_against_the_leader_and_takes_no_round() {
    let round = "321-21-1-421-43-4-666-66-6-";
    let scene = after(&format!(
        "game=running-total&first=seat&players=Ada,Ben,Cy&rounds=3&throws={round}{round}321-21-1"
    ));
    let far = scene.felt.far.as_ref().unwrap();
    assert_eq!((far.caption.as_str(), rail(&scene.felt.far).as_str()), ("Total to beat", "Cy  36"));
    assert_eq!(scene.quiet_line.chance, None);
}

#[test]
fn a_race_that_ends_at_once_calls_what_wins_it_and_has_no_last_round() {
    let race = |throws: &str| {
        after(&format!(
            "game=race&finish=at-once&target=30&first=seat&players=Ada,Ben&throws={HIGH}{LOW}{throws}"
        ))
    };
    for (throws, call) in [
        ("411", "A turn of 12 wins the match."),
        ("411-31", "Ada needs a 5 or 6 to win the match."),
        ("611-51", "Any die wins Ada the match."),
        (LOW, "22 to beat."),
    ] {
        let felt = race(throws).felt;
        assert_eq!(felt.call.words.sentence(), call);
        assert!(
            !felt.tags.contains(&"Last round".into()) && race(throws).quiet_line.chance.is_none()
        );
    }
    let won = race(MIDDLE);
    assert_eq!(centre(&won), "Ada wins: First to 30, with 32");
    let Centre::Ending(ending) = &won.felt.centre else { unreachable!() };
    assert_eq!(ending.rounds[1].map(|(score, _)| score), [None, Some(14)]);
}

#[test]
fn a_roll_off_shows_every_die_together_and_marks_a_tie() {
    let scene = after("game=table&players=Ada,Ben,Cy&throws=5-2-5");
    let Centre::RollOff(roll_off) = &scene.felt.centre else { panic!("{scene:?}") };
    let dice: Vec<_> =
        roll_off.dice.iter().map(|die| (die.face.unwrap().pips(), die.is_highest)).collect();
    assert_eq!(
        (dice, centre(&scene).as_str()),
        (vec![(5, true), (2, false), (5, true)], "Roll-off tied: Ada and Cy throw again")
    );
}

#[test]
fn a_crowd_is_ranked_and_a_glance_has_the_leaders_and_the_thrower() {
    let throws = [LOW.repeat(6), HIGH.into(), MIDDLE.into(), LOW.repeat(2)].concat();
    let standings = after(&format!("players=12&goal=total&throws={throws}")).standings.unwrap();
    assert_eq!(standings.leaders_and_thrower(4), [6, 7, 0, 10]);
    let leaders: Vec<&str> = standings
        .places
        .iter()
        .filter(|place| place.is_leader)
        .map(|place| place.who.name.as_str())
        .collect();
    assert_eq!(leaders, ["Player 7"]);
}

#[test]
fn practice_asks_once_the_dice_have_landed_and_shows_no_total_or_chance() {
    let (_, mut session) = open("practice=on", "462-63-4");
    session.handle(Input::Roll);
    session.handle(Input::Pick(1));
    assert_eq!(centre(&session.scene().unwrap()), "");
    tick(&mut session);
    session.handle(Input::Pick(0));
    let hinted = session.scene().unwrap();
    let is_lined_up =
        hinted.felt.thrown.dice.iter().all(|die| die.spot.is_some_and(|spot| spot.y == 100));
    assert_eq!((centre(&hinted).as_str(), is_lined_up), ("Which die?", true));
    session.handle(Input::Pick(1));
    assert_eq!(centre(&session.scene().unwrap()), "Yes!");
    launch(&mut session, 2);
    session.handle(Input::Roll);
    assert!(matches!(session.scene().unwrap().controls.action, Action::Roll { .. }));
    tick(&mut session);
    let asked = session.scene().unwrap();
    assert_eq!(
        (centre(&asked).as_str(), &asked.controls.action, &asked.quiet_line.chance),
        ("6 + 6 + 4 =", &Action::Keypad, &None)
    );
    assert_eq!(
        (asked.status.this_turn.as_str(), rail(&asked.felt.near).as_str()),
        ("This turn ?", "You")
    );
    assert_eq!(centre(&launch(&mut session, 3)), "6 + 6 + 4 =16");
}

#[test]
fn real_dice_are_asked_for_by_number_and_roll_is_not_ready_under_the_last_tap() {
    let (_, mut session) = open("real-dice=on", "");
    for (throws, asked) in ["Throw 3 dice", "Throw 2 dice", "Throw 1 die"].into_iter().enumerate() {
        let scene = launch(&mut session, throws);
        assert!(
            centre(&scene) == asked && scene.message.lines.concat().contains(asked),
            "{scene:?}"
        );
    }
    assert!(!can_roll(&launch(&mut session, 3)));
    come_to_rest(&mut session);
    assert!(can_roll(&session.scene().unwrap()));
}

/// All that a scene tells, but for the hands, which a new round sweeps away.
fn told(scene: &Scene) -> String {
    let Scene { status, message, log, scores, quiet_line, standings, .. } = scene;
    let places = standings.iter().flat_map(|standings| &standings.places);
    let counts: Vec<_> = places.map(|place| (&place.standing, place.rank)).collect();
    let action = std::mem::discriminant(&scene.controls.action);
    format!(
        "{status:?} {message:?} {log:?} {scores:?} {:?} {counts:?} {action:?}",
        quiet_line.chance
    )
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn nothing_is_told_in_flight_and_at_rest_a_reload_shows_the_same(mix in allowed_mix(), crowded: bool, seed: u64) {
        let address = if crowded { format!("{mix}&players=10&computers=2,3,4,5,6,7,8,9&one-die=&learners=") } else { mix };
        let device = Pretend::new(seed);
        let mut session = device.open(&address);
        let mut before = session.scene().unwrap();
        for _ in 0..200 {
            if !play_on(&mut session) {
                come_to_rest(&mut session);
            }
            let scene = session.scene().unwrap();
            if scene.felt.thrown.motion == Motion::Flying {
                prop_assert_eq!(told(&scene), told(&before));
                prop_assert!(!can_roll(&scene) && !matches!(scene.felt.centre, Centre::Banner(_) | Centre::Ending(_)));
                if !crowded && before.felt.near.as_ref().is_some_and(|near| !near.score.is_empty()) && centre(&before).is_empty() {
                    prop_assert_eq!((&scene.felt.near, &scene.felt.far, &scene.felt.call), (&before.felt.near, &before.felt.far, &before.felt.call));
                }
            } else if scene.felt.thrown.motion == Motion::Still && session.wait().is_none() && !scene.scores.setup.is_practice() {
                prop_assert_eq!(&scene.felt, &device.open(&address).scene().unwrap().felt);
            }
            before = scene;
        }
    }
}
