//! A line of text as columns of bits, and how it is enlarged and outlined.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::WIDTH;
use super::font::HEADROOM;

/// The lowest bit is on top. What does not fit could not be on the screen.
pub type Columns = ArrayVec<u32, { WIDTH + 24 }>;

/// Moves what lies above the capitals, if anything does, to a line that starts [`HEADROOM`] rows
/// higher. Enlarged, the two would not fit in one column's bits.
pub fn take_accents(columns: &mut [u32], accents: &mut Columns) {
    const LETTER_ROWS: u32 = u32::BITS - HEADROOM;
    if columns.iter().fold(0, |all, bits| all | bits) >> LETTER_ROWS != 0 {
        for bits in columns {
            accents.push(*bits >> LETTER_ROWS);
            *bits &= u32::MAX >> HEADROOM;
        }
    }
}

/// Makes each pixel a square of `scale`, and smooths the steps of curves and slopes.
pub fn enlarged(columns: &[u32], scale: u32) -> Columns {
    let at = |index: usize| columns.get(index).copied().unwrap_or(0);
    let mut large = Columns::new();
    for index in 0..columns.len().min(large.capacity() / scale as usize) {
        let (left, middle, right) = (at(index.wrapping_sub(1)), at(index), at(index + 1));
        let first = large.len();
        let body = spread(middle, scale).wrapping_mul((1 << scale) - 1);
        (0..scale).for_each(|_| large.push(body));
        smooth(large[first..].iter_mut(), [left, middle, right], scale);
        smooth(
            large[first..].iter_mut().rev(),
            [right, middle, left],
            scale,
        );
    }
    large
}

/// A corner takes the colour of the two neighbours beside it, if the other two differ. The inside
/// of a right angle stays sharp. `large` has the columns that `middle` became, from `side` on.
fn smooth<'a>(
    large: impl Iterator<Item = &'a mut u32>,
    [side, middle, other_side]: [u32; 3],
    scale: u32,
) {
    let differs = (side ^ other_side) & (side ^ middle) & (middle << 1 ^ middle >> 1);
    if differs == 0 {
        return;
    }
    let top = differs & !(side ^ middle << 1);
    let bottom = differs & !(side ^ middle >> 1);
    let filled_top = spread(
        top & side & !(side >> 1 & other_side << 1 & side << 1),
        scale,
    );
    let filled_bottom = spread(
        bottom & side & !(side << 1 & other_side >> 1 & side >> 1),
        scale,
    );
    let (cut_top, cut_bottom) = (spread(top & middle, scale), spread(bottom & middle, scale));
    for (from_side, bits) in (0..).zip(large) {
        let wedges = |top: u32, bottom: u32, size: u32| {
            let rows = size.saturating_sub(from_side);
            let wedge = (1 << rows) - 1;
            top.wrapping_mul(wedge) | bottom.wrapping_mul(wedge << (scale - rows))
        };
        *bits |= wedges(filled_top, filled_bottom, scale.div_ceil(2));
        *bits &= !wedges(cut_top, cut_bottom, scale / 2);
    }
}

/// Moves each bit to `scale` times its place.
#[inline]
fn spread(bits: u32, scale: u32) -> u32 {
    let spread_byte = |byte: u8| BYTES_SPREAD[scale as usize - 2][usize::from(byte)];
    let [upper, lower, ..] = bits.to_le_bytes();
    spread_byte(upper) | spread_byte(lower).unbounded_shl(8 * scale)
}

static BYTES_SPREAD: LazyLock<[[u32; 256]; 3]> = LazyLock::new(|| {
    let spread = |byte: usize, scale: u32| {
        (0..8)
            .map(|bit| (byte as u32 >> bit & 1) << (bit * scale))
            .sum()
    };
    [2, 3, 4].map(|scale| std::array::from_fn(|byte| spread(byte, scale)))
});

/// One pixel more on every side, and `drop` more below. Its corner is a pixel up and to the left.
pub fn thickened(columns: &[u32], drop: u32) -> Columns {
    let mut thick = Columns::new();
    let _ = thick.try_extend_from_slice(columns);
    let _ = thick.try_extend_from_slice(&[0; 2]);
    let mut recent = [0; 2];
    for column in &mut thick {
        let wide = *column | recent[0] | recent[1];
        recent = [*column, recent[0]];
        let tall = wide | wide << drop;
        *column = tall | tall << 1 | tall << 2;
    }
    thick
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slope_is_smoothed_and_a_dot_stays_square() {
        assert_eq!(
            enlarged(&[0b01, 0b10], 2)[..],
            [0b0011, 0b0111, 0b1110, 0b1100]
        );
        assert_eq!(enlarged(&[1], 3)[..], [0b111; 3]);
    }

    #[test]
    fn a_dot_thickens_to_a_block() {
        assert_eq!(thickened(&[1], 0)[..], [0b111; 3]);
    }
}
