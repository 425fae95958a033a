//! Gamepads through gilrs, which knows most models from SDL's controller database.

mod mapping;
mod names;

use std::collections::HashMap;
use std::time::{Duration, Instant};

use gilrs::{EventType, Gilrs, GilrsBuilder};

use super::reporter::Reporter;
use crate::machine::gamepad::{DeviceId, Element, PadState};
#[cfg(all(test, target_os = "linux"))]
pub use mapping::tests::report;
use mapping::{Input, Mapping};

/// How long `describe` gives the system to announce its pads.
const DISCOVERY_TIME: Duration = Duration::from_millis(300);

fn connect() -> Option<Gilrs> {
    // The filters would add a second dead zone, and force feedback a thread that never rests.
    let builder = GilrsBuilder::new().with_default_filters(false);
    builder.with_force_feedback(false).build().ok()
}

/// The name of each pad that is plugged in.
pub fn describe() -> Vec<String> {
    let Some(mut gilrs) = connect() else {
        return Vec::new();
    };
    discover(|patience| _ = gilrs.next_event_blocking(Some(patience)));
    (gilrs.gamepads().map(|(_, pad)| pad.name().to_owned())).collect()
}

/// On macOS gilrs starts with no pads, and learns of each from an event that comes a moment later.
fn discover(mut take_event: impl FnMut(Duration)) {
    let started = Instant::now();
    while let Some(patience) = DISCOVERY_TIME.checked_sub(started.elapsed()) {
        take_event(patience);
    }
}

pub fn run(reporter: Reporter) {
    let Some(mut gilrs) = connect() else {
        return;
    };
    let (mut pads, mut mappings) = (Pads::new(reporter), HashMap::new());
    loop {
        // It also wakes for things that make no event.
        let mut next = gilrs.next_event_blocking(None);
        while let Some(gilrs::Event { id, event, .. }) = next {
            if event == EventType::Disconnected {
                mappings.remove(&id);
                pads.unplug(id.into());
            } else if let Some(input) = Input::of(event) {
                let mapping =
                    (mappings.entry(id)).or_insert_with(|| Mapping::of(gilrs.gamepad(id)));
                if let Some((element, value)) = mapping.translate(input) {
                    pads.set(id.into(), element, value);
                }
            }
            next = gilrs.next_event();
        }
        pads.settle();
    }
}

/// Puts a pad's reports together again, which gilrs hands out one element at a time. A stick that
/// is let go in a corner would seem to pass through up.
struct Pads {
    reporter: Reporter,
    devices: HashMap<DeviceId, PadState>,
    /// What has moved since the last settling.
    moved: Vec<(DeviceId, Element)>,
}

impl Pads {
    fn new(reporter: Reporter) -> Self {
        Self {
            reporter,
            devices: HashMap::new(),
            moved: Vec::new(),
        }
    }

    fn set(&mut self, id: DeviceId, element: Element, value: f32) {
        // No element is in one report twice.
        if self.moved.contains(&(id, element)) {
            self.settle();
        }
        self.devices.entry(id).or_default().set(element, value);
        self.moved.push((id, element));
    }

    fn settle(&mut self) {
        for (id, _) in self.moved.drain(..) {
            self.reporter
                .hold(id, self.devices.entry(id).or_default().settle());
        }
    }

    fn unplug(&mut self, id: DeviceId) {
        self.settle();
        self.devices.remove(&id);
        self.reporter.unplug(id);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Key;

    #[test]
    fn discovery_hears_of_every_pad_and_ends_though_one_never_keeps_still() {
        let mut events = ["first pad", "jitter", "second pad"].into_iter();
        let mut heard = std::collections::BTreeSet::new();
        discover(|_| _ = heard.insert(events.next().unwrap_or("jitter")));
        assert!(heard.contains("first pad") && heard.contains("second pad"));
    }

    #[test]
    fn a_corner_that_is_let_go_is_not_up_and_a_quick_tap_is_not_lost() {
        use crate::engine::Event;
        let (send, heard) = std::sync::mpsc::channel();
        let mut pads = Pads::new(Reporter::new(move |event| send.send(event).unwrap()));
        for tilt in [-1.0, 0.0] {
            pads.set(0, Element::StickX, tilt);
            pads.set(0, Element::StickY, tilt);
        }
        pads.settle();
        assert!(
            heard
                .try_iter()
                .eq([Event::key_down(Key::PadLeft), Event::key_up(Key::PadLeft)])
        );
    }
}
