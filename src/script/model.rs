//! What a script says, once it has been read.

use super::{Ending, Expectation, Recording};
use crate::engine::{Event, Pads};
use crate::games::Setup;

pub const FORMAT_VERSION: u32 = 1;
pub const MOST_TICKS: u32 = 200_000_000;
/// How many `repeat`s may lie one inside the other.
pub const MOST_DEPTH: usize = 8;

pub struct Script {
    pub subject: Subject,
    /// As they are written: a [`Cursor`] goes round the repeated ones.
    pub lines: Vec<Line>,
    /// How many ticks its steps take, repeats included.
    pub ticks: u32,
}

/// What a script drives.
#[derive(Clone)]
pub enum Subject {
    /// One game, through its actions.
    Game(Setup),
    /// The whole console, through keys and the pointer.
    Console(ConsoleSetup),
}

#[derive(Clone)]
pub struct ConsoleSetup {
    /// The source of each new game's seed.
    pub seed: u64,
    /// The game that it opens with; without one, it opens with the launcher.
    pub game: Option<Setup>,
    pub givens: Vec<Given>,
}

/// A `given NAME VALUE` line: something that the console knows at the start.
#[derive(Clone)]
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
    /// Closes a `repeat`. A [`Cursor`] follows it, and never stops on it.
    Again(Loop),
}

#[derive(Clone, Copy)]
pub struct Loop {
    /// The place of its first step in [`Script::lines`].
    pub first: u32,
    pub times: u32,
    /// How many others lie around it.
    pub depth: u8,
}

/// A step that looks at the run and does not change it.
pub enum Probe {
    Print,
    Ask(Question),
    Expect(Expectation),
    Shot(String),
    End(Ending),
}

/// What `framecade run` answers besides the state.
#[derive(Clone, Copy)]
pub enum Question {
    Actions,
    Rgb,
    Png,
}

/// A place in a script that is being carried out.
#[derive(Clone, Copy, Default)]
pub struct Cursor {
    index: usize,
    /// Those that each loop around it has finished, the outermost first.
    passes: [u32; MOST_DEPTH],
}

impl Cursor {
    pub fn line<'a>(&self, lines: &'a [Line]) -> Option<&'a Line> {
        lines.get(self.index)
    }

    pub fn advance(&mut self, lines: &[Line]) {
        self.index += 1;
        while let Some(Step::Again(it)) = self.line(lines).map(|line| &line.step) {
            let passes = &mut self.passes[usize::from(it.depth)];
            (self.index, *passes) = match *passes + 1 {
                finished if finished < it.times => (it.first as usize, finished),
                _ => (self.index + 1, 0),
            };
        }
    }
}

/// The lines in the order in which they are carried out, each as often as it is repeated.
pub fn in_order(lines: &[Line]) -> impl Iterator<Item = &Line> {
    let mut cursor = Cursor::default();
    std::iter::from_fn(move || cursor.line(lines).inspect(|_| cursor.advance(lines)))
}

impl Script {
    /// With no steps yet.
    pub fn of(subject: Subject) -> Self {
        Self {
            subject,
            lines: Vec::new(),
            ticks: 0,
        }
    }

    /// What it holds, and for how many ticks, from its start to its end.
    pub fn holds(&self) -> impl Iterator<Item = (Pads, u32)> {
        in_order(&self.lines).filter_map(|line| match line.step {
            Step::Hold { pads, ticks } => Some((pads, ticks)),
            _ => None,
        })
    }

    /// What it holds in each tick.
    pub fn recording(&self) -> Recording {
        let mut recording = Recording::default();
        for (pads, ticks) in self.holds() {
            recording.hold(pads, ticks);
        }
        recording
    }

    pub fn has_a_repeat(&self) -> bool {
        (self.lines.iter()).any(|line| matches!(line.step, Step::Again(_)))
    }

    /// Each probe with its line number, once however often it is repeated.
    pub fn probes(&self) -> impl Iterator<Item = (u32, &Probe)> {
        self.lines.iter().filter_map(|line| match &line.step {
            Step::Probe(probe) => Some((line.number, &**probe)),
            _ => None,
        })
    }
}
