//! Where the match in hand lives, and keeping it in step with that: follow, save, count.

use std::rc::Rc;

use super::Session;
use crate::game::Game;
use crate::options::{Name, Options};
use crate::store::{MatchResult, SavedMatch, StorageFault};

#[derive(Clone)]
pub enum Home {
    /// In storage, where other tabs may play it too.
    Saved {
        /// The tab that throws for the computers.
        tab: u64,
        counted: bool,
        /// The save as this page last read or wrote it.
        last_seen: Option<Rc<SavedMatch>>,
    },
    /// A replay lives in its address, and is never saved or counted.
    Link {
        /// How many throws it opened with. Those cannot be taken back.
        given: usize,
        /// Whether the player has chosen to throw on from there.
        plays_on: bool,
        /// The whole match, while an earlier throw is shown.
        whole: Option<Rc<Game>>,
    },
}

impl Home {
    pub(super) fn new(tab: u64) -> Home {
        Home::Saved { tab, counted: false, last_seen: None }
    }

    /// Whether the finished match has reached the record or the history.
    pub fn is_counted(&self) -> bool {
        matches!(self, Home::Saved { counted: true, .. })
    }

    pub(super) fn throws_given(&self) -> usize {
        if let Home::Link { given, .. } = self { *given } else { 0 }
    }

    pub(super) fn set_counted(&mut self, is_counted: bool) {
        if let Home::Saved { counted, .. } = self {
            *counted = is_counted;
        }
    }

    /// Whether it falls to a tab other than `this_tab` to throw for the computers.
    pub(super) fn is_anothers(&self, this_tab: u64) -> bool {
        matches!(self, Home::Saved { tab, .. } if *tab != this_tab)
    }

    pub(super) fn claim(&mut self, this_tab: u64) {
        if let Home::Saved { tab, .. } = self {
            *tab = this_tab;
        }
    }

    /// A new match takes the place of `old`, whose save is then no news.
    pub(super) fn succeed(&mut self, old: Home) {
        if let (Home::Saved { last_seen, .. }, Home::Saved { last_seen: seen, .. }) = (self, old) {
            *last_seen = seen;
        }
    }
}

impl Session {
    /// Takes up the stored match, if another page has changed it.
    pub(super) fn follow(&mut self) {
        let Some(sitting) = &mut self.sitting else { return };
        let setup = sitting.game().setup().clone();
        let Home::Saved { last_seen, .. } = sitting.home_mut() else { return };
        let Some(saved) = self.store.saved_match(&setup).map(Rc::new) else {
            let was_waiting = last_seen.as_ref().is_some_and(|seen| !seen.is_at_rest());
            let is_unread =
                matches!(self.store.found(), Some(StorageFault::Damaged | StorageFault::Newer));
            if was_waiting && !is_unread {
                self.let_go();
            }
            return;
        };
        if Some(&saved) == last_seen.as_ref() {
            return;
        }
        *last_seen = Some(saved.clone());
        // A slow tab can save a match after another has finished it. That one is not played twice.
        let is_stale =
            self.recorded.contains(&saved.id) && saved.game().is_some_and(|game| !game.is_over());
        if !is_stale && sitting.restore(&saved).is_none() {
            self.store.reject_match(&setup);
        }
        self.staging.settle();
    }

    /// The save of the match in hand has gone, since its owner has renamed its players or removed it.
    fn let_go(&mut self) {
        if !self.follow_new_names()
            && let Some(sitting) = self.sitting.take()
        {
            let next = self.seat(sitting.game().setup().clone());
            next.set_paused(true);
            self.read_tally();
        }
    }

    /// For a match just taken up: takes its computers over from another tab, and counts what a
    /// crash left uncounted.
    pub(super) fn pick_up_where_left(&mut self) {
        let Some(sitting) = self.sitting.as_mut().filter(|sitting| !sitting.is_replay()) else {
            return;
        };
        sitting.home_mut().claim(self.tab);
        let is_uncounted = sitting.game().is_over() && !sitting.home().is_counted();
        sitting.mark_changed(is_uncounted || (sitting.has_begun() && sitting.computer_is_due()));
        self.read_tally();
    }

    /// Brings the match's home up to date. What was thrown is saved here, before it can be shown.
    pub(super) fn keep_changes(&mut self) {
        let Some(sitting) = &mut self.sitting else { return };
        if !sitting.mark_changed(false) {
            return;
        }
        if sitting.is_replay() {
            let mut place = Options::default().with(Name::Throws, sitting.whole_game().throws());
            if sitting.is_rewound() {
                place.set(Name::Step, &sitting.game().throw_count().to_string());
            }
            if matches!(sitting.home(), Home::Link { plays_on: true, .. }) {
                place.set(Name::Answers, &sitting.answers());
            }
            return self.navigator.move_replay(&place);
        }
        let game = sitting.game();
        let is_news_to_first_paint =
            game.setup().is_classic() && (game.throw_count() <= 1 || game.is_over());
        // A page that dies between these writes finds a finished match not marked as counted.
        self.save();
        if self.count() {
            self.save();
        }
        if is_news_to_first_paint {
            self.note_first_paint();
        }
    }

    fn save(&mut self) {
        let Some(sitting) = &mut self.sitting else { return };
        let Home::Saved { tab, .. } = *sitting.home() else { return };
        let saved = Rc::new(sitting.to_save(tab, SavedMatch::time_from(self.device.now())));
        let Home::Saved { last_seen, .. } = sitting.home_mut() else { return };
        let before = last_seen.replace(saved.clone());
        let takes_new_place =
            before.is_none_or(|before| before.is_at_rest()) && !saved.is_at_rest();
        self.store.save_match(sitting.game().setup(), &saved);
        if takes_new_place && !sitting.game().setup().is_classic() {
            self.store.drop_tables_at_rest();
            self.navigator.keep_names();
        }
    }

    /// Puts a finished match in the record or the history. Answers whether it has just got there.
    pub(super) fn count(&mut self) -> bool {
        let is_embedded = self.is_embedded();
        let Some(sitting) = self.sitting.as_mut().filter(|sitting| {
            sitting.game().is_over() && !sitting.is_replay() && !sitting.home().is_counted()
        }) else {
            return false;
        };
        let at = SavedMatch::time_from(self.device.now());
        let result = MatchResult::of(sitting.id(), at, sitting.game());
        let counted = match &result {
            Some(result) => self.store.add_result(result),
            None => {
                is_embedded
                    || self
                        .archive
                        .add(&self.store, &SavedMatch::of(sitting.id(), at, sitting.game()))
            }
        };
        sitting.home_mut().set_counted(counted);
        match result {
            Some(result) if !self.recorded.contains(&result.id) => self.add_to_record(&result),
            _ => self.read_tally(),
        }
        self.read_room();
        counted
    }
}
