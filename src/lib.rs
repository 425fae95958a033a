//! Framecade is a retro game console in which a game is a pure function of its seed and its
//! inputs. This library lets a Rust test step a game, read its state and pixels, and hold any
//! frame to a golden image.
//!
//! ```
//! let mut game = framecade::Game::new("invaders", "classic", 7)?;
//! game.press("fire", 120)?;
//! assert!(game.score() > 0);
//!
//! let frame = game.frame();
//! assert_eq!((frame.width(), frame.height()), (320, 240));
//! # Ok::<(), framecade::Error>(())
//! ```
//!
//! - [`Game`] steps a game, and gives its [`Status`], [`State`] and [`Frame`].
//! - [`assert_golden`] and [`check_golden`] compare any [`Frame`] with a PNG file.
//! - [`run_script`] runs one script, and [`Check`] a folder of them, into a [`Report`].
//! - [`Compare`] gives the same report for any two PNG files, or folders of them.
//! - [`sdk`] puts a game of your own in the console.

// Other builds leave some of the dependencies idle on purpose.
#![cfg_attr(
    all(feature = "window", not(feature = "system-libs"), not(test)),
    warn(unused_crate_dependencies)
)]
#![cfg_attr(
    target_family = "wasm",
    allow(
        dead_code,
        unused_imports,
        reason = "much of `headless` is for the command line"
    )
)]

// The layers, each of which imports only those before it.
mod engine;

mod games;

mod script;

mod playthrough;

mod sound;

mod console;

mod storage;

mod machine;

mod headless;

#[cfg_attr(
    not(target_family = "wasm"),
    allow(dead_code, reason = "only a browser calls it")
)]
mod browser;

#[cfg(feature = "window")]
mod host;

#[cfg(not(target_family = "wasm"))]
mod cli;

pub mod sdk;

pub use games::Status;
pub use headless::golden::{Check, Compare, Report, assert_golden, check_golden};
pub use headless::{Error, Frame, Game, State, run_script};

/// The `framecade` program.
#[doc(hidden)]
pub fn main() -> std::process::ExitCode {
    sdk::Console(games::BUILT_IN).run()
}
