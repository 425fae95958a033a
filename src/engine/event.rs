//! What the outside world tells the console, whether it comes from a window or from a script.

use super::{Key, Pads, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    KeyDown(Device, Key),
    KeyUp(Device, Key),
    /// A game script holds these actions from now on.
    Hold(Pads),
    /// The keyboard layout prints this character on that key.
    KeyLabel(Key, char),
    /// The mouse moved to this pixel of the frame.
    PointerMoved(Point),
    PointerDown,
    PointerUp,
    Finger(Finger, Touch),
    FocusLost,
    /// A gamepad went away. Its buttons have been released already.
    PadUnplugged(Device),
}

/// Tells apart the fingers that are on the screen together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finger(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Down(Spot),
    Moved(Spot),
    Up,
    /// The system has taken it back, as it does a palm's.
    Cancelled,
}

/// Where a finger is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    /// The pixel of the frame, which may be far outside it.
    pub picture: Point,
    /// That of the touchpad, if it is on that.
    pub touchpad: Option<Point>,
}

/// What a key is on, which decides whose it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Device {
    Keyboard,
    /// Counted from 0. A gamepad that is plugged in takes the lowest number that is free.
    Gamepad(usize),
}

#[cfg(test)]
impl Event {
    /// On the keyboard, or on the first gamepad.
    pub fn key_down(key: Key) -> Self {
        Self::KeyDown(first_device_with(key), key)
    }

    pub fn key_up(key: Key) -> Self {
        Self::KeyUp(first_device_with(key), key)
    }
}

#[cfg(test)]
fn first_device_with(key: Key) -> Device {
    match key.is_on_a_pad() {
        true => Device::Gamepad(0),
        false => Device::Keyboard,
    }
}
