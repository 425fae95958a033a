//! The notes that are sounding, and the echo that they share.

use super::block::{Block, FRAMES, SILENCE};
use super::echo::Echo;
use super::voice::{Tone, Voice};

/// In such a crowd one more would not be missed, and is left out.
const MOST_VOICES: usize = 48;
/// What a note at a level of 100 takes of the full scale.
const NOTE_GAIN: f32 = 0.4;

pub struct Band {
    voices: Vec<Voice>,
    notes_so_far: u32,
    echo: Echo,
}

impl Band {
    pub fn new() -> Self {
        Self {
            voices: Vec::with_capacity(MOST_VOICES),
            notes_so_far: 0,
            echo: Echo::new(),
        }
    }

    pub fn strike(&mut self, mut tone: Tone) {
        if self.voices.len() < MOST_VOICES {
            (tone.gain, tone.pan) = (tone.gain * NOTE_GAIN, tone.pan.clamp(-1.0, 1.0));
            self.notes_so_far = self.notes_so_far.wrapping_add(1);
            self.voices.push(Voice::new(tone, self.notes_so_far));
        }
    }

    pub fn is_silent(&self) -> bool {
        self.voices.is_empty() && self.echo.is_silent()
    }

    /// This clicks, unless it has been faded out.
    pub fn clear(&mut self) {
        self.voices.clear();
        self.echo.clear();
    }

    pub fn play(&mut self, seconds: f32, echo_seconds: f32) -> Block {
        let (mut out, mut sent) = (SILENCE, [0.0; FRAMES]);
        self.voices.retain_mut(|voice| {
            voice.play(seconds, &mut out, &mut sent);
            !voice.has_ended()
        });
        self.echo.answer(sent, echo_seconds, seconds, &mut out);
        out
    }
}
