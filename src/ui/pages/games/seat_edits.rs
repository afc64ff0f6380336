//! What each control of the seat list does to the seats, and where it leaves the focus.

use crate::options::{NameList, Seating};
use crate::rules::SEAT_COUNTS;
use crate::words::form;

/// A change to the seats, with what to say of it, and the control that has the focus after it.
pub struct Edit {
    pub seating: Seating,
    pub said: Result<String, String>,
    pub focus: Option<String>,
}

/// On a slow device keys can come faster than drawings, so a change is made to the latest seats,
/// and not to those that were drawn.
pub type Change = Box<dyn FnOnce(&Seating) -> Edit>;

impl Edit {
    pub fn plain(seating: Seating) -> Edit {
        Edit { seating, said: Ok(String::new()), focus: None }
    }

    /// Text that was typed or pasted into the box at `place`.
    fn entered(seating: &Seating, place: usize, text: String) -> Edit {
        if !NameList::is_in(&text) {
            return Edit::plain(seating.edited(place, |seat| seat.name = text));
        }
        let list = NameList::read(&text);
        let (seating, left_over) = seating.filled(place, &list);
        let said = match left_over {
            [] if list.names.len() < 2 => Ok(String::new()),
            [] => Ok(form::seated(&list)),
            names => Err(form::left_over(names)),
        };
        let next = (place + list.names.len()).min(SEAT_COUNTS.end() - 1);
        let focus = if left_over.is_empty() {
            control(next, "input")
        } else {
            ".seats [role=alert]".into()
        };
        Edit { seating, said, focus: Some(focus) }
    }
}

pub fn entering(place: usize, text: String) -> Change {
    Box::new(move |seating| Edit::entered(seating, place.min(seating.seats().len()), text))
}

pub fn control(place: usize, selector: &str) -> String {
    format!(".seat-list > :nth-child({}) {selector}", place + 1)
}

pub fn switch_computer(seating: &Seating, place: usize) -> Edit {
    Edit::plain(seating.edited(place, |seat| seat.computer ^= true))
}

pub fn move_up(seating: &Seating, place: usize) -> Edit {
    Edit {
        focus: Some(control(place - 1, ".up")),
        ..Edit::plain(seating.swapped(place, place - 1))
    }
}

pub fn move_down(seating: &Seating, place: usize) -> Edit {
    let place = place.min(seating.seats().len() - 2);
    Edit {
        focus: Some(control(place + 1, ".down")),
        ..Edit::plain(seating.swapped(place, place + 1))
    }
}

pub fn remove(seating: &Seating, place: usize) -> Edit {
    if seating.is_smallest() {
        return Edit::plain(seating.clone());
    }
    let nearest = place.min(seating.seats().len() - 2);
    Edit { focus: Some(control(nearest, ".remove")), ..Edit::plain(seating.without(place)) }
}
