//! A small chip synthesiser: cues and a tune go in, and samples come out.
//!
//! It uses only arithmetic that is exact to the bit everywhere, so a run always sounds the same.
//! Whatever starts, stops or changes loudness does so on a ramp, since a step would click.

mod effects;
mod music;
mod oscillator;
mod ramp;
#[cfg(test)]
mod tests;
mod voice;

use crate::engine::cue::{Cue, Tune};
use effects::Effects;
use music::Music;

/// Every channel has an equal share of the full scale, so that all of them at once cannot clip.
const CHANNEL_GAIN: f64 = 0.99 / (effects::CHANNELS + Tune::TRACKS) as f64;

/// Each from 0 to [`Volumes::LOUDEST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volumes {
    pub effects: u8,
    pub music: u8,
}

impl Volumes {
    pub const LOUDEST: u8 = 10;
    pub const MUTE: Self = Self {
        effects: 0,
        music: 0,
    };
}

impl Default for Volumes {
    fn default() -> Self {
        Self {
            effects: 9,
            music: 8,
        }
    }
}

pub struct Mixer {
    effects: Effects,
    music: Music,
}

impl Mixer {
    pub fn new(volumes: Volumes) -> Self {
        Self {
            effects: Effects::new(gain(volumes.effects)),
            music: Music::new(gain(volumes.music)),
        }
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.effects.set_gain(gain(volumes.effects));
        self.music.set_gain(gain(volumes.music));
    }

    pub fn play(&mut self, cue: Cue) {
        self.effects.play(cue);
    }

    /// Drops the effects that have not been heard out. Only for when nobody is listening.
    pub fn forget_effects(&mut self) {
        self.effects.forget();
    }

    /// A tune that comes back, with no other in between, goes on from where it stopped.
    pub fn set_music(&mut self, tune: Option<&'static Tune>) {
        self.music.ask_for(tune);
    }

    /// Whether every sample will be zero until it is told something new.
    pub fn is_silent(&self) -> bool {
        self.effects.is_silent() && self.music.is_silent()
    }

    /// The next sample, between -1 and 1, at `rate` samples a second.
    pub fn sample(&mut self, rate: u32) -> f32 {
        let seconds = 1.0 / f64::from(rate);
        (CHANNEL_GAIN * (self.effects.sample(seconds) + self.music.sample(seconds))) as f32
    }

    pub fn sample_16_bit(&mut self, rate: u32) -> i16 {
        (self.sample(rate) * f32::from(i16::MAX)) as i16
    }
}

/// The ear hears ratios, so the low steps are the smaller ones.
fn gain(volume: u8) -> f64 {
    let share = f64::from(volume.min(Volumes::LOUDEST)) / f64::from(Volumes::LOUDEST);
    share * share.sqrt()
}
