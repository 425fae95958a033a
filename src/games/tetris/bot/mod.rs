//! The programs that play: one for the games alone, the computer of a match, and an outside one.

mod field;
mod guest;
mod hands;
mod reach;
mod rival;
mod room;
mod stacker;

pub use field::Field;
pub use guest::Guest;
pub use rival::Rival;
pub use stacker::Stacker;
