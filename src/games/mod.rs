//! The games, and what the console may ask of one.
//!
//! A game is a pure function of its [`Setup`] and its inputs. Each has a folder with `rules`,
//! which use integers alone, and a `view` and `sounds`, which only read them.

mod bot;
mod cartridge;
mod game;
mod invaders;
mod setup;
mod tetris;
#[cfg(test)]
mod trial;
mod twenty48;

pub use bot::Bot;
pub use cartridge::{ActionSpec, Cartridge, Layout, Mode, OptionKind, OptionSpec, Ranking, Touch};
pub use game::{Feat, Field, Game, Hud, MINIATURE, Statistic, Status};
pub use setup::{Setup, StageError, Started};

/// Every game, in the launcher's order.
pub static CARTRIDGES: &[&Cartridge] = &[
    &tetris::CARTRIDGE,
    &invaders::CARTRIDGE,
    &twenty48::CARTRIDGE,
];
