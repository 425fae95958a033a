//! `framecade watch`

use std::path::PathBuf;

use super::output::Outcome;
use super::window::{self, Session};
use crate::console::Start;
use crate::games::BUILT_IN;
use crate::headless::{Error, Scene};

/// Play a replay or script in the window, to pause, step, seek or take over
#[derive(clap::Args)]
#[command(after_help = "Examples:
  framecade watch sprint.play
  framecade watch tests/scenes/tetris/quad.play --scale 4")]
pub struct Arguments {
    /// A replay or script
    file: PathBuf,
    #[command(flatten)]
    window: window::Arguments,
}

impl Arguments {
    pub fn execute(self) -> Result<Outcome, Error> {
        let playback = Scene::load(&self.file, BUILT_IN)?.playback;
        (self.window).open(Session::at_a_desktop(Start::Watch(playback.into_footage())))
    }
}
