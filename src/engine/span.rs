//! The one loop that paints the rows of a rectangle, for fills, sprites, veils and text alike.
//!
//! Spans are short, so a loop's own set-up would cost more than its pixels. This one works in blocks
//! of a size that the compiler knows, and ends with a block that overlaps the one before.

use super::Pixel;
use super::simd::{block, block_mut, widened};

/// Each row has a span of `width` pixels, what goes over it, and how one pixel of each are mixed.
#[inline(always)]
pub fn mix<'a, Over: Copy + 'a, Mix: Fn(Pixel, Over) -> Pixel>(
    width: i32,
    rows: impl Iterator<Item = (&'a mut [Pixel], &'a [Over], Mix)>,
) {
    match width {
        ..=0 => {}
        // A web page has to be small, and has no wide registers.
        _ if cfg!(target_family = "wasm") => mix_by::<1, _, _>(width as usize - 1, width, rows),
        1..=2 => mix_by::<1, _, _>(1, width, rows),
        3..=4 => mix_by::<2, _, _>(1, width, rows),
        5..=8 => mix_by::<4, _, _>(1, width, rows),
        9..=12 => mix_by::<4, _, _>(2, width, rows),
        13..=16 => mix_by::<4, _, _>(3, width, rows),
        // For less, choosing the registers would take longer than they save.
        _ => widened(
            #[inline(always)]
            move || mix_by::<16, _, _>((width as usize - 1) / 16, width, rows),
        ),
    }
}

/// With this many blocks of `N` before the last.
#[inline(always)]
fn mix_by<'a, const N: usize, Over: Copy + 'a, Mix: Fn(Pixel, Over) -> Pixel>(
    others: usize,
    width: i32,
    rows: impl Iterator<Item = (&'a mut [Pixel], &'a [Over], Mix)>,
) {
    let (width, last) = (width as usize, width as usize - N);
    for (span, over, mix) in rows {
        let (span, over) = (&mut span[..width], &over[..width]);
        // First of all, so that where it overlaps nothing is mixed twice.
        let end: [Pixel; N] = mixed(block(span, last), block(over, last), &mix);
        for at in (0..others).map(|index| index * N) {
            *block_mut(span, at) = mixed::<N, _>(block(span, at), block(over, at), &mix);
        }
        *block_mut(span, last) = end;
    }
}

#[inline(always)]
fn mixed<const N: usize, Over: Copy>(
    under: &[Pixel; N],
    over: &[Over; N],
    mix: impl Fn(Pixel, Over) -> Pixel,
) -> [Pixel; N] {
    let mut pixels = *under;
    for at in 0..N {
        pixels[at] = mix(pixels[at], over[at]);
    }
    pixels
}

/// The pixel that shows, without a branch.
#[inline(always)]
pub fn covered(under: Pixel, over: Pixel, is_opaque: bool) -> Pixel {
    let [over, under] = [u32::from_le_bytes(over), u32::from_le_bytes(under)];
    std::hint::select_unpredictable(is_opaque, over, under).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_pixel_of_a_span_of_any_width_is_mixed_once_with_its_own() {
        let over = Vec::from_iter(1..=70_u8);
        for width in 0..70 {
            let mut row = [[100; 4]; 70];
            let add = |under: Pixel, over: u8| under.map(|level| level + over);
            mix(width.into(), [(&mut row[..], &over[..], add)].into_iter());
            let expected = |x: u8| [if x < width { 101 + x } else { 100 }; 4];
            assert!(row.into_iter().eq((0..70).map(expected)), "{width} wide");
        }
    }
}
