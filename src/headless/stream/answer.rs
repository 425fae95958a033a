//! What `framecade run` writes to stdout: each answer is one line of JSON.

use std::fmt::{self, Display};

use base64::display::Base64Display;
use base64::prelude::BASE64_STANDARD;
use serde_json::json;

use crate::console::Footage;
use crate::headless::State;
use crate::headless::frame::without_alpha;
use crate::headless::playback::Playback;
use crate::script::Question;

pub enum Answer<'a> {
    State(State),
    To(Question, &'a Playback),
    Error {
        fault: Fault,
        line: u32,
        /// As `FILE:LINE: cause`.
        message: String,
    },
}

#[derive(Clone, Copy, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    BadLine,
    FailedCheck,
}

impl Display for Answer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::State(state) => state.fmt(f),
            Self::To(Question::Actions, playback) => json!({"actions": actions(playback)}).fmt(f),
            Self::To(question, playback) => {
                let frame = playback.frame();
                let (format, bytes) = match question {
                    Question::Png => ("png", frame.to_png()),
                    _ => ("rgb", without_alpha(frame.pixels())),
                };
                // Base64 needs no escaping, and looking for some would take longer than drawing.
                let data = Base64Display::new(&bytes, &BASE64_STANDARD);
                let (width, height) = (frame.width(), frame.height());
                write!(
                    f,
                    r#"{{"width":{width},"height":{height},"format":"{format}","frame":"{data}"}}"#
                )
            }
            Self::Error {
                fault,
                line,
                message,
            } => json!({"error": message, "line": line, "kind": fault}).fmt(f),
        }
    }
}

/// Every word that `press` takes.
fn actions(playback: &Playback) -> Vec<String> {
    let Some(setup) = playback.game().map(|game| game.setup()) else {
        return Vec::new();
    };
    (setup.scripted_actions())
        .map(|(seat, action)| [seat.prefix(), setup.cartridge.action(action).name].concat())
        .collect()
}
