//! Keeping the keyboard's focus on whichever control play goes on with.

use std::mem::take;

use engine::play::scene::{Action, Scene};

use crate::browser::{document, dom};

/// The selector of the control that has the focus, before the app is drawn.
pub fn on_first_screen() -> Option<String> {
    let opens = document().active_element()?.get_attribute("data-open");
    opens
        .map(|name| format!("[data-open={name}]"))
        .or(dom::focus_is_in(".roll").then(|| ".roll".into()))
}

pub struct Focus {
    /// The selector of that control.
    control: &'static str,
    is_due: bool,
    /// Controls there come and go. Those under it, such as a replay's steps, stay and keep the focus.
    was_on_felt: bool,
    /// Android scrolls to the focus whatever it is told, so in an article only a keyboard's is moved.
    stays: bool,
    from_first_screen: Option<String>,
}

impl Focus {
    pub fn new(from_first_screen: Option<String>) -> Focus {
        Focus { control: "", is_due: false, was_on_felt: false, stays: false, from_first_screen }
    }

    /// Takes the focus at the next drawing, wherever it is.
    pub fn claim(&mut self) {
        self.is_due = true;
    }

    /// Called before a scene is drawn. The control in use may be about to go, and the focus must not go with it.
    pub fn follow(&mut self, scene: Option<&Scene>, is_embedded: bool) {
        let Some(scene) = scene else { return };
        let control = match scene.controls.action {
            Action::Roll { .. } if scene.felt.thrown.is_choice => ".pick",
            Action::Roll { .. } => ".roll",
            Action::Faces(_) => ".faces button",
            Action::Keypad => ".answer",
            Action::NewMatch { .. } => ".new-match",
        };
        let before = std::mem::replace(&mut self.control, control);
        self.stays = is_embedded && !dom::focus_is_in(":focus-visible");
        if document().has_focus() != Ok(true) {
            return;
        }
        self.was_on_felt = dom::focus_is_in(".tray");
        if before != control && !before.is_empty() {
            // Somebody who throws with Space has the focus nowhere, and needs it for what follows.
            self.is_due |=
                dom::focus_is_in(".action") || (!is_embedded && !dom::focus_is_in("body *"));
        }
    }

    /// Called after it is drawn.
    pub fn restore(&mut self) {
        match self.from_first_screen.take() {
            // It may be another match, with another control in that place.
            Some(control) if control == ".roll" => self.is_due = true,
            Some(control) => dom::focus(&control),
            None => {}
        }
        let is_lost = take(&mut self.was_on_felt) && !dom::focus_is_in("body *");
        if (take(&mut self.is_due) || is_lost) && !self.stays {
            dom::focus(self.control);
        }
    }
}
