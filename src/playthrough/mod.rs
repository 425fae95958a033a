//! Playing one game, by hand or by bot, and keeping its recording.

mod autoplay;
mod bots;
mod game;
#[cfg(test)]
mod pacesetters;

pub use autoplay::Autoplay;
pub use bots::Bots;
pub use game::Playthrough;
