//! Feeds any bytes to each of the three readers, and panics if what comes out is impossible.

use super::pretend::{Pretend, play_on};
use crate::game::{Game, Points};
use crate::options::{Link, Options, Spelled};
use crate::play::{Screen, Session};
use crate::reports::dice_check::DiceCheck;
use crate::reports::{csv, history, turns};
use crate::rules::{MAX_NAME_CHARS, SEAT_COUNTS, Ties};
use crate::store::Forget;
use crate::words;

/// What must hold of a match at every moment.
pub(crate) fn check_game(game: &Game) {
    let (setup, standings) = (game.setup(), game.standings());
    assert!(SEAT_COUNTS.contains(&setup.seats.len()));
    for (place, seat) in setup.seats.iter().enumerate() {
        assert!(
            (1..=MAX_NAME_CHARS).contains(&seat.name.to_string().chars().count()),
            "{:?}",
            seat.name
        );
        assert!(setup.seats[..place].iter().all(|other| other.name != seat.name));
        let scored: u64 =
            game.rounds().iter().filter_map(|round| round.score(place)).map(u64::from).sum();
        assert_eq!(standings.totals[place], scored);
    }
    assert_eq!(game.is_over(), game.due().is_none());

    let goal = setup.rules.goal();
    let ruled = game.rounds().iter().filter(|round| round.ruling.is_some());
    if let Some(ties) = goal.ties() {
        let unscored =
            |round: &&crate::game::Round| round.ruling == Some(crate::game::Ruling::Nobody);
        assert!(ties == Ties::Nobody || !ruled.clone().any(|round| unscored(&round)));
        let in_shares = |points: &Points| {
            u128::from(points.whole) * u128::from(Points::SHARES) + u128::from(points.shares)
        };
        let given = ruled.filter(|round| !unscored(round)).count() - standings.pot;
        assert_eq!(
            standings.points.iter().map(in_shares).sum::<u128>(),
            given as u128 * u128::from(Points::SHARES)
        );
        assert!(!game.is_over() || standings.pot == 0);
    } else if let Some(lives) = goal.lives() {
        assert_eq!(
            standings.lives.iter().sum::<usize>() + ruled.count(),
            lives * setup.seats.len()
        );
    }
}

fn check_session(session: &mut Session) {
    for _ in 0..16 {
        if let Some(sitting) = session.sitting() {
            check_game(sitting.game());
            assert!(sitting.log().len() <= 40 && !sitting.message().lines.is_empty());
            let chance = sitting.chances().of_round(sitting.game()).map_or(0.0, |round| round.1);
            assert!((0.0..=1.0 + 1e-9).contains(&chance));
            assert!(session.scene().is_some() || *session.screen() != Screen::Table);
        }
        play_on(session);
    }
}

pub fn options(bytes: &[u8]) {
    let options = Options::mended(&String::from_utf8_lossy(bytes));
    assert_eq!(Options::parse(&options.to_string()), options);
    match Link::read(&options).and_then(|link| Ok(Game::after(link.setup, &link.faces)?)) {
        Err(error) => assert!(words::problems::option(&error).contains(error.name.text())),
        Ok(game) => {
            check_game(&game);
            for written in [Options::full(game.setup()), Options::brief(game.setup())] {
                assert_eq!(
                    Options::parse(&written.to_string()).setup().as_ref(),
                    Ok(&**game.setup())
                );
            }
            let dice = game.setup().rules.turn().dice;
            assert!(
                words::rules::sentence(game.setup()).starts_with(&format!("Throw {dice} dice"))
            );
            let file = csv::of(&game);
            let rows = ::csv::Reader::from_reader(file.as_bytes()).into_records();
            let scores = rows.map(|row| row.unwrap()[9].parse::<u8>().unwrap());
            assert!(scores.eq(turns::finished(&game).iter().map(|turn| turn.played.turn.total())));
        }
    }
}

pub fn saves(bytes: &[u8]) {
    let device = Pretend::with_entries(&String::from_utf8_lossy(bytes));
    let store = device.store();
    store.migrate();
    let waiting =
        store.waiting().into_iter().take(2).filter_map(|listed| Some(store.load(&listed)?.options));
    for address in waiting.chain([String::new(), "practice=on".into()]) {
        check_session(&mut device.open(&address));
    }
    let results = store.results();
    let check = DiceCheck::of(&results);
    assert_eq!(
        check.modes.iter().flat_map(|mode| mode.verdicts).sum::<u64>(),
        results.len() as u64
    );
    history::recent(&store, &results, &store.history(), 100)
        .iter()
        .for_each(|(_, game)| check_game(game));
    assert!(Pretend::new(2).store().import(&store.export()).is_ok(), "our own file is refused");
    store.forget(Forget::Names);
}

pub fn import(bytes: &[u8]) {
    let (device, text) = (Pretend::new(1), String::from_utf8_lossy(bytes));
    match device.store().import(&text) {
        Err(error) => {
            assert!(device.entries.borrow().is_empty());
            assert!(
                words::storage::refused(&error).starts_with("That file was not imported, because")
            );
        }
        Ok(added) => {
            let (store, after_first) = (device.store(), device.entries.borrow().clone());
            assert_eq!(
                (store.results().len(), store.history().len(), store.waiting().len()),
                (added.results, added.table_games, added.waiting)
            );
            assert_eq!(store.import(&text), Ok(Default::default()));
            assert_eq!((&*device.entries.borrow(), store.fault()), (&after_first, None));
        }
    }
}
