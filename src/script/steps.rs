//! The lines that follow a script's header.

use std::collections::HashMap;

use super::input::{self, Fingers};
use super::keywords::{
    self, FOR_A_GAME, FOR_ANY_SCRIPT, FOR_THE_CONSOLE, OF_ONE_MOMENT, OF_THE_HEADER,
};
use super::model::{Line, MOST_TICKS, Probe, Question, Script, Step, Subject};
use super::repeats::Repeats;
use super::shot_name::shot_name;
use super::source::{Statement, expected, first_word};
use super::{Ending, Expectation, ScriptError};
use crate::engine::{Digest, Grouped, Pads, choose, number_in};

/// Without it, a short file could work for ever and never reach the limit of ticks.
const MOST_REPEATED_INSTANTS: u32 = 1_000_000;

/// Adds steps to a script, one statement at a time.
pub struct Steps {
    pub script: Script,
    pub progress: Progress,
    pub repeats: Repeats,
    pub shots: HashMap<String, u32>,
    line: u32,
}

/// Where the steps so far will lead, which decides what may follow.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    ticks: u32,
    /// The steps that take no time, of those in a `repeat`.
    pub repeated_instants: u32,
    fingers: Fingers,
    has_ended: bool,
}

impl Steps {
    pub fn of(subject: Subject) -> Self {
        Self {
            script: Script::of(subject),
            progress: Progress::default(),
            repeats: Repeats::default(),
            shots: HashMap::new(),
            line: 0,
        }
    }

    pub fn add(&mut self, statement: &Statement) -> Result<(), String> {
        self.line = statement.line;
        if closes_a_repeat(statement) {
            return self.close_repeat();
        }
        self.repeats.check_length(self.line)?;
        let words = keywords::of_steps()
            .chain(OF_THE_HEADER)
            .chain(["framecade"]);
        let keyword = choose("word", statement.keyword, words, |word| *word)?;
        if let Some(line) = self.repeats.innermost_line()
            && OF_ONE_MOMENT.contains(&keyword)
        {
            return Err(format!(
                "`{keyword}` names one moment, so it cannot be in the `repeat` of line {line}"
            ));
        }
        match &self.script.subject {
            _ if FOR_ANY_SCRIPT.contains(&keyword) => self.add_common(keyword, statement),
            Subject::Game(setup) if FOR_A_GAME.contains(&keyword) => match keyword {
                "press" => {
                    let [actions, count] = statement.words("press ACTION[+ACTION] N")?;
                    self.hold(setup.pads_named(actions)?, ticks(count)?)
                }
                "tap" => {
                    let [actions] = statement.words("tap ACTION[+ACTION]")?;
                    self.hold(setup.pads_named(actions)?, 1)?;
                    self.hold(Pads::EMPTY, 1)
                }
                "actions" => {
                    statement.words::<0>("actions")?;
                    self.probe(Probe::Ask(Question::Actions))
                }
                // `end`
                _ => {
                    self.probe(Probe::End(ending(statement)?))?;
                    self.progress.has_ended = true;
                    Ok(())
                }
            },
            Subject::Console(_) if FOR_THE_CONSOLE.contains(&keyword) => {
                let steps = input::steps_of(keyword, statement, &mut self.progress.fingers)?;
                steps.into_iter().try_for_each(|step| self.push(step))
            }
            _ if !keywords::is_a_step(keyword) => {
                Err(format!("`{keyword}` belongs before the first step"))
            }
            Subject::Game(_) => Err(format!("`{keyword}` needs a `console` line in the header")),
            Subject::Console(_) => Err(format!(
                "a console script has no `{keyword}`; it uses `key`"
            )),
        }
    }

    pub fn finish(mut self) -> Result<Script, ScriptError> {
        self.script.ticks = self.progress.ticks;
        self.repeats.check_closed().map(|()| self.script)
    }

    fn add_common(&mut self, keyword: &str, statement: &Statement) -> Result<(), String> {
        let probe = match keyword {
            "wait" => return self.hold(Pads::EMPTY, ticks(statement.words::<1>("wait N")?[0])?),
            "repeat" => return self.add_repeat(statement),
            "print" => statement.words::<0>("print").map(|_| Probe::Print)?,
            "frame" => Probe::Ask(match &*statement.rest.to_lowercase() {
                "" | "rgb" => Question::Rgb,
                "png" => Question::Png,
                _ => return Err(expected("frame [rgb|png]")),
            }),
            "expect" => Probe::Expect(Expectation::of(statement)?),
            "shot" => {
                let name = shot_name(statement.words::<1>("shot NAME")?[0])?;
                if let Some(line) = self.shots.insert(name.clone(), self.line) {
                    return Err(format!("line {line} has a shot called `{name}` already"));
                }
                Probe::Shot(name)
            }
            // `mark` and `return`. A file never branches, so that it can be watched, exported and
            // verified.
            _ => return Err(format!("`{keyword}` is for `framecade run -`, not a file")),
        };
        self.probe(probe)
    }

    fn add_repeat(&mut self, statement: &Statement) -> Result<(), String> {
        let (count, step) = first_word(statement.written);
        let times = number_in("the number of repeats", count, 0..=MOST_TICKS)?;
        let (first, fingers) = (self.script.lines.len(), self.progress.fingers);
        self.repeats.open(self.line, first, times, fingers)?;
        let Some(step) = Statement::of(self.line, step) else {
            return Ok(());
        };
        let depth = self.repeats.depth();
        self.add(&step)?;
        match self.repeats.depth() == depth {
            true => self.close_repeat(),
            false => Err(expected("repeat N STEP")),
        }
    }

    fn close_repeat(&mut self) -> Result<(), String> {
        (self.repeats).close(&mut self.script.lines, self.progress.fingers)
    }

    fn hold(&mut self, pads: Pads, ticks: u32) -> Result<(), String> {
        self.push(Step::Hold { pads, ticks })
    }

    fn probe(&mut self, probe: Probe) -> Result<(), String> {
        self.push(Step::Probe(probe.into()))
    }

    /// Counts the step against the limits, as often as it will be carried out.
    fn push(&mut self, step: Step) -> Result<(), String> {
        let (progress, times) = (&mut self.progress, self.repeats.times());
        let count = |total: &mut u32, more: u32, most: u32, what: &str| {
            *total = total.saturating_add(more.saturating_mul(times));
            if *total > most {
                let most = Grouped(most.into());
                return Err(format!("the script runs for more than {most} {what}"));
            }
            Ok(())
        };
        match step {
            Step::Hold { .. } if progress.has_ended => {
                return Err("no tick may follow `end`; remove that line to play on".to_owned());
            }
            Step::Hold { ticks: 0, .. } => return Ok(()),
            Step::Hold { ticks, .. } => count(&mut progress.ticks, ticks, MOST_TICKS, "ticks")?,
            _ if self.repeats.depth() > 0 => {
                let (total, most) = (&mut progress.repeated_instants, MOST_REPEATED_INSTANTS);
                count(total, 1, most, "repeated steps that take no time")?;
            }
            _ => {}
        }
        if times > 0 {
            let number = self.line;
            self.script.lines.push(Line { number, step });
        }
        Ok(())
    }
}

/// A replay's `end` has more words.
fn closes_a_repeat(statement: &Statement) -> bool {
    let rest = &statement.rest;
    statement.is("end") && (rest.is_empty() || rest.eq_ignore_ascii_case("repeat"))
}

fn ticks(word: &str) -> Result<u32, String> {
    number_in("the number of ticks", word, 0..=MOST_TICKS)
}

fn ending(statement: &Statement) -> Result<Ending, String> {
    const USAGE: &str = "end ticks N score N digest HEX";
    let [a, count, b, score, c, digest] = statement.words(USAGE)?;
    if ![a, b, c]
        .join(" ")
        .eq_ignore_ascii_case("ticks score digest")
    {
        return Err(expected(USAGE));
    }
    let digest = u64::from_str_radix(digest, 16)
        .map_err(|_| format!("a digest is 16 hexadecimal digits, not `{digest}`"))?;
    Ok(Ending {
        ticks: ticks(count)?,
        score: number_in("the score", score, 0..=u64::MAX)?,
        digest: Digest(digest),
    })
}
