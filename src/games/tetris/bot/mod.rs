//! The bot of the games for one, and the search for places that other bots share with it.

pub mod field;
pub mod reach;
mod room;
mod stacker;

pub use stacker::Stacker;
