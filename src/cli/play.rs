//! `framecade play`

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use clap::Command;

use super::completions::Suggested;
use super::opponent::Opponent;
use super::output::Outcome;
use super::window::{self, Session};
use crate::console::Start;
use crate::engine::Seat;
use crate::games::{Cartridge, Catalog, Mode, Player, Program, Setup};
use crate::headless::Error;

/// Start a game at once, or resume the unfinished one
#[derive(clap::Args)]
#[command(after_help = "Examples:
  framecade play invaders
  framecade play tetris --opponent './my-bot --level 3'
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
    #[arg(hide_possible_values = true)]
    game: String,
    /// One of the game's modes [default: its first]
    #[arg(long, hide_possible_values = true)]
    mode: Option<String>,
    /// The number that decides all that is left to chance; with it the game is new, and unranked
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Write the last game to this file, as a replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Seat this program in a tetris `versus`, as the second player; it speaks the Tetris Bot Protocol
    #[arg(long, value_name = "COMMAND")]
    opponent: Option<String>,
}

impl GameArguments {
    /// Tells a command that has these arguments which games and modes there are.
    pub fn offer(command: Command, catalog: Catalog) -> Command {
        let line = |game: &Cartridge| {
            let modes: Vec<_> = game.modes.iter().map(|mode| mode.id).collect();
            format!("{} (modes: {})", game.id, modes.join(", "))
        };
        let help = Vec::from_iter(catalog.games().map(line)).join(",\n");
        let games = Suggested(catalog.games().map(|game| game.id).collect());
        let modes = || catalog.games().flat_map(|game| game.modes);
        let has_a_guest_seat = modes().any(|mode| mode.has_a_guest_seat());
        let modes = Suggested(modes().map(|mode| mode.id).collect());
        command.mut_args(|argument| match argument.get_id().as_str() {
            "game" => argument.help(&help).value_parser(games.clone()),
            "mode" => argument.value_parser(modes.clone()),
            "opponent" => argument.hide(!has_a_guest_seat),
            _ => argument,
        })
    }

    pub fn setup(&self, catalog: Catalog) -> Result<Setup, Error> {
        let setup = |mode| {
            catalog
                .setup(&self.game, mode, self.seed.unwrap_or(0))
                .map_err(Error::BadInput)
        };
        let named = setup(self.mode.as_deref())?;
        if self.opponent.is_none() {
            return Ok(named);
        }
        let suits = |mode: &&Mode| {
            mode.has_a_guest_seat() && (self.mode.is_none() || mode.id == named.mode.id)
        };
        let mode = named.cartridge.modes.iter().find(suits).ok_or_else(|| {
            let (game, mode) = (named.cartridge.id, named.mode.id);
            Error::BadInput(format!(
                "--opponent: no outside program can play {game} {mode}; it is for tetris versus"
            ))
        })?;
        let mut setup = setup(Some(mode.id))?;
        setup.seat_bot(Seat::Second, Player::Guest);
        Ok(setup)
    }

    /// `patience` is how long a tick waits for a line that it expects.
    pub fn start_opponent(&self, patience: Duration) -> Result<Option<Arc<dyn Program>>, Error> {
        let start = |command| Ok(Arc::new(Opponent::start(command, patience)?) as Arc<dyn Program>);
        self.opponent.as_deref().map(start).transpose()
    }
}

impl Arguments {
    pub fn execute(self, catalog: Catalog) -> Result<Outcome, Error> {
        let (like, seed) = (self.game.setup(catalog)?.into(), self.game.seed);
        let session = Session {
            guest: self.game.start_opponent(Duration::ZERO)?,
            record: self.game.record,
            ..Session::at_a_desktop(catalog, Start::Chosen { like, seed })
        };
        self.window.open(session)
    }
}
