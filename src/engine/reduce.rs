//! Bringing a picture down to a small palette.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Pixel;

/// Leaves `most` colours at most. The commonest stay, and so does any that is unlike all of those.
/// Each of the others becomes the nearest that stays.
pub fn reduce_colors(pixels: &mut [Pixel], most: usize) {
    let mut counts = BTreeMap::<Pixel, usize>::new();
    for run in pixels.chunk_by(|a, b| a == b) {
        *counts.entry(run[0]).or_default() += run.len();
    }
    let mut colors = Vec::from_iter(counts.keys().copied());
    colors.sort_by_key(|color| Reverse(counts[color]));
    let (mut palette, mut tolerance) = (colors.clone(), 0);
    while palette.len() > most {
        tolerance += 1 + tolerance / 8;
        palette.clear();
        for &color in &colors {
            if palette
                .iter()
                .all(|&kept| distance(kept, color) > tolerance)
            {
                palette.push(color);
            }
        }
    }
    let nearest = |color| palette.iter().min_by_key(|&&kept| distance(kept, color));
    let stand_ins = BTreeMap::from_iter(colors.into_iter().map(|color| (color, nearest(color))));
    for run in pixels.chunk_by_mut(|a, b| a == b) {
        run.fill(*stand_ins[&run[0]].unwrap_or(&run[0]));
    }
}

fn distance(a: Pixel, b: Pixel) -> u32 {
    (a.iter().zip(b))
        .map(|(a, b)| u32::from(a.abs_diff(b)))
        .sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rare_colour_gives_way_to_a_common_one_like_it_and_not_to_any_other() {
        let [grey, almost_grey, red] = [[90, 90, 90, 255], [92, 90, 90, 255], [250, 0, 0, 255]];
        let picture = [almost_grey, grey, grey, red, almost_grey, grey];
        let reduced = |most| {
            let mut pixels = picture;
            reduce_colors(&mut pixels, most);
            pixels
        };
        assert_eq!(reduced(3), picture);
        assert_eq!(reduced(2), [grey, grey, grey, red, grey, grey]);
        assert_eq!(reduced(1), [grey; 6]);
    }
}
