//! Running scripts as their lines arrive, for `framecade run -`. `docs/stepping.md` is its
//! reference.

mod answer;
mod lines;
mod session;

pub use answer::{Answer, Fault};

use std::io::BufRead;
use std::path::Path;

use crate::games::Catalog;
use crate::headless::run::examine;
use crate::headless::{Error, Finding};
use crate::script::stream::{self, Draft, Pruned, Statement};
use crate::script::{Line, ScriptError, Step, in_order};
use lines::Lines;
use session::Session;

/// What stands for the file's name, in states and errors.
const NAME: &str = "stdin";

/// Runs until the input ends, or until `hear` says that nobody listens any more.
pub fn run(
    input: impl BufRead,
    catalog: Catalog,
    hear: &mut dyn FnMut(Answer) -> bool,
) -> Result<(), Error> {
    let mut stream = Stream {
        catalog,
        phase: Phase::BeforeAnyScript,
        listener: Listener(Some(hear)),
    };
    let (mut lines, mut number) = (Lines::new(input), 0_u32);
    while stream.listener.is_there() {
        let Some(text) = lines.next().map_err(Error::cannot("read", NAME.as_ref()))? else {
            if let Some(last) = stream.end_script(Phase::BeforeAnyScript) {
                stream.listener.tell(last);
            }
            break;
        };
        number = number.wrapping_add(1);
        let taken = stream::statement(number, text)
            .and_then(|statement| statement.map_or(Ok(()), |it| stream.take(it)));
        stream.listener.refuse(taken.err());
    }
    Ok(())
}

struct Stream<'a> {
    catalog: Catalog,
    phase: Phase,
    listener: Listener<'a>,
}

enum Phase {
    BeforeAnyScript,
    Header(Draft),
    Steps(Box<Session>),
}

impl Stream<'_> {
    fn take(&mut self, statement: Statement) -> Result<(), ScriptError> {
        let (catalog, at_this_line) = (self.catalog, ScriptError::at(statement.line));
        match &mut self.phase {
            Phase::Steps(session) if !statement.is("framecade") => {
                let lines = session.accept(&statement).map_err(at_this_line)?;
                carry_out(&lines, session, &mut self.listener);
            }
            // The header stays open until a step is accepted.
            Phase::Header(draft) if stream::is_a_step(&statement) => {
                let (session, faults) = settle(draft, catalog)?;
                let mut session = session.ok_or_else(|| stream::no_game(statement.line))?;
                let lines = session.accept(&statement).map_err(at_this_line)?;
                self.listener.refuse(faults);
                carry_out(&lines, &mut session, &mut self.listener);
                self.phase = Phase::Steps(session.into());
            }
            Phase::Header(draft) if !statement.is("framecade") => {
                // A bad line that was still waiting to be judged gives way to its correction.
                if let Some(twin) = draft.twin_of(&statement) {
                    let (_, faults) = settle(draft, catalog)?;
                    let fault = faults.into_iter().find(|fault| fault.line == twin);
                    (self.listener).refuse(fault.filter(|_| draft.remove(twin)));
                }
                self.listener.refuse(draft.add(&statement)?.1);
            }
            // A new script begins. Only the end of the input prints a state unasked.
            _ => {
                let draft = Draft::begin(statement, catalog)?;
                self.end_script(Phase::Header(draft));
            }
        }
        Ok(())
    }

    /// Answers for the lines that were still waiting, and returns the last state, if there is one.
    fn end_script(&mut self, next: Phase) -> Option<Answer<'static>> {
        let session = match std::mem::replace(&mut self.phase, next) {
            Phase::BeforeAnyScript => None,
            Phase::Header(draft) => {
                let settled = settle(&draft, self.catalog);
                let (session, faults) = settled.unwrap_or_else(|fault| (None, vec![fault]));
                self.listener.refuse(faults);
                session
            }
            Phase::Steps(session) => Some(*session),
        }?;
        self.listener.refuse(session.feed.finish().err());
        Some(Answer::State(session.playback.state(NAME.as_ref())))
    }
}

fn settle(draft: &Draft, catalog: Catalog) -> Pruned<Option<Session>> {
    draft.settle(|subject| Session::start(subject, catalog))
}

fn carry_out(lines: &[Line], session: &mut Session, listener: &mut Listener) {
    let playback = &mut session.playback;
    for &Line { number, ref step } in in_order(lines) {
        match step {
            _ if !listener.is_there() => return,
            Step::Probe(probe) => examine(Path::new(NAME), playback, number, probe, |finding| {
                listener.report(finding, number);
            }),
            step => playback.perform(step),
        }
    }
}

/// Whoever gets the answers, for as long as they want them.
struct Listener<'a>(Option<&'a mut dyn FnMut(Answer) -> bool>);

impl Listener<'_> {
    fn is_there(&self) -> bool {
        self.0.is_some()
    }

    fn tell(&mut self, answer: Answer) {
        self.0.take_if(|hear| !hear(answer));
    }

    fn report(&mut self, finding: Finding, line: u32) {
        match finding {
            Finding::Print(state) => self.tell(Answer::State(state)),
            Finding::Asked(question, playback) => self.tell(Answer::To(question, playback)),
            Finding::Failure(failure) => self.tell(Answer::Error {
                fault: Fault::FailedCheck,
                line,
                message: failure.message,
            }),
            Finding::Shot { .. } => {}
        }
    }

    fn refuse(&mut self, errors: impl IntoIterator<Item = ScriptError>) {
        for error in errors {
            self.tell(Answer::Error {
                fault: Fault::BadLine,
                line: error.line,
                message: format!("{NAME}:{error}"),
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::BUILT_IN;

    /// The most bytes in use at once, and the number of answers.
    fn peak(input: &str) -> (u64, usize) {
        let mut answers = 0;
        let counted = allocation_counter::measure(|| {
            let input = std::io::BufReader::with_capacity(64, input.as_bytes());
            let mut count = |_: Answer| {
                answers += 1;
                true
            };
            run(input, BUILT_IN, &mut count).unwrap();
        });
        (counted.bytes_max, answers)
    }

    #[test]
    fn memory_grows_neither_with_the_games_nor_with_the_lines() {
        let games = |count| {
            let game = "framecade 1\ngame invaders\nmark a\ntap fire\nprint\n";
            let console = "framecade 1\nconsole\ngiven kiosk on\nkey 5\nmark\nprint\n";
            [game, console].concat().repeat(count)
        };
        let lines = |count| {
            let each = |n| format!("shot s{n}\nnonsense\nrepeat 2\ntap up\nend\nreturn\nprint\n");
            "framecade 1\ngame 2048\nmark\n".to_owned() + &String::from_iter((0..count).map(each))
        };
        for input in [games as fn(usize) -> String, lines] {
            let ((few, _), (many, answers)) = (peak(&input(5)), peak(&input(300)));
            assert_eq!(answers, 601);
            assert!(many < few + 1024, "{few} bytes became {many}");
        }
    }
}
