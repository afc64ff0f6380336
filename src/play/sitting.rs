//! A match as one page holds it: the game, with its log, message and unanswered question.

use std::rc::Rc;

use super::chances::Chances;
use super::hands::Hands;
use super::home::Home;
use super::narration::Recent;
use super::quiz::{Quiz, is_question};
use crate::game::{Due, Event, Game, Misthrow, Played};
use crate::rules::{Face, Setup, Throw};
use crate::words::match_play;
use crate::words::rules::Lock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    First,
    Back,
    Forward,
    Last,
}

#[derive(Clone)]
pub struct Sitting {
    pub id: u64,
    pub game: Game,
    pub chances: Rc<Chances>,
    pub(super) hands: Hands,
    pub quiz: Quiz,
    /// Faces of real dice tapped in so far for the throw that is due.
    pub entered: Throw,
    pub message: Vec<String>,
    /// How many sentences have been told, so that one that repeats the last is still news.
    pub(super) told: usize,
    pub(super) paused: bool,
    pub(super) home: Home,
    /// Whether its home has yet to hear of something.
    pub(super) has_changed: bool,
    /// By seat, the matches won at this table.
    pub(super) tally: Vec<u64>,
    pub(super) earlier_log: Vec<String>,
    pub(super) recent: Recent,
    /// Sentences that the message line has yet to show.
    pub(super) news: Vec<String>,
}

impl Sitting {
    pub(super) fn new(
        id: u64,
        setup: Rc<Setup>,
        home: Home,
        mut earlier_log: Vec<String>,
    ) -> Sitting {
        if !earlier_log.is_empty() {
            earlier_log.push(match_play::new_match(&setup));
        }
        let mut sitting = Sitting {
            id,
            chances: Rc::new(Chances::new(&setup)),
            hands: Hands::default(),
            quiz: Quiz::new(setup.seats.len()),
            game: Game::new(setup),
            entered: Throw::EMPTY,
            message: Vec::new(),
            told: 0,
            paused: false,
            home,
            has_changed: false,
            tally: Vec::new(),
            earlier_log,
            recent: Recent::default(),
            news: Vec::new(),
        };
        sitting.recall_message();
        sitting
    }

    /// Shows the match as it stood after `throws` throws of `faces`. An error changes nothing.
    pub(super) fn show(&mut self, faces: &[Face], throws: usize) -> Result<(), Misthrow> {
        let (mut recent, mut hands) = (Recent::default(), Hands::default());
        self.game = Game::replay(self.game.setup().clone(), faces, throws, &mut |event| {
            recent.push(event);
            hands.note(event);
        })?;
        (self.recent, self.hands) = (recent, hands);
        (self.entered, self.quiz.praise, self.quiz.asking) = (Throw::EMPTY, None, None);
        self.recall_message();
        Ok(())
    }

    /// Makes this a replay of `faces`, shown after `step` throws or else at its end.
    pub(super) fn replay(&mut self, faces: &[Face], step: Option<usize>) -> Result<(), Misthrow> {
        (self.home, self.paused) = (Home::Link { given: 0, whole: None }, true);
        self.show(faces, usize::MAX)?;
        self.home = Home::Link { given: self.game.throw_count(), whole: None };
        self.wind_to(step.unwrap_or(usize::MAX));
        Ok(())
    }

    /// Takes the throw that is due: as a question in practice, and otherwise into the match.
    pub(super) fn receive(&mut self, throw: Throw) {
        (self.entered, self.quiz.praise, self.has_changed) = (Throw::EMPTY, None, true);
        match question(&self.game, &throw) {
            Some(played) => self.ask(played, 0),
            None => self.apply(throw),
        }
    }

    pub(super) fn ask(&mut self, played: Played, misses: u64) {
        (self.quiz.asking, self.quiz.misses) = (Some(played), misses);
        self.recall_message();
    }

    /// How many of the seat's throws in the match were questions. Those that a link gave were not.
    pub(super) fn questions_passed(&self, seat: usize) -> u64 {
        let (setup, mut throws, mut passed) = (self.game.setup(), 0, 0);
        let _ = Game::replay(setup.clone(), &self.game.faces(), usize::MAX, &mut |event| {
            if let Event::Threw(played) = event {
                throws += 1;
                let is_own = played.seat == seat && throws > self.home.throws_given();
                passed += u64::from(is_own && is_question(setup, &played));
            }
        });
        passed
    }

    pub(super) fn apply(&mut self, throw: Throw) {
        let mut events = Vec::new();
        if self.game.apply(&throw, &mut |event| events.push(event)).is_ok() {
            for event in events {
                self.recent.push(event);
                self.hands.note(event);
                if let Some(sentence) = self.announcement(&event) {
                    self.tell(sentence);
                }
            }
        }
    }

    /// The throw in question, or else the last of the match.
    pub fn latest_throw(&self) -> Option<Played> {
        self.quiz.asking.or(self.game.last_played())
    }

    pub fn is_replay(&self) -> bool {
        matches!(self.home, Home::Link { .. })
    }

    pub fn is_rewound(&self) -> bool {
        matches!(self.home, Home::Link { whole: Some(_), .. })
    }

    /// With the throws that stepping back has hidden.
    pub fn whole_game(&self) -> &Game {
        match &self.home {
            Home::Link { whole: Some(whole), .. } => whole,
            _ => &self.game,
        }
    }

    /// Answers whether there was anywhere to go.
    pub(super) fn step(&mut self, step: Step) -> bool {
        let at = self.game.throw_count();
        let has_moved = self.wind_to(match step {
            Step::First => 0,
            Step::Back => at.saturating_sub(1),
            Step::Forward => at + 1,
            Step::Last => usize::MAX,
        });
        self.has_changed |= has_moved;
        has_moved
    }

    fn wind_to(&mut self, throws: usize) -> bool {
        let end = self.whole_game().throw_count();
        let Home::Link { whole, .. } = &mut self.home else { return false };
        if throws.min(end) == self.game.throw_count() || self.quiz.asking.is_some() {
            return false;
        }
        let game = whole.take().unwrap_or_else(|| Rc::new(self.game.clone()));
        *whole = (throws < end).then(|| game.clone());
        self.paused = true;
        self.show(&game.faces(), throws).is_ok()
    }

    pub fn has_begun(&self) -> bool {
        self.game.throw_count() > 0 || self.quiz.asking.is_some()
    }

    /// Whether the rules are fixed: from the first throw until the end.
    pub fn is_under_way(&self) -> bool {
        self.has_begun() && !self.game.is_over()
    }

    /// Why the scoring cannot be switched, if it cannot.
    pub fn scoring_lock(&self) -> Option<Lock> {
        match self.game.setup().rules.turn().bonuses {
            _ if self.is_replay() => Some(Lock::Replay),
            true => Some(Lock::Bonuses),
            false => self.is_under_way().then_some(Lock::UnderWay),
        }
    }

    /// What is due, unless a question or stepping back stands in its way.
    pub fn due(&self) -> Option<Due> {
        self.game.due().filter(|_| self.quiz.asking.is_none() && !self.is_rewound())
    }

    pub fn computer_is_due(&self) -> bool {
        self.due().is_some_and(|due| self.game.setup().seats[due.seat].computer)
    }

    pub fn wants_real_dice(&self) -> bool {
        self.game.setup().real_dice && self.due().is_some() && !self.computer_is_due()
    }

    /// Only a face that a person typed can be taken back: never one that the app threw or a link gave.
    pub fn can_take_back(&self) -> bool {
        let setup = self.game.setup();
        let last_was_typed = self.game.throw_count() > self.home.throws_given()
            && self.game.last_played().is_some_and(|last| !setup.seats[last.seat].computer);
        setup.real_dice
            && !self.is_rewound()
            && (last_was_typed || !self.entered.is_empty() || self.quiz.asking.is_some())
    }
}

/// What `faces` would do as the next throw, if that is for the player to work out.
pub(super) fn question(game: &Game, faces: &[Face]) -> Option<Played> {
    let Due { seat, stage, turn } = game.due().filter(|due| due.turn.dice_due() == faces.len())?;
    let (round, throw) = (game.round(), Throw::of(faces));
    Some(Played { seat, stage, round, throw, turn: turn.after(faces) })
        .filter(|played| is_question(game.setup(), played))
}
