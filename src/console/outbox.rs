//! What screens send out: requests to the front end, sounds and a message.

use super::policy::{Policy, Right};
use super::widgets::Notice;
use crate::engine::cue::{Cue, Effect};
use crate::playthrough::Playthrough;

/// Something that only a front end can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    /// Its key has changed the Fullscreen setting, which a front end follows anyway.
    ToggleFullscreen,
    Screenshot,
    /// Write the game on show as a test scene.
    Scene,
    /// Write its last moments as a GIF.
    Clip,
    /// Offer a link that holds its replay.
    Share,
}

impl Request {
    /// What scripts call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Quit => "quit",
            Self::ToggleFullscreen => "toggle-fullscreen",
            Self::Screenshot => "save-screenshot",
            Self::Scene => "save-scene",
            Self::Clip => "save-gif",
            Self::Share => "share",
        }
    }

    fn needs(self) -> Right {
        match self {
            Self::Quit => Right::Quit,
            Self::ToggleFullscreen => Right::Settings,
            Self::Screenshot | Self::Scene | Self::Clip => Right::Captures,
            Self::Share => Right::Share,
        }
    }
}

#[derive(Clone, Default)]
pub struct Outbox {
    requests: Vec<Request>,
    /// Those of the latest tick, and of the events since.
    pub cues: Vec<Cue>,
    pub notice: Option<Notice>,
}

impl Outbox {
    /// Whatever a screen might ask for, the front end hears only what the policy allows.
    pub fn ask(&mut self, request: Request, policy: &Policy) {
        if policy.allows(request.needs()) {
            self.requests.push(request);
        }
    }

    /// The operator's way out, which needs no right.
    pub fn exit(&mut self) {
        self.requests.push(Request::Quit);
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub fn play(&mut self, effect: &'static Effect) {
        self.cues.push(effect.cue());
    }

    /// The sounds of its latest tick.
    pub fn play_cues_of(&mut self, game: &Playthrough) {
        game.presentation().cues(&mut |cue| self.cues.push(cue));
    }

    /// Shows a message for a few seconds.
    pub fn notify(&mut self, message: impl Into<String>) {
        self.notice = Some(match self.notice.take() {
            Some(earlier) => earlier.followed_by(message.into()),
            None => Notice::new(message.into()),
        });
    }

    pub fn begin_tick(&mut self) {
        self.cues.clear();
        self.notice = self.notice.take().and_then(Notice::aged);
    }
}
