//! `framecade watch`

use std::path::PathBuf;

use super::output::Outcome;
use super::window::{self, Session};
use crate::console::Start;
use crate::games::Catalog;
use crate::headless::{Error, Scene, dropped};
use crate::script::link;

/// Play a replay or script in the window, to pause, step, seek or take over
#[derive(clap::Args)]
#[command(after_help = "Examples:
  framecade watch sprint.play
  framecade watch tests/scenes/tetris/quad.play --scale 4
  framecade watch 'https://example.org/framecade/#replay=1.…'")]
pub struct Arguments {
    /// A replay or script, or a link that the browser's Share has made
    file: PathBuf,
    #[command(flatten)]
    window: window::Arguments,
}

impl Arguments {
    pub fn execute(self, catalog: Catalog) -> Result<Outcome, Error> {
        let text = self.file.to_string_lossy();
        let looks_like_a_link = text.contains("://") || text.contains(link::MARK);
        let footage = match looks_like_a_link && !self.file.exists() {
            true => dropped::open_link(&text, catalog).map_err(Error::BadInput)?,
            false => Scene::load(&self.file, catalog)?.playback.into_footage(),
        };
        (self.window).open(Session::at_a_desktop(catalog, Start::Watch(footage)))
    }
}
