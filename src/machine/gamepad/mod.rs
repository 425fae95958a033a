//! Gamepads, joysticks and arcade encoders as the console's keys.
//!
//! A front end names each of a device's inputs as an [`Element`], a [`PadState`] works out which
//! keys they hold, and the [`Roster`] merges all devices into one stream of events.

pub mod numbered;
mod roster;
mod state;
mod stick;

pub use roster::{DeviceId, Roster};
pub use state::{Element, PadState};
