//! Tells the console what has changed on each device.

use std::collections::BTreeSet;

use crate::engine::{Event, Key};
use crate::machine::gamepad::{DeviceId, Roster};

pub struct Reporter {
    roster: Roster,
    send: Box<dyn Fn(Event) + Send>,
}

impl Reporter {
    pub fn new(send: impl Fn(Event) + Send + 'static) -> Self {
        Self {
            roster: Roster::default(),
            send: Box::new(send),
        }
    }

    pub fn hold(&mut self, id: DeviceId, keys: BTreeSet<Key>) {
        self.roster.hold(id, keys).into_iter().for_each(&self.send);
    }

    pub fn unplug(&mut self, id: DeviceId) {
        self.roster.unplug(id).into_iter().for_each(&self.send);
    }
}
