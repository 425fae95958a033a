//! A tune being read, section after section, and the place that it has reached.

use super::part::Part;
use super::voice::Tone;
use crate::engine::cue::{STEPS_A_BAR, Section, Tune};

type Parts = [Option<Part>; Section::MOST_TRACKS];

pub struct Performance {
    pub tune: &'static Tune,
    section: usize,
    parts: Parts,
    /// Since the start of the section.
    steps: f64,
}

impl Performance {
    pub fn new(tune: &'static Tune) -> Self {
        Self {
            tune,
            section: 0,
            parts: parts_of(tune.sections[0]),
            steps: 0.0,
        }
    }

    /// `tempo` is a multiple of the written one.
    pub fn beat_seconds(&self, tempo: f32) -> f32 {
        60.0 / (self.tune.beats_a_minute as f32 * tempo)
    }

    /// Strikes the notes that are due, and lets `seconds` pass.
    pub fn play(&mut self, seconds: f32, tempo: f32, mut strike: impl FnMut(Tone)) {
        let bar_seconds = self.beat_seconds(tempo) * self.tune.beats_a_bar as f32;
        let step_seconds = bar_seconds / STEPS_A_BAR as f32;
        let section = self.tune.sections[self.section];
        for part in self.parts.iter_mut().flatten() {
            let chords = Some(&section.chords);
            part.play(self.steps as u32, step_seconds, chords, &mut strike);
            if part.has_ended() {
                part.repeat();
            }
        }
        self.steps += f64::from(seconds / step_seconds);
        if self.steps >= f64::from(section.steps) {
            self.steps -= f64::from(section.steps);
            self.section = (self.section + 1) % self.tune.sections.len();
            self.parts = parts_of(self.tune.sections[self.section]);
        }
    }
}

fn parts_of(section: &'static Section) -> Parts {
    std::array::from_fn(|index| section.tracks.get(index).map(Part::new))
}
