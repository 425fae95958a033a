//! A script being carried out, tick by tick. Running, checking, exporting and watching share it.

use std::sync::Arc;

use serde_json::json;

use super::controls::Keyboard;
use super::screens::Unattended;
use super::{Console, Request, givens};
use crate::engine::cue::{Cue, Tune};
use crate::engine::{Canvas, Finish, Look, choose};
use crate::games::{CARTRIDGES, Field, Setup};
use crate::playthrough::Playthrough;
use crate::script::{Probe, Script, ScriptError, Step, Subject};
use crate::sound::Volumes;

#[derive(Clone)]
enum Machine {
    Game(Box<Unattended>),
    Console {
        console: Box<Console>,
        /// Nothing is done about requests, but a script may ask what the latest was.
        request: Option<&'static str>,
    },
}

#[derive(Clone)]
pub struct Playback {
    script: Arc<Script>,
    machine: Machine,
    /// The next line, and how many of its ticks have passed.
    line: usize,
    ticks_in_line: u32,
    tick: u32,
}

impl Playback {
    /// Finds what is wrong with a script that its grammar alone does not show.
    pub fn new(script: Script) -> Result<Self, ScriptError> {
        let machine = match &script.subject {
            Subject::Game(setup) => {
                Machine::Game(Box::new(Unattended::new(Playthrough::begin(setup.clone()))))
            }
            Subject::Console(setup) => Machine::Console {
                console: Box::new(givens::console(setup)?),
                request: None,
            },
        };
        let playback = Self {
            script: Arc::new(script),
            machine,
            line: 0,
            ticks_in_line: 0,
            tick: 0,
        };
        playback.check_field_names()?;
        Ok(playback)
    }

    pub fn of_game(game: &Playthrough) -> Self {
        Self::new(game.replay().to_script()).expect("a replay has only inputs")
    }

    pub fn script(&self) -> &Script {
        &self.script
    }

    pub fn tick(&self) -> u32 {
        self.tick
    }

    pub fn is_at_end(&self) -> bool {
        self.tick == self.script.ticks
    }

    /// Goes forward to `tick`, or to the end, and then as far as it can without another tick.
    /// `on_probe` gets each probe on the way, with its line number.
    pub fn run_to(&mut self, tick: u32, mut on_probe: impl FnMut(&Self, u32, &Probe)) {
        let script = Arc::clone(&self.script);
        while let Some(line) = script.lines.get(self.line) {
            match (&line.step, &mut self.machine) {
                (&Step::Hold { pad, ticks }, machine) => {
                    let now = (ticks - self.ticks_in_line).min(tick.saturating_sub(self.tick));
                    match machine {
                        Machine::Game(game) => game.hold(pad, now),
                        Machine::Console { console, .. } => (0..now).for_each(|_| {
                            console.context.cues.clear();
                            console.tick();
                        }),
                    }
                    self.tick += now;
                    self.ticks_in_line += now;
                }
                (&Step::Event(event), Machine::Console { console, .. }) => console.handle(event),
                (Step::Event(_), Machine::Game(_)) => {}
                (Step::Probe(probe), _) => on_probe(self, line.number, probe),
            }
            if let Machine::Console { console, request } = &mut self.machine {
                *request = console
                    .take_requests()
                    .last()
                    .map(Request::name)
                    .or(*request);
            }
            if matches!(line.step, Step::Hold { ticks, .. } if self.ticks_in_line < ticks) {
                return;
            }
            self.line += 1;
            self.ticks_in_line = 0;
        }
    }

    pub fn skip_to(&mut self, tick: u32) {
        self.run_to(tick, |_, _, _| {});
    }

    pub fn game(&self) -> Option<&Playthrough> {
        match &self.machine {
            Machine::Game(played) => Some(played.game()),
            Machine::Console { console, .. } => console.game_on_show(),
        }
    }

    pub fn fields(&self) -> Vec<Field> {
        match &self.machine {
            Machine::Game(played) => played.game().fields(),
            Machine::Console { console, request } => {
                let mut fields = console.fields();
                fields.push(("request", json!(request)));
                fields
            }
        }
    }

    /// Calls `play` for each sound of the latest tick, and of the events since.
    pub fn cues(&self, play: &mut dyn FnMut(Cue)) {
        match &self.machine {
            Machine::Game(played) => played.game().game().cues(play),
            Machine::Console { console, .. } => console.context.cues.iter().copied().for_each(play),
        }
    }

    /// The filter and the rotation that a console script has chosen.
    pub fn finish(&self) -> Finish {
        match &self.machine {
            Machine::Game(_) => Finish::default(),
            Machine::Console { console, .. } => console.finish(),
        }
    }

    pub fn volumes(&self) -> Volumes {
        match &self.machine {
            Machine::Game(_) => Volumes::default(),
            Machine::Console { console, .. } => console.volumes(),
        }
    }

    pub fn music(&self) -> Option<&'static Tune> {
        match &self.machine {
            Machine::Game(played) => played.game().music(),
            Machine::Console { console, .. } => console.music(),
        }
    }

    /// The frame that a new player's window would show.
    pub fn draw(&self, frame: &mut [u8]) {
        match &self.machine {
            Machine::Game(played) => played.draw(&mut Canvas::new(frame)),
            Machine::Console { console, .. } => console.draw(frame),
        }
    }

    pub(super) fn draw_watched(&self, canvas: &mut Canvas, look: Look, keyboard: &Keyboard) {
        match &self.machine {
            Machine::Game(played) => played.draw_watched(canvas, look, keyboard),
            Machine::Console { console, .. } => console.draw_on(canvas),
        }
    }

    fn check_field_names(&self) -> Result<(), ScriptError> {
        let mut fields = self.fields();
        if let Machine::Console { .. } = self.machine {
            for cartridge in CARTRIDGES {
                let setup = Setup::new(cartridge, &cartridge.modes[0], 0);
                fields.extend(Playthrough::begin(setup).fields());
            }
        }
        let mut names: Vec<&str> = fields.iter().map(|(name, _)| *name).collect();
        names.push("file");
        names.sort_unstable();
        names.dedup();
        for (line, probe) in self.script.probes() {
            if let Probe::Expect(expectation) = probe {
                choose("field", &expectation.field, &names, |name| **name)
                    .map_err(ScriptError::at(line))?;
            }
        }
        Ok(())
    }
}
