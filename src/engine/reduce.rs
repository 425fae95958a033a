//! Bringing a picture down to a small palette.

use std::cmp::Reverse;

use super::Pixel;

/// Leaves `most` colours at most. The commonest stay, and so does any that is unlike all of those.
/// Each of the others becomes the nearest that stays.
pub fn reduce_colors(pixels: &mut [Pixel], most: usize) {
    // In the order of the colours.
    let mut counts = Vec::<(Pixel, usize)>::new();
    for run in pixels.chunk_by(is_same) {
        match place_of(run[0], &counts) {
            Ok(index) => counts[index].1 += run.len(),
            Err(index) => counts.insert(index, (run[0], run.len())),
        }
    }
    let mut commonest = counts.clone();
    commonest.sort_by_key(|&(_, count)| Reverse(count));
    let colors = Vec::from_iter(commonest.into_iter().map(|(color, _)| color));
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
    let stand_ins = Vec::from_iter(
        counts
            .iter()
            .map(|&(color, _)| *nearest(color).unwrap_or(&color)),
    );
    for run in pixels.chunk_by_mut(is_same) {
        run.fill(place_of(run[0], &counts).map_or(run[0], |index| stand_ins[index]));
    }
}

/// As numbers, since arrays are compared byte by byte in a build for size.
fn is_same(a: &Pixel, b: &Pixel) -> bool {
    u32::from_ne_bytes(*a) == u32::from_ne_bytes(*b)
}

fn place_of(color: Pixel, counts: &[(Pixel, usize)]) -> Result<usize, usize> {
    counts.binary_search_by_key(&u32::from_be_bytes(color), |&(other, _)| {
        u32::from_be_bytes(other)
    })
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
