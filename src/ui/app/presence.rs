//! What follows from somebody being at the screen: it stays awake, and the pages are fetched ahead.

use std::cell::RefCell;
use std::rc::Rc;

use engine::play::{Session, Sitting};
use gloo_timers::callback::Timeout;

use crate::browser::loader;
use crate::browser::wake_lock::WakeLock;

/// With no press and no throw for this long, the screen may sleep.
const IDLE_MILLIS: u32 = 3 * 60 * 1000;

/// The browser takes a wake lock back whenever the page is hidden, so then this starts afresh.
#[derive(Default)]
pub struct Presence {
    lock: Rc<RefCell<Option<WakeLock>>>,
    idle: Option<Timeout>,
}

impl Presence {
    /// A press takes the lock. The computers' throws only keep it.
    pub fn note(&mut self, session: &Session, is_press: bool) {
        if is_press {
            loader::fetch_ahead();
        }
        let is_playing =
            !session.is_embedded() && session.sitting().is_some_and(Sitting::is_under_way);
        let held = self.lock.take().filter(|_| is_playing);
        let held = held.or_else(|| (is_playing && is_press).then(WakeLock::request));
        let lock = self.lock.clone();
        self.idle = held.is_some().then(|| Timeout::new(IDLE_MILLIS, move || drop(lock.take())));
        self.lock.replace(held);
    }
}
