//! Lists of matches: a row that opens one, and showing a long list a part at a time.

use std::rc::Rc;

use engine::rules::Setup;

use super::widgets::button;
use crate::browser::device::local_day;
use crate::ui::parts::with_names;
use crate::ui::prelude::*;

/// Each row is a match that has to be replayed.
const PAGE: usize = 200;

pub struct Row {
    pub setup: Rc<Setup>,
    pub heading: String,
    pub detail: String,
    /// Goes before the day.
    pub about: Option<String>,
    pub at: u64,
    pub open: Callback<MouseEvent>,
}

impl Row {
    pub fn view(&self, action: String) -> Html {
        let about: String = self.about.iter().map(|about| format!("{about} · ")).collect();
        html! {
            <button type="button" class="match raised" onclick={&self.open}>
                <span class="action-word">{ format!("{action} ") }</span>
                <b>{ with_names(&self.setup, &format!("{} ", self.heading)) }</b>
                <span>{ with_names(&self.setup, &format!("{} ", self.detail)) }</span>
                <small>{ about + &local_day(self.at) }</small>
            </button>
        }
    }
}

pub struct Paging {
    pub shown: usize,
    /// What the button says, and does.
    next: Option<(String, Callback<MouseEvent>)>,
}

impl Paging {
    pub fn button(&self, class: &'static str) -> Html {
        self.next
            .iter()
            .map(|(label, next)| button(class, label.clone(), Some(next.clone())))
            .collect()
    }
}

#[hook]
pub fn use_paging(all: usize, first_few: usize) -> Paging {
    let pages = use_state(|| 0);
    // A button for one more row would take as much room as the row.
    let is_long = all > first_few + 1;
    let shown = if is_long { all.min(first_few + *pages * PAGE) } else { all };
    let (label, then) = match PAGE.min(all - shown) {
        0 => (say!(show_fewer), 0),
        more if shown + more == all => (say!(show_all, all), *pages + 1),
        more => (say!(show_more, more, all), *pages + 1),
    };
    let next = is_long.then(|| (label, Callback::from(move |_| pages.set(then))));
    Paging { shown, next }
}
