//! A match as one page holds it: the game, with its log, message and unanswered question.

mod answering;
mod log;
mod narration;
mod saving;
mod stepping;

use std::rc::Rc;

pub use self::log::Earlier;
use self::log::Recent;
pub use self::narration::Message;
pub use self::stepping::Step;
use super::archive::Tally;
use super::chances::{Chances, Suspense};
use super::hands::Hands;
use super::home::Home;
use super::quiz::Quiz;
use crate::game::{Due, Game, Misthrow, Played, Stage};
use crate::look::Badge;
use crate::odds::stakes::Stakes;
use crate::rules::{Face, Setup, Throw};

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
    message: Message,
    /// Whether the computers wait for a press.
    paused: bool,
    home: Home,
    /// Whether its home has yet to hear of something.
    has_changed: bool,
    tally: Option<Tally>,
    earlier: Earlier,
    /// From the log before that.
    lines_dropped: usize,
    recent: Recent,
    /// Sentences that the message line has yet to show.
    news: Message,
}

impl Sitting {
    pub fn new(id: u64, setup: Rc<Setup>, home: Home) -> Sitting {
        let chances = Rc::new(Chances::new(&setup));
        Sitting::with_chances(id, setup, chances, home, Earlier::default())
    }

    fn with_chances(
        id: u64,
        setup: Rc<Setup>,
        chances: Rc<Chances>,
        home: Home,
        earlier: Earlier,
    ) -> Sitting {
        let mut sitting = Sitting {
            id,
            chances,
            hands: Hands::default(),
            quiz: Quiz::new(setup.seats.len()),
            game: Game::new(setup),
            entered: Throw::EMPTY,
            message: Message::default(),
            paused: false,
            home,
            has_changed: false,
            tally: None,
            earlier,
            lines_dropped: 0,
            recent: Recent::default(),
            news: Message::default(),
        };
        sitting.recall_message();
        sitting
    }

    /// The next match at the same table. Its odds are the same, and need not be worked out again.
    pub fn successor(self, id: u64, home: Home, log: Earlier) -> Sitting {
        let lines_dropped = (self.lines_logged() + 1).saturating_sub(log.line_count());
        let mut next =
            Sitting::with_chances(id, self.game.setup().clone(), self.chances, home, log);
        next.home.succeed(self.home);
        Sitting { tally: self.tally, has_changed: true, lines_dropped, ..next }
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

    pub fn message(&self) -> &Message {
        &self.message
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

    /// Takes it into the match, with no question asked.
    pub fn apply(&mut self, throw: Throw) {
        self.has_changed = true;
        let mut events = Vec::new();
        if self.game.apply(&throw, &mut |event| events.push(event)).is_ok() {
            for event in events {
                self.recent.push(event);
                self.hands.note(event);
                self.tell(event);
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

    /// What is due, unless a question or a replay stands in its way.
    pub fn due(&self) -> Option<Due> {
        let is_held = self.quiz.asking.is_some() || self.is_rewound() || self.awaits_play_on();
        self.game.due().filter(|_| !is_held)
    }

    /// Whether the app is to throw a roll-off's die, as it does for everybody who has none of their own.
    pub fn roll_off_is_due(&self) -> bool {
        !self.game.setup().real_dice && self.due().is_some_and(|due| due.stage == Stage::RollOff)
    }

    /// Whether the next throw needs no press. One press sees a whole roll-off through.
    pub fn computer_is_due(&self) -> bool {
        let setup = self.game.setup();
        match self.roll_off_is_due() {
            true => self.has_begun() || setup.people().count() == 0,
            false => self.due().is_some_and(|due| setup.seats[due.seat].computer),
        }
    }

    /// Whether one of several people is about to begin a turn.
    pub fn changes_hands(&self) -> bool {
        let setup = self.game.setup();
        let is_beginning = self.game.due().is_some_and(|due| {
            due.stage != Stage::RollOff
                && due.turn.kept().is_empty()
                && !setup.seats[due.seat].computer
                && Badge::of(setup, due.seat).is_some()
        });
        is_beginning && self.entered.is_empty() && self.quiz.asking.is_none()
    }

    pub fn suspense(&self) -> Suspense {
        self.chances.suspense(&self.game)
    }

    /// The last throw, if it gave a person the best score that there is.
    pub fn perfect_turn(&self) -> Option<Played> {
        let is_persons = |played: &Played| !self.game.setup().seats[played.seat].computer;
        self.game.last_played().filter(|last| is_persons(last) && self.chances.is_perfect(last))
    }

    /// The app cannot throw real dice. A last die, or a computer's last turn, is over as soon as a skip would be.
    pub fn can_skip_to_result(&self) -> bool {
        let (game, setup) = (&self.game, self.game.setup());
        let is_last_turn = setup.rules.goal().rounds().is_none_or(|rounds| rounds == game.round())
            && game.contest().order.len() == game.contest().scores.len() + 1;
        !setup.real_dice
            && self.due().is_some_and(|due| {
                !(is_last_turn && (self.computer_is_due() || due.turn.is_at_last_die()))
            })
            && matches!(self.chances.stakes(&self.game), Some(Stakes::Clinched(_)))
    }

    pub fn wants_real_dice(&self) -> bool {
        self.game.setup().real_dice && self.due().is_some() && !self.computer_is_due()
    }
}
