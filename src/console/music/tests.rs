//! What holds of every tune that the console can play, the games' included.

use super::MENU_TUNE;
use crate::engine::cue::instruments::FLUTE;
use crate::engine::cue::{
    Chord, Key, Note, Pitch, Player, STEPS_A_BAR, Scale, Section, Sound, Track, Tune,
};
use crate::games::BUILT_IN;
use crate::games::trial::Trial;
use crate::sound::meter::{self, RATE};
use crate::sound::tests::listen;
use crate::sound::{Mixer, Volumes};

fn tunes() -> Vec<&'static Tune> {
    let journey = ["0", "20", "40", "60", "80"]
        .map(|lines| Trial::staged("tetris", "classic", &[("lines", lines)]));
    let modes = BUILT_IN
        .cartridges
        .iter()
        .flat_map(|game| (game.modes.iter()).map(|mode| Trial::staged(game.id, mode.id, &[])));
    let boss = Trial::staged("invaders", "assault", &[("wave", "5")]);
    let mut tunes = vec![&MENU_TUNE];
    for tune in (modes.chain(journey).chain([boss])).filter_map(|trial| trial.game.music()) {
        if !tunes.contains(&tune) {
            tunes.push(tune);
        }
    }
    tunes
}

fn seconds(tune: &Tune) -> f64 {
    let steps: u32 = tune.sections.iter().map(|section| section.steps).sum();
    f64::from(steps / STEPS_A_BAR * tune.beats_a_bar * 60) / f64::from(tune.beats_a_minute)
}

/// Each with the step at which it begins, until the section ends.
fn notes(track: &Track, section: &Section) -> Vec<(u32, Note)> {
    let (mut notes, mut step) = (Vec::new(), 0);
    while step < section.steps {
        let mut unread = track.notes;
        while let Some(note) = unread.read() {
            notes.push((step, note));
            step += note.steps;
        }
    }
    notes
}

fn is_in_chord(pitch: Pitch, chord: Chord) -> bool {
    chord.root_above(pitch) == pitch || chord.nth_above(pitch, 0) == pitch
}

fn is_in_key(pitch: Pitch, key: Key) -> bool {
    (0..7).any(|degree| key.place(48, degree) % 12 == pitch % 12)
}

/// A note that is not in its chord must be in the key. If it is stressed, it must not rub a
/// semitone above a note of the chord, unless it is short and then falls onto that note.
fn wrong_notes(tune: &Tune) -> Vec<String> {
    let (beat, mut wrong) = (STEPS_A_BAR / tune.beats_a_bar, Vec::new());
    for (index, section) in tune.sections.iter().enumerate() {
        for notes in section.tracks.iter().map(|track| notes(track, section)) {
            for (at, &(start, note)) in notes.iter().enumerate() {
                let Sound::Pitched(pitch, _) = note.sound else {
                    continue;
                };
                let falls = Sound::Pitched(pitch - 1, pitch - 1);
                let resolves = notes
                    .get(at + 1)
                    .is_some_and(|(_, next)| next.sound == falls);
                let is_passing = note.steps <= beat && (resolves || start % beat != 0);
                let is_right = |step| {
                    let (chord, _) = section.chords.at(step).unwrap();
                    let rubs = is_in_chord(pitch - 1, chord) && !is_passing;
                    is_in_chord(pitch, chord) || is_in_key(pitch, tune.key) && !rubs
                };
                if !(start..start + note.steps).all(is_right) {
                    let bar = 1 + start / STEPS_A_BAR;
                    wrong.push(format!(
                        "{:?}, section {index}, bar {bar}: {pitch}",
                        tune.key
                    ));
                }
            }
        }
    }
    wrong
}

#[test]
fn every_note_agrees_with_its_chord() {
    let wrong = Vec::from_iter(tunes().into_iter().flat_map(wrong_notes));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_note_out_of_key_and_one_that_rubs_are_both_found() {
    static SOUR: Section = Section::new(
        "C | C | C",
        &[Player::new(&FLUTE, 50).plays(&["F5 E5 D5 C5 | C5 F#5 | F5"])],
    );
    static TUNE: Tune = Tune::new(Key::new("C", Scale::Major), 100, &[&SOUR]);
    assert_eq!(wrong_notes(&TUNE).len(), 2);
}

#[test]
fn twelve_tunes_last_over_a_minute_in_several_sections_with_bass_harmony_and_drums() {
    assert_eq!(tunes().len(), 12);
    for tune in tunes() {
        assert!(seconds(tune) > 60.0, "{:?}", tune.key);
        assert!(
            tune.sections
                .iter()
                .any(|section| section.chords != tune.sections[0].chords)
        );
        for section in tune.sections {
            let notes = section
                .tracks
                .iter()
                .flat_map(|track| notes(track, section));
            let sounds = Vec::from_iter(notes.map(|(_, note)| note.sound));
            let has = |is_it: fn(&Sound) -> bool| sounds.iter().any(is_it);
            let parts = [
                has(|sound| matches!(sound, Sound::Pitched(..))),
                has(|sound| matches!(sound, Sound::Root)),
                has(|sound| matches!(sound, Sound::Chord | Sound::ChordNote(_))),
                has(|sound| matches!(sound, Sound::Drums(_))),
            ];
            assert_eq!(parts, [true; 4], "{:?}", section.chords);
        }
    }
}

#[test]
fn every_tune_is_at_18_lufs_and_comes_round_on_time_without_a_gap() {
    for tune in tunes() {
        let mut mixer = Mixer::new(Volumes::default());
        mixer.set_music(Some(tune));
        let samples = listen(&mut mixer, (1000.0 * seconds(tune)) as u32 + 2000);
        let lufs = meter::lufs(&samples);
        assert!((-20.0..=-16.0).contains(&lufs), "{:?}: {lufs}", tune.key);

        // The loudness of the opening, every 50 ms, must rise and fall in the same way again.
        let contour = |from: usize| {
            samples[from..]
                .chunks_exact(RATE as usize / 20)
                .take(38)
                .map(meter::rms)
        };
        let seam = (seconds(tune) * f64::from(RATE)) as usize;
        let pairs = contour(0).zip(contour(seam));
        let difference: f32 = pairs.map(|(first, again)| (first - again).abs()).sum();
        assert!(
            difference < 0.15 * contour(0).sum::<f32>(),
            "{:?}: {difference}",
            tune.key
        );
    }
}
