//! What each control of the seat list does to the seats, and where it leaves the focus.

use engine::options::Seating;
use engine::paste::{Pasted, check_length, names};
use engine::rules::SEAT_COUNTS;
use engine::say;
use engine::words::pasting;

use super::pasted_names::Register;

/// A change to the seats, with what to say of it, and the control that has the focus after it.
pub struct Edit {
    pub seating: Seating,
    pub said: Result<String, String>,
    pub focus: Option<String>,
    /// A table that has to be confirmed first.
    pub register: Option<Register>,
}

/// On a slow device keys can come faster than drawings, so a change is made to the latest seats,
/// and not to those that were drawn.
pub type Change = Box<dyn FnOnce(&Seating) -> Edit>;

impl Edit {
    pub fn plain(seating: Seating) -> Edit {
        Edit { seating, said: Ok(String::new()), focus: None, register: None }
    }

    /// Text that was typed or pasted into the box at `place`.
    fn entered(seating: &Seating, place: usize, text: String) -> Edit {
        if !names::is_list(&text) && check_length(&text).is_ok() {
            return Edit::plain(seating.edited(place, |seat| seat.name = text));
        }
        let unchanged = Edit::plain(seating.clone());
        match names::read(&text, Seating::room_from(place)) {
            Ok(Pasted::Plain(names)) if names.is_empty() => unchanged,
            Ok(Pasted::Plain(names)) => Edit::seated(seating, place, &names),
            Ok(Pasted::Table(table, ticks)) => {
                Edit { register: Some(Register { place, table, ticks }), ..unchanged }
            }
            Err(limit) => Edit {
                said: Err(pasting::too_large(limit)),
                focus: Some(".seats [role=alert]".into()),
                ..unchanged
            },
        }
    }

    pub fn seated(seating: &Seating, place: usize, names: &[String]) -> Edit {
        let place = place.min(seating.seats().len());
        let next = (place + names.len()).min(SEAT_COUNTS.end() - 1);
        Edit {
            said: Ok(if names.len() < 2 {
                String::new()
            } else {
                say!(pasted_seated, count = names.len())
            }),
            focus: Some(control(next, "input")),
            ..Edit::plain(seating.filled(place, names))
        }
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
