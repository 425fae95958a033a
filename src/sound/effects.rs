//! The effects that are playing, each in its key and from its side.

use super::band::Band;
use super::block::{Block, SILENCE};
use super::fader::{Fader, QUICK_SECONDS};
use super::part::Part;
use crate::engine::cue::{Cue, Key, Scale, Wave};

const MOST_TRACKS: usize = 32;
const ECHO_SECONDS: f32 = 0.11;

pub struct Effects {
    tracks: Vec<PlayingTrack>,
    band: Band,
    wanted_gain: f32,
    gain: Fader,
}

/// One track of an effect.
struct PlayingTrack {
    part: Part,
    cue: Cue,
    key: Key,
    age: f32,
}

impl Effects {
    pub fn new(gain: f32) -> Self {
        Self {
            tracks: Vec::with_capacity(MOST_TRACKS),
            band: Band::new(),
            wanted_gain: gain,
            gain: Fader::at(gain),
        }
    }

    pub fn set_gain(&mut self, gain: f32) {
        self.wanted_gain = gain;
        if self.is_silent() {
            self.gain = Fader::at(gain);
        }
    }

    pub fn start(&mut self, cue: Cue, key_of_tune: Key) {
        let mut key = cue.key.unwrap_or(key_of_tune);
        if cue.effect.stays_major {
            key.scale = Scale::Major;
        }
        let has_room = self.tracks.len() + cue.effect.tracks.len() <= MOST_TRACKS;
        if self.wanted_gain > 0.0 && has_room {
            self.tracks
                .extend(cue.effect.tracks.iter().map(|track| PlayingTrack {
                    part: Part::new(track),
                    cue,
                    key,
                    age: 0.0,
                }));
        }
    }

    /// Drops whatever has not been heard out.
    pub fn forget(&mut self) {
        self.tracks.clear();
        self.band.clear();
        self.gain = Fader::at(self.wanted_gain);
    }

    pub fn is_silent(&self) -> bool {
        self.tracks.is_empty() && self.band.is_silent()
    }

    pub fn play(&mut self, seconds: f32) -> Block {
        if self.is_silent() {
            return SILENCE;
        }
        self.tracks.retain_mut(|track| {
            track.play(seconds, &mut self.band);
            !track.part.has_ended()
        });
        let mut out = self.band.play(seconds, ECHO_SECONDS);
        (self.gain).apply(self.wanted_gain, seconds / QUICK_SECONDS, &mut out);
        if self.gain.is_shut() {
            self.forget();
        }
        out
    }
}

impl PlayingTrack {
    fn play(&mut self, seconds: f32, band: &mut Band) {
        let (cue, key) = (self.cue, self.key);
        let step_seconds = cue.effect.step_millis as f32 / 1000.0;
        let step = (self.age / step_seconds) as u32;
        self.age += seconds;
        let is_drums = self.part.is_drums();
        self.part.play(step, step_seconds, None, |mut tone| {
            if !is_drums && tone.instrument.wave != Wave::Noise {
                let (from, to) = tone.pitches;
                tone.pitches = (key.place(from, cue.degrees), key.place(to, cue.degrees));
            }
            tone.gain *= f32::from(cue.level) / 100.0;
            tone.pan += f32::from(cue.pan.0) / 100.0;
            band.strike(tone);
        });
    }
}
