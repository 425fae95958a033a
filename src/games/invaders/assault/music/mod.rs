//! One tune for the flight, and one for the bosses.

mod boss;
mod flight;

pub use boss::TUNE as BOSS;
pub use flight::TUNE as FLIGHT;
