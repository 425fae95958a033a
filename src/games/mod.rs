//! The games, and what the console may ask of one.
//!
//! A game is a pure function of its [`Setup`] and its inputs. Each has a folder with `rules`,
//! which use integers alone, and a `view`, `sounds` and `music`, which only read them.

mod bot;
mod cartridge;
mod catalog;
mod categories;
mod contest;
mod countdown;
mod field;
mod guest;
mod hud;
mod invaders;
mod layout;
mod match_music;
mod medal;
mod miniature;
mod opening;
mod player;
mod presentation;
mod result;
mod revision;
mod rules;
mod setup;
mod starter;
#[cfg(test)]
mod tests;
mod tetris;
pub mod touch;
#[cfg(test)]
pub mod trial;
mod twenty48;
mod unranked;

pub use bot::{Bot, STROLL};
pub use cartridge::{Action, ActionKind, Cartridge, ForTwo, KeySet, Mode, OwnRules};
pub use catalog::Catalog;
pub use field::{Field, field, of_each_seat};
pub use guest::{Link, Program};
pub use hud::Hud;
pub use layout::{Layout, Theme};
pub use medal::{Course, Medal, Standard};
pub use miniature::MINIATURE;
pub use opening::{InModes, Opening, OptionKind, OptionSpec, StageError, Unit, Values};
pub use player::{Player, Strength};
pub use presentation::{Comparison, Playable, Presentation, Statistic};
pub use result::{GameResult, Ranking};
pub use revision::Revision;
pub use rules::{Rules, Status};
pub use setup::{OptionChange, Setup};
pub use starter::{Started, Starter};
pub use unranked::Unranked;
pub use {
    invaders::CARTRIDGE as INVADERS, tetris::CARTRIDGE as TETRIS, twenty48::CARTRIDGE as TWENTY48,
};

/// The games that come with the program.
pub static BUILT_IN: Catalog = Catalog {
    name: "framecade",
    cartridges: &[&TETRIS, &INVADERS, &TWENTY48],
};
