//! From keys and the pointer to the console's commands and a game's actions.

mod command;
mod gesture;
mod keyboard;
mod pad_queue;

pub use command::Command;
pub use gesture::{Gesture, Gestures};
pub use keyboard::{Control, Keyboard, Label};
pub use pad_queue::PadQueue;
