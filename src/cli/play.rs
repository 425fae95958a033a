//! `framecade play`

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::completions::Suggested;
use super::output::Outcome;
use super::window;
use crate::games::{CARTRIDGES, Cartridge, Setup};
use crate::headless::Error;

/// Start a game at once, or resume the unfinished one
#[derive(clap::Args)]
#[command(after_help = "Examples:
  framecade play invaders
  framecade play tetris --mode sprint --seed 7 --record sprint.play")]
pub struct Arguments {
    #[command(flatten)]
    game: GameArguments,
    #[command(flatten)]
    window: window::Arguments,
}

/// Which game to play, whoever plays it.
#[derive(clap::Args)]
pub struct GameArguments {
    #[arg(help = games_and_modes(), hide_possible_values = true)]
    #[arg(value_parser = Suggested(CARTRIDGES.iter().map(|game| game.id).collect()))]
    game: String,
    /// One of the game's modes [default: classic]
    #[arg(long, value_parser = Suggested(every_mode()), hide_possible_values = true)]
    mode: Option<String>,
    /// The number that decides the pieces, tiles and bombs; with it the game is new, and unranked
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Write the last game to this file, as a replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

impl GameArguments {
    pub fn setup(&self) -> Result<Setup, Error> {
        let seed = self.seed.unwrap_or(0);
        Setup::named(&self.game, self.mode.as_deref(), seed).map_err(Error::BadInput)
    }
}

fn every_mode() -> BTreeSet<&'static str> {
    let modes = CARTRIDGES.iter().flat_map(|game| game.modes);
    modes.map(|mode| mode.id).collect()
}

fn games_and_modes() -> String {
    let line = |cartridge: &&Cartridge| {
        let modes: Vec<_> = cartridge.modes.iter().map(|mode| mode.id).collect();
        format!("{} (modes: {})", cartridge.id, modes.join(", "))
    };
    let lines: Vec<_> = CARTRIDGES.iter().map(line).collect();
    lines.join(",\n")
}

impl Arguments {
    pub fn execute(self) -> Result<Outcome, Error> {
        let (setup, seed) = (self.game.setup()?, self.game.seed);
        (self.window).open(self.game.record, |console| console.open_game(&setup, seed))
    }
}
