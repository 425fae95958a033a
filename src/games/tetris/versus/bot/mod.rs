//! The programs that take a seat in a match: the computer, and an outside one.

mod guest;
mod hands;
mod rival;

pub use guest::Guest;
pub use rival::Rival;
