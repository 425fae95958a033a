//! The replays that a player has chosen to keep. Only the player removes one.

use std::fmt::{self, Display};
use std::sync::Arc;

use jiff::civil::Date;

use super::initials::Initials;
use crate::engine::{Digest, Seat, Seats, TICKS_PER_SECOND, Words, words};
use crate::games::{Catalog, GameResult, Player, Ranking, Setup};
use crate::playthrough::Playthrough;
use crate::script::{Script, ScriptError};

pub const MOST_KEPT: usize = 100;
/// These two also hold for a replay that is dropped on the window.
pub const MOST_REPLAY_BYTES: usize = 4 << 20;
const MOST_REPLAY_HOURS: u32 = 6;

/// Says why a replay is too much to keep or to open, if it is.
pub fn check_size(bytes: usize, ticks: u32) -> Result<(), String> {
    if bytes > MOST_REPLAY_BYTES {
        Err(format!("it is larger than {} MiB", MOST_REPLAY_BYTES >> 20))
    } else if ticks > MOST_REPLAY_HOURS * 3600 * TICKS_PER_SECOND {
        Err(format!("it is longer than {MOST_REPLAY_HOURS} hours"))
    } else {
        Ok(())
    }
}

#[derive(Clone)]
pub struct Kept {
    /// Begins with its category, and tells it from every other.
    pub name: String,
    pub setup: Setup,
    pub date: Date,
    /// A computer's seat, and an empty one, have some too, which are never shown.
    pub initials: Seats<Initials>,
    pub outcome: Outcome,
    pub replay: Arc<[u8]>,
}

/// What a list says of a game without playing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Result(GameResult),
    /// `None` is a draw.
    Winner(Option<Seat>),
}

impl Kept {
    /// The error says why it cannot be kept.
    pub fn new(game: &Playthrough, initials: Initials, date: Date) -> Result<Self, String> {
        let (setup, replay) = (game.setup(), game.replay().to_string().into_bytes());
        check_size(replay.len(), game.recording().ticks())?;
        let mut digest = Digest::EMPTY;
        digest.add_all(replay.iter().copied());
        let score = GameResult::Score(game.rules().total_score());
        Ok(Self {
            name: format!("{}-{date}-{digest}", setup.category()),
            setup: setup.clone(),
            date,
            initials: Seats([initials; 2]),
            outcome: match setup.mode.ranking {
                Ranking::Contest => Outcome::Winner(game.rules().winner()),
                _ => Outcome::Result(game.result().unwrap_or(score)),
            },
            replay: replay.into(),
        })
    }

    pub fn playthrough(&self, catalog: Catalog) -> Result<Playthrough, String> {
        let in_words = |error: ScriptError| format!("line {error}");
        let script = Script::parse(&self.replay, catalog).map_err(in_words)?;
        check_size(self.replay.len(), script.ticks)?;
        Playthrough::from_script(&script).map_err(in_words)
    }

    pub fn player(&self, seat: Seat) -> Words {
        match self.setup.players[seat] {
            Player::Person => words(self.initials[seat]),
            other => words(other.name(seat)),
        }
    }

    /// Such as `ZOE`, `ZOE & MAX` or `ZOE vs CPU 3`.
    pub fn players(&self) -> impl Display {
        let [first, second] = Seat::ALL.map(|seat| self.player(seat));
        fmt::from_fn(move |f| match self.outcome {
            _ if !self.setup.is_for_two() => write!(f, "{first}"),
            Outcome::Winner(_) => write!(f, "{first} vs {second}"),
            Outcome::Result(_) => write!(f, "{first} & {second}"),
        })
    }

    /// A few words on how it ended, with the winner as `name` calls them.
    pub fn summary(&self, name: impl Fn(Seat) -> Words) -> Words {
        match (self.outcome, self.setup.mode.ranking) {
            (Outcome::Result(GameResult::Score(_)), Ranking::Time) => words("no time"),
            (Outcome::Result(result), _) => words(result),
            (Outcome::Winner(Some(seat)), _) => words(format_args!("{} won", name(seat))),
            (Outcome::Winner(None), _) => words("a draw"),
        }
    }
}
