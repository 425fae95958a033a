//! What the outside world tells the console, whether it comes from a window or from a script.

use super::{Key, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    KeyDown(Key),
    KeyUp(Key),
    /// The keyboard layout prints this character on that key.
    KeyLabel(Key, char),
    /// The mouse or a finger moved to this pixel of the frame.
    PointerMoved(Point),
    PointerDown,
    PointerUp,
    /// The system has taken a touch back, as it does a palm's.
    PointerCancelled,
    FocusLost,
    /// A gamepad went away. Its buttons have been released already.
    PadUnplugged,
}
