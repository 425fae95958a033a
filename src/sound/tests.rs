//! What the ear would notice, measured on the samples.

use super::*;
use crate::engine::cue::Envelope::Held;
use crate::engine::cue::Wave::{self, Noise, Pulse, Square, Triangle};
use crate::engine::cue::{Effect, Track};

const RATE: u32 = 48_000;
const FULL: Volumes = Volumes {
    effects: 10,
    music: 10,
};

const fn loud(wave: Wave, phrases: &'static [&'static str]) -> Track {
    Track::new(wave, Held, 10, phrases)
}

/// A low triangle has no steps of its own, so any step in it is a click.
const HUM: Track = loud(Triangle, &["A1 C2 . E2>A1"]);
const BLARE: Track = loud(Square, &["A2 - - -"]);
static ONE_HUM: Effect = Effect::new(103, &[HUM]);
static MANY_HUMS: Effect = Effect::new(103, &[HUM; 8]);
static MANY_BLARES: Effect = Effect::new(100, &[BLARE; 20]);
static HUMMING: Tune = Tune::new(103, HUM, HUM, HUM);
static QUICK_HUMMING: Tune = Tune::new(71, HUM, HUM, HUM);
static BLARING: Tune = Tune::new(100, BLARE, BLARE, BLARE);

fn listen(mixer: &mut Mixer, millis: u32) -> Vec<f32> {
    let samples = 0..RATE / 1000 * millis;
    samples.map(|_| mixer.sample(RATE)).collect()
}

fn peak(samples: impl IntoIterator<Item = f32>) -> f32 {
    samples.into_iter().map(f32::abs).fold(0.0, f32::max)
}

/// Makes each change in mid-note. No step may be more than a fiftieth of the peak.
fn assert_no_click(changes: &[fn(&mut Mixer)]) {
    let (mut mixer, mut samples) = (Mixer::new(FULL), vec![0.0]);
    for change in changes {
        change(&mut mixer);
        samples.extend(listen(&mut mixer, 37));
    }
    samples.extend(listen(&mut mixer, 1000));
    let step = peak(samples.windows(2).map(|pair| pair[1] - pair[0]));
    assert!(step < peak(samples) / 50.0, "a step of {step}");
}

#[test]
fn notes_and_loops_begin_and_end_without_a_click() {
    assert_no_click(&[|mixer| mixer.play(ONE_HUM.cue())]);
    assert_no_click(&[|mixer| mixer.set_music(Some(&HUMMING))]);
}

#[test]
fn a_stolen_voice_does_not_click() {
    let one: fn(&mut Mixer) = |mixer| mixer.play(ONE_HUM.cue());
    assert_no_click(&[one, one, one]);
    assert_no_click(&[one, |mixer| mixer.play(MANY_HUMS.cue()), one]);
}

#[test]
fn a_change_of_tune_does_not_click() {
    assert_no_click(&[
        |mixer| mixer.set_music(Some(&HUMMING)),
        |mixer| mixer.set_music(Some(&QUICK_HUMMING)),
        |mixer| mixer.set_music(None),
        |mixer| mixer.set_music(Some(&QUICK_HUMMING)),
    ]);
}

#[test]
fn muting_and_unmuting_do_not_click() {
    let mute: fn(&mut Mixer) = |mixer| mixer.set_volumes(Volumes::MUTE);
    let unmute: fn(&mut Mixer) = |mixer| mixer.set_volumes(FULL);
    assert_no_click(&[|mixer| mixer.play(ONE_HUM.cue()), mute, unmute]);
    assert_no_click(&[|mixer| mixer.set_music(Some(&HUMMING)), mute, unmute]);
}

#[test]
fn everything_at_once_comes_near_full_scale_and_does_not_clip() {
    let mut mixer = Mixer::new(Volumes {
        effects: u8::MAX,
        music: u8::MAX,
    });
    mixer.set_music(Some(&BLARING));
    for _ in 0..3 {
        mixer.play(MANY_BLARES.cue());
        assert!((0.3..1.0).contains(&peak(listen(&mut mixer, 50))));
    }
}

#[test]
fn every_wave_stays_within_its_channel_and_has_no_offset() {
    for wave in [Square, Pulse, Triangle, Noise] {
        let mut oscillator = oscillator::Oscillator::new(wave);
        let samples = [(); 48_000].map(|()| oscillator.sample(0.0371) as f32);
        assert!(peak(samples) <= 1.0, "{wave:?}");
        assert!(samples.iter().sum::<f32>().abs() < 1000.0, "{wave:?}");
    }
}

#[test]
fn each_volume_governs_only_its_own_sounds() {
    let heard = |effects, music, has_effect: bool, tune| {
        let mut mixer = Mixer::new(Volumes { effects, music });
        if has_effect {
            mixer.play(ONE_HUM.cue());
        }
        mixer.set_music(tune);
        listen(&mut mixer, 50)
    };
    let tune = Some(&BLARING);
    assert_eq!(heard(10, 0, true, tune), heard(10, 10, true, None));
    assert_eq!(heard(0, 10, true, tune), heard(10, 10, false, tune));
    assert!(peak(heard(5, 0, true, tune)) < peak(heard(6, 0, true, tune)));
    assert!(peak(heard(0, 5, true, tune)) < peak(heard(0, 6, true, tune)));
    assert_eq!(peak(heard(0, 0, true, tune)), 0.0);
}

#[test]
fn a4_is_440_hertz_at_any_rate_and_an_octave_doubles_it() {
    static A4: Effect = Effect::new(1000, &[loud(Triangle, &["A4"])]);
    for (rate, semitones, hertz) in [(44_100, 0, 440), (48_000, 0, 440), (48_000, 12, 880)] {
        let mut mixer = Mixer::new(FULL);
        mixer.play(A4.raised(semitones));
        let samples: Vec<f32> = (0..rate).map(|_| mixer.sample(rate)).collect();
        let rises = samples.windows(2).filter(|s| s[0] < 0.0 && s[1] >= 0.0);
        assert!(rises.count().abs_diff(hertz) <= 1);
    }
}

#[test]
fn it_falls_silent_when_its_effects_end_and_its_tune_is_muted() {
    let mut mixer = Mixer::new(FULL);
    mixer.play(ONE_HUM.cue());
    mixer.set_music(Some(&HUMMING));
    assert!(!mixer.is_silent());
    mixer.set_volumes(Volumes { music: 0, ..FULL });
    listen(&mut mixer, 4 * 103 + 1);
    assert!(mixer.is_silent());
}
