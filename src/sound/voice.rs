//! One track being played, note after note.

use super::oscillator::{Oscillator, hertz};
use crate::engine::cue::{Envelope, FULL_LEVEL, Note, Notes, Track};

const ATTACK_SECONDS: f64 = 0.002;
const RELEASE_SECONDS: f64 = 0.005;
/// What a held note has lost by its end.
const SAG: f64 = 0.4;
const STRIKE_SECONDS: f64 = 0.08;

pub struct Voice {
    track: &'static Track,
    step_seconds: f64,
    semitones: u8,
    oscillator: Oscillator,
    /// `None` after the last.
    note: Option<Note>,
    later_notes: Notes,
    seconds_in_note: f64,
    /// Counting the whole of the present note.
    steps_left: u32,
}

impl Voice {
    pub fn new(track: &'static Track, step_millis: u32, semitones: u8) -> Self {
        let mut notes = track.notes();
        Self {
            track,
            step_seconds: f64::from(step_millis) / 1000.0,
            semitones,
            oscillator: Oscillator::new(track.wave),
            note: notes.read(),
            later_notes: notes,
            seconds_in_note: 0.0,
            steps_left: track.steps(),
        }
    }

    pub fn plays_the_same_as(&self, other: &Self) -> bool {
        std::ptr::eq(self.track, other.track)
    }

    pub fn has_ended(&self) -> bool {
        self.note.is_none()
    }

    pub fn seconds_left(&self) -> f64 {
        f64::from(self.steps_left) * self.step_seconds - self.seconds_in_note
    }

    /// Goes back to the first note without losing the beat.
    pub fn repeat(&mut self) {
        self.later_notes = self.track.notes();
        self.note = self.later_notes.read();
        self.steps_left = self.track.steps();
    }

    /// Lets `seconds` pass, and returns the sample for them.
    pub fn sample(&mut self, seconds: f64) -> f64 {
        let Some(note) = self.note else {
            return 0.0;
        };
        let length = f64::from(note.steps) * self.step_seconds;
        let sample = note.pitches.map_or(0.0, |(from, to)| {
            let [from, to] = [from, to].map(|pitch| hertz(pitch.saturating_add(self.semitones)));
            let hertz = from + (to - from) * self.seconds_in_note / length;
            self.oscillator.sample(hertz * seconds) * self.loudness(length)
        });
        self.seconds_in_note += seconds;
        if self.seconds_in_note >= length {
            self.seconds_in_note -= length;
            self.steps_left -= note.steps;
            self.note = self.later_notes.read();
        }
        sample
    }

    /// At this moment of a note that lasts `length` seconds. It begins and ends at zero.
    fn loudness(&self, length: f64) -> f64 {
        let age = self.seconds_in_note;
        let dying_in = |seconds: f64| {
            let left = (1.0 - age / seconds).max(0.0);
            left * left
        };
        let body = match self.track.envelope {
            Envelope::Held => 1.0 - SAG * age / length,
            Envelope::Plucked => dying_in(length),
            Envelope::Struck => dying_in(STRIKE_SECONDS),
        };
        let edges = f64::min(age / ATTACK_SECONDS, (length - age) / RELEASE_SECONDS);
        body * edges.min(1.0) * f64::from(self.track.level) / f64::from(FULL_LEVEL)
    }
}
