//! Turning a script into a picture, an animation or a sound.

mod animation;
mod film;
mod wav;

use std::io;
use std::ops::RangeInclusive;
use std::path::Path;

use super::playback::Playback;
use super::{Error, Frame, Scene, files};
use crate::console::Footage;
use crate::engine::{Filter, Rotation, TICKS_PER_SECOND, choose};
use crate::games::Catalog;

const CLIP_TICKS: u32 = 15 * TICKS_PER_SECOND;
const CLIP_SCALE: u32 = 2;

#[derive(Clone, Copy)]
enum Format {
    Png,
    Gif,
    Apng,
    Wav,
}

impl Format {
    fn of(path: &Path) -> Result<Self, Error> {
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
    /// A replay's last moments.
    pub fn clip(replay: &str, catalog: Catalog) -> Result<Self, Error> {
        let playback = Scene::parse(Path::new("replay"), replay.as_bytes(), catalog)?.playback;
        let end = playback.length();
        Ok(Self {
            playback,
            ticks: end.saturating_sub(CLIP_TICKS)..=end,
            scale: CLIP_SCALE,
            filter: Filter::Sharp,
            channels: Channels::Mono,
        })
    }

    pub fn to_gif(&self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        animation::gif(self, &mut bytes, &|_| {}).map(|()| bytes)
    }

    /// Calls `on_progress` with the tick that it has reached.
    pub fn write(mut self, path: &Path, on_progress: &dyn Fn(u32)) -> Result<(), Error> {
        match Format::of(path)? {
            Format::Png => {
                self.playback.skip_to(*self.ticks.end());
                self.enlarged(&self.playback.frame()).save_png(path)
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
