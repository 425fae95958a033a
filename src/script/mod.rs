//! The text format of scripts and replays: its types, the one parser and the one writer.
//! `docs/scripts.md` is its reference.

mod error;
mod expectation;
mod header;
mod input;
mod keywords;
pub mod link;
mod model;
mod recording;
mod repeats;
mod shot_name;
mod source;
mod steps;
pub mod stream;
mod toml_mistake;
mod write;

pub use error::{ErrorKind, ScriptError, line_at};
pub use expectation::Expectation;
pub use model::{
    ConsoleSetup, Cursor, Line, MOST_TICKS, Probe, Question, Script, Step, Subject, in_order,
};
pub use recording::{Ending, Recording};
pub use shot_name::is_a_shot_name;
pub use source::MOST_FILE_BYTES;
pub use toml_mistake::toml_mistake;
pub use write::{Replay, Snapshot};

use crate::games::Catalog;

impl Script {
    pub fn parse(bytes: &[u8], catalog: Catalog) -> Result<Self, ScriptError> {
        let text = source::decode(bytes)?;
        let mut statements = source::statements(&text).peekable();
        let mut steps = steps::Steps::of(header::parse(&mut statements, catalog)?);
        for statement in statements {
            let statement = statement?;
            (steps.add(&statement)).map_err(ScriptError::at(statement.line))?;
        }
        steps.finish()
    }
}
