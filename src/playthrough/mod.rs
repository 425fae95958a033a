//! One game being played: the only caller of `Game::tick`, and the keeper of its recording.

mod autoplay;

pub use autoplay::Autoplay;

use serde_json::json;

use crate::engine::cue::Tune;
use crate::engine::{Digest, Input, Pad};
use crate::games::{Feat, Field, Game, Setup, StageError, Status};
use crate::script::{Ending, Recording, Replay, Scene};

/// The program's own reasons why a game cannot enter the high scores.
pub mod unranked {
    pub const SEED: &str = "seed";
    pub const STAGED: &str = "staged";
    pub const DAILY: &str = "daily";
    pub const BOT: &str = "bot";
    pub const TAKEN_OVER: &str = "taken-over";
}

#[derive(Clone)]
pub struct Playthrough {
    setup: Setup,
    game: Box<dyn Game>,
    recording: Recording,
    ticks_in_status: u32,
}

impl Playthrough {
    pub fn start(mut setup: Setup) -> Result<Self, StageError> {
        if !setup.stage.is_empty() {
            setup.mark_unranked(unranked::STAGED);
        }
        Ok(Self {
            game: setup.start()?,
            setup,
            recording: Recording::default(),
            ticks_in_status: 0,
        })
    }

    /// Starts a game that has no staged position, or one that the parser has tried already.
    pub fn begin(setup: Setup) -> Self {
        Self::start(setup).expect("the starting position is possible")
    }

    pub fn tick(&mut self, pad: Pad) {
        let before = self.game.status();
        (self.game).tick(Input::between(self.recording.last_pad(), pad));
        self.recording.push(pad);
        self.ticks_in_status = match self.game.status() == before {
            true => self.ticks_in_status + 1,
            false => 0,
        };
        if let Some(aid) = self.game.aid_taken() {
            self.setup.mark_unranked(aid);
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn game(&self) -> &dyn Game {
        &*self.game
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// The ticks since the game began, was won, was lost or went on.
    pub fn ticks_in_status(&self) -> u32 {
        self.ticks_in_status
    }

    /// The game's tune, for as long as play goes on.
    pub fn music(&self) -> Option<&'static Tune> {
        (self.game.music()).filter(|_| self.game.status() == Status::Playing)
    }

    pub fn mark_unranked(&mut self, reason: &str) {
        self.setup.mark_unranked(reason);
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
            ("score", json!(self.game.score())),
            ("status", json!(self.game.status().to_string())),
        ];
        fields.extend(self.game.fields());
        fields.push(("ranked", json!(self.is_ranked())));
        fields
    }

    pub fn ending(&self) -> Ending {
        let mut digest = Digest::EMPTY;
        digest.add(self.game.status() as u8);
        self.game.digest(&mut digest);
        Ending {
            ticks: self.recording.ticks(),
            score: self.game.score(),
            digest,
        }
    }

    pub fn replay(&self) -> Replay<'_> {
        Replay {
            setup: &self.setup,
            recording: &self.recording,
            ending: self.ending(),
        }
    }

    pub fn scene(&self) -> Scene<'_> {
        let mut expected = self.fields();
        expected.retain(|(name, _)| !matches!(*name, "game" | "mode" | "ranked"));
        Scene {
            replay: self.replay(),
            expected,
        }
    }
}
