//! What a script says, once it has been read.

use super::{Ending, Expectation, Recording};
use crate::engine::{Event, Pads};
use crate::games::Setup;

pub const FORMAT_VERSION: u32 = 1;
pub const MOST_TICKS: u32 = 200_000_000;

pub struct Script {
    pub subject: Subject,
    pub lines: Vec<Line>,
    /// How many ticks its steps take.
    pub ticks: u32,
}

/// What a script drives.
pub enum Subject {
    /// One game, through its actions.
    Game(Setup),
    /// The whole console, through keys and the pointer.
    Console(ConsoleSetup),
}

pub struct ConsoleSetup {
    /// The source of each new game's seed.
    pub seed: u64,
    /// The game that it opens with; without one, it opens with the launcher.
    pub game: Option<Setup>,
    pub givens: Vec<Given>,
}

/// A `given NAME VALUE` line: something that the console knows at the start.
pub struct Given {
    pub line: u32,
    pub name: String,
    pub value: String,
}

/// A step and where it came from. One line of text may make several steps.
pub struct Line {
    pub number: u32,
    pub step: Step,
}

pub enum Step {
    /// Time passes. A console script's pads are always empty.
    Hold {
        pads: Pads,
        ticks: u32,
    },
    Event(Event),
    Probe(Box<Probe>),
}

/// A step that looks at the run and does not change it.
pub enum Probe {
    Print,
    Expect(Expectation),
    Shot(String),
    End(Ending),
}

impl Script {
    /// What it holds in each tick.
    pub fn recording(&self) -> Recording {
        let mut recording = Recording::default();
        for line in &self.lines {
            if let Step::Hold { pads, ticks } = line.step {
                recording.hold(pads, ticks);
            }
        }
        recording
    }

    /// Each probe with its line number.
    pub fn probes(&self) -> impl Iterator<Item = (u32, &Probe)> {
        self.lines.iter().filter_map(|line| match &line.step {
            Step::Probe(probe) => Some((line.number, &**probe)),
            _ => None,
        })
    }
}
