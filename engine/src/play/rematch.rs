//! A new match at the same table: after an ending, by giving up, or in the other scoring.

use super::sitting::Earlier;
use super::{Session, Sitting};
use crate::options::{Name, Options, Spelled};

impl Session {
    pub(super) fn start_afresh(&mut self) {
        self.start_with_log(self.sitting().map(Sitting::log_to_carry).unwrap_or_default());
        self.report();
    }

    fn start_with_log(&mut self, log: Earlier) {
        self.count();
        let Some(old) = self.sitting.take() else { return };
        let (id, home) = self.clear_table();
        self.sitting = Some(old.successor(id, home, log));
    }

    pub(super) fn new_match(&mut self) {
        self.follow();
        match self.sitting().filter(|sitting| sitting.game().is_over()) {
            Some(sitting) if sitting.is_replay() => {
                self.go(&self.table_with_scoring().filter(|name| !name.is_replay()))
            }
            Some(_) => self.start_afresh(),
            None => {}
        }
    }

    /// The classic match cannot be ended early, or a loss could be dodged.
    pub(super) fn end_match(&mut self) {
        self.follow();
        let can_end = self.sitting().is_some_and(|sitting| {
            sitting.is_under_way() && !sitting.is_replay() && !sitting.game().setup().is_classic()
        });
        if can_end {
            self.start_afresh();
            if let Some(sitting) = &mut self.sitting {
                sitting.set_paused(true);
            }
        }
    }

    pub(super) fn toggle_scoring(&mut self) {
        self.follow();
        let Some(sitting) = self.sitting().filter(|sitting| sitting.scoring_lock().is_none())
        else {
            return;
        };
        let (setup, log) = (sitting.game().setup().clone(), sitting.log_to_carry());
        let other =
            Options::default().with(Name::Scoring, setup.rules.turn().scoring.other().text());
        if setup.is_classic() {
            self.choose(&other);
            self.amend(self.address().clone());
        } else {
            self.amend(self.address().under(&other));
        }
        // A match waiting in the other scoring is resumed. Otherwise the log runs on into a new one.
        if !self.sitting().is_some_and(Sitting::is_under_way) {
            self.start_with_log(log);
        }
    }
}
