//! Turning a script into a picture, an animation or a sound.

mod animation;
mod film;
mod wav;

use std::ops::RangeInclusive;
use std::path::Path;

use super::run::frame_of;
use super::{Error, Frame, files};
use crate::console::Footage;
use crate::engine::{Filter, Rotation, choose};
use crate::headless::playback::Playback;

#[derive(Clone, Copy)]
pub enum Format {
    Png,
    Gif,
    Apng,
    Wav,
}

impl Format {
    pub fn of(path: &Path) -> Result<Self, Error> {
        let formats = [
            ("png", Self::Png),
            ("gif", Self::Gif),
            ("apng", Self::Apng),
            ("wav", Self::Wav),
        ];
        let ending = path.extension().unwrap_or_default().to_string_lossy();
        let found = choose("file ending", &ending, formats, |(name, _)| *name);
        (found.map(|(_, format)| format)).map_err(Error::cannot("export", path))
    }
}

/// Of a sound.
#[derive(Clone, Copy)]
pub enum Channels {
    Mono = 1,
    Stereo = 2,
}

pub struct Export {
    pub playback: Playback,
    /// The ticks of the first and the last frame.
    pub ticks: RangeInclusive<u32>,
    pub scale: u32,
    pub filter: Filter,
    pub channels: Channels,
}

impl Export {
    /// Calls `on_progress` with the tick that it has reached.
    pub fn write(mut self, path: &Path, on_progress: &dyn Fn(u32)) -> Result<(), Error> {
        match Format::of(path)? {
            Format::Png => {
                self.playback.skip_to(*self.ticks.end());
                self.enlarged(&frame_of(&self.playback)).save_png(path)
            }
            Format::Gif => files::stream(path, |out| animation::gif(&self, out, on_progress)),
            Format::Apng => files::stream(path, |out| animation::apng(&self, out, on_progress)),
            Format::Wav => files::stream(path, |out| wav::write(self, out, on_progress)),
        }
    }

    /// An export is upright, however the screen is mounted.
    fn enlarged(&self, frame: &Frame) -> Frame {
        frame.processed(self.filter, Rotation::None, self.scale)
    }
}
