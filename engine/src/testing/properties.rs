//! Seeded, so that every run tries the same cases.

use std::rc::Rc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::game::Game;
use crate::options::{GAMES, Name, Options};
use crate::play::{Input, Step};
use crate::rules::{Face, dice};
use crate::store::tests::formats::{EXPORT, STORAGE};
use crate::testing::hostile::{self, check_game};
use crate::testing::pretend::{Pretend, play_on};

const CHOSEN: [Name; 12] = [
    Name::Dice,
    Name::Keep,
    Name::Ace,
    Name::Scoring,
    Name::Goal,
    Name::Finish,
    Name::Ties,
    Name::Level,
    Name::First,
    Name::Bonuses,
    Name::Rotate,
    Name::Practice,
];

prop_compose! {
    fn any_mix()(
        picks in any::<[u8; CHOSEN.len()]>(),
        game in 0..GAMES.len(),
        names in prop::collection::vec("[^,]{0,6}|Ada|You| Player 2", 2..9),
        (rounds, lives, target) in (1..8, 1..4, 10..=20),
        (computers, one_die, learners) in ("|1|2|1,2", "|1|2|1,2", "|||1|2"),
    ) -> String {
        let mut options = Options::parse(&format!(
            "game={}&rounds={rounds}&lives={lives}&target={target}&computers={computers}&one-die={one_die}&learners={learners}", GAMES[game].name
        ));
        options.set(Name::Players, &names.join(","));
        for (name, pick) in CHOSEN.into_iter().zip(picks) {
            options.set(name, name.choices()[usize::from(pick) % name.choices().len()]);
        }
        options.to_string()
    }
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1894),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn allowed_mix() -> impl Strategy<Value = String> {
    any_mix().prop_filter("a refused mix", |text| Options::parse(text).setup().is_ok())
}

/// `sample` with a few bytes changed, removed, or copied from elsewhere in it, and perhaps cut short.
fn damaged(sample: impl Strategy<Value = Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    (sample, prop::collection::vec(any::<(usize, usize, u8)>(), 0..4)).prop_map(
        |(mut bytes, edits)| {
            for (at, from, kind) in edits {
                let (at, from) = (at % bytes.len(), from % bytes.len());
                match kind % 8 {
                    0 => bytes.truncate(at + 1),
                    1 if at > 0 => drop(bytes.remove(at)),
                    2 => bytes[at] = from as u8,
                    3 => bytes.insert(at, b'9'),
                    _ => bytes[at] = bytes[from],
                }
            }
            bytes
        },
    )
}

fn noise() -> impl Strategy<Value = Vec<u8>> {
    prop::collection::vec(any::<u8>(), 0..200)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn matches_end_conserve_what_they_count_and_replay_alike(mix in allowed_mix(), seed: u64) {
        let (setup, device) = (Rc::new(Options::parse(&mix).setup().unwrap()), Pretend::new(seed));
        let mut game = Game::new(setup.clone());
        while let Some(due) = game.due() {
            prop_assert!(game.throw_count() < 50_000, "the match does not end");
            if game.throw_count().is_multiple_of(37) {
                check_game(&game);
                let before = game.clone();
                prop_assert!(game.apply(&Face::ALL[..due.turn.dice_due() + 1], &mut |_| ()).is_err());
                prop_assert_eq!(&game, &before);
            }
            game.apply(&dice::draw(&*device, due.turn.dice_due()).unwrap(), &mut |_| ()).unwrap();
        }
        check_game(&game);
        prop_assert_eq!(Game::after(setup, &game.faces()), Ok(game));
    }

    #[test]
    fn options_round_trip_through_text(mix in any_mix()) {
        hostile::options(mix.as_bytes());
    }

    #[test]
    fn after_any_inputs_a_reload_shows_the_same_match(mix in allowed_mix(), real_dice: bool, inputs in prop::collection::vec(0..24usize, 0..60)) {
        let (device, address) = (Pretend::new(1), format!("{mix}&real-dice={real_dice}"));
        let mut session = device.open(&address);
        let others = [
            Input::Roll, Input::NewMatch, Input::SkipToResult, Input::PlayOn, Input::EndMatch, Input::Pause, Input::TakeBack, Input::Check, Input::Pick(1), Input::Pick(9),
            Input::Answer("7".into()), Input::Enter(Face::ALL[2]), Input::Skip, Input::Tick(0),
        ];
        for input in inputs {
            match others.get(input) {
                Some(input) => session.handle(input.clone()),
                None => drop(play_on(&mut session)),
            }
        }
        let reloaded = device.open(&address);
        let (before, after) = (session.sitting().unwrap(), reloaded.sitting().unwrap());
        prop_assert_eq!((before.game(), before.quiz().asking, before.log()), (after.game(), after.quiz().asking, after.log()));
        prop_assert_eq!(reloaded.fault(), None);
    }

    #[test]
    fn stepping_through_a_link_shows_each_throw_as_it_stood(mix in allowed_mix(), steps in prop::collection::vec(0..4usize, 1..30)) {
        let device = Pretend::new(1);
        let mut played = vec![Game::new(Rc::new(Options::parse(&mix).setup().unwrap()))];
        while let Some(due) = played[played.len() - 1].due().filter(|_| played.len() <= 20) {
            let mut next = played[played.len() - 1].clone();
            next.apply(&dice::draw(&*device, due.turn.dice_due()).unwrap(), &mut |_| ()).unwrap();
            played.push(next);
        }
        let (end, mut at) = (played.len() - 1, played.len() - 1);
        let mut session = device.open(&format!("{mix}&throws={}", played[end].throws()));
        for step in steps {
            at = [0, at.saturating_sub(1), end.min(at + 1), end][step];
            session.handle(Input::Step([Step::First, Step::Back, Step::Forward, Step::Last][step]));
            prop_assert_eq!(session.sitting().unwrap().game(), &played[at]);
            prop_assert!(session.scene().is_some());
        }
    }

    #[test]
    fn damaged_options_do_no_harm(bytes in noise().boxed().prop_union(damaged(any_mix().prop_map(|mix| (mix + "&throws=6-5-4-3").into())).boxed())) {
        hostile::options(&bytes);
    }

    #[test]
    fn damaged_saves_do_no_harm(bytes in prop_oneof![1 => noise(), 9 => damaged(Just(STORAGE.into()))]) {
        hostile::saves(&bytes);
    }

    #[test]
    fn damaged_files_do_no_harm(bytes in prop_oneof![1 => noise(), 9 => damaged(Just(EXPORT.into()))]) {
        hostile::import(&bytes);
    }
}
