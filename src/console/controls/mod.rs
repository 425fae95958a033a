//! From keys, fingers and the pointer to the console's commands and a game's actions.

mod bindings;
mod command;
mod fingers;
mod gesture;
mod mash_guard;
mod pad_queue;
mod panels;
mod reader;
mod seating;
mod state;

pub use bindings::{Bindings, Control};
pub use command::{Command, Scope};
pub use fingers::{Button, Fingers, Role};
pub use gesture::Gesture;
pub use mash_guard::MashGuard;
pub use pad_queue::PadQueue;
pub use panels::{Panels, SWITCHES};
pub use reader::GestureReader;
pub use seating::{Seating, Station};
pub use state::{Controls, Grip, Label};
