//! Painting a part of one row of pixels.
//!
//! Spans are short, so a loop's own set-up would cost more than its pixels. These work in blocks of
//! a size that the compiler knows, and may end with a block that overlaps the one before.

use super::{Color, Pixel};

/// Fills the first `N` and the last `N`.
#[inline]
pub fn fill_ends<const N: usize>(span: &mut [Pixel], color: Color) {
    let last = span.len() - N;
    span[..N].copy_from_slice(&[color.0; N]);
    span[last..].copy_from_slice(&[color.0; N]);
}

/// Copies the first `N` and the last `N`.
#[inline]
pub fn copy_ends<const N: usize>(span: &mut [Pixel], source: &[Pixel]) {
    let last = span.len() - N;
    span[..N].copy_from_slice(&source[..N]);
    span[last..].copy_from_slice(&source[last..][..N]);
}

/// [`Color::blend`], for four pixels at a time.
#[inline]
pub fn tint(span: &mut [Pixel], color: Color, sixteenths: u16) {
    let added: [u16; 16] = std::array::from_fn(|index| u16::from(color.0[index % 4]) * sixteenths);
    let (blocks, rest) = span.as_flattened_mut().as_chunks_mut::<16>();
    let mix = |old: u8, added: u16| ((u16::from(old) * (16 - sixteenths) + added) >> 4) as u8;
    for block in blocks {
        let old = *block;
        *block = std::array::from_fn(|index| mix(old[index], added[index]));
    }
    for (old, added) in rest.iter_mut().zip(added) {
        *old = mix(*old, added);
    }
}

/// Like [`composite`], for all of a span of `N` or more.
#[inline]
pub fn composite_by<const N: usize>(span: &mut [Pixel], source: &[Pixel]) {
    let last = span.len() - N;
    for start in (0..last).step_by(N).chain([last]) {
        composite::<N>(&mut span[start..], &source[start..]);
    }
}

/// Paints each pixel whose column has `bit`, without a branch.
#[inline]
pub fn paint_where_set(span: &mut [Pixel], columns: &[u32], bit: u32, color: Color) {
    let paint = |old: Pixel, column: u32| {
        let clear = if column & bit == 0 { u32::MAX } else { 0 };
        (u32::from_le_bytes(old) & clear | u32::from_le_bytes(color.0) & !clear).to_le_bytes()
    };
    let (blocks, rest) = span.as_chunks_mut::<4>();
    for (block, &bits) in blocks.iter_mut().zip(columns.as_chunks::<4>().0) {
        let old = *block;
        *block = std::array::from_fn(|index| paint(old[index], bits[index]));
    }
    for (index, pixel) in rest.iter_mut().enumerate() {
        *pixel = paint(*pixel, columns[4 * blocks.len() + index]);
    }
}

/// Copies the first `N` of `source` that are not transparent, without a branch.
#[inline]
pub fn composite<const N: usize>(span: &mut [Pixel], source: &[Pixel]) {
    let (Some(under), Some(over)) = (span.first_chunk_mut::<N>(), source.first_chunk::<N>()) else {
        return;
    };
    let (over, old) = (over.map(u32::from_le_bytes), under.map(u32::from_le_bytes));
    *under = std::array::from_fn(|index| {
        let opaque = (over[index].cast_signed() >> 31).cast_unsigned();
        (over[index] | old[index] & !opaque).to_le_bytes()
    });
}
