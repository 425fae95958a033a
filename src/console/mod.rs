//! The console: its screens, controls and scores, with no window, clock or disk.
//!
//! Events and ticks go in; frames, cues, [`Request`]s and [`Change`]s come out. So every screen
//! runs in a test.

mod attendant;
mod boot;
mod border;
mod brand;
mod browser;
pub mod career;
mod censor;
mod change;
mod context;
mod controls;
mod fields;
#[cfg(any(test, feature = "window"))]
mod fittings;
mod fixed_keys;
mod game;
pub mod high_scores;
mod hours;
mod initials;
pub mod kept;
#[cfg(not(target_family = "wasm"))]
pub mod kiosk;
mod last_played;
pub mod ledger;
mod music;
mod outbox;
mod policy;
mod profile;
mod saved;
mod screens;
pub mod settings;
mod shell;
mod sounds;
#[cfg(test)]
mod tests;
mod till;
mod touchpad;
mod widgets;

pub use boot::Boot;
pub use border::MENUS as MENUS_BORDER;
pub use censor::Censor;
pub use change::{Change, Removal};
#[cfg(feature = "window")]
pub use fittings::Fitting;
pub use game::{Footage, Rerun, Viewer};
pub use last_played::LastPlayed;
pub use outbox::Request;
#[cfg(feature = "window")]
pub use policy::Venue;
pub use policy::{Policy, Right};
pub use profile::Profile;
pub use saved::Saved;
#[cfg(any(test, feature = "window"))]
pub use screens::ScreenId;
pub use screens::Start;
pub use shell::{Console, NEEDS_A_GAME};
pub use touchpad::Touchpad;
pub use widgets::Gauges;
