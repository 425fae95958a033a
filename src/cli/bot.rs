//! `framecade bot`

use serde_json::json;

use super::output::{self, Outcome};
use super::play::GameArguments;
use crate::engine::TICKS_PER_SECOND;
use crate::headless::{Error, State, files};
use crate::playthrough::{Autoplay, Playthrough};
use crate::script::{MOST_FILE_BYTES, MOST_TICKS};

/// Let the bot play without a window, and print the last state
#[derive(clap::Args)]
#[command(after_help = "Examples:
  framecade bot 2048 --seed 5
  framecade bot tetris --mode sprint --record sprint.play")]
#[command(mut_arg("seed", |flag| flag.help("The number that decides the pieces, tiles and bombs [default: 0]")))]
pub struct Arguments {
    #[command(flatten)]
    game: GameArguments,
    /// Stop after this many ticks, if the game has not ended
    #[arg(long, value_name = "N", default_value_t = 3600 * TICKS_PER_SECOND)]
    #[arg(value_parser = clap::value_parser!(u32).range(..=i64::from(MOST_TICKS)))]
    ticks: u32,
}

impl Arguments {
    pub fn execute(self) -> Result<Outcome, Error> {
        let record = self.game.record.as_deref();
        let mut autoplay = Autoplay::new(Playthrough::begin(self.game.setup()?));
        record.map_or(Ok(()), files::ensure_writable)?;
        while !autoplay.playthrough().has_ended()
            && autoplay.playthrough().recording().ticks() < self.ticks
        {
            autoplay.tick();
        }

        let game = autoplay.playthrough();
        let file = ("file", json!(record.map(|path| path.to_string_lossy())));
        output::result(State::new([file].into_iter().chain(game.fields())))?;
        if let Some(path) = record {
            let replay = game.replay().to_string();
            if replay.len() > MOST_FILE_BYTES {
                let cause = "the replay is too long to be read again; give fewer --ticks";
                return Err(Error::cannot("write", path)(cause));
            }
            files::write(path, replay)?;
        }
        Ok(Outcome::Success)
    }
}
