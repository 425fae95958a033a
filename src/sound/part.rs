//! One track being read, note after note, into the tones that it calls for.

use super::kit;
use super::voice::Tone;
use crate::engine::cue::{Chord, Chords, Note, Notes, Pitch, Sound, Track};

const SOFT_GAIN: f32 = 0.5;
/// How far the outer notes of a chord stand from the middle one.
const CHORD_SPREAD: f32 = 0.45;

pub struct Part {
    track: &'static Track,
    later_notes: Notes,
    /// `None` after the last.
    next: Option<Note>,
    next_step: u32,
}

impl Part {
    pub fn new(track: &'static Track) -> Self {
        let mut later_notes = track.notes;
        Self {
            track,
            next: later_notes.read(),
            later_notes,
            next_step: track.delay_steps,
        }
    }

    pub fn is_drums(&self) -> bool {
        self.track.player.instrument.is_none()
    }

    pub fn has_ended(&self) -> bool {
        self.next.is_none()
    }

    /// Goes back to the first note without losing the beat.
    pub fn repeat(&mut self) {
        *self = Self {
            next_step: self.next_step,
            ..Self::new(self.track)
        };
    }

    /// Strikes the next note, if it is due by `step`.
    pub fn play(
        &mut self,
        step: u32,
        step_seconds: f32,
        chords: Option<&Chords>,
        mut strike: impl FnMut(Tone),
    ) {
        if self.next_step > step {
            return;
        }
        let Some(note) = self.next else { return };
        let chord = (chords.filter(|_| note.sound.follows_the_chord()))
            .and_then(|chords| chords.at(self.next_step));
        // A note that outlasts its chord is struck again for the next.
        let steps = chord.map_or(note.steps, |(_, end)| note.steps.min(end - self.next_step));
        self.next_step += steps;
        self.next = match note.steps - steps {
            0 => self.later_notes.read(),
            steps => Some(Note { steps, ..note }),
        };

        let player = self.track.player;
        let gain = f32::from(player.level) / 100.0 * if note.is_soft { SOFT_GAIN } else { 1.0 };
        let pan = f32::from(player.pan.0) / 100.0;
        if let Sound::Drums(drums) = note.sound {
            for &tone in drums.each().flat_map(kit::tones) {
                let (gain, pan) = (gain * tone.gain, pan + tone.pan);
                strike(Tone { gain, pan, ..tone });
            }
        } else if let Some(instrument) = player.instrument {
            let chord = chord.map(|(chord, _)| chord);
            spell_out(note.sound, chord, player.lowest, |pitches, aside| {
                strike(Tone {
                    instrument,
                    pitches,
                    seconds: steps as f32 * step_seconds,
                    gain,
                    pan: pan + aside,
                });
            });
        }
    }
}

/// Calls `each` with the pitches of each note of `sound`, and how far to one side it stands.
fn spell_out(
    sound: Sound,
    chord: Option<Chord>,
    lowest: Pitch,
    mut each: impl FnMut((Pitch, Pitch), f32),
) {
    let pitch = match (sound, chord) {
        (Sound::Pitched(from, to), _) => return each((from, to), 0.0),
        (Sound::Rest | Sound::Drums(_), _) | (_, None) => return,
        (Sound::Root, Some(chord)) => chord.root_above(lowest),
        (Sound::Third, Some(chord)) => chord.third_above(lowest),
        (Sound::Fifth, Some(chord)) => chord.fifth_above(lowest),
        (Sound::Octave, Some(chord)) => chord.root_above(lowest) + 12,
        (Sound::ChordNote(index), Some(chord)) => chord.nth_above(lowest, index),
        (Sound::Chord, Some(chord)) => {
            for (index, aside) in (0..).zip([-CHORD_SPREAD, 0.0, CHORD_SPREAD]) {
                let pitch = chord.nth_above(lowest, index);
                each((pitch, pitch), aside);
            }
            return;
        }
    };
    each((pitch, pitch), 0.0);
}
