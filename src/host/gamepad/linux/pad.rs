//! Follows one device's raw events.

use std::collections::BTreeSet;

use evdev::{EventSummary, InputEvent, SynchronizationCode};

use crate::engine::Key;
use crate::host::gamepad::kernel::{Abilities, Layout};
use crate::machine::gamepad::PadState;

pub struct Pad<'a> {
    abilities: &'a Abilities,
    layout: Layout,
    state: PadState,
}

impl<'a> Pad<'a> {
    pub fn new(abilities: &'a Abilities) -> Self {
        Self {
            abilities,
            layout: Layout::of(abilities),
            state: PadState::default(),
        }
    }

    /// Takes in one event. At the end of a report, gives the keys that the device now holds.
    pub fn apply(&mut self, event: InputEvent) -> Option<BTreeSet<Key>> {
        let travel = match event.destructure() {
            EventSummary::Synchronization(_, SynchronizationCode::SYN_REPORT, _) => {
                return Some(self.state.settle());
            }
            EventSummary::AbsoluteAxis(_, axis, value) => {
                let range = self.abilities.range(axis)?;
                let (low, high) = (*range.start() as f32, *range.end() as f32);
                ((value as f32 - low) / (high - low)).clamp(0.0, 1.0)
            }
            _ => f32::from(event.value() != 0),
        };
        let (element, value) = (self.layout).translate(event.event_type(), event.code(), travel)?;
        self.state.set(element, value);
        None
    }
}

/// The keys held after one report of these events.
#[cfg(test)]
pub fn report(device: &Abilities, events: &[InputEvent]) -> BTreeSet<Key> {
    let mut pad = Pad::new(device);
    for &event in events {
        assert_eq!(pad.apply(event), None);
    }
    let end = InputEvent::new(evdev::EventType::SYNCHRONIZATION.0, 0, 0);
    pad.apply(end).unwrap()
}
