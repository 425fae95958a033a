//! Everything that works without a display: running scripts, checking golden images, exporting,
//! and the library's API.

mod error;
pub mod export;
pub mod files;
mod frame;
mod game;
pub mod golden;
mod run;
mod state;

pub use error::Error;
pub use frame::Frame;
pub use game::Game;
pub use run::{Finding, Scene, run_script};
pub use state::State;
