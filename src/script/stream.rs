//! The parser, for a script that arrives line by line. It reads as it does a file, but a bad line
//! is refused alone, and leaves no trace.

use super::header::{self, Header};
use super::steps::Steps;
use super::{Line, Probe, ScriptError, Step, Subject, keywords, source};
use crate::games::Catalog;

pub use super::steps::Progress;
pub use header::no_game;
pub use source::{MOST_LINE_BYTES, Statement};

/// What one line says, unless it is blank or a comment.
pub fn statement(line: u32, text: &str) -> Result<Option<Statement<'_>>, ScriptError> {
    // Files that `cat` has joined keep their byte-order marks.
    let statement = source::statement(line, text.trim_start_matches('\u{feff}'))?;
    let is_garbled = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
    match statement {
        Some(it) if is_garbled(it.keyword) || is_garbled(it.written) => {
            Err(ScriptError::at(line)("the line is not UTF-8".to_owned()))
        }
        statement => Ok(statement),
    }
}

pub fn is_a_step(statement: &Statement) -> bool {
    keywords::is_a_step(statement.keyword)
}

/// A header that is still arriving: its lines, with their numbers.
#[derive(Clone)]
pub struct Draft {
    catalog: Catalog,
    lines: Vec<(u32, String)>,
}

/// What came of a header, and the faults of the lines that had to go for that.
pub type Pruned<T> = Result<(T, Vec<ScriptError>), ScriptError>;

impl Draft {
    /// Takes the `framecade` line.
    pub fn begin(first: Statement, catalog: Catalog) -> Result<Self, ScriptError> {
        header::check_version(Some(first))?;
        let lines = Vec::new();
        Ok(Self { catalog, lines })
    }

    /// Also drops every line, this or an earlier one, that no further line could mend.
    pub fn add(&mut self, statement: &Statement) -> Pruned<()> {
        let text = format!("{} {}", statement.keyword, statement.written);
        self.lines.push((statement.line, text));
        let catalog = self.catalog;
        self.prune(|header| header.check_so_far(catalog))
    }

    /// The line that sets the same thing, if there is one.
    pub fn twin_of(&self, statement: &Statement) -> Option<u32> {
        self.header().ok()?.twin_of(statement)
    }

    /// Returns whether it had that line.
    pub fn remove(&mut self, line: u32) -> bool {
        let place = self.lines.iter().position(|&(number, _)| number == line);
        place.map(|place| self.lines.remove(place)).is_some()
    }

    /// What `start` makes of the header if it ends here. `None` if it names no game or console.
    pub fn settle<T>(
        &self,
        start: impl Fn(Subject) -> Result<T, ScriptError>,
    ) -> Pruned<Option<T>> {
        (self.clone()).prune(|header| header.subject(self.catalog)?.map(&start).transpose())
    }

    /// Drops the line that `judge` finds fault with, until it finds none.
    fn prune<T>(&mut self, judge: impl Fn(Header) -> Result<T, ScriptError>) -> Pruned<T> {
        let mut faults: Vec<ScriptError> = Vec::new();
        loop {
            match self.header().and_then(&judge) {
                Ok(verdict) => {
                    faults.sort_by_key(|fault| fault.line);
                    return Ok((verdict, faults));
                }
                Err(fault) if self.remove(fault.line) => faults.push(fault),
                Err(fault) => return Err(fault),
            }
        }
    }

    fn header(&self) -> Result<Header<'_>, ScriptError> {
        let mut header = Header::default();
        let mut statements = (self.lines.iter()).filter_map(|(line, it)| Statement::of(*line, it));
        statements.try_for_each(|statement| header.add(statement))?;
        Ok(header)
    }
}

/// The steps after a header. It keeps only those that have not been carried out yet.
pub struct Feed(Steps);

impl Feed {
    pub fn of(subject: Subject) -> Self {
        Self(Steps::of(subject))
    }

    /// Returns the lines that are ready to run, which is none while a `repeat` is open. `check`
    /// may refuse a probe.
    pub fn add(
        &mut self,
        statement: &Statement,
        check: impl Fn(&Probe) -> Result<(), String>,
    ) -> Result<Vec<Line>, String> {
        let steps = &mut self.0;
        let length = steps.script.lines.len();
        let before = (steps.progress, steps.repeats.clone());
        let check_line = |line: &Line| match &line.step {
            Step::Probe(probe) => check(probe),
            _ => Ok(()),
        };
        let added = (steps.add(statement))
            .and_then(|()| steps.script.lines[length..].iter().try_for_each(check_line));
        if let Err(cause) = added {
            steps.script.lines.truncate(length);
            (steps.progress, steps.repeats) = before;
            return Err(cause);
        }
        if steps.repeats.depth() > 0 {
            return Ok(Vec::new());
        }
        // A stream has no end, so what is counted over a whole file is counted over one step.
        steps.progress.repeated_instants = 0;
        steps.shots.clear();
        Ok(std::mem::take(&mut steps.script.lines))
    }

    /// What a mark has to keep. `None` while a `repeat` is open, which is at no one moment.
    pub fn progress(&mut self) -> Option<&mut Progress> {
        (self.0.repeats.depth() == 0).then_some(&mut self.0.progress)
    }

    pub fn finish(self) -> Result<(), ScriptError> {
        self.0.finish().map(drop)
    }
}
