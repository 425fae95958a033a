//! From keys and the pointer to the console's commands and a game's actions.

mod bindings;
mod command;
mod gesture;
mod hammering;
mod keyboard;
mod pad_queue;

pub use bindings::{Bindings, Control};
pub use command::{Command, Scope};
pub use gesture::{Gesture, Gestures};
pub use hammering::Hammering;
pub use keyboard::{Keyboard, Label};
pub use pad_queue::PadQueue;
