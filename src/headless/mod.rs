//! Everything that works without a display: running scripts, checking golden images, exporting,
//! and the library's API.

pub mod dropped;
mod error;
pub mod export;
mod failure;
pub mod files;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod frame;
mod game;
mod givens;
pub mod golden;
mod playback;
mod run;
mod state;
#[cfg(not(target_family = "wasm"))]
pub mod stream;

pub use error::{Error, panic_message};
#[cfg(not(target_family = "wasm"))]
pub use folder::Folder;
pub use frame::Frame;
pub use game::Game;
pub use run::{Finding, Scene, run_script};
pub use state::State;
