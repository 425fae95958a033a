//! A game inside the console: being played, being watched, or playing itself.

mod demo;
mod footage;
mod keeper;
mod live;
mod presses;
mod splits;
mod view;

pub use demo::Demo;
pub use footage::{Footage, Rerun, Viewer};
pub use live::LiveGame;
pub use presses::Presses;
pub use view::{COUNT_IN_TICKS, GameView, Meter, TICKS_A_COUNT};
