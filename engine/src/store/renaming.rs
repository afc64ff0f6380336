//! Correcting names, in a match and in all that the same people have played.

use super::matches::slot;
use super::people::People;
use super::{Store, history};
use crate::options::Options;
use crate::rules::Setup;

impl Store {
    /// Carries the match at one table over to another that differs only in its names.
    pub fn rename_match(&self, from: &Setup, to: &Setup) {
        if let Some(saved) = self.saved_match(from).filter(|saved| !saved.is_at_rest()) {
            self.move_match(&slot(from), &saved.with_options(&Options::full(to)), to);
        }
    }

    /// The finished games of the people at one table become those of the people in the same seats at another.
    pub fn rename_people(&self, from: &Setup, to: &Setup) {
        let before = People::at(from);
        let renamed = |options: &Options| {
            let mut setup = options.setup().ok()?;
            let people = Some(People::at(&setup)).filter(|people| people.mark == before.mark)?;
            for (&seat, &now) in people.seats.iter().zip(&before.seats) {
                if from.name(now) != to.name(now) {
                    setup.seats[seat].name = to.name(now).clone();
                }
            }
            Some(Options::full(&setup))
        };
        self.shelf.rewrite(&|key, text| history::with_options(key, text, &renamed));
    }
}
