//! Merges all devices into one player: a key is down while any of them holds it.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::{Event, Key};

/// Tells apart the devices that are plugged in together.
pub type DeviceId = usize;

pub struct Player {
    held_by: BTreeMap<DeviceId, BTreeSet<Key>>,
    send: Box<dyn Fn(Event) + Send>,
}

impl Player {
    pub fn new(send: impl Fn(Event) + Send + 'static) -> Self {
        Self {
            held_by: BTreeMap::new(),
            send: Box::new(send),
        }
    }

    /// The device now holds these keys and no others.
    pub fn hold(&mut self, device: DeviceId, keys: BTreeSet<Key>) {
        let before = self.held();
        self.held_by.insert(device, keys);
        let after = self.held();
        let released = before.difference(&after).copied().map(Event::KeyUp);
        let pressed = after.difference(&before).copied().map(Event::KeyDown);
        released.chain(pressed).for_each(&self.send);
    }

    pub fn unplug(&mut self, device: DeviceId) {
        self.hold(device, BTreeSet::new());
        self.held_by.remove(&device);
        (self.send)(Event::PadUnplugged);
    }

    fn held(&self) -> BTreeSet<Key> {
        self.held_by.values().flatten().copied().collect()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use Event::{KeyDown, KeyUp, PadUnplugged};
    use Key::{PadA, PadB, PadLeft, PadRight};

    fn events(play: impl FnOnce(&mut Player)) -> Vec<Event> {
        let (sender, receiver) = mpsc::channel();
        play(&mut Player::new(move |event| sender.send(event).unwrap()));
        receiver.try_iter().collect()
    }

    #[test]
    fn the_old_direction_is_released_before_the_new_one_is_pressed() {
        let events = events(|player| {
            player.hold(0, [PadRight].into());
            player.hold(0, [PadLeft].into());
        });
        assert_eq!(
            events,
            [KeyDown(PadRight), KeyUp(PadRight), KeyDown(PadLeft)]
        );
    }

    #[test]
    fn unplugging_first_releases_what_no_other_pad_holds() {
        let events = events(|player| {
            player.hold(0, [PadA, PadB].into());
            player.hold(1, [PadB].into());
            player.unplug(0);
            player.hold(1, [].into());
        });
        assert_eq!(
            events,
            [
                KeyDown(PadA),
                KeyDown(PadB),
                KeyUp(PadA),
                PadUnplugged,
                KeyUp(PadB)
            ]
        );
    }

    #[test]
    fn a_pad_that_is_plugged_in_again_works() {
        let events = events(|player| {
            player.hold(0, [PadA].into());
            player.unplug(0);
            player.hold(0, [PadA].into());
        });
        assert_eq!(
            events,
            [KeyDown(PadA), KeyUp(PadA), PadUnplugged, KeyDown(PadA)]
        );
    }
}
