//! The sound of a run, as 16-bit WAV. It lasts exactly as long as the run's animation.

use std::io::{self, Seek, Write};

use hound::{SampleFormat, WavSpec, WavWriter};

use super::Export;
use crate::console::Footage;
use crate::engine::TICKS_PER_SECOND;
use crate::sound::{Mixer, Volumes, in_16_bits};

const RATE: u32 = 48_000;
const FRAMES_A_TICK: u32 = RATE / TICKS_PER_SECOND;
/// The format counts its bytes in 32 bits.
const MOST_MONO_HOURS: u32 = 12;

pub fn write(export: Export, out: impl Write + Seek, on_progress: &dyn Fn(u32)) -> io::Result<()> {
    let (mut playback, (from, to)) = (export.playback, export.ticks.into_inner());
    let spec = WavSpec {
        channels: export.channels as u16,
        sample_rate: RATE,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let most_hours = MOST_MONO_HOURS / u32::from(spec.channels);
    if to - from > most_hours * 3600 * TICKS_PER_SECOND {
        return Err(io::Error::other(format!(
            "a WAV file holds {most_hours} hours at most; choose a part with --from and --to"
        )));
    }
    let mut wav = WavWriter::new(out, spec).map_err(io::Error::other)?;
    let mut mixer = Mixer::new(playback.machine.console.volumes());
    for tick in from..to {
        playback.skip_to(tick);
        playback.machine.sound(&mut mixer);
        // A file that ended in mid-note would end with a click.
        if tick + 1 == to {
            mixer.set_volumes(Volumes::MUTE);
        }
        let mut samples = wav.get_i16_writer(FRAMES_A_TICK * u32::from(spec.channels));
        for _ in 0..FRAMES_A_TICK {
            let (frame, channels) = (mixer.frame(RATE), spec.channels.into());
            for index in 0..channels {
                samples.write_sample(in_16_bits(frame.channel(index, channels)));
            }
        }
        samples.flush().map_err(io::Error::other)?;
        on_progress(tick);
    }
    wav.finalize().map_err(io::Error::other)
}

#[cfg(test)]
mod tests {
    use std::ops::RangeInclusive;
    use std::path::Path;

    use hound::WavReader;

    use super::*;
    use crate::games::BUILT_IN;
    use crate::headless::Scene;
    use crate::headless::export::Channels;
    use crate::playthrough::{Autoplay, Playthrough};
    use crate::sound::meter;

    const GAME: &str = "framecade 1\ngame 2048\nwait 30\ntap left\nwait 60";
    const MENUS: &str = "framecade 1\nconsole\nwait 60";

    fn export(script: &str, ticks: RangeInclusive<u32>) -> Vec<i16> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("run.wav");
        let scene = Scene::parse(Path::new("run.play"), script.as_bytes(), BUILT_IN).unwrap();
        let export = Export {
            playback: scene.playback,
            ticks,
            scale: 1,
            filter: Default::default(),
            channels: Channels::Mono,
        };
        export.write(&path, &|_| {}).unwrap();
        let wav = WavReader::open(path).unwrap();
        let spec = wav.spec();
        assert_eq!(
            (spec.channels, spec.sample_rate, spec.bits_per_sample),
            (1, 48_000, 16)
        );
        wav.into_samples().map(Result::unwrap).collect()
    }

    #[test]
    fn the_file_lasts_exactly_as_long_as_the_ticks_asked_for() {
        for script in [GAME, MENUS] {
            assert_eq!(export(script, 0..=60).len(), 48_000);
            assert_eq!(export(script, 15..=45).len(), 24_000);
            assert_eq!(export(script, 7..=7).len(), 0);
        }
    }

    #[test]
    fn an_effect_starts_with_the_frame_that_shows_its_event() {
        let first_sound = export(GAME, 0..=60).iter().position(|&sample| sample != 0);
        assert_eq!(first_sound.map(|index| index / 800), Some(31));
    }

    #[test]
    fn each_game_plays_at_18_lufs_give_or_take_2_and_within_3_of_the_others() {
        const TICKS: u32 = 40 * TICKS_PER_SECOND;
        let modes = [
            ("tetris", "classic"),
            ("tetris", "ultra"),
            ("tetris", "versus"),
            ("invaders", "classic"),
            ("invaders", "arcade"),
            ("invaders", "co-op"),
            ("2048", "classic"),
            ("2048", "duel"),
        ];
        let levels = modes.map(|(game, mode)| {
            let setup = BUILT_IN.setup(game, Some(mode), 1).unwrap();
            let mut bot = Autoplay::new(Playthrough::begin(setup));
            (0..TICKS).for_each(|_| bot.tick());
            let samples = export(&bot.playthrough().replay().to_string(), 0..=TICKS);
            meter::lufs(&Vec::from_iter(
                samples.iter().map(|&sample| f32::from(sample) / 32_768.0),
            ))
        });
        let is_right = |lufs: &f64| {
            (lufs + 18.0).abs() <= 2.0 && levels.iter().all(|other| lufs - other <= 3.0)
        };
        assert!(levels.iter().all(is_right), "{levels:?}");
    }

    #[test]
    fn a_console_scripts_volumes_and_its_mute_key_are_heeded() {
        let quiet = "framecade 1\nconsole\ngiven setting sound.music 0\nwait 60";
        assert!(export(quiet, 0..=60).iter().all(|&sample| sample == 0));
        let muted = export("framecade 1\nconsole\nwait 30\nkey m\nwait 28", 0..=60);
        let is_heard = |samples: &[i16]| samples.iter().any(|&sample| sample != 0);
        assert!(is_heard(&muted[..30 * 800]) && !is_heard(&muted[32 * 800..]));
    }

    #[test]
    fn music_is_the_same_every_time_and_begins_and_ends_at_rest() {
        let samples = export(MENUS, 10..=50);
        assert_eq!(samples, export(MENUS, 10..=50));
        assert!(samples.iter().any(|&sample| sample > 1000));
        assert_eq!([samples.first(), samples.last()], [Some(&0); 2]);
    }
}
