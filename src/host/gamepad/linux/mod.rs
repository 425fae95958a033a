//! Gamepads straight from the kernel's event devices, which needs no system library. One thread
//! sleeps until a device appears, and one for each pad sleeps until that pad moves.

mod nodes;
mod pad;

use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::thread;

use super::kernel::Abilities;
use super::reporter::Reporter;
use crate::machine::gamepad::DeviceId;
use nodes::Nodes;
use pad::Pad;
#[cfg(test)]
pub use pad::report;

const FOLDER: &str = "/dev/input";

pub fn run(reporter: Reporter) -> io::Result<()> {
    let reporter = Arc::new(Mutex::new(reporter));
    let mut nodes = Nodes::new(Path::new(FOLDER))?;
    let mut next_id = 0;
    loop {
        for node in nodes.open_new(|path| evdev::Device::open(path)) {
            let abilities = Abilities::of(&node);
            if abilities.is_pad() {
                let (id, reporter) = (next_id, Arc::clone(&reporter));
                next_id += 1;
                let thread = thread::Builder::new().name("gamepad".into());
                thread.spawn(move || follow(node, Pad::new(&abilities), id, &reporter))?;
            }
        }
        nodes.wait()?;
    }
}

/// The name of each pad that is plugged in. A device that we may not open could be one.
pub fn describe() -> Vec<String> {
    let opened = Nodes::new(Path::new(FOLDER))
        .map(|mut nodes| nodes.open_new(|path| Ok(evdev::Device::open(path))));
    let (mut lines, mut closed) = (Vec::new(), 0);
    for node in opened.unwrap_or_default() {
        match node {
            Ok(node) if Abilities::of(&node).is_pad() => {
                lines.push(node.name().unwrap_or("a pad without a name").to_owned())
            }
            Ok(_) => {}
            Err(_) => closed += 1,
        }
    }
    if lines.is_empty() && closed > 0 {
        lines.push(format!(
            "none; if one is among the {closed} closed devices in {FOLDER}, join the group `input`"
        ));
    }
    lines
}

/// Passes on what a pad does until it is unplugged.
fn follow(mut node: evdev::Device, mut pad: Pad, id: DeviceId, reporter: &Mutex<Reporter>) {
    loop {
        let events = node.fetch_events();
        let Ok(mut reporter) = reporter.lock() else {
            return;
        };
        match events {
            Ok(events) => (events.filter_map(|event| pad.apply(event)))
                .for_each(|keys| reporter.hold(id, keys)),
            Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
            Err(_) => return reporter.unplug(id),
        }
    }
}
