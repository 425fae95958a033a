//! A console together with its player's files.

use std::path::Path;

use jiff::Timestamp;
use rand::TryRng;
use rand::rngs::SysRng;

use super::Options;
use crate::console::{Console, Request};
use crate::headless::{Error, Frame, files};
use crate::storage::{Places, Storage, now};

pub struct Session {
    pub console: Console,
    storage: Storage,
}

impl Session {
    /// `notify` gets messages for the player, from another thread.
    pub fn new(options: &Options, notify: impl Fn(String) + Send + 'static) -> Self {
        let (storage, profile) =
            Storage::open(Places::new(options.data_dir.clone()), options.user, notify);
        let clock_seed = |_| Timestamp::now().as_nanosecond() as u64;
        let seed = SysRng.try_next_u64().unwrap_or_else(clock_seed);
        let mut console = Console::new(profile, seed, now().date());
        if options.mute {
            console.mute();
        }
        Self { console, storage }
    }

    pub fn keep_date(&mut self) {
        self.console.set_today(now().date());
    }

    /// Carries out a request that concerns files, off this thread.
    pub fn save(&self, request: Request) {
        match request {
            Request::Store(change) => self.storage.apply(change),
            Request::Screenshot => {
                let frame = Frame::of_screen(|frame| self.console.draw(frame));
                self.storage.add_screenshot(frame);
            }
            Request::Quit | Request::ToggleFullscreen | Request::SetFullscreen(_) => {}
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
        let written = files::write(path, game.replay().to_string());
        written.inspect_err(|_| self.storage.rescue(game.clone()))
    }
}
