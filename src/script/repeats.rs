//! The `repeat`s that are open while a script is read. Their steps are kept once, and a [`Loop`]
//! after them says how often they run.

use super::ScriptError;
use super::input::Fingers;
use super::model::{Line, Loop, MOST_DEPTH, Step};

/// A stream has to keep them until the `end` comes.
const MOST_LINES: u32 = 10_000;

/// The outermost comes first.
#[derive(Clone, Default)]
pub struct Repeats(Vec<Open>);

#[derive(Clone, Copy)]
struct Open {
    line: u32,
    /// The place of its first step among the script's lines.
    first: usize,
    times: u32,
    fingers: Fingers,
}

impl Repeats {
    pub fn depth(&self) -> usize {
        self.0.len()
    }

    pub fn innermost_line(&self) -> Option<u32> {
        self.0.last().map(|open| open.line)
    }

    /// How often a step will run that is added now. It stops at `u32::MAX`, past every limit.
    pub fn times(&self) -> u32 {
        (self.0.iter()).fold(1, |times: u32, open| times.saturating_mul(open.times))
    }

    pub fn open(
        &mut self,
        line: u32,
        first: usize,
        times: u32,
        fingers: Fingers,
    ) -> Result<(), String> {
        if self.depth() == MOST_DEPTH {
            return Err(format!("`repeat` is nested more than {MOST_DEPTH} deep"));
        }
        self.0.push(Open {
            line,
            first,
            times,
            fingers,
        });
        Ok(())
    }

    pub fn close(&mut self, lines: &mut Vec<Line>, fingers: Fingers) -> Result<(), String> {
        let open = self.0.pop().ok_or(
            "`end` closes no `repeat`; a replay ends with `end ticks N score N digest HEX`",
        )?;
        // Or else a `touch` or a `lift` would mean something else the second time round.
        if fingers != open.fingers {
            return Err("a `repeat` must end with the fingers down that it began with".to_owned());
        }
        // An empty one counts against no limit, so it must cost no time.
        if lines.len() > open.first {
            let step = Step::Again(Loop {
                first: open.first as u32,
                times: open.times,
                depth: self.depth() as u8,
            });
            let number = open.line;
            lines.push(Line { number, step });
        }
        Ok(())
    }

    /// Whether there is room for this line.
    pub fn check_length(&self, line: u32) -> Result<(), String> {
        match self.0.first() {
            Some(open) if line.wrapping_sub(open.line) > MOST_LINES => Err(format!(
                "the `repeat` of line {} has no `end` within {MOST_LINES} lines",
                open.line
            )),
            _ => Ok(()),
        }
    }

    pub fn check_closed(&self) -> Result<(), ScriptError> {
        match self.innermost_line() {
            Some(line) => Err(ScriptError::at(line)("`repeat` has no `end`".to_owned())),
            None => Ok(()),
        }
    }
}
