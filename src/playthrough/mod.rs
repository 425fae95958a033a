//! One game being played: the only caller of `Game::tick`, and the keeper of its recording.

mod autoplay;
mod rewind;

pub use autoplay::Autoplay;

use serde_json::json;

use crate::engine::cue::Tune;
use crate::engine::{Digest, Input, Pad};
use crate::games::{Feat, Field, Game, Setup, StageError, Status};
use crate::script::{
    Ending, Probe, Recording, Replay, Script, ScriptError, Snapshot, Step, Subject,
};

/// The program's own reasons why a game cannot enter the high scores.
pub mod unranked {
    pub const SEED: &str = "seed";
    pub const STAGED: &str = "staged";
    pub const DAILY: &str = "daily";
    pub const BOT: &str = "bot";
    pub const TAKEN_OVER: &str = "taken-over";
    pub const REWIND: &str = "rewind";
    pub const SLOW_MOTION: &str = "slow-motion";
    pub const LOADED: &str = "loaded";
}

#[derive(Clone)]
pub struct Playthrough {
    setup: Setup,
    recording: Recording,
    now: Moment,
    /// Copies that rewinding has left, oldest first.
    earlier: Vec<Moment>,
}

/// The game at one tick.
#[derive(Clone)]
struct Moment {
    game: Box<dyn Game>,
    tick: u32,
    pad: Pad,
    ticks_in_status: u32,
    was_ever_won: bool,
}

impl Moment {
    fn advance(&mut self, pad: Pad) {
        let before = self.game.status();
        self.game.tick(Input::between(self.pad, pad));
        (self.tick, self.pad) = (self.tick + 1, pad);
        let status = self.game.status();
        self.was_ever_won |= status == Status::Won;
        self.ticks_in_status = match status == before {
            true => self.ticks_in_status + 1,
            false => 0,
        };
    }
}

impl Playthrough {
    pub fn start(mut setup: Setup) -> Result<Self, StageError> {
        if !setup.stage.is_empty() {
            setup.mark_unranked(unranked::STAGED);
        }
        let now = Moment {
            game: setup.start()?,
            tick: 0,
            pad: Pad::EMPTY,
            ticks_in_status: 0,
            was_ever_won: false,
        };
        Ok(Self {
            setup,
            recording: Recording::default(),
            now,
            earlier: Vec::new(),
        })
    }

    /// Plays a replay through, and sees that it arrives where its `end` line says.
    pub fn from_replay(bytes: &[u8]) -> Result<Self, ScriptError> {
        let script = Script::parse(bytes)?;
        let wanted = script.probes().find_map(|(line, probe)| match probe {
            Probe::End(ending) => Some((line, *ending)),
            _ => None,
        });
        let (Subject::Game(setup), Some((line, wanted))) = (script.subject, wanted) else {
            return Err(ScriptError::at(1)(
                "a replay needs an `end` line".to_owned(),
            ));
        };
        let mut game = Self::begin(setup);
        for line in script.lines {
            if let Step::Hold { pad, ticks } = line.step {
                (0..ticks).for_each(|_| game.tick(pad));
            }
        }
        game.check_ending(wanted).map_err(ScriptError::at(line))?;
        Ok(game)
    }

    /// Starts a game that has no staged position, or one that the parser has tried already.
    pub fn begin(setup: Setup) -> Self {
        Self::start(setup).expect("the starting position is possible")
    }

    pub fn tick(&mut self, pad: Pad) {
        self.now.advance(pad);
        self.recording.push(pad);
        if let Some(aid) = self.now.game.aid_taken() {
            self.setup.mark_unranked(aid);
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn game(&self) -> &dyn Game {
        &*self.now.game
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// The ticks since the game began, was won, was lost or went on.
    pub fn ticks_in_status(&self) -> u32 {
        self.now.ticks_in_status
    }

    /// The game's tune, for as long as play goes on.
    pub fn music(&self) -> Option<&'static Tune> {
        (self.now.game.music()).filter(|_| self.now.game.status() == Status::Playing)
    }

    pub fn mark_unranked(&mut self, reason: &str) {
        self.setup.mark_unranked(reason);
    }

    pub fn was_ever_won(&self) -> bool {
        self.now.was_ever_won
    }

    /// Whether it is lost, or won with no way on.
    pub fn has_ended(&self) -> bool {
        match self.game().status() {
            Status::Playing => false,
            Status::Won => self.game().way_on().is_none(),
            Status::Over => true,
        }
    }

    pub fn is_ranked(&self) -> bool {
        self.setup.unranked.is_empty()
    }

    /// What it has achieved so far, ranked or not.
    pub fn feat(&self) -> Option<Feat> {
        Feat::of(self.game(), self.setup.mode.ranking)
    }

    /// The state that scripts print and check.
    pub fn fields(&self) -> Vec<Field> {
        let mut fields = vec![
            ("game", json!(self.setup.cartridge.id)),
            ("mode", json!(self.setup.mode.id)),
            ("tick", json!(self.recording.ticks())),
            ("score", json!(self.now.game.score())),
            ("status", json!(self.now.game.status().to_string())),
        ];
        fields.extend(self.now.game.fields());
        fields.push(("ranked", json!(self.is_ranked())));
        fields
    }

    pub fn ending(&self) -> Ending {
        let mut digest = Digest::EMPTY;
        digest.add(self.now.game.status() as u8);
        self.now.game.digest(&mut digest);
        Ending {
            ticks: self.recording.ticks(),
            score: self.now.game.score(),
            digest,
        }
    }

    pub fn check_ending(&self, wanted: Ending) -> Result<(), String> {
        match self.ending() {
            actual if actual == wanted => Ok(()),
            actual => Err(format!("expected the end at {wanted}, found {actual}")),
        }
    }

    pub fn replay(&self) -> Replay<'_> {
        Replay {
            setup: &self.setup,
            recording: &self.recording,
            ending: self.ending(),
        }
    }

    pub fn scene(&self) -> Snapshot<'_> {
        let mut expected = self.fields();
        expected.retain(|(name, _)| !matches!(*name, "game" | "mode" | "ranked"));
        Snapshot {
            replay: self.replay(),
            expected,
        }
    }
}
