//! A program's games, and the calls that run and test them.

use std::path::PathBuf;
use std::process::ExitCode;

use super::audit::audit;
use super::names::{has_twins, is_a_name};
use crate::games::{BUILT_IN, Cartridge, Catalog};
use crate::headless::golden::Check;
use crate::headless::{Error, Game};

/// A program: its name, and the games that it holds.
#[derive(Clone, Copy, Debug)]
pub struct Console(pub(crate) Catalog);

impl Console {
    /// `name` is that of the program and of its data folder, and stands over the launcher. The games
    /// are yours and any of the [`built_in`](super::built_in) ones, in the launcher's order.
    ///
    /// # Panics
    ///
    /// Unless `name` is 1 to 16 small letters, digits, `-` and `_`, and is not `framecade`; if
    /// there is no game; or if two games have one id.
    pub const fn new(name: &'static str, games: &'static [&'static Cartridge]) -> Self {
        assert!(
            is_a_name(name),
            "a console's name is 1 to 16 small letters, digits, `-` and `_`"
        );
        assert!(
            !name.eq_ignore_ascii_case("framecade"),
            "a console needs a name of its own, for its data folder"
        );
        assert!(!games.is_empty(), "a console needs a game");
        assert!(!has_twins!(games, id), "two games have one id");
        Self(Catalog {
            name,
            cartridges: games,
        })
    }

    /// All of `main`. It opens the launcher, or does what the command line says; `--help` lists the
    /// commands. In a browser it hands the games to the page, and returns at once.
    pub fn run(&self) -> ExitCode {
        #[cfg(not(target_family = "wasm"))]
        return crate::cli::run(self.0);
        #[cfg(target_family = "wasm")]
        {
            crate::browser::install(self.0);
            ExitCode::SUCCESS
        }
    }

    /// The `check` command, for a test. See [`Check::new`].
    pub fn check(&self, scenes: impl Into<PathBuf>, screenshots: impl Into<PathBuf>) -> Check {
        Check::new(scenes, screenshots).of(self.0)
    }

    /// Runs a script, and takes the game from where it ends, for a test to step and read.
    /// `"framecade 1\ngame snake\nseed 7"` is a new game.
    ///
    /// # Errors
    ///
    /// As for [`Game::from_script`].
    pub fn game(&self, script: impl AsRef<[u8]>) -> Result<Game, Error> {
        Game::after(script.as_ref(), self.0)
    }

    /// For a test: plays every mode of your games a few times, with its bot and with random presses.
    ///
    /// # Panics
    ///
    /// With the game, the tick and the cause, if it finds any of these:
    ///
    /// - The same seed and presses lead to another score, status, field, sound or picture.
    /// - A copy of a game goes another way than the original, or drawing changes a game.
    /// - `draw` or `draw_miniature` leaves a pixel unpainted.
    /// - The score or the status changes after the end.
    /// - `is_still` is true of a game in play whose picture moves.
    /// - A field has a name that a script cannot use, or that of `game`, `mode`, `tick`, `score`,
    ///   `status`, `ranked`, `file` or `request`.
    #[track_caller]
    pub fn assert_well_behaved(&self) {
        let is_ours = |game: &Cartridge| BUILT_IN.games().any(|ours| std::ptr::eq(ours, game));
        let mut theirs = self.0.games().filter(|game| !is_ours(game));
        if let Err(fault) = theirs.try_for_each(audit) {
            panic!("{fault}");
        }
    }
}
