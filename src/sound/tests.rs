//! What the ear would notice, measured on the samples.

use super::block::peak;
use super::meter::{RATE, rms};
use super::*;
use crate::engine::cue::instruments::{BUZZ, CHIP_LEAD, STRINGS};
use crate::engine::cue::{Effect, Instrument, Key, Pan, Player, Scale, Section, Track, Wave};

const FULL: Volumes = Volumes {
    effects: 10,
    music: 10,
};

/// A low triangle has no steps of its own, so any step in it is a click.
const TRIANGLE: Instrument = Instrument::new(Wave::Triangle);
const HUMMER: Player = Player::new(&TRIANGLE.echo(40), 60);

static HUM: Effect = Effect::new(103, &[Track::new(&TRIANGLE, 60, "A1 C2 . E2>A1")]);
static A4: Effect = Effect::new(1000, &[Track::new(&TRIANGLE, 60, "A4")]);
static BLARE: Effect = Effect::new(100, &[Track::new(&BUZZ, 100, "A2 - - -")]);

static VERSE: Section = Section::new("Am", &[HUMMER.plays(&["A1 C2 . E2>A1"])]);
static REFRAIN: Section = Section::new("Dm", &[HUMMER.plays(&["D2 F2"])]);
static HUMMING: Tune = Tune::new(Key::C_MAJOR, 701, &[&VERSE, &REFRAIN]);
static HUMMING_IN_D: Tune = Tune::new(Key::new("D", Scale::Minor), 503, &[&VERSE]);

static WHOLE_BAND: Section = Section::new(
    "C | G7",
    &[
        Player::new(&CHIP_LEAD, 60).plays(&["E5 G5 | F5 D5"]),
        Player::new(&STRINGS, 20).plays(&["*"]),
        Player::drums(60).plays(&["kc h sp o"]),
    ],
);
static SONG: Tune = Tune::new(Key::C_MAJOR, 480, &[&VERSE, &WHOLE_BAND]);

/// In mono.
pub fn listen(mixer: &mut Mixer, millis: u32) -> Vec<f32> {
    let frames = 0..RATE / 1000 * millis;
    frames.map(|_| mixer.frame(RATE).mono()).collect()
}

fn playing(cue: Cue) -> Mixer {
    let mut mixer = Mixer::new(FULL);
    mixer.play(cue);
    mixer
}

/// One note, which is cued as an effect.
fn note(instrument: Instrument, words: &'static str, millis: u32) -> Cue {
    let track = Track::new(Box::leak(instrument.into()), 60, words);
    Box::leak(Box::new(Effect::new(millis, vec![track].leak()))).cue()
}

/// Where the wave rises through zero.
fn rises(samples: &[f32]) -> Vec<usize> {
    let is_rise = |&at: &usize| samples[at - 1] < 0.0 && samples[at] >= 0.0;
    (1..samples.len()).filter(is_rise).collect()
}

/// Makes each change in mid-note. No step may be more than a fiftieth of the peak.
fn assert_no_click(changes: &[fn(&mut Mixer)]) {
    let (mut mixer, mut samples) = (Mixer::new(FULL), vec![0.0]);
    for change in changes {
        change(&mut mixer);
        samples.extend(listen(&mut mixer, 137));
    }
    samples.extend(listen(&mut mixer, 3000));
    let steps = Vec::from_iter(samples.windows(2).map(|pair| pair[1] - pair[0]));
    assert!(
        peak(&steps) < peak(&samples) / 50.0,
        "a step of {}",
        peak(&steps)
    );
}

#[test]
fn notes_sections_and_loops_begin_and_end_without_a_click() {
    assert_no_click(&[|mixer| mixer.play(HUM.cue())]);
    assert_no_click(&[|mixer| mixer.set_music(Some(&HUMMING))]);
}

#[test]
fn a_change_of_tune_or_of_tempo_does_not_click() {
    assert_no_click(&[
        |mixer| mixer.set_music(Some(&HUMMING)),
        |mixer| mixer.set_music(Some(&HUMMING_IN_D)),
        |mixer| mixer.set_music(None),
        |mixer| mixer.set_music(Some(&HUMMING_IN_D)),
        |mixer| mixer.set_danger(Danger::UTMOST),
    ]);
}

#[test]
fn muting_and_unmuting_do_not_click() {
    let mute: fn(&mut Mixer) = |mixer| mixer.set_volumes(Volumes::MUTE);
    let unmute: fn(&mut Mixer) = |mixer| mixer.set_volumes(FULL);
    assert_no_click(&[|mixer| mixer.play(HUM.cue()), mute, unmute]);
    assert_no_click(&[|mixer| mixer.set_music(Some(&HUMMING)), mute, unmute]);
}

#[test]
fn the_limiter_does_not_click() {
    assert_no_click(&[|mixer| (0..8).for_each(|_| mixer.play(HUM.cue()))]);
}

#[test]
fn every_wave_has_no_offset_and_dies_away_at_its_end() {
    let pulse = Wave::Pulse {
        duty: 15,
        sweep: 30,
    };
    for wave in [
        pulse,
        Wave::Saw,
        Wave::Triangle,
        Wave::Fm { halves: 2 },
        Wave::Noise,
    ] {
        let samples = listen(&mut playing(note(Instrument::new(wave), "A4", 1003)), 1100);
        let offset = samples.iter().sum::<f32>() / samples.len() as f32;
        assert!(offset.abs() < rms(&samples) / 50.0, "{wave:?}: {offset}");
        let end = samples.iter().rposition(|&sample| sample != 0.0).unwrap();
        assert!(
            peak(&samples[end - 24..]) < peak(&samples) / 50.0,
            "{wave:?}"
        );
    }
}

#[test]
fn everything_at_once_reaches_the_ceiling_and_no_further() {
    let mut mixer = Mixer::new(Volumes {
        effects: u8::MAX,
        music: u8::MAX,
    });
    mixer.set_music(Some(&SONG));
    for _ in 0..9 {
        (0..20).for_each(|_| mixer.play(BLARE.cue().at(Pan(70))));
        let right = Vec::from_iter((0..RATE / 4).map(|_| mixer.frame(RATE).right));
        assert!((0.8..0.9).contains(&peak(&right)));
    }
}

#[test]
fn each_volume_governs_only_its_own_sounds() {
    let heard = |effects, music, has_effect: bool, tune| {
        let mut mixer = Mixer::new(Volumes { effects, music });
        if has_effect {
            mixer.play(HUM.cue());
        }
        mixer.set_music(tune);
        listen(&mut mixer, 50)
    };
    let tune = Some(&HUMMING);
    assert_eq!(heard(10, 0, true, tune), heard(10, 10, true, None));
    assert_eq!(heard(0, 10, true, tune), heard(10, 10, false, tune));
    assert!(peak(&heard(5, 0, true, tune)) < peak(&heard(6, 0, true, tune)));
    assert!(peak(&heard(0, 5, true, tune)) < peak(&heard(0, 6, true, tune)));
    assert_eq!(peak(&heard(0, 0, true, tune)), 0.0);
}

#[test]
fn a4_is_440_hertz_at_any_rate_and_an_octave_doubles_it() {
    for (rate, degrees, hertz) in [(44_100, 0, 440), (192_000, 0, 440), (48_000, 7, 880)] {
        let mut mixer = playing(A4.raised(degrees));
        let samples = Vec::from_iter((0..rate).map(|_| mixer.frame(rate).mono()));
        assert!(rises(&samples).len().abs_diff(hertz) <= 1);
    }
}

#[test]
fn an_effect_is_in_the_key_of_the_tune_unless_it_has_its_own() {
    // A is the sixth of C major, and B flat, at 466 Hz, that of D minor.
    for (key, hertz) in [(None, 466), (Some(Key::C_MAJOR), 440)] {
        let mut mixer = Mixer::new(Volumes { music: 0, ..FULL });
        mixer.set_music(Some(&HUMMING_IN_D));
        mixer.play(A4.cue().in_key(key));
        assert!(rises(&listen(&mut mixer, 1000)).len().abs_diff(hertz) <= 1);
    }
}

#[test]
fn panning_moves_an_effect_to_its_side_and_leaves_mono_alone() {
    let mut mixer = playing(A4.cue().at(Pan(-50)));
    let frames = (0..RATE).map(|_| mixer.frame(RATE));
    let (left, right): (Vec<_>, Vec<_>) = frames.map(|frame| (frame.left, frame.right)).unzip();
    assert!((rms(&left) / rms(&right) - 3.0).abs() < 0.01);
    let mono = |pan| rms(&listen(&mut playing(A4.cue().at(pan)), 100));
    assert!((mono(Pan(-50)) / mono(Pan::MIDDLE) - 1.0).abs() < 0.001);
}

#[test]
fn a_device_gets_the_mix_on_one_channel_and_the_sides_on_its_first_two() {
    let (left, right) = (0.25, 0.75);
    let spread =
        |count| Vec::from_iter((0..count).map(|index| Frame { left, right }.channel(index, count)));
    assert_eq!(spread(1), [0.5]);
    assert_eq!(spread(4), [left, right, 0.0, 0.0]);
}

#[test]
fn the_utmost_danger_makes_a_tune_a_quarter_faster() {
    static BEATS: Section = Section::new(
        "C",
        &[Player::new(&TRIANGLE, 60).plays(&["A4 . A4 . A4 . A4 ."])],
    );
    static METRONOME: Tune = Tune::new(Key::C_MAJOR, 120, &[&BEATS]);
    for (danger, beats) in [(Danger::NONE, 20), (Danger::UTMOST, 25)] {
        let mut mixer = Mixer::new(FULL);
        mixer.set_music(Some(&METRONOME));
        listen(&mut mixer, 100);
        mixer.set_danger(danger);
        listen(&mut mixer, 2000);
        let rises = rises(&listen(&mut mixer, 10_000));
        let gaps = rises.windows(2).filter(|pair| pair[1] - pair[0] > 1000);
        assert!(gaps.count().abs_diff(beats) <= 1);
    }
}

#[test]
fn vibrato_sets_in_late_and_sways_the_pitch_by_its_depth() {
    let rises = rises(&listen(
        &mut playing(note(TRIANGLE.vibrato(100), "A2", 1000)),
        1000,
    ));
    let periods = Vec::from_iter(rises.windows(2).map(|pair| pair[1] - pair[0]));
    // A2 has a period of 436 frames, and a semitone is 6% of that.
    assert!(periods[..15].iter().all(|period| period.abs_diff(436) <= 1));
    let [least, most] = [periods.iter().min(), periods.iter().max()].map(Option::unwrap);
    assert!(
        least.abs_diff(412) <= 2 && most.abs_diff(462) <= 2,
        "{least} {most}"
    );
}

#[test]
fn a_sweep_widens_a_pulse() {
    let pulse = Instrument::new(Wave::Pulse {
        duty: 20,
        sweep: 30,
    });
    let samples = listen(&mut playing(note(pulse, "A3", 1000)), 1000);
    let percent_high = |millis: usize| {
        let window = &samples[48 * millis..][..2400];
        window.iter().filter(|&&sample| sample > 0.0).count() / 24
    };
    assert!(percent_high(10).abs_diff(20) <= 3 && percent_high(690).abs_diff(50) <= 3);
}

#[test]
fn an_echo_answers_from_the_left_then_from_the_right_and_ends() {
    let mut mixer = playing(note(TRIANGLE.echo(50), "A4", 50));
    let mut sides = || {
        let frames = (0..RATE / 1000 * 105).map(|_| mixer.frame(RATE));
        let (left, right): (Vec<_>, Vec<_>) = frames.map(|frame| (frame.left, frame.right)).unzip();
        [left, right].map(|side| peak(&side) > 0.01)
    };
    assert_eq!(
        [sides(), sides(), sides()],
        [[true, true], [true, false], [false, true]]
    );
    listen(&mut mixer, 3000);
    assert!(mixer.is_silent());
}

#[test]
fn it_falls_silent_when_its_effects_end_and_its_tune_is_muted() {
    let mut mixer = playing(HUM.cue());
    mixer.set_music(Some(&HUMMING));
    assert!(!mixer.is_silent());
    mixer.set_volumes(Volumes { music: 0, ..FULL });
    listen(&mut mixer, 4 * 103 + 15);
    assert!(mixer.is_silent());
}

#[test]
fn nothing_is_allocated_once_the_mixer_is_made() {
    for rate in [44_100, 192_000] {
        let mut mixer = Mixer::new(FULL);
        let allocations = allocation_counter::measure(|| {
            for tune in [&SONG, &HUMMING] {
                mixer.set_music(Some(tune));
                (0..99).for_each(|_| mixer.play(BLARE.cue()));
                (0..2 * rate).for_each(|_| _ = mixer.frame(rate));
            }
        });
        assert_eq!(allocations.count_total, 0);
    }
}
