//! How a timed game compares with a rival's: from moment to moment, and at each mark of a race.

use std::fmt::{self, Display};

use super::footage::{Footage, Rerun};
use crate::engine::{Grouped, TICKS_PER_SECOND};
use crate::games::{Course, GameResult, Ranking};
use crate::playthrough::Playthrough;

/// When a game got where.
#[derive(Clone)]
pub struct Trace {
    /// Each step of its progress, and its clock then.
    steps: Vec<(u64, u32)>,
    /// Its clock at each mark of the course that it has passed.
    splits: Vec<u32>,
    course: Option<Course>,
    pub result: Option<GameResult>,
}

impl Trace {
    pub fn of(rerun: &Rerun) -> Self {
        let mut rerun = rerun.rewound();
        let setup = rerun.playthrough().setup();
        let mut trace = Self {
            steps: vec![(0, 0)],
            splits: Vec::new(),
            course: setup.standard().and_then(|standard| standard.course),
            result: None,
        };
        for tick in 0..=rerun.length() {
            rerun.skip_to(tick);
            trace.note(rerun.playthrough());
        }
        trace
    }

    /// The game may have been rewound.
    fn note(&mut self, game: &Playthrough) {
        let (progress, now) = (game.rules().progress(), game.clock());
        (self.steps).truncate(self.steps.partition_point(|&(_, clock)| clock <= now));
        (self.splits).truncate(self.splits.partition_point(|&clock| clock <= now));
        if progress > self.latest_step().0 {
            self.steps.push((progress, now));
        }
        let headway = game.presentation().headway();
        let passed = self.marks().partition_point(|&mark| mark <= headway);
        self.splits.resize(passed.max(self.splits.len()), now);
        self.result = game.result();
    }

    fn marks(&self) -> &'static [u64] {
        self.course.map_or(&[], |course| course.marks)
    }

    fn latest_step(&self) -> (u64, u32) {
        self.steps[self.steps.len() - 1]
    }
}

#[derive(Clone)]
pub struct Splits {
    own: Trace,
    rival: Option<Trace>,
}

/// One mark of a race, and the clocks of those who have passed it.
#[derive(Clone, Copy)]
pub struct Split {
    pub mark: u64,
    pub own: Option<u32>,
    pub rival: Option<u32>,
}

/// Positive when ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    Ticks(i64),
    Points(i64),
}

impl Splits {
    /// If the mode is timed.
    pub fn new(game: &Playthrough, rival: impl FnOnce() -> Option<Trace>) -> Option<Self> {
        game.setup().mode.timed.then(|| Self {
            own: Trace::of(&Rerun::of(game)),
            rival: rival(),
        })
    }

    pub fn note(&mut self, game: &Playthrough) {
        self.own.note(game);
    }

    pub fn unit(&self) -> &'static str {
        self.own.course.map_or("", |course| course.unit)
    }

    pub fn has_a_rival(&self) -> bool {
        self.rival.is_some()
    }

    /// Without those that a staged position had passed before it began.
    pub fn each(&self) -> impl Iterator<Item = Split> + Clone {
        let split = |(index, &mark): (usize, &u64)| Split {
            mark,
            own: self.own.splits.get(index).copied(),
            rival: (self.rival.as_ref()).and_then(|rival| rival.splits.get(index).copied()),
        };
        (self.own.marks().iter().enumerate().map(split)).filter(|split| split.own != Some(0))
    }

    pub fn passed(&self) -> impl Iterator<Item = Split> {
        self.each().filter(|split| split.own.is_some())
    }

    /// In a race, by the latest step, or by how long the next one is overdue. Otherwise by the
    /// scores at this time.
    pub fn lead(&self, game: &Playthrough) -> Option<Lead> {
        let (rival, now) = (&self.rival.as_ref()?.steps, game.clock());
        let (progress, since) = self.own.latest_step();
        if game.setup().mode.ranking == Ranking::Score {
            let steps = rival.partition_point(|&(_, clock)| clock <= now);
            let points = progress as i64 - rival[steps - 1].0 as i64;
            return (points != 0).then_some(Lead::Points(points));
        }
        let has_finished = self.rival.as_ref()?.result.is_some();
        let margin = |progress: u64, clock: u32| {
            let step = rival.partition_point(|&(reached, _)| reached < progress);
            let (_, theirs) = rival.get(step).or(rival.last().filter(|_| has_finished))?;
            Some(i64::from(*theirs) - i64::from(clock))
        };
        let ticks = margin(progress, since)?.min(margin(progress + 1, now)?);
        (ticks != 0).then_some(Lead::Ticks(ticks))
    }
}

impl Split {
    /// The ticks by which it is later than the rival's.
    pub fn delay(self) -> Option<i64> {
        Some(i64::from(self.own?) - i64::from(self.rival?))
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
