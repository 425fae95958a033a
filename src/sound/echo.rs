//! An echo that answers from the left, then from the right, duller each time, and then ends.

use super::block::{self, Block, FRAMES, Samples};
use super::fader::{Fader, QUICK_SECONDS};

const LONGEST_DELAY_SECONDS: f32 = 0.6;
/// Enough for that at 96 kHz. At a higher rate, a long delay is cut short.
const MOST_DELAY_BLOCKS: usize = 1800;
/// What is left of an answer in the next.
const FEEDBACK: f32 = 0.5;
/// The time constant of the filter that dulls it, which passes what is below 3 kHz.
const DULLING_SECONDS: f32 = 0.000_05;
/// Less than the smallest step of a 16-bit sample.
const INAUDIBLE: f32 = 0.000_02;

pub struct Echo {
    /// A ring of the latest blocks.
    line: Vec<Samples>,
    head: usize,
    delay_blocks: usize,
    /// Shuts for a moment when the delay changes.
    fader: Fader,
    dulled: f32,
    /// Until the last audible block has been heard on both sides.
    blocks_left: usize,
}

impl Echo {
    pub fn new() -> Self {
        Self {
            line: Vec::with_capacity(2 * MOST_DELAY_BLOCKS + 1),
            head: 0,
            delay_blocks: 1,
            fader: Fader::at(0.0),
            dulled: 0.0,
            blocks_left: 0,
        }
    }

    pub fn is_silent(&self) -> bool {
        self.blocks_left == 0
    }

    pub fn clear(&mut self) {
        self.line.clear();
        (self.fader, self.dulled, self.blocks_left) = (Fader::at(0.0), 0.0, 0);
    }

    /// Takes a block of `seconds`, and adds to `out` the answers to earlier ones.
    pub fn answer(&mut self, mut sent: Samples, delay_seconds: f32, seconds: f32, out: &mut Block) {
        if self.is_silent() && block::peak(&sent) < INAUDIBLE {
            return;
        }
        let blocks_in = |span: f32| ((span / seconds) as usize).clamp(1, MOST_DELAY_BLOCKS);
        (self.line).resize(2 * blocks_in(LONGEST_DELAY_SECONDS) + 1, [0.0; FRAMES]);
        let wanted_delay = blocks_in(delay_seconds.min(LONGEST_DELAY_SECONDS));
        let answers = self.answers(wanted_delay, seconds);
        block::add(&mut out[0], &answers[0], 1.0);
        block::add(&mut out[1], &answers[1], 1.5 * FEEDBACK);

        block::add(&mut sent, &answers[1], FEEDBACK * FEEDBACK);
        let share = seconds / (seconds + DULLING_SECONDS * FRAMES as f32);
        for sample in &mut sent {
            self.dulled += (*sample - self.dulled) * share;
            *sample = self.dulled;
        }
        self.head = (self.head + 1) % self.line.len();
        self.line[self.head] = sent;
        if block::peak(&sent) >= INAUDIBLE {
            self.blocks_left = 2 * self.delay_blocks + 1;
        } else if self.blocks_left > 1 {
            // Numbers that dwindle for ever become slow to work with.
            (self.blocks_left, self.dulled) = (self.blocks_left - 1, 0.0);
        } else {
            self.clear();
        }
    }

    /// What was sent one delay ago and two. The delay follows a tempo in small jumps, since
    /// sliding it would bend the pitch.
    fn answers(&mut self, wanted_delay: usize, seconds: f32) -> Block {
        if self.fader.is_shut() {
            self.delay_blocks = wanted_delay;
        }
        let length = self.line.len();
        let ago = |blocks: usize| self.line[(self.head + 1 + length - blocks % length) % length];
        let mut answers = [ago(self.delay_blocks), ago(2 * self.delay_blocks)];
        let is_near = self.delay_blocks.abs_diff(wanted_delay) <= wanted_delay / 32;
        (self.fader).apply(f32::from(is_near), seconds / QUICK_SECONDS, &mut answers);
        answers
    }
}
