use crate::options::{GAMES, Link, Options};
use crate::rules::{Goal, Scoring, SeatName, Setup};
use crate::words;

fn setup(text: &str) -> Setup {
    Options::parse(text).setup().unwrap()
}

fn names(text: &str) -> Vec<String> {
    setup(text).seats.into_iter().map(|seat| seat.name.to_string()).collect()
}

#[test]
fn no_options_is_the_classic_match() {
    assert_eq!(setup(""), Setup::classic(Scoring::Addition));
    assert!(setup("scoring=multiplication&practice=on").is_classic());
    for changed in ["rounds=4", "players=2", "real-dice=on", "one-die=1", "ties=again"] {
        assert!(!setup(changed).is_classic(), "{changed}");
    }
}

#[test]
fn empty_and_repeated_names_are_made_distinct() {
    assert_eq!(names("players=Ada,Ada,,Ada 2"), ["Ada", "Ada 3", "Player 3", "Ada 2"]);
    assert_eq!(names("players=3&computers=2,3"), ["You", "Computer 2", "Computer 3"]);
    assert_eq!(names("players=,Player 1"), ["Player 1 2", "Player 1"]);
    assert_eq!(names("players=%E6%9D%8E,%3Cb%3E%26,O'Neil"), ["李", "<b>&", "O'Neil"]);
}

#[test]
fn only_a_name_spelled_just_as_the_game_would_is_the_games_own() {
    use SeatName::*;
    let seats = setup("players=You,Computer,Computer 3,Player 4,you,Player 06,Player").seats;
    let typed = ["you", "Player 06", "Player"].map(|name| Typed(name.into()));
    let names: Vec<SeatName> = seats.into_iter().map(|seat| seat.name).collect();
    assert_eq!(names, [&[You, Computer(None), Computer(Some(3)), Player(4)][..], &typed].concat());
}

#[test]
fn the_target_follows_the_goal_unless_it_is_given() {
    for (text, target) in [
        ("game=best-of-seven&goal=race", 100),
        ("game=race&goal=first-to", 3),
        ("game=best-of-seven", 4),
        ("goal=RACE&target=50", 50),
    ] {
        assert_eq!(Goal::target(setup(text).rules.goal()), Some(target), "{text}");
    }
}

#[test]
fn a_named_game_is_shared_and_titled_by_its_name() {
    let titles = [
        "Table game",
        "Chase",
        "Running total",
        "Race to 100",
        "Lives",
        "Low Boston",
        "Ace counts seven",
        "Carry-over",
        "Single turn",
        "Best of five",
        "Best of seven",
    ];
    assert_eq!(titles.len(), GAMES.len() - 1);
    for (game, title) in GAMES[1..].iter().zip(titles) {
        let link = format!("game={}", game.name);
        assert_eq!(Options::brief(&setup(&link)).to_string(), link);
        assert_eq!(words::games::title(&setup(&link)), title);
    }
    assert_eq!(Options::brief(&setup("")).to_string(), "game=classic&scoring=addition");
    assert_eq!(
        Options::brief(&setup("game=table&goal=lives&players=Ada,Ben")).to_string(),
        "game=lives&players=Ada,Ben"
    );
}

#[test]
fn a_title_says_all_that_tells_one_table_from_another() {
    for (link, title) in [
        ("practice=on", "Classic match, addition, practice"),
        ("real-dice=on", "Table game, real dice"),
        ("game=race&target=50&scoring=multiplication", "Race to 50, multiplication"),
        ("game=race&finish=at-once", "Race to 100, with house rules"),
        ("game=best-of-five&players=4", "First to 3"),
    ] {
        assert_eq!(words::games::title(&setup(link)), title);
    }
}

#[test]
fn finish_is_spelled_out_only_where_it_changes_a_race() {
    let full = |text| Options::full(&setup(text)).to_string();
    assert!(!full("game=race&finish=round").contains("finish"));
    assert_eq!(full("game=lives&finish=whenever"), full("game=lives"));
    assert_eq!(full("game=race&finish=At+once&level=total"), full("game=race&finish=at-once"));
    assert_ne!(full("game=race&finish=at-once"), full("game=race"));
}

#[test]
fn learners_are_spelled_out_only_where_somebody_is_left_out() {
    let full = |text| Options::full(&setup(text)).to_string();
    for everybody in ["learners=1,3", "practice=on&learners=", "practice=1&learners=3, 1"] {
        let table = "players=3&computers=2";
        assert_eq!(setup(&format!("{table}&{everybody}")), setup(&format!("{table}&practice=on")));
    }
    let renamed = Options::parse("players=A,B&learners=1,2").reseated(&setup("players=C,D").seats);
    assert_eq!(renamed.setup(), Ok(setup("players=C,D&practice=on")));
    assert!(!full("players=3&practice=on").contains("learners"));
    assert_eq!(full("players=3&practice=off&learners=9"), full("players=3"));
    assert!(full("players=Ada,Mum&learners=1").starts_with("players=Ada,Mum&learners=1&"));
}

#[test]
fn a_wrong_option_for_teaching_is_named_with_what_it_takes() {
    for (link, message) in [
        ("learners=3", "“learners” takes seat numbers from 1 to 2 between commas, not “3”."),
        ("learners=Ada", "“learners” takes seat numbers from 1 to 2 between commas, not “Ada”."),
        ("learners=2", "“learners” takes the seats of people, and seat 2 is a computer’s."),
        ("practice=hard", "“practice” takes off, on or pick, not “hard”."),
        ("view=chart&compare=on", "“compare” takes off or plain, not “on”."),
        ("view=teach&plan=3", "“plan” takes sums or odds, not “3”."),
    ] {
        let error = Link::read(&Options::parse(link)).unwrap_err();
        assert_eq!(words::problems::option(&error), format!("The option {message}"));
    }
}
