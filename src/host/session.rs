//! A console together with its player's files.

use std::path::Path;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;
use rand::TryRng;
use rand::rngs::SysRng;

use super::Options;
use super::storage::Storage;
use crate::console::{Console, Request};
use crate::headless::{Error, Frame, files};

pub struct Session {
    pub console: Console,
    storage: Storage,
}

impl Session {
    /// `notify` gets messages for the player, from another thread.
    pub fn new(options: &Options, notify: impl Fn(String) + Send + 'static) -> Self {
        let (storage, profile) = Storage::open(options.data_dir.clone(), notify);
        let clock_seed = |_| Timestamp::now().as_nanosecond() as u64;
        let seed = SysRng.try_next_u64().unwrap_or_else(clock_seed);
        let console = Console::new(profile, seed, now().date());
        Self { console, storage }
    }

    pub fn keep_date(&mut self) {
        self.console.set_today(now().date());
    }

    /// Carries out a request that concerns files, off this thread.
    pub fn save(&self, request: Request) {
        let stamp = now().strftime("%Y%m%d-%H%M%S");
        match request {
            Request::SaveBests => self
                .storage
                .save_bests(self.console.profile().bests.clone()),
            Request::SaveScreenshot => {
                let frame = Frame::of_screen(|frame| self.console.draw(frame));
                let name = format!("framecade-{stamp}");
                (self.storage).add("screenshots", name, "png", move || frame.to_png());
            }
            Request::SaveScene(game) => {
                let name = format!("{}-{stamp}", game.setup().cartridge.id);
                (self.storage).add("scenes", name, "play", move || {
                    game.scene().to_string().into()
                });
            }
            Request::Quit | Request::ToggleFullscreen => {}
        }
    }

    /// Writes the last game to `record`, and waits for every file to be written.
    pub fn finish(mut self, record: Option<&Path>) -> Result<(), Error> {
        self.console.shut_down();
        for request in self.console.take_requests() {
            self.save(request);
        }
        let Some((path, game)) = record.zip(self.console.last_game()) else {
            return Ok(());
        };
        let replay = game.replay().to_string();
        files::write(path, &replay).inspect_err(|_| {
            let name = format!("rescued-{}", game.setup().cartridge.id);
            self.storage
                .add("replays", name, "play", move || replay.into());
        })
    }
}

/// In UTC.
fn now() -> DateTime {
    Offset::UTC.to_datetime(Timestamp::now())
}
