//! What each finger on the screen is doing: holding one of the touchpad's buttons, or being the
//! pointer.

use super::command::Command;
use crate::engine::{ActionId, Finger, Icon, Point, Rect};
use crate::games::touch::BUTTON_GAP;

/// What a button of the touchpad does. No binding stands in between.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Command(Command),
    Action(ActionId),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Button {
    pub role: Role,
    pub area: Rect,
    pub icon: Option<Icon>,
    pub word: &'static str,
    /// Whether a thumb may roll from it to another such button, as it does on a gamepad's cross.
    pub rolls: bool,
}

/// The gaps belong to the buttons beside them.
pub fn button_at(point: Option<Point>, buttons: &[Button]) -> Option<Button> {
    let is_under = |button: &&Button| {
        point.is_some_and(|point| button.area.inset(-BUTTON_GAP / 2).contains(point))
    };
    buttons.iter().find(is_under).copied()
}

#[derive(Clone, Default, PartialEq)]
pub struct Fingers {
    on_buttons: Vec<(Finger, Button)>,
    /// Only the latest of the others, so that a resting hand neither swipes nor blocks a swipe.
    pub pointer: Option<Finger>,
}

impl Fingers {
    pub fn press(&mut self, finger: Finger, button: Button) {
        self.on_buttons.push((finger, button));
    }

    /// Returns the button that it held.
    pub fn lift(&mut self, finger: Finger) -> Option<Button> {
        let index = (self.on_buttons.iter()).position(|&(other, _)| other == finger)?;
        Some(self.on_buttons.remove(index).1)
    }

    /// The button that a finger has rolled over to. One that merely drifts keeps its own.
    pub fn roll(&self, finger: Finger, to: Option<Point>, buttons: &[Button]) -> Option<Button> {
        let (_, held) = self
            .on_buttons
            .iter()
            .find(|&&(other, _)| other == finger)?;
        let may_roll = held.rolls && buttons.contains(held);
        button_at(to, buttons).filter(|next| may_roll && next.rolls && next != held)
    }

    pub fn holds(&self, role: Role) -> bool {
        self.on_buttons.iter().any(|(_, held)| held.role == role)
    }
}
