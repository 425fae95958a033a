//! The instruments that tunes and effects share.

use super::instrument::{Instrument, Wave};

const fn pulse(duty: u8, sweep: u8) -> Instrument {
    Instrument::new(Wave::Pulse { duty, sweep })
}

const fn fm(halves: u8) -> Instrument {
    Instrument::new(Wave::Fm { halves })
}

const SAW: Instrument = Instrument::new(Wave::Saw);
const TRIANGLE: Instrument = Instrument::new(Wave::Triangle);
const NOISE: Instrument = Instrument::new(Wave::Noise);

// Leads.
/// A sound chip's melody.
pub const CHIP_LEAD: Instrument = (pulse(22, 24).envelope(4, 220, 68, 60))
    .brightness(14, 8, 250)
    .vibrato(22)
    .echo(34);
/// A synthesiser's melody.
pub const SAW_LEAD: Instrument = (SAW.envelope(6, 300, 74, 70))
    .brightness(12, 6, 220)
    .bend(-1, 14)
    .vibrato(26)
    .echo(38);
pub const REED: Instrument = (pulse(13, 10).envelope(14, 260, 72, 50))
    .brightness(5, 8, 90)
    .bend(-1, 24)
    .vibrato(30)
    .echo(28);
pub const CLARINET: Instrument = (pulse(50, 0).envelope(18, 400, 72, 80))
    .brightness(5, 3, 200)
    .vibrato(16)
    .echo(34);
/// A soft melody.
pub const FLUTE: Instrument = (fm(2).envelope(28, 500, 76, 110))
    .brightness(13, 7, 120)
    .vibrato(18)
    .echo(40);
pub const THEREMIN: Instrument = (TRIANGLE.envelope(45, 600, 82, 140))
    .bend(-2, 40)
    .vibrato(42)
    .echo(50);
pub const BRASS: Instrument = (SAW.envelope(12, 260, 72, 90))
    .brightness(2, 8, 45)
    .vibrato(14)
    .echo(24);

// Struck and plucked.
/// A bell, which rings on.
pub const BELL: Instrument = (fm(8).envelope(2, 480, 0, 520))
    .brightness(13, 2, 170)
    .echo(46);
/// Short and wooden.
pub const MARIMBA: Instrument = (fm(8).envelope(2, 150, 0, 160))
    .brightness(16, 0, 24)
    .echo(22);
/// An electric piano.
pub const PIANO: Instrument = (fm(2).envelope(3, 750, 0, 170))
    .brightness(19, 6, 260)
    .echo(26);
/// For arpeggios.
pub const HARP: Instrument = (SAW.envelope(2, 240, 0, 260)).brightness(8, 2, 80).echo(32);
pub const CHIP_PLUCK: Instrument = (pulse(25, 20).envelope(2, 95, 0, 50))
    .brightness(14, 4, 70)
    .echo(32);

// Chords.
/// For held chords.
pub const STRINGS: Instrument = (pulse(18, 30).envelope(170, 900, 82, 260))
    .brightness(3, 5, 500)
    .vibrato(8)
    .echo(22);
pub const STAB: Instrument = (SAW.envelope(3, 130, 25, 50))
    .brightness(12, 3, 90)
    .echo(24);

// Basses. Each has overtones enough to be heard on a small speaker.
/// A soft bass.
pub const ROUND_BASS: Instrument = (fm(2).envelope(4, 420, 40, 35)).brightness(20, 11, 130);
/// A sound chip's bass.
pub const CHIP_BASS: Instrument = (pulse(36, 12).envelope(3, 200, 58, 20)).brightness(16, 6, 90);
pub const SAW_BASS: Instrument = (SAW.envelope(3, 150, 48, 20)).brightness(22, 6, 70);

// For effects.
/// For a step or a bounce.
pub const BLIP: Instrument = (pulse(50, 0).envelope(2, 45, 0, 20)).brightness(9, 4, 40);
/// For a mistake.
pub const BUZZ: Instrument = (pulse(50, 0).envelope(2, 120, 60, 25)).brightness(22, 9, 70);
/// For a prize.
pub const SPARKLE: Instrument = (pulse(25, 25).envelope(2, 130, 20, 110))
    .brightness(10, 4, 120)
    .echo(36);
/// For a shot, with a glide such as `C7>C5`.
pub const LASER: Instrument = (SAW.envelope(2, 70, 10, 25)).brightness(9, 4, 60).echo(12);
pub const HUM: Instrument = TRIANGLE.envelope(4, 200, 75, 20);
/// For a bump.
pub const THUD: Instrument = (fm(2).envelope(2, 70, 0, 50))
    .brightness(16, 4, 40)
    .bend(14, 16);
pub const BOOM: Instrument = (fm(1).envelope(2, 330, 0, 160))
    .brightness(18, 6, 160)
    .bend(19, 40);
pub const PUFF: Instrument = NOISE.envelope(2, 50, 0, 30);
/// Noise, for a sweep.
pub const SWISH: Instrument = NOISE.envelope(30, 260, 25, 70).echo(16);
/// Noise, for an explosion.
pub const BLAST: Instrument = NOISE.envelope(2, 300, 0, 140).echo(20);
