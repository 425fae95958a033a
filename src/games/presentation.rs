//! How a game shows itself: in pictures, sound, words, and the state that scripts read.

use std::borrow::Cow;

use dyn_clone::DynClone;
use serde::Serialize;
use serde_json::{Value, json};

use super::{GameResult, Player, Ranking, Rules, Status};
use crate::engine::cue::{Cue, Danger, Tune};
use crate::engine::palette::NIGHT;
use crate::engine::{Backdrop, Canvas, Look, Rect, Seat, Seats};

/// The size of a game's picture in the launcher.
pub const MINIATURE: Rect = Rect::new(0, 0, 96, 120);

/// A named part of the state that scripts print and check.
pub type Field = (Cow<'static, str>, Value);

pub fn field(name: &'static str, value: impl Serialize) -> Field {
    (name.into(), json!(value))
}

/// Each seat's fields, under its prefix.
pub fn of_each_seat(seats: &[Seat], fields: impl Fn(Seat) -> Vec<Field>) -> Vec<Field> {
    let of_seat = |&seat: &Seat| {
        let prefixed = move |(name, value): Field| (Cow::from(seat.prefix()) + name, value);
        fields(seat).into_iter().map(prefixed)
    };
    seats.iter().flat_map(of_seat).collect()
}

/// A label and a figure for the results screen.
pub type Statistic = (&'static str, String);

/// The same, with a figure for each seat.
pub type Comparison = (&'static str, Seats<String>);

/// It only reads the rules, so it may change from one release to the next.
pub trait Presentation: Rules {
    /// Paints every pixel of the screen, leaving room for the cartridge's `Layout`.
    fn draw(&self, canvas: &mut Canvas, hud: &Hud);

    /// Paints every pixel of [`MINIATURE`].
    fn draw_miniature(&self, canvas: &mut Canvas, _: Look) {
        canvas.clear(NIGHT);
    }

    /// Its present scenery, for the console's screens about this game.
    fn backdrop(&self) -> Option<&'static Backdrop> {
        None
    }

    /// Whether ticks with nothing held would change nothing that anyone can see.
    fn is_still(&self) -> bool {
        self.status() != Status::Playing
    }

    /// Calls `play` for each sound of the latest tick.
    fn cues(&self, _play: &mut dyn FnMut(Cue)) {}

    /// The tune that goes with play.
    fn music(&self) -> Option<&'static Tune> {
        None
    }

    /// What the tune hurries by.
    fn danger(&self) -> Danger {
        Danger::NONE
    }

    /// A few words on why the game is won or over.
    fn verdict(&self) -> &'static str {
        ""
    }

    fn statistics(&self) -> Vec<Statistic> {
        Vec::new()
    }

    /// In place of the statistics, in a game for two. In a contest the first is what decides it.
    fn comparisons(&self) -> Vec<Comparison> {
        Vec::new()
    }

    /// How far a race has come, in the unit of its splits.
    fn headway(&self) -> u64 {
        self.progress()
    }

    /// What a career adds up over all games, and how many of them this game has.
    fn tally(&self) -> (&'static str, u64) {
        ("points", self.total_score())
    }

    /// The game's own part of the state. Scripts rely on these names.
    fn fields(&self) -> Vec<Field> {
        Vec::new()
    }
}

/// A game in progress. Rewinding and seeking keep copies of it.
pub trait Playable: Presentation + DynClone {}

impl<T: Presentation + Clone> Playable for T {}

dyn_clone::clone_trait_object!(Playable);

/// What a view shows that its rules do not know.
pub struct Hud {
    pub mode_name: &'static str,
    pub ranking: Ranking,
    pub is_timed: bool,
    pub best: Option<GameResult>,
    pub players: Seats<Player>,
    pub look: Look,
}
