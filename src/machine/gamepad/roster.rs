//! Numbers the devices, and works out what has changed on each.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::{Device, Event, Key};

/// How a back end tells apart the devices that are plugged in together.
pub type DeviceId = usize;

#[derive(Default)]
pub struct Roster {
    pads: BTreeMap<DeviceId, (Device, BTreeSet<Key>)>,
}

impl Roster {
    /// The device now holds these keys and no others.
    pub fn hold(&mut self, id: DeviceId, keys: BTreeSet<Key>) -> Vec<Event> {
        let (device, before) =
            (self.pads.remove(&id)).unwrap_or_else(|| (self.free_number(), [].into()));
        let released = before
            .difference(&keys)
            .map(|&key| Event::KeyUp(device, key));
        let pressed = keys
            .difference(&before)
            .map(|&key| Event::KeyDown(device, key));
        let events = released.chain(pressed).collect();
        self.pads.insert(id, (device, keys));
        events
    }

    pub fn unplug(&mut self, id: DeviceId) -> Vec<Event> {
        let mut events = self.hold(id, BTreeSet::new());
        events.extend((self.pads.remove(&id)).map(|(device, _)| Event::PadUnplugged(device)));
        events
    }

    fn free_number(&self) -> Device {
        let is_free = |number: &Device| self.pads.values().all(|(taken, _)| taken != number);
        ((0..).map(Device::Gamepad).find(is_free)).expect("the numbers never end")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Event::{KeyDown, KeyUp, PadUnplugged};
    use Key::{PadA, PadB, PadLeft, PadRight};

    #[test]
    fn the_old_direction_is_released_before_the_new_one_is_pressed() {
        let mut roster = Roster::default();
        let events = [PadRight, PadLeft]
            .map(|key| roster.hold(0, [key].into()))
            .concat();
        assert_eq!(
            events,
            [
                Event::key_down(PadRight),
                Event::key_up(PadRight),
                Event::key_down(PadLeft)
            ]
        );
    }

    #[test]
    fn a_pad_that_is_unplugged_lets_go_of_its_own_keys_and_of_its_number() {
        let mut roster = Roster::default();
        let events = [
            roster.hold(7, [PadA].into()),
            roster.hold(3, [PadA].into()),
            roster.unplug(7),
            roster.hold(9, [PadB].into()),
        ];
        let [first, second] = [0, 1].map(Device::Gamepad);
        let expected = [
            KeyDown(first, PadA),
            KeyDown(second, PadA),
            KeyUp(first, PadA),
            PadUnplugged(first),
            KeyDown(first, PadB),
        ];
        assert_eq!(events.concat(), expected);
    }
}
