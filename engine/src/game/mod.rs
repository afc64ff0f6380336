//! The engine. A match is its set-up and the faces thrown; everything here is derived from those.
//!
//! It has two verbs: [`Game::due`] says what is to be thrown, and [`Game::apply`] takes a throw.

mod contest;
mod event;
mod rulings;
mod standings;

use std::rc::Rc;

pub use contest::{Contest, Stage, pick};
pub use event::{Decider, Event, Outcome, Played, Ruling};
pub use standings::{Points, Round, Standings, lowest_terms};

use crate::rules::{Face, First, Keep, SeatSet, Setup, Throw, Turn, TurnRules};

/// The throw that the match is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Due {
    pub seat: usize,
    pub stage: Stage,
    /// The seat's turn so far, which knows how many dice it takes.
    pub turn: Turn,
}

/// Why faces could not be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misthrow {
    MatchOver { after_faces: usize },
    WrongCount { due: usize, given: usize },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    setup: Rc<Setup>,
    standings: Standings,
    /// Every round begun. The last is the round in hand, also during the roll-off.
    rounds: Vec<Round>,
    /// Each pass of the extra round that settles a level match.
    extra_rounds: Vec<Contest>,
    contest: Contest,
    turn: Turn,
    /// The seat that began the first round, and the one that began the round in hand.
    first_starter: usize,
    starter: usize,
    outcome: Option<Outcome>,
    last_played: Option<Played>,
    throws: String,
    throw_count: usize,
}

impl Game {
    pub fn new(setup: Rc<Setup>) -> Game {
        let seats = setup.seats.len();
        let mut game = Game {
            standings: Standings::new(seats, setup.rules.goal()),
            rounds: vec![Round::default()],
            extra_rounds: Vec::new(),
            contest: Contest::new(Stage::Round, Vec::new(), Keep::High),
            turn: setup.new_turn(0),
            first_starter: 0,
            starter: 0,
            outcome: None,
            last_played: None,
            throws: String::new(),
            throw_count: 0,
            setup,
        };
        let stage = match game.setup.rules.first() {
            First::Seat => Stage::Round,
            First::RollOff => Stage::RollOff,
        };
        game.begin(stage, SeatSet::everyone(seats));
        game
    }

    /// Plays `faces` from the start, stopping early after `max_throws` throws.
    pub fn replay(
        setup: Rc<Setup>,
        mut faces: &[Face],
        max_throws: usize,
        on_event: &mut dyn FnMut(Event),
    ) -> Result<Game, Misthrow> {
        let mut game = Game::new(setup);
        while !faces.is_empty() && game.throw_count < max_throws {
            let (throw, rest) = faces.split_at(game.turn.dice_due().min(faces.len()));
            game.apply(throw, on_event)?;
            faces = rest;
        }
        Ok(game)
    }

    /// The match as it stands after all of `faces`.
    pub fn after(setup: Rc<Setup>, faces: &[Face]) -> Result<Game, Misthrow> {
        Game::replay(setup, faces, usize::MAX, &mut |_| ())
    }

    pub fn due(&self) -> Option<Due> {
        let seat = self.contest.next_seat()?;
        Some(Due { seat, stage: self.contest.stage, turn: self.turn })
    }

    /// Plays one throw and reports what came of it. An error changes nothing.
    pub fn apply(
        &mut self,
        faces: &[Face],
        on_event: &mut dyn FnMut(Event),
    ) -> Result<(), Misthrow> {
        let Some(Due { seat, stage, turn }) = self.due() else {
            let after_faces = self.throws.len() + 1 - self.throw_count;
            return Err(Misthrow::MatchOver { after_faces });
        };
        if faces.len() != turn.dice_due() {
            return Err(Misthrow::WrongCount { due: turn.dice_due(), given: faces.len() });
        }
        if self.throw_count > 0 {
            self.throws.push('-');
        }
        self.throws.extend(faces.iter().map(|face| face.digit()));
        self.throw_count += 1;
        self.turn = turn.after(faces);

        let (round, throw) = (self.round(), Throw::of(faces));
        let played = Played { seat, stage, round, throw, turn: self.turn };
        self.last_played = Some(played);
        on_event(Event::Threw(played));
        if self.turn.is_over() {
            self.score_turn(seat);
            match self.contest.next_seat() {
                _ if self.is_past_the_post(seat) => self.cut_round_short(on_event),
                Some(next) => self.begin_turn(next),
                None => self.rule_on_contest(on_event),
            }
        }
        Ok(())
    }

    fn score_turn(&mut self, seat: usize) {
        let score = self.turn.total();
        self.contest.scores.push(score);
        if self.contest.stage == Stage::Round {
            self.standings.totals[seat] += u64::from(score);
            self.round_in_hand().scores.push((seat, score));
        }
    }

    /// Starts a contest among `seats`, in the order of the round in hand.
    fn begin(&mut self, stage: Stage, seats: SeatSet) {
        let count = self.setup.seats.len();
        let from_starter = (0..count).map(|step| (self.starter + step) % count);
        let order: Vec<usize> = from_starter.filter(|&seat| seats.contains(seat)).collect();
        let seeks =
            if stage == Stage::RollOff { Keep::High } else { self.setup.rules.round_seeks() };
        let first = order[0];
        self.contest = Contest::new(stage, order, seeks);
        self.begin_turn(first);
    }

    fn begin_turn(&mut self, seat: usize) {
        self.turn = match self.contest.stage {
            Stage::RollOff => Turn::new(TurnRules::ROLL_OFF, false),
            _ => self.setup.new_turn(seat),
        };
    }

    fn round_in_hand(&mut self) -> &mut Round {
        let last = self.rounds.len() - 1;
        &mut self.rounds[last]
    }

    pub fn setup(&self) -> &Rc<Setup> {
        &self.setup
    }

    pub fn standings(&self) -> &Standings {
        &self.standings
    }

    /// The number of the round in hand, or of the last. Tie-breaks and extra rounds have none.
    pub fn round(&self) -> usize {
        self.rounds.len()
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub fn extra_rounds(&self) -> &[Contest] {
        &self.extra_rounds
    }

    pub fn contest(&self) -> &Contest {
        &self.contest
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    pub fn last_played(&self) -> Option<Played> {
        self.last_played
    }

    /// Every face so far, as a link writes them: `642-51-3`.
    pub fn throws(&self) -> &str {
        &self.throws
    }

    pub fn faces(&self) -> Vec<Face> {
        self.throws.chars().filter_map(Face::from_digit).collect()
    }

    pub fn throw_count(&self) -> usize {
        self.throw_count
    }
}
