//! Numbers the devices, and tells the console what has changed on each.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::{Device, Event, Key};

/// How a back end tells apart the devices that are plugged in together.
pub type DeviceId = usize;

pub struct Reporter {
    pads: BTreeMap<DeviceId, (Device, BTreeSet<Key>)>,
    send: Box<dyn Fn(Event) + Send>,
}

impl Reporter {
    pub fn new(send: impl Fn(Event) + Send + 'static) -> Self {
        Self {
            pads: BTreeMap::new(),
            send: Box::new(send),
        }
    }

    /// The device now holds these keys and no others.
    pub fn hold(&mut self, id: DeviceId, keys: BTreeSet<Key>) {
        let (device, before) =
            (self.pads.remove(&id)).unwrap_or_else(|| (self.free_number(), [].into()));
        let released = before
            .difference(&keys)
            .map(|&key| Event::KeyUp(device, key));
        let pressed = keys
            .difference(&before)
            .map(|&key| Event::KeyDown(device, key));
        released.chain(pressed).for_each(&self.send);
        self.pads.insert(id, (device, keys));
    }

    pub fn unplug(&mut self, id: DeviceId) {
        self.hold(id, BTreeSet::new());
        if let Some((device, _)) = self.pads.remove(&id) {
            (self.send)(Event::PadUnplugged(device));
        }
    }

    fn free_number(&self) -> Device {
        let is_free = |number: &Device| self.pads.values().all(|(taken, _)| taken != number);
        ((0..).map(Device::Gamepad).find(is_free)).expect("the numbers never end")
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use Event::{KeyDown, KeyUp, PadUnplugged};
    use Key::{PadA, PadB, PadLeft, PadRight};

    fn events(play: impl FnOnce(&mut Reporter)) -> Vec<Event> {
        let (sender, receiver) = mpsc::channel();
        play(&mut Reporter::new(move |event| sender.send(event).unwrap()));
        receiver.try_iter().collect()
    }

    #[test]
    fn the_old_direction_is_released_before_the_new_one_is_pressed() {
        let events = events(|reporter| {
            reporter.hold(0, [PadRight].into());
            reporter.hold(0, [PadLeft].into());
        });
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
        let events = events(|reporter| {
            reporter.hold(7, [PadA].into());
            reporter.hold(3, [PadA].into());
            reporter.unplug(7);
            reporter.hold(9, [PadB].into());
        });
        let [first, second] = [0, 1].map(Device::Gamepad);
        let expected = [
            KeyDown(first, PadA),
            KeyDown(second, PadA),
            KeyUp(first, PadA),
            PadUnplugged(first),
            KeyDown(first, PadB),
        ];
        assert_eq!(events, expected);
    }
}
