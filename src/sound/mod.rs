//! A small synthesiser: cues and a tune go in, and stereo samples come out.
//!
//! ```text
//! Music   -> Performance -> Parts -> Band (Voices, Echo) \
//!                                                         Limiter
//! Effects ----------------> Parts -> Band (Voices, Echo) /
//! ```
//!
//! It uses only arithmetic that is exact to the bit everywhere, so a run always sounds the same.
//! Whatever starts, stops or changes loudness does so on a ramp, since a step would click.

mod band;
mod block;
mod echo;
mod effects;
mod fader;
mod kit;
mod limiter;
#[cfg(test)]
pub mod meter;
mod music;
mod oscillator;
mod part;
mod performance;
#[cfg(test)]
pub mod tests;
mod voice;

use crate::engine::cue::{Cue, Danger, Tune};
use block::{Block, FRAMES, SILENCE};
use effects::Effects;
use limiter::Limiter;
use music::Music;

/// A sound is still on its way for this long: one block is in the limiter, and one is being read.
const BLOCKS_IN_FLIGHT: u8 = 2;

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

/// One moment of sound. Each side is between -1 and 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub left: f32,
    pub right: f32,
}

impl Frame {
    fn mono(self) -> f32 {
        (self.left + self.right) / 2.0
    }

    /// What goes to one of a device's `channels`. Those after the first two are left silent, since
    /// they may be anything from a rear speaker to a subwoofer.
    pub fn channel(self, index: usize, channels: usize) -> f32 {
        match (index, channels) {
            (_, 1) => self.mono(),
            (0, _) => self.left,
            (1, _) => self.right,
            _ => 0.0,
        }
    }
}

pub fn in_16_bits(sample: f32) -> i16 {
    (sample * f32::from(i16::MAX)) as i16
}

pub struct Mixer {
    effects: Effects,
    music: Music,
    limiter: Limiter,
    block: Block,
    frames_read: usize,
    /// Until all that has been made is heard.
    blocks_left: u8,
}

impl Mixer {
    pub fn new(volumes: Volumes) -> Self {
        Self {
            effects: Effects::new(gain(volumes.effects)),
            music: Music::new(gain(volumes.music)),
            limiter: Limiter::AT_REST,
            block: SILENCE,
            frames_read: FRAMES,
            blocks_left: 0,
        }
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.effects.set_gain(gain(volumes.effects));
        self.music.set_gain(gain(volumes.music));
    }

    pub fn play(&mut self, cue: Cue) {
        self.effects.start(cue, self.music.key);
    }

    /// Drops the effects that have not been heard out. Only for when nobody is listening.
    pub fn forget_effects(&mut self) {
        self.effects.forget();
    }

    /// A tune that comes back, with no other in between, goes on from where it stopped.
    pub fn set_music(&mut self, tune: Option<&'static Tune>) {
        self.music.ask_for(tune);
    }

    pub fn set_danger(&mut self, danger: Danger) {
        self.music.set_danger(danger);
    }

    /// Whether every sample will be zero until it is told something new.
    pub fn is_silent(&self) -> bool {
        self.effects.is_silent() && self.music.is_silent() && self.blocks_left == 0
    }

    /// The next of `rate` frames a second.
    pub fn frame(&mut self, rate: u32) -> Frame {
        if self.frames_read == FRAMES {
            (self.block, self.frames_read) = (self.mix(FRAMES as f32 / rate as f32), 0);
        }
        let (left, right) = (
            self.block[0][self.frames_read],
            self.block[1][self.frames_read],
        );
        self.frames_read += 1;
        Frame { left, right }
    }

    fn mix(&mut self, seconds: f32) -> Block {
        if self.is_silent() {
            self.limiter = Limiter::AT_REST;
            return SILENCE;
        }
        self.blocks_left = match self.effects.is_silent() && self.music.is_silent() {
            true => self.blocks_left - 1,
            false => BLOCKS_IN_FLIGHT,
        };
        let (mut sum, music) = (self.effects.play(seconds), self.music.play(seconds));
        for (sum, music) in sum.iter_mut().zip(&music) {
            block::add(sum, music, 1.0);
        }
        self.limiter.pass(sum, seconds)
    }
}

/// The ear hears ratios, so the low steps are the smaller ones.
fn gain(volume: u8) -> f32 {
    let share = f32::from(volume.min(Volumes::LOUDEST)) / f32::from(Volumes::LOUDEST);
    share * share.sqrt()
}
