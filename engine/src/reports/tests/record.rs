use crate::game::{Event, Game};
use crate::options::{Name, Options};
use crate::reports::dice_check::DiceCheck;
use crate::reports::{csv, qr};
use crate::rules::{Face, Scoring, Setup, dice};
use crate::store::MatchResult;
use crate::testing::matches::game;
use crate::testing::pretend::Pretend;
use crate::words::numbers::whole_percent;

/// A record in which one of the computer's faces in `one_in` is turned to a six.
fn record(device: &Pretend, matches: usize, one_in: u64) -> DiceCheck {
    let result = |id: usize| {
        let mut faces = dice::draw(device, 60).unwrap();
        for (place, face) in faces.iter_mut().enumerate() {
            if place % 12 >= 6 && device.random().is_multiple_of(one_in) {
                *face = Face::ALL[5];
            }
        }
        let game = Game::after(Setup::classic(Scoring::ALL[id % 2]).into(), &faces).unwrap();
        MatchResult::of(id as u64, 0, &game).unwrap()
    };
    DiceCheck::of(&(0..matches).map(result).collect::<Vec<_>>())
}

#[test]
fn fair_dice_look_guilty_in_under_one_record_in_a_hundred() {
    let device = Pretend::new(1);
    let records = (0..1500).map(|trial| record(&device, [1, 10, 60][trial % 3], u64::MAX));
    let guilty = records.filter(|check| !check.looks_fair(0) || !check.looks_fair(1)).count();
    assert!(guilty < 15, "{guilty}");
}

#[test]
fn loaded_dice_look_guilty() {
    for (matches, one_in) in [(1, 1), (20, 5), (200, 20)] {
        let check = record(&Pretend::new(1), matches, one_in);
        assert_eq!((check.looks_fair(0), check.looks_fair(1)), (true, false), "{matches} matches");
    }
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let sheet = csv::of(&game(
        "players=%3D1%2B1,@x,007,May 5,A \"B\",x;=2,Zoë&first=roll-off&throws=6-5-4-3-2-1-1-642-51-3",
    ));
    let names: Vec<&str> =
        sheet.lines().skip(1).map(|row| row.split(',').nth(3).unwrap()).collect();
    assert_eq!(
        names[..7],
        [
            r#""'=1+1""#,
            r#""'@x""#,
            r#""'007""#,
            r#""'May 5""#,
            r#""A ""B""""#,
            r#""x;'=2""#,
            r#""Zoë""#
        ]
    );
    assert!(sheet.ends_with("1,Round,1,\"'=1+1\",642,51,3,,6 + 5 + 3,14\r\n"));
}

#[test]
fn only_a_name_that_a_spreadsheet_would_change_gets_an_apostrophe() {
    let written = |name: &str| {
        let options = Options::default().with(Name::Players, &format!("{name},Other"));
        let sheet = csv::of(&game(&format!("{options}&throws=642-51-3")));
        sheet.lines().nth(1).unwrap().split('"').nth(1).unwrap().to_string()
    };
    for name in
        "Mark 2,Julia 2,😀 Sam,😀,Augusta 3,May,2Pac,50 Cent,A 2,(Jo),#1 fan,李 2".split(',')
    {
        assert_eq!(written(name), name);
    }
    let changed =
        "=A1,+Jo,-Jo,@Jo,＝A1,\u{200b}=A1,12,1/2,$5,1e5,3 pm,April 2,2-Sep,Sept 3,True,#N/A,#REF!";
    for name in changed.split(',') {
        assert_eq!(written(name), format!("'{name}"));
    }
}

#[test]
fn a_spreadsheet_is_on_offer_only_once_it_has_a_row() {
    for throws in ["", "6421", "6421-531", "6421-531-22", "6421-531-22-1", "6421-531-22-1-6421"] {
        let game = game(&format!("dice=4&throws={throws}"));
        assert_eq!(csv::has_rows(&game), csv::of(&game).lines().count() > 1, "{throws}");
    }
}

#[test]
fn a_link_too_long_for_a_qr_code_gets_none() {
    assert!(qr::of(&"a".repeat(2953)).is_some() && qr::of(&"a".repeat(2954)).is_none());
}

#[test]
fn a_chance_is_never_rounded_to_certainty() {
    assert_eq!(
        [0.0, 0.001, 0.8376, 0.999, 1.0].map(whole_percent),
        ["0%", "<1%", "84%", ">99%", "100%"]
    );
}

#[test]
fn the_dice_check_counts_what_the_engine_played() {
    let device = Pretend::new(1);
    let (mut results, mut faces) = (Vec::new(), [[0; 6]; 2]);
    let mut scores: [[Vec<u8>; 2]; 2] = Default::default();
    for (id, scoring) in (0..40).zip(Scoring::ALL.into_iter().cycle()) {
        let thrown = dice::draw(&*device, 60).unwrap();
        let game =
            Game::replay(Setup::classic(scoring).into(), &thrown, usize::MAX, &mut |event| {
                if let Event::Threw(played) = event {
                    played.throw.iter().for_each(|face| faces[played.seat][face.index()] += 1);
                    let score = played.turn.is_over().then(|| played.turn.total());
                    scores[scoring as usize][played.seat].extend(score);
                }
            });
        results.extend(MatchResult::of(id, 0, &game.unwrap()));
    }
    let check = DiceCheck::of(&results);
    for seat in 0..2 {
        let seen: Vec<u64> = check.faces.iter().map(|row| row.seats[seat].seen).collect();
        assert_eq!(seen, faces[seat]);
        for (mode, scores) in check.modes.iter().zip(&scores) {
            let sum: f64 = scores[seat].iter().copied().map(f64::from).sum();
            assert_eq!(mode.mean(seat), sum / 100.0);
            assert_eq!(mode.best_turn(), scores[0].iter().copied().max());
        }
    }
}
