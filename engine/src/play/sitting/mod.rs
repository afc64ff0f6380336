//! A match as one page holds it: the game, with its log, message and unanswered question.

mod answering;
mod narration;
mod saving;
mod stepping;

use std::rc::Rc;

use self::narration::Recent;
pub use self::stepping::Step;
use super::archive::Tally;
use super::chances::Chances;
use super::hands::Hands;
use super::home::Home;
use super::quiz::Quiz;
use crate::game::{Due, Game, Misthrow, Played};
use crate::rules::{Face, Setup, Throw};
use crate::say;

/// Why the scoring cannot be switched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    Replay,
    Bonuses,
    UnderWay,
}

#[derive(Clone)]
pub struct Sitting {
    id: u64,
    game: Game,
    chances: Rc<Chances>,
    hands: Hands,
    quiz: Quiz,
    /// Faces of real dice tapped in so far for the throw that is due.
    entered: Throw,
    message: Vec<String>,
    /// How many sentences have been told, so that one that repeats the last is still news.
    told: usize,
    /// Whether the computers wait for a press.
    paused: bool,
    home: Home,
    /// Whether its home has yet to hear of something.
    has_changed: bool,
    tally: Option<Tally>,
    earlier_log: Vec<String>,
    recent: Recent,
    /// Sentences that the message line has yet to show.
    news: Vec<String>,
}

impl Sitting {
    pub fn new(id: u64, setup: Rc<Setup>, home: Home, mut earlier_log: Vec<String>) -> Sitting {
        if !earlier_log.is_empty() {
            earlier_log.push(say!(log_new_match, scoring = setup.rules.turn().scoring));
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
            tally: None,
            earlier_log,
            recent: Recent::default(),
            news: Vec::new(),
        };
        sitting.recall_message();
        sitting
    }

    /// Takes the place of `old` at the same table.
    pub fn succeed(&mut self, old: Sitting) {
        self.home.succeed(old.home);
        (self.tally, self.has_changed) = (old.tally, true);
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn chances(&self) -> &Chances {
        &self.chances
    }

    pub fn hands(&self) -> &Hands {
        &self.hands
    }

    pub fn quiz(&self) -> &Quiz {
        &self.quiz
    }

    pub fn entered(&self) -> Throw {
        self.entered
    }

    pub fn message(&self) -> &[String] {
        &self.message
    }

    pub fn told(&self) -> usize {
        self.told
    }

    pub fn tally(&self) -> Option<&Tally> {
        self.tally.as_ref()
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    pub fn home_mut(&mut self) -> &mut Home {
        &mut self.home
    }

    pub fn set_tally(&mut self, tally: Option<Tally>) {
        self.tally = tally;
    }

    /// Holds the computers until a press, or lets them go.
    pub fn set_paused(&mut self, is_paused: bool) {
        self.paused = is_paused;
    }

    /// Says whether its home has yet to hear of something, and answers whether it had before.
    pub fn mark_changed(&mut self, has_changed: bool) -> bool {
        std::mem::replace(&mut self.has_changed, has_changed)
    }

    /// Shows the match as it stood after `throws` throws of `faces`. An error changes nothing.
    fn show(&mut self, faces: &[Face], throws: usize) -> Result<(), Misthrow> {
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

    /// Takes the throw that is due: as a question in practice, and otherwise into the match.
    pub fn receive(&mut self, throw: Throw) {
        (self.entered, self.quiz.praise, self.has_changed) = (Throw::EMPTY, None, true);
        match answering::question(&self.game, &throw) {
            Some(played) => self.ask(played, 0),
            None => self.apply(throw),
        }
    }

    fn apply(&mut self, throw: Throw) {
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

    pub fn has_begun(&self) -> bool {
        self.game.throw_count() > 0 || self.quiz.asking.is_some()
    }

    /// Whether the rules are fixed: from the first throw until the end.
    pub fn is_under_way(&self) -> bool {
        self.has_begun() && !self.game.is_over()
    }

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
}
