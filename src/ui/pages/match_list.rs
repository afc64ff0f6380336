//! Lists of matches: a row that opens one, and showing a long list a part at a time.

use super::widgets::button;
use crate::browser::device::local_day;
use crate::ui::prelude::*;

/// Each row is a match that has to be replayed.
const PAGE: usize = 200;

pub struct Row {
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
                <b>{ format!("{} ", self.heading) }</b>
                <span>{ format!("{} ", self.detail) }</span>
                <small>{ about + &local_day(self.at) }</small>
            </button>
        }
    }
}

pub struct Paging {
    pub shown: usize,
    pub is_unfolded: bool,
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
    let is_unfolded = is_long && *pages > 0;
    let next = is_long.then(|| (label, Callback::from(move |_| pages.set(then))));
    Paging { shown, is_unfolded, next }
}
