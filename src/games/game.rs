//! The trait that a running game implements.

use std::any::Any;
use std::fmt::{self, Display};

use dyn_clone::DynClone;
use serde_json::Value;

use super::{Ranking, Setup};
use crate::engine::Look;
use crate::engine::cue::{Cue, Tune};
use crate::engine::palette::{GREY, YELLOW};
use crate::engine::{Action, Canvas, Digest, Face, Grouped, Input, Pen, Rect, Stopwatch, panel};

/// The size of a game's picture in the launcher.
pub const MINIATURE: Rect = Rect::new(0, 0, 96, 120);

/// A named part of the state that scripts print and check.
pub type Field = (&'static str, Value);

/// A label and a figure for the results screen.
pub type Statistic = (&'static str, String);

pub trait Game: Any + DynClone + Send + Sync {
    fn tick(&mut self, input: Input);

    fn status(&self) -> Status;

    fn score(&self) -> u64;

    /// The ticks that have passed while the status was `Playing`.
    fn clock(&self) -> u32;

    /// How far a timed game has come, to compare it with another. It never falls.
    fn progress(&self) -> u64 {
        self.score()
    }

    /// Whether it goes on while the player does nothing.
    fn is_real_time(&self) -> bool {
        true
    }

    /// The action that leads from the present `Won` or `Over` back to play, if any does.
    fn way_on(&self) -> Option<Action> {
        None
    }

    /// A word for help that the player has had, such as `undo`, which makes the game unranked.
    fn aid_taken(&self) -> Option<&'static str> {
        None
    }

    /// Whether ticks with nothing held would change nothing that anyone can see.
    fn is_still(&self) -> bool;

    /// The game's own part of the state. Scripts rely on these names.
    fn fields(&self) -> Vec<Field>;

    /// Adds the position to a replay's digest. What it adds is fixed for each rules revision.
    fn digest(&self, digest: &mut Digest);

    /// A few words on why the game is won or over.
    fn verdict(&self) -> &'static str;

    fn statistics(&self) -> Vec<Statistic>;

    /// Paints every pixel of the screen, leaving room for the cartridge's `Layout`.
    fn draw(&self, canvas: &mut Canvas, hud: &Hud);

    /// Paints every pixel of [`MINIATURE`].
    fn draw_miniature(&self, canvas: &mut Canvas, look: Look);

    /// Calls `play` for each sound of the latest tick.
    fn cues(&self, play: &mut dyn FnMut(Cue));

    /// The tune that goes with play.
    fn music(&self) -> Option<&'static Tune> {
        None
    }
}

dyn_clone::clone_trait_object!(Game);

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The game goes on.
    Playing,
    /// The mode's goal is reached. Some games go on after the `continue` action.
    Won,
    /// The game is lost.
    Over,
}

impl Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Over => "over",
        })
    }
}

/// What a game is ranked by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    Score(u64),
    Ticks(u32),
}

impl Feat {
    /// What `game` has achieved so far. A race counts only once it is won.
    pub fn of(game: &dyn Game, ranking: Ranking) -> Option<Self> {
        match ranking {
            Ranking::Score => (game.score() > 0).then(|| Self::Score(game.score())),
            Ranking::Time => (game.status() == Status::Won).then(|| Self::Ticks(game.clock())),
            Ranking::Unranked => None,
        }
    }

    pub fn draw_best(best: Option<Self>, canvas: &mut Canvas, area: Rect) {
        match best {
            Some(best) => panel::readout(canvas, area, "BEST", YELLOW.base, best),
            None => panel::readout(canvas, area, "BEST", GREY, "-"),
        }
    }

    /// What files call its [`number`](Self::number).
    pub fn unit(self) -> &'static str {
        match self {
            Self::Score(_) => "score",
            Self::Ticks(_) => "ticks",
        }
    }

    pub fn number(self) -> u64 {
        match self {
            Self::Score(score) => score,
            Self::Ticks(ticks) => ticks.into(),
        }
    }

    pub fn beats(self, other: Option<Self>) -> bool {
        match (self, other) {
            (Self::Score(score), Some(Self::Score(other))) => score > other,
            (Self::Ticks(ticks), Some(Self::Ticks(other))) => ticks < other,
            _ => true,
        }
    }
}

impl Display for Feat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Score(score) => Grouped(score).fmt(f),
            Self::Ticks(ticks) => Stopwatch(ticks).fmt(f),
        }
    }
}

/// What a view shows that its game does not know.
pub struct Hud<'a> {
    pub setup: &'a Setup,
    pub best: Option<Feat>,
    pub look: Look,
}

impl Hud<'_> {
    /// The game's title at the top of `area`, and the mode's name at its bottom.
    pub fn draw_nameplate(&self, canvas: &mut Canvas, area: Rect) {
        let (cartridge, x) = (self.setup.cartridge, area.center().x);
        let mode = Pen::small(GREY).centered();
        let scale = (area.h - mode.height() - 2) / Face::Bold.height();
        canvas.text(
            Pen::title(cartridge.accent, scale),
            x,
            area.y,
            cartridge.title,
        );
        canvas.text(mode, x, area.bottom() - mode.height(), self.setup.mode.id);
    }

    pub fn draw_best(&self, canvas: &mut Canvas, area: Rect) {
        Feat::draw_best(self.best, canvas, area);
    }
}
