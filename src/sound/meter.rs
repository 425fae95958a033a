//! Measures sound for tests.

pub const RATE: u32 = 48_000;

/// The K-weighting of ITU-R BS.1770 at 48 kHz: a shelf and a high-pass, each as b and a.
const WEIGHTING: [([f64; 3], [f64; 2]); 2] = [
    (
        [1.535_124_86, -2.691_696_19, 1.198_392_81],
        [-1.690_659_29, 0.732_480_77],
    ),
    ([1.0, -2.0, 1.0], [-1.990_047_45, 0.990_072_25]),
];
/// As a mean square: -70 LUFS.
const SILENCE_GATE: f64 = 1.172e-7;

pub fn rms(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// Integrated loudness, as ffmpeg's `ebur128` filter reports it.
pub fn lufs(samples: &[f32]) -> f64 {
    let mut weighted = Vec::from_iter(samples.iter().copied().map(f64::from));
    for (b, a) in WEIGHTING {
        let mut state = [0.0; 2];
        for sample in &mut weighted {
            let input = *sample;
            *sample = b[0] * input + state[0];
            state = [
                b[1] * input - a[0] * *sample + state[1],
                b[2] * input - a[1] * *sample,
            ];
        }
    }
    let tenths = weighted.chunks_exact(RATE as usize / 10);
    let tenths = Vec::from_iter(tenths.map(|tenth| mean(tenth.iter().map(|x| x * x))));
    let blocks = || tenths.windows(4).map(|block| mean(block.iter().copied()));
    let mean_above = |gate| mean(blocks().filter(|&power| power > gate));
    let gate = (mean_above(SILENCE_GATE) / 10.0).max(SILENCE_GATE);
    10.0 * mean_above(gate).log10() - 0.691
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), x| (sum + x, count + 1.0));
    sum / count
}

#[test]
fn a_full_sine_of_997_hertz_reads_minus_three_lufs_as_the_standard_says() {
    let phase = |frame| std::f64::consts::TAU * 997.0 * f64::from(frame) / f64::from(RATE);
    let sine = Vec::from_iter((0..2 * RATE).map(|frame| phase(frame).sin() as f32));
    assert!((lufs(&sine) + 3.01).abs() < 0.02);
}
