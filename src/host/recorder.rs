//! `--record`: the game played last, written as it goes so that no crash loses it.

use std::path::PathBuf;
use std::sync::mpsc;

use super::captures;
use super::writer::Writer;
use crate::console::{Console, ScreenId};
use crate::engine::TICKS_PER_SECOND;
use crate::headless::{Error, files};
use crate::playthrough::Playthrough;

const WRITE_EVERY_TICKS: u32 = 4 * TICKS_PER_SECOND;

pub struct Recorder {
    path: PathBuf,
    /// The game as it was written last, and the screen that it was on.
    written: Option<(Playthrough, ScreenId)>,
}

impl Recorder {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            written: None,
        }
    }

    pub fn note(&mut self, console: &Console, writer: &Writer) {
        let Some(game) = console.game_in_play() else {
            return;
        };
        let is_due = self.written.as_ref().is_none_or(|(written, screen)| {
            let ticks = game
                .recording()
                .ticks()
                .abs_diff(written.recording().ticks());
            *screen != console.screen()
                || ticks >= WRITE_EVERY_TICKS
                || ticks > 0 && console.is_still()
        });
        if !is_due {
            return;
        }
        self.written = Some((game.clone(), console.screen()));
        // A pipe cannot take a replay back, so it gets the last one alone.
        if !files::is_special(&self.path) {
            let (path, game) = (self.path.clone(), game.clone());
            // The last write says what is wrong, if it still is.
            writer.enqueue(move |_| drop(files::write(&path, game.replay().to_string())));
        }
    }

    /// A replay that cannot go where it should goes to the data folder.
    pub fn finish(self, console: &Console, writer: &Writer) -> Result<(), Error> {
        let last = console
            .game_in_play()
            .cloned()
            .or(self.written.map(|(game, _)| game));
        let Some(game) = last else { return Ok(()) };
        let replay = game.replay().to_string();
        let (report, outcome) = mpsc::channel();
        writer.enqueue(move |_| drop(report.send(files::write(&self.path, replay))));
        (outcome.recv().unwrap_or(Ok(()))).inspect_err(|_| captures::replay(writer, game))
    }
}
