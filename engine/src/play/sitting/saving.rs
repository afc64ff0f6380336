//! A sitting as a save, and back. A replay has no save, and keeps its practice in its address.

use super::Sitting;
use super::answering::question;
use super::narration::LOG_LENGTH;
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
        self.earlier_log = play.log.clone();
        (self.quiz.right, self.quiz.asked) = (play.right.clone(), play.asked.clone());
        if let Some(played) = question {
            self.ask(played, play.misses);
        }
        Some(())
    }

    pub fn to_save(&self, tab: u64, at: u64) -> SavedMatch {
        let play = PlayState {
            tab,
            paused: self.paused,
            counted: self.home.is_counted(),
            log: self.earlier_log.clone(),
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

    /// The `answers` option: the faces in question, the throws that the link first gave, the misses,
    /// each seat's answers right first time, and each seat's questions.
    pub fn answers(&self) -> Option<String> {
        let Quiz { misses, right, asked, .. } = &self.quiz;
        let mut text = self.faces_in_question();
        for numbers in [&[self.home.throws_given() as u64, *misses][..], right, asked] {
            numbers.iter().for_each(|number| text += &format!("-{number}"));
        }
        self.game.setup().practice.then_some(text)
    }

    /// Reads as much of it as makes sense.
    pub fn restore_answers(&mut self, answers: &str) -> Option<()> {
        let (mut parts, mut first_two) = (answers.split('-'), [0; 2]);
        let asking = read_faces(parts.next()?).ok()?;
        for numbers in [&mut first_two[..], &mut self.quiz.right, &mut self.quiz.asked] {
            for number in numbers {
                *number = parts.next()?.parse::<usize>().ok()? as u64;
            }
        }
        let ([first_given, misses], Home::Link { given, whole }) = (first_two, &mut self.home)
        else {
            return None;
        };
        *given = first_given as usize;
        let played = question(&self.game, &asking).filter(|_| whole.is_none())?;
        self.ask(played, misses);
        Some(())
    }
}
