//! The tune that is playing, which hurries in danger, and fades out before another takes its place.

use super::band::Band;
use super::block::{Block, SILENCE};
use super::fader::{Fader, QUICK_SECONDS};
use super::performance::Performance;
use crate::engine::cue::{Danger, Key, Tune};

/// How long a tune takes to make way for another, or to come back.
const CHANGE_SECONDS: f32 = 0.1;
/// What the utmost danger adds to the tempo.
const MOST_HURRY: f32 = 0.25;
/// The tempo takes this long from calm to the utmost danger.
const HURRY_SECONDS: f32 = 2.0;
/// A dotted eighth, which falls between the notes of a melody.
const ECHO_BEATS: f32 = 0.75;

pub struct Music {
    wanted: Option<&'static Tune>,
    /// That of the tune that was asked for last.
    pub key: Key,
    /// The tune that played last.
    performance: Option<Performance>,
    band: Band,
    /// Fades a tune in and out. The volume setting is `gain`.
    presence: Fader,
    wanted_gain: f32,
    gain: Fader,
    /// As multiples of the written tempo.
    wanted_tempo: f32,
    tempo: f32,
}

impl Music {
    pub fn new(gain: f32) -> Self {
        Self {
            wanted: None,
            key: Key::C_MAJOR,
            performance: None,
            band: Band::new(),
            presence: Fader::at(0.0),
            wanted_gain: gain,
            gain: Fader::at(gain),
            wanted_tempo: 1.0,
            tempo: 1.0,
        }
    }

    pub fn set_gain(&mut self, gain: f32) {
        self.wanted_gain = gain;
        if self.presence.is_shut() {
            self.gain = Fader::at(gain);
        }
    }

    pub fn ask_for(&mut self, tune: Option<&'static Tune>) {
        self.wanted = tune;
        self.key = tune.map_or(self.key, |tune| tune.key);
    }

    pub fn set_danger(&mut self, danger: Danger) {
        self.wanted_tempo = 1.0 + MOST_HURRY * f32::from(danger.percent()) / 100.0;
    }

    pub fn is_silent(&self) -> bool {
        self.presence.is_shut() && (self.wanted.is_none() || self.wanted_gain == 0.0)
    }

    pub fn play(&mut self, seconds: f32) -> Block {
        if self.is_silent() {
            return SILENCE;
        }
        if self.presence.is_shut() && !self.has_wanted_tune() {
            self.band.clear();
            self.performance = self.wanted.map(Performance::new);
            (self.presence, self.tempo) = (Fader::at(1.0), self.wanted_tempo);
        }
        let wanted_presence = f32::from(self.has_wanted_tune());
        let Some(performance) = &mut self.performance else {
            return SILENCE;
        };
        let most_change = MOST_HURRY * seconds / HURRY_SECONDS;
        self.tempo = (self.wanted_tempo).clamp(self.tempo - most_change, self.tempo + most_change);
        performance.play(seconds, self.tempo, |tone| self.band.strike(tone));
        let echo_seconds = ECHO_BEATS * performance.beat_seconds(self.tempo);
        let mut out = self.band.play(seconds, echo_seconds);

        let fade_seconds = match self.wanted {
            Some(_) => CHANGE_SECONDS,
            None => performance.tune.fade_millis as f32 / 1000.0,
        };
        (self.presence).apply(wanted_presence, seconds / fade_seconds, &mut out);
        (self.gain).apply(self.wanted_gain, seconds / QUICK_SECONDS, &mut out);
        if self.gain.is_shut() {
            self.presence = Fader::at(0.0);
        }
        out
    }

    fn has_wanted_tune(&self) -> bool {
        let both = self.wanted.zip(self.performance.as_ref());
        both.is_some_and(|(wanted, performance)| std::ptr::eq(wanted, performance.tune))
    }
}
