//! A game inside the console: being played, being watched, or playing itself.

mod conclusion;
mod demo;
mod footage;
mod ghost;
mod keeper;
mod live;
mod logbook;
mod presses;
mod scoreboard;
pub mod split_table;
mod splits;
mod view;

pub use conclusion::Conclusion;
pub use demo::Demo;
pub use footage::{Footage, Rerun, Viewer};
pub use ghost::Ghost;
pub use live::LiveGame;
pub use presses::Presses;
pub use splits::Splits;
pub use view::{COUNT_IN_TICKS, GameView, Meter, TICKS_A_COUNT};
