//! How far ahead of the best run a timed game is.

use std::fmt::{self, Display};

use crate::console::context::Context;
use crate::engine::{Grouped, TICKS_PER_SECOND};
use crate::games::Ranking;
use crate::playthrough::Playthrough;

#[derive(Clone)]
pub struct Splits {
    ranking: Ranking,
    /// Each step of the best run's progress, and its clock then.
    rival: Vec<(u64, u32)>,
    /// The same for this game's latest step.
    own: (u64, u32),
}

/// Positive when ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    Ticks(i64),
    Points(i64),
}

impl Splits {
    /// Against the top of the game's table, if the mode is timed and the table has a top.
    pub fn new(game: &Playthrough, context: &Context) -> Option<Self> {
        let setup = Some(game.setup()).filter(|setup| setup.mode.timed && game.is_ranked())?;
        let best = context
            .profile
            .high_scores
            .table(&setup.category())
            .first()?
            .playthrough(context.catalog)
            .ok()?;
        let mut again = Playthrough::begin(best.setup().clone());
        let mut rival = vec![(0, 0)];
        for &(pads, ticks) in best.recording().runs() {
            for _ in 0..ticks {
                again.tick(pads);
                if again.rules().progress() > rival[rival.len() - 1].0 {
                    rival.push((again.rules().progress(), again.clock()));
                }
            }
        }
        Some(Self {
            ranking: setup.mode.ranking,
            rival,
            own: (game.rules().progress(), game.clock()),
        })
    }

    pub fn note(&mut self, game: &Playthrough) {
        if game.rules().progress() != self.own.0 {
            self.own = (game.rules().progress(), game.clock());
        }
    }

    /// In a race, by the latest split, or by how long the next one is overdue. Otherwise by the
    /// scores at this time.
    pub fn lead(&self, game: &Playthrough) -> Option<Lead> {
        let (progress, now) = (self.own.0, game.clock());
        if self.ranking == Ranking::Score {
            let steps = self.rival.partition_point(|&(_, clock)| clock <= now);
            let points = progress as i64 - self.rival[steps - 1].0 as i64;
            return (points != 0).then_some(Lead::Points(points));
        }
        let margin = |progress: u64, clock: u32| {
            let step = self
                .rival
                .partition_point(|&(reached, _)| reached < progress);
            let (_, theirs) = self.rival.get(step).or(self.rival.last())?;
            Some(i64::from(*theirs) - i64::from(clock))
        };
        let ticks = margin(progress, self.own.1)?.min(margin(progress + 1, now)?);
        (ticks != 0).then_some(Lead::Ticks(ticks))
    }
}

impl Lead {
    pub fn is_ahead(self) -> bool {
        matches!(self, Self::Ticks(1..) | Self::Points(1..))
    }
}

impl Display for Lead {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let side = if self.is_ahead() { "AHEAD" } else { "BEHIND" };
        match *self {
            Self::Points(points) => write!(f, "{} {side}", Grouped(points.unsigned_abs())),
            Self::Ticks(ticks) => {
                let tenths = (ticks.unsigned_abs() * 10).div_ceil(TICKS_PER_SECOND.into());
                write!(f, "{}.{} S {side}", tenths / 10, tenths % 10)
            }
        }
    }
}
