//! A script being carried out, tick by tick. Running, checking, exporting and watching share it.

use std::path::Path;
use std::sync::Arc;

use super::{Frame, State, givens};
use crate::console::{Boot, Footage, Rerun, Start, Viewer};
use crate::engine::cue::{Cue, Tune};
use crate::engine::{Canvas, Event, PostProcess, choose};
use crate::games::{Catalog, Field, Setup, field};
use crate::machine::Machine;
use crate::playthrough::Playthrough;
use crate::script::{Cursor, Probe, Script, ScriptError, Step, Subject};
use crate::storage::{Memory, Storage};

/// A new player's machine, whose files are gone when it is.
pub type ScriptMachine = Machine<Storage<Memory>>;

pub fn boot(boot: Boot) -> ScriptMachine {
    Machine::boot(boot, Memory::default(), |storage| storage).0
}

/// One that shows this game alone, and takes its actions by name.
pub fn boot_into(game: Playthrough, catalog: Catalog) -> ScriptMachine {
    boot(Boot::plain(catalog, Start::Scripted(game.into())))
}

#[derive(Clone)]
pub struct Playback {
    script: Arc<Script>,
    pub machine: ScriptMachine,
    /// The next line, and how many of its ticks have passed.
    cursor: Cursor,
    ticks_in_line: u32,
    tick: u32,
}

impl Playback {
    /// Finds what is wrong with a script that its grammar alone does not show.
    pub fn new(script: Script, catalog: Catalog) -> Result<Self, ScriptError> {
        let machine = match &script.subject {
            Subject::Game(setup) => boot_into(Playthrough::begin(setup.clone()), catalog),
            Subject::Console(setup) => {
                let mut machine = boot(Boot {
                    seed: setup.seed,
                    ..Boot::plain(catalog, Start::Home)
                });
                machine.quietly(|console| givens::apply(setup, console))?;
                machine
            }
        };
        let playback = Self {
            script: Arc::new(script),
            machine,
            cursor: Cursor::default(),
            ticks_in_line: 0,
            tick: 0,
        };
        let known = playback.known_fields();
        for (line, probe) in playback.script.probes() {
            known.check(probe).map_err(ScriptError::at(line))?;
        }
        Ok(playback)
    }

    /// Goes forward to `tick`, or to the end, and then as far as it can without another tick.
    /// `on_probe` gets each probe on the way, with its line number.
    pub fn run_to(&mut self, tick: u32, mut on_probe: impl FnMut(&Self, u32, &Probe)) {
        let script = Arc::clone(&self.script);
        while let Some(line) = self.cursor.line(&script.lines) {
            match &line.step {
                &Step::Hold { pads, ticks } => {
                    let now = (ticks - self.ticks_in_line).min(tick.saturating_sub(self.tick));
                    self.perform(&Step::Hold { pads, ticks: now });
                    self.ticks_in_line += now;
                    if self.ticks_in_line < ticks {
                        return;
                    }
                }
                Step::Probe(probe) => on_probe(self, line.number, probe),
                step => self.perform(step),
            }
            self.cursor.advance(&script.lines);
            self.ticks_in_line = 0;
        }
    }

    pub fn script(&self) -> &Script {
        &self.script
    }

    /// Does what a step does to the machine, whether or not the step is its script's.
    pub fn perform(&mut self, step: &Step) {
        match *step {
            Step::Hold { pads, ticks } => {
                self.machine.handle(Event::Hold(pads));
                (0..ticks).for_each(|_| self.machine.tick());
                self.tick += ticks;
            }
            Step::Event(event) => self.machine.handle(event),
            Step::Probe(_) | Step::Again(_) => {}
        }
        // Nothing is done about them, though a script may ask what the latest was.
        self.machine.take_requests();
    }

    /// A game script's state is the game's alone.
    pub fn fields(&self) -> Vec<Field> {
        match (&self.script.subject, self.game()) {
            (Subject::Game(_), Some(game)) => game.fields(),
            _ => self.machine.fields(),
        }
    }

    /// What `print` shows, in the script at `path`.
    pub fn state(&self, path: &Path) -> State {
        let file = field("file", path.to_string_lossy());
        State::new([file].into_iter().chain(self.fields()))
    }

    pub fn frame(&self) -> Frame {
        Frame::of_screen(|frame| self.machine.draw(frame))
    }

    /// The filter and the rotation that a console script has chosen.
    pub fn post_process(&self) -> PostProcess {
        self.machine.console.post_process()
    }

    /// A game script is watched as a replay is, and a console script as it looks.
    pub fn into_footage(self) -> Box<dyn Footage> {
        let Subject::Game(setup) = &self.script.subject else {
            return Box::new(self);
        };
        Box::new(Rerun::new(setup.clone(), self.script.recording()))
    }

    /// Those of this moment, and for a console those of every game as it begins.
    pub fn known_fields(&self) -> KnownFields {
        let mut fields = self.fields();
        if let Subject::Console(_) = self.script.subject {
            for cartridge in self.machine.console.catalog().games() {
                let begin = |mode| Playthrough::begin(Setup::new(cartridge, mode, 0));
                fields.extend(cartridge.modes.iter().flat_map(|mode| begin(mode).fields()));
            }
        }
        KnownFields(fields)
    }
}

/// The fields that an `expect` may name, each with a value that it has.
pub struct KnownFields(Vec<Field>);

impl KnownFields {
    pub fn check(&self, probe: &Probe) -> Result<(), String> {
        let Probe::Expect(expectation) = probe else {
            return Ok(());
        };
        match self.0.iter().find(|field| field.name == expectation.field) {
            Some(field) if field.value.is_number() => expectation.check_for_a_number(),
            Some(_) => Ok(()),
            None => {
                let mut names: Vec<&str> = self.0.iter().map(|field| &*field.name).collect();
                names.push("file");
                names.sort_unstable();
                names.dedup();
                choose("field", &expectation.field, &names, |name| **name).map(drop)
            }
        }
    }
}

impl Footage for Playback {
    fn length(&self) -> u32 {
        self.script.ticks
    }

    fn position(&self) -> u32 {
        self.tick
    }

    fn skip_to(&mut self, tick: u32) {
        self.run_to(tick, |_, _, _| {});
    }

    fn game(&self) -> Option<&Playthrough> {
        self.machine.console.game_on_show()
    }

    fn collect_cues(&mut self, cues: &mut Vec<Cue>) {
        cues.extend(self.machine.console.take_cues());
    }

    fn music(&self) -> Option<&'static Tune> {
        self.machine.console.music()
    }

    fn show(&self, canvas: &mut Canvas, _: Viewer) {
        self.machine.console.draw(canvas);
    }
}
