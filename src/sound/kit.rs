//! The drums. Each is a few tones at once: a skin whose pitch drops, and a rattle of noise.

use super::voice::Tone;
use crate::engine::cue::{Drum, Instrument, Pitch, Wave};

const SKIN: Instrument = Instrument::new(Wave::Fm { halves: 3 }).brightness(9, 0, 14);
const NOISE: Instrument = Instrument::new(Wave::Noise);

const KICK: Instrument = SKIN.envelope(1, 75, 0, 40).bend(26, 19);
const SNARE: Instrument = SKIN.envelope(1, 42, 0, 40).bend(7, 12);
const TOM: Instrument = SKIN.envelope(1, 105, 0, 60).bend(8, 45).echo(10);
const WOOD: Instrument = SKIN.envelope(1, 14, 0, 20).echo(18);
const CLICK: Instrument = NOISE.envelope(1, 6, 0, 10);
const WIRES: Instrument = NOISE.envelope(1, 58, 0, 60).echo(10);
const PALMS: Instrument = NOISE.envelope(9, 48, 0, 60).echo(22);
const HAT: Instrument = NOISE.envelope(1, 17, 0, 20);
const OPEN_HAT: Instrument = NOISE.envelope(2, 95, 0, 50);
const SHAKER: Instrument = NOISE.envelope(13, 24, 0, 20);
const CYMBAL: Instrument = NOISE.envelope(2, 420, 0, 300).echo(14);

const fn tone(instrument: &'static Instrument, pitch: Pitch, gain: f32, pan: f32) -> Tone {
    Tone {
        instrument,
        pitches: (pitch, pitch),
        // It rings out, however short the note that strikes it.
        seconds: 4.0 * instrument.loudness.millis as f32 / 1000.0,
        gain,
        pan,
    }
}

pub fn tones(drum: Drum) -> &'static [Tone] {
    match drum {
        Drum::Kick => const { &[tone(&KICK, 20, 1.7, 0.0), tone(&CLICK, 88, 0.3, 0.0)] },
        Drum::Snare => const { &[tone(&SNARE, 42, 0.85, 0.0), tone(&WIRES, 92, 0.85, 0.0)] },
        Drum::Clap => const { &[tone(&CLICK, 80, 0.6, -0.2), tone(&PALMS, 77, 0.9, 0.1)] },
        Drum::Rim => const { &[tone(&WOOD, 67, 0.8, -0.25), tone(&CLICK, 86, 0.4, -0.25)] },
        Drum::Hat => const { &[tone(&HAT, 112, 0.42, 0.35)] },
        Drum::OpenHat => const { &[tone(&OPEN_HAT, 110, 0.32, 0.35)] },
        Drum::Shaker => const { &[tone(&SHAKER, 105, 0.36, -0.4)] },
        Drum::Crash => const { &[tone(&CYMBAL, 108, 0.3, -0.5), tone(&CYMBAL, 99, 0.2, 0.5)] },
        Drum::HighTom => const { &[tone(&TOM, 43, 0.9, -0.4), tone(&CLICK, 84, 0.3, -0.4)] },
        Drum::MiddleTom => const { &[tone(&TOM, 38, 1.0, 0.0), tone(&CLICK, 82, 0.3, 0.0)] },
        Drum::LowTom => const { &[tone(&TOM, 32, 1.1, 0.4), tone(&CLICK, 80, 0.3, 0.4)] },
    }
}
