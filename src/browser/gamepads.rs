//! What the browser's Gamepad API reports, as the console's events.

use crate::engine::{Event, Key};
use crate::machine::gamepad::{DeviceId, Element, PadState, Roster, numbered};

/// In the standard layout it comes after the numbered buttons and the sticks' clicks.
const CROSS: [Key; 4] = [Key::PadUp, Key::PadDown, Key::PadLeft, Key::PadRight];
const FIRST_OF_THE_CROSS: usize = 12;

#[derive(Default)]
pub struct Gamepads {
    /// By the browser's index.
    states: Vec<PadState>,
    roster: Roster,
}

impl Gamepads {
    pub fn read(
        &mut self,
        id: DeviceId,
        is_standard: bool,
        buttons: &[f32],
        axes: &[f32],
    ) -> Vec<Event> {
        (self.states).resize_with(self.states.len().max(id + 1), PadState::default);
        let state = &mut self.states[id];
        let cross = (CROSS.into_iter())
            .zip(buttons.iter().skip(FIRST_OF_THE_CROSS))
            .filter(|_| is_standard);
        for (key, &pull) in (numbered::keys(buttons.len()).into_iter().zip(buttons)).chain(cross) {
            state.set(Element::Button(key), pull);
        }
        for (axis, &tilt) in [Element::StickX, Element::StickY].into_iter().zip(axes) {
            state.set(axis, tilt);
        }
        self.roster.hold(id, state.settle())
    }

    pub fn unplug(&mut self, id: DeviceId) -> Vec<Event> {
        if let Some(state) = self.states.get_mut(id) {
            *state = PadState::default();
        }
        self.roster.unplug(id)
    }
}
