//! A sitting as a save, and back. A replay has no save, and keeps its practice in its address.

use super::Sitting;
use super::answering::question;
use super::log::{Earlier, LOG_LENGTH};
use crate::options::read_faces;
use crate::play::home::Home;
use crate::play::quiz::Quiz;
use crate::store::{PlayState, SavedMatch};

impl Sitting {
    /// Takes up a save of the same set-up. None, and no change, if it is impossible.
    pub fn restore(&mut self, saved: &SavedMatch) -> Option<()> {
        let game = saved.game().filter(|game| game.setup() == self.game.setup())?;
        let play = saved.play.as_ref()?;
        let (setup, asking) = (game.setup(), read_faces(&play.asking).ok()?);
        let question = question(&game, &asking);
        let sound = (asking.is_empty() || question.is_some())
            && (game.is_over() || !play.counted)
            && play.log.len() <= LOG_LENGTH + 1
            && [play.right.len(), play.asked.len()] == [setup.seats.len(); 2];
        sound.then_some(())?;

        self.show(&game.faces(), usize::MAX).ok()?;
        (self.id, self.paused) = (saved.id, play.paused);
        self.home.claim(play.tab);
        self.home.set_counted(play.counted);
        self.earlier = Earlier::restored(&play.log, &play.earlier, setup);
        (self.quiz.right, self.quiz.asked) = (play.right.clone(), play.asked.clone());
        if let Some(played) = question {
            self.ask(played, play.misses);
        }
        Some(())
    }

    pub fn to_save(&self, tab: u64, at: u64) -> SavedMatch {
        let earlier = self.earlier_in_log();
        let play = PlayState {
            tab,
            paused: self.paused,
            counted: self.home.is_counted(),
            earlier: earlier.stored_matches(),
            log: earlier.sentences,
            asking: self.faces_in_question(),
            misses: self.quiz.misses,
            right: self.quiz.right.clone(),
            asked: self.quiz.asked.clone(),
        };
        SavedMatch { play: Some(play), ..SavedMatch::of(self.id, at, &self.game) }
    }

    fn faces_in_question(&self) -> String {
        self.quiz.asking.map(|played| played.throw.digits()).unwrap_or_default()
    }

    /// The `answers` option: the faces in question, and the throws that the link
    /// first gave. Practice adds the misses, each seat's answers right first time, and each seat's questions.
    pub fn answers(&self) -> String {
        let Quiz { misses, right, asked, .. } = &self.quiz;
        let mut text = format!("{}-{}", self.faces_in_question(), self.home.throws_given());
        if self.game.setup().is_practice() {
            [misses].into_iter().chain(right).chain(asked).for_each(|n| text += &format!("-{n}"));
        }
        text
    }

    /// Reads as much of it as makes sense.
    pub fn restore_answers(&mut self, answers: &str) -> Option<()> {
        let mut parts = answers.split('-');
        let asking = read_faces(parts.next()?).ok()?;
        let mut number = || parts.next()?.parse::<usize>().ok();
        let Home::Link { given, plays_on, .. } = &mut self.home else { return None };
        (*given, *plays_on) = (number()?.min(*given), true);
        self.recall_message();
        let misses = number()? as u64;
        for count in self.quiz.right.iter_mut().chain(&mut self.quiz.asked) {
            *count = number()? as u64;
        }
        let played = question(&self.game, &asking).filter(|_| !self.is_rewound())?;
        self.ask(played, misses);
        Some(())
    }
}
