//! Writing a game down: as a replay, or as a scene for regression tests.

use std::fmt::{self, Display, Formatter};

use super::model::FORMAT_VERSION;
use super::source::MOST_LINE_BYTES;
use super::{Ending, Expectation, Recording};
use crate::engine::Pads;
use crate::games::{Field, Setup};

/// Displays as a complete replay.
pub struct Replay<'a> {
    pub setup: &'a Setup,
    pub recording: &'a Recording,
    pub ending: Ending,
}

impl Replay<'_> {
    pub fn header(&self) -> impl Display {
        fmt::from_fn(|f| self.write_header(f))
    }

    /// The steps for the ticks after `tick`.
    pub fn inputs_from(&self, tick: u32) -> impl Display {
        fmt::from_fn(move |f| self.write_inputs(f, tick))
    }

    fn write_header(&self, f: &mut Formatter) -> fmt::Result {
        let setup = self.setup;
        writeln!(f, "framecade {FORMAT_VERSION}")?;
        writeln!(f, "game {}", setup.cartridge.id)?;
        writeln!(f, "rules {}", setup.revision)?;
        writeln!(f, "mode {}", setup.mode.id)?;
        writeln!(f, "seed {}", setup.seed)?;
        for (seat, player) in setup.players.each().filter(|_| setup.is_for_two()) {
            writeln!(f, "player {} {player}", seat.number())?;
        }
        for &seat in setup.seats() {
            for (option, value) in setup.options_of(seat) {
                writeln!(f, "option {}{} {value}", seat.prefix(), option.name)?;
            }
        }
        for change in &setup.changes {
            let (tick, seat, name) = (change.tick, change.seat.prefix(), change.option.name);
            writeln!(f, "option-from {tick} {seat}{name} {}", change.value)?;
        }
        for (part, value) in &setup.stage {
            writeln!(f, "start {part} {value}")?;
        }
        for reason in &setup.unranked {
            writeln!(f, "unranked {reason}")?;
        }
        writeln!(f)
    }

    fn write_inputs(&self, f: &mut Formatter, from: u32) -> fmt::Result {
        for (pads, ticks) in self.recording.runs_from(from) {
            f.write_str(if pads == Pads::EMPTY { "wait" } else { "press" })?;
            let held =
                (self.setup.scripted_actions()).filter(|&(seat, action)| pads[seat].has(action));
            for (index, (seat, action)) in held.enumerate() {
                f.write_str(if index == 0 { " " } else { "+" })?;
                f.write_str(seat.prefix())?;
                f.write_str(self.setup.cartridge.action(action).name)?;
            }
            writeln!(f, " {ticks}")?;
        }
        Ok(())
    }
}

impl Display for Replay<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.write_header(f)?;
        self.write_inputs(f, 0)?;
        writeln!(f, "end {}", self.ending)
    }
}

/// Displays as a script that plays a replay's inputs, expects its state and takes a shot.
pub struct Snapshot<'a> {
    pub replay: Replay<'a>,
    pub expected: Vec<Field>,
}

impl Display for Snapshot<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.replay.write_header(f)?;
        self.replay.write_inputs(f, 0)?;
        writeln!(f)?;
        for Field { name, value } in &self.expected {
            let line = format!("expect {name} {}", Expectation::spell(value));
            // The parser would refuse a longer one, and the shot still holds what it tells of.
            if line.len() <= MOST_LINE_BYTES {
                writeln!(f, "{line}")?;
            }
        }
        writeln!(f, "shot tick-{}", self.replay.ending.ticks)
    }
}
