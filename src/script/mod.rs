//! The text format of scripts and replays: its types, the one parser and the one writer.
//! `docs/scripts.md` is its reference.

mod expectation;
mod header;
mod recording;
mod source;
mod steps;
mod write;

pub use expectation::Expectation;
pub use recording::{Ending, Recording};
pub use source::MOST_FILE_BYTES;
pub use write::{Replay, Snapshot};

use crate::engine::{Event, Pad};
use crate::games::Setup;

const FORMAT_VERSION: u32 = 1;
const NEWER: &str = "is newer than this program";
pub const MOST_TICKS: u32 = 200_000_000;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}: {cause}")]
pub struct ScriptError {
    pub line: u32,
    pub cause: String,
}

impl ScriptError {
    /// Whether nothing is wrong with the file but that a later release wrote it.
    pub fn is_from_a_newer_release(&self) -> bool {
        self.cause.contains(NEWER)
    }

    /// Turns a cause into an error on that line.
    pub fn at(line: u32) -> impl Fn(String) -> Self {
        move |cause| Self { line, cause }
    }
}

/// The number of the line that holds this byte of a text.
pub fn line_at(text: &str, offset: usize) -> u32 {
    1 + text
        .bytes()
        .take(offset)
        .filter(|&byte| byte == b'\n')
        .count() as u32
}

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
    /// Time passes. A console script's pad is always empty.
    Hold {
        pad: Pad,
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
    pub fn parse(bytes: &[u8]) -> Result<Self, ScriptError> {
        let text = source::decode(bytes)?;
        let mut statements = source::statements(&text).peekable();
        let subject = header::parse(&mut statements)?;
        let mut steps = steps::Steps::new(&subject);
        for statement in statements {
            let statement = statement?;
            (steps.add(&statement)).map_err(ScriptError::at(statement.line))?;
        }
        let (lines, ticks) = steps.finish();
        Ok(Self {
            subject,
            lines,
            ticks,
        })
    }

    /// Each probe with its line number.
    pub fn probes(&self) -> impl Iterator<Item = (u32, &Probe)> {
        self.lines.iter().filter_map(|line| match &line.step {
            Step::Probe(probe) => Some((line.number, &**probe)),
            _ => None,
        })
    }
}
