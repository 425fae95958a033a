//! A set of the frame's tiles, which is how changes are tracked. Rain touches nearly every row of
//! a frame, but few of its tiles.

use std::ops::BitOr;

use super::{HEIGHT, Pixel, Rect, SCREEN, WIDTH};

/// In pixels. With smaller tiles, starting each one costs more than the pixels that it spares.
const TILE_WIDTH: usize = 8;
const TILE_HEIGHT: usize = 4;
const COLUMNS: usize = WIDTH / TILE_WIDTH;
const ROWS: usize = HEIGHT / TILE_HEIGHT;

/// A bit for each tile, with the lowest on the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tiles([u64; ROWS]);

impl Tiles {
    pub const ALL: Self = Self([bits(0, COLUMNS); ROWS]);
    pub const NONE: Self = Self([0; ROWS]);

    /// Makes one frame a copy of another, and returns the tiles in which they differed.
    pub fn copied(from: &[u8], to: &mut [u8]) -> Self {
        let mut changed = Self::NONE;
        let new_rows = from.as_chunks().0.as_chunks::<WIDTH>().0;
        let old_rows = to.as_chunks_mut().0.as_chunks_mut::<WIDTH>().0;
        let rows = old_rows.iter_mut().zip(new_rows).enumerate();
        for (y, (old, new)) in rows.filter(|(_, (old, new))| old != new) {
            changed.0[y / TILE_HEIGHT] |= differences(old, new);
            *old = *new;
        }
        changed
    }

    /// Every tile's place in the frame, row by row.
    pub fn each() -> impl Iterator<Item = Rect> {
        (0..ROWS * COLUMNS).map(|index| area(index % COLUMNS, index / COLUMNS, 1, 1))
    }

    /// The tiles that are picked, in the order of [`each`](Self::each).
    pub fn picked(picks: impl Iterator<Item = bool>) -> Self {
        let mut tiles = Self::NONE;
        for (index, is_picked) in picks.enumerate() {
            tiles.0[index / COLUMNS] |= u64::from(is_picked) << (index % COLUMNS);
        }
        tiles
    }

    pub fn overlaps(&self, area: Rect) -> bool {
        let area = area.intersection(SCREEN);
        if area.is_empty() {
            return false;
        }
        let [left, top, right, bottom] =
            [area.x, area.y, area.right(), area.bottom()].map(|edge| edge as usize);
        let first = left / TILE_WIDTH;
        let columns = bits(first, right.div_ceil(TILE_WIDTH) - first);
        let rows = &self.0[top / TILE_HEIGHT..bottom.div_ceil(TILE_HEIGHT)];
        rows.iter().any(|row| row & columns != 0)
    }

    /// These tiles and the eight neighbours of each. That adds at least four pixels on every side.
    pub fn grown(&self) -> Self {
        Self(std::array::from_fn(|y| {
            let near = &self.0[y.saturating_sub(1)..ROWS.min(y + 2)];
            let row = near.iter().fold(0, BitOr::bitor);
            (row << 1 | row | row >> 1) & bits(0, COLUMNS)
        }))
    }

    /// Rectangles of the frame that cover exactly these tiles, each of them once.
    pub fn areas(mut self) -> impl Iterator<Item = Rect> {
        let mut top = 0;
        std::iter::from_fn(move || {
            top += self.0[top..].iter().position(|&row| row != 0)?;
            let left = self.0[top].trailing_zeros() as usize;
            let width = (self.0[top] >> left).trailing_ones() as usize;
            let run = bits(left, width);
            let rows = self.0[top..]
                .iter_mut()
                .take_while(|row| **row & run == run);
            let mut height = 0;
            for row in rows {
                (*row, height) = (*row & !run, height + 1);
            }
            Some(area(left, top, width, height))
        })
    }
}

impl BitOr for Tiles {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] | other.0[y]))
    }
}

const fn bits(first: usize, count: usize) -> u64 {
    ((1 << count) - 1) << first
}

fn area(column: usize, row: usize, columns: usize, rows: usize) -> Rect {
    let [x, w] = [column, columns].map(|tiles| (tiles * TILE_WIDTH) as i32);
    let [y, h] = [row, rows].map(|tiles| (tiles * TILE_HEIGHT) as i32);
    Rect::new(x, y, w, h)
}

fn differences(old: &[Pixel; WIDTH], new: &[Pixel; WIDTH]) -> u64 {
    let [old, new] = [old, new].map(|row| row.as_chunks::<TILE_WIDTH>().0);
    let pairs = old.iter().zip(new).enumerate();
    pairs.fold(0, |bits, (x, (old, new))| bits | u64::from(old != new) << x)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{FRAME_BYTES, Rng};

    #[test]
    fn a_changed_pixel_marks_its_own_tile_alone() {
        let (mut old, mut new) = (vec![0; FRAME_BYTES], vec![0; FRAME_BYTES]);
        for (x, y) in [(0, 0), (15, 7), (16, 4), (319, 239)] {
            new[4 * (y * WIDTH + x) + 2] = 1;
        }
        let expected = [(0, 0, 8, 4), (8, 4, 16, 4), (312, 236, 8, 4)];
        assert_eq!(
            Vec::from_iter(Tiles::copied(&new, &mut old).areas()),
            expected.map(|(x, y, w, h)| Rect::new(x, y, w, h))
        );
        assert!(old == new && Tiles::copied(&new, &mut old) == Tiles::NONE);
    }

    #[test]
    fn the_areas_cover_each_tile_of_the_set_once_and_no_other() {
        assert_eq!(Vec::from_iter(Tiles::ALL.areas()), [SCREEN]);
        let mut rng = Rng::new(1);
        let picks = Vec::from_iter(Tiles::each().map(|_| rng.below(3) > 0));
        let tiles = Tiles::picked(picks.iter().copied());
        let areas = Vec::from_iter(tiles.areas());
        for (tile, is_picked) in Tiles::each().zip(picks) {
            let covers = areas.iter().filter(|area| area.overlaps(tile)).count();
            assert_eq!(
                (covers, tiles.overlaps(tile)),
                (is_picked.into(), is_picked)
            );
        }
    }
}
