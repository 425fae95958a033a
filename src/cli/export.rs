//! `framecade export`

use std::path::PathBuf;

use clap::builder::TypedValueParser;
use indicatif::{ProgressBar, ProgressStyle};

use super::completions::Suggested;
use super::output::Outcome;
use crate::console::Footage;
use crate::engine::Filter;
use crate::games::Catalog;
use crate::headless::export::{Channels, Export};
use crate::headless::{Error, Scene, files};

/// Turn a replay or script into a picture, an animation or a sound
#[derive(clap::Args)]
#[command(after_help = "Examples:
  framecade export sprint.play -o last-frame.png --scale 3
  framecade export sprint.play -o opening.gif --to 600
  framecade export sprint.play -o sound.wav --stereo")]
pub struct Arguments {
    /// A replay or script
    file: PathBuf,
    /// The file to write: .png for the last frame, .gif, .apng or .wav
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Make each pixel a square of this many
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=16))]
    scale: u32,
    /// sharp, scanlines or crt; best with a scale of 3 or more [default: sharp, or the script's `given` one]
    #[arg(long, hide_possible_values = true)]
    #[arg(value_parser = Suggested(Filter::NAMES.into()).try_map(|name| Filter::named(&name)))]
    filter: Option<Filter>,
    /// Give a .wav both channels [default: their mix, in mono]
    #[arg(long)]
    stereo: bool,
    /// The tick of the first frame
    #[arg(long, value_name = "TICK", default_value_t = 0)]
    from: u32,
    /// The tick of the last frame [default: the end]
    #[arg(long, value_name = "TICK")]
    to: Option<u32>,
}

impl Arguments {
    pub fn execute(self, catalog: Catalog) -> Result<Outcome, Error> {
        let playback = Scene::load(&self.file, catalog)?.playback;
        files::ensure_replaceable(&self.output)?;
        let length = playback.length();
        let (from, to) = (self.from, self.to.unwrap_or(length));
        let refuse = Error::cannot("export", &self.file);
        if from.max(to) > length {
            return Err(refuse(format!(
                "it ends at tick {length}, before {}",
                from.max(to)
            )));
        } else if from > to {
            return Err(refuse(format!("--from {from} comes after --to {to}")));
        }

        // It shows only on a terminal.
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%, {eta} left");
        let bar = ProgressBar::new((to - from).into());
        bar.set_style(style.expect("the template is valid"));
        let export = Export {
            filter: self.filter.unwrap_or(playback.post_process().filter),
            playback,
            ticks: from..=to,
            scale: self.scale,
            channels: if self.stereo {
                Channels::Stereo
            } else {
                Channels::Mono
            },
        };
        let written = export.write(&self.output, &|tick| bar.set_position((tick - from).into()));
        bar.finish_and_clear();
        written.map(|()| Outcome::Success)
    }
}
