//! `framecade bot`

use std::time::{Duration, Instant};

use super::output::{self, Outcome};
use super::play::GameArguments;
use crate::engine::{Seats, TICKS_PER_SECOND};
use crate::games::{Catalog, Player, Setup, Strength, field};
use crate::headless::{Error, State, files};
use crate::playthrough::{Autoplay, Playthrough};
use crate::script::{MOST_FILE_BYTES, MOST_TICKS};

/// Let the bot play without a window, and print the last state
#[derive(clap::Args)]
#[command(after_help = "Examples:
  framecade bot 2048 --seed 5
  framecade bot tetris --mode versus --strength 5,3
  framecade bot tetris --mode sprint --record sprint.play")]
#[command(mut_arg("seed", |flag| flag.help("The number that decides all that is left to chance [default: 0]")))]
pub struct Arguments {
    #[command(flatten)]
    game: GameArguments,
    /// Stop after this many ticks, if the game has not ended
    #[arg(long, value_name = "N", default_value_t = 3600 * TICKS_PER_SECOND)]
    #[arg(value_parser = clap::value_parser!(u32).range(..=i64::from(MOST_TICKS)))]
    ticks: u32,
    /// In a mode for two, each seat's strength from 1 to 5, or one for both [default: 5]
    ///
    /// Where one may also play alone, a single strength plays alone.
    #[arg(long, value_name = "A,B", value_parser = strengths)]
    strength: Option<(Strength, Option<Strength>)>,
    /// Set one of the game's options, as in `rounds=5`
    #[arg(long, value_name = "NAME=VALUE")]
    option: Vec<String>,
    /// Also print how long the slowest tick took
    #[arg(long)]
    timing: bool,
}

fn strengths(text: &str) -> Result<(Strength, Option<Strength>), String> {
    let parse = |word: &str| Strength::parse(word.trim());
    match text.split_once(',') {
        Some((first, second)) => Ok((parse(first)?, Some(parse(second)?))),
        None => Ok((parse(text)?, None)),
    }
}

impl Arguments {
    fn setup(&self, catalog: Catalog) -> Result<Setup, Error> {
        let mut setup = self.game.setup(catalog)?;
        if setup.mode.for_two.is_some() {
            let (first, second) = self.strength.unwrap_or((Strength::STRONGEST, None));
            if second.is_some() {
                setup.open_second_seat();
            }
            for (seat, &strength) in Seats([first, second.unwrap_or(first)]).each() {
                if setup.players[seat] == Player::Person {
                    setup.seat_bot(seat, Player::Computer(strength));
                }
            }
        } else if self.strength.is_some() {
            let cause = format!(
                "--strength needs a mode for two, which {} is not",
                setup.mode.id
            );
            return Err(Error::BadInput(cause));
        }
        for option in &self.option {
            (option
                .split_once('=')
                .ok_or_else(|| format!("expected NAME=VALUE, not `{option}`")))
            .and_then(|(name, value)| setup.set_by_name(name, value))
            .map_err(|cause| Error::BadInput(format!("--option: {cause}")))?;
        }
        Ok(setup)
    }

    pub fn execute(self, catalog: Catalog) -> Result<Outcome, Error> {
        let game = Playthrough::begin(self.setup(catalog)?);
        let record = self.game.record.as_deref();
        if let Some(path) = record {
            files::ensure_writable(path, catalog)?;
        }
        // While a guest thinks, ticks take as long as they would in a window.
        let guest = self
            .game
            .start_opponent(Duration::from_secs(1) / TICKS_PER_SECOND)?;
        let mut autoplay = Autoplay::with_guest(game, guest.as_deref());
        let mut slowest = Duration::ZERO;
        while !autoplay.playthrough().has_ended()
            && autoplay.playthrough().recording().ticks() < self.ticks
        {
            let began = self.timing.then(Instant::now);
            autoplay.tick();
            slowest = began.map_or(slowest, |began| began.elapsed().max(slowest));
        }

        let game = autoplay.playthrough();
        let file = field("file", record.map(|path| path.to_string_lossy()));
        let timing =
            (self.timing).then(|| field("slowest_tick_microseconds", slowest.as_micros() as u64));
        output::result(State::new(
            [file].into_iter().chain(game.fields()).chain(timing),
        ))?;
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
