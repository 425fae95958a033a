//! The four shields, which wear away by the pixel.

use crate::engine::{Point, Rect};

pub const WIDTH: i32 = 22;
pub const HEIGHT: usize = 16;
const TOP: i32 = 192;
const LEFT_EDGES: [i32; 4] = [32, 77, 122, 167];

/// One bit a pixel, the lowest bit leftmost.
pub type Mask = [u32; HEIGHT];

const INTACT: Mask = [
    0b0000001111111111000000,
    0b0000111111111111110000,
    0b0001111111111111111000,
    0b0011111111111111111100,
    0b0111111111111111111110,
    0b0111111111111111111110,
    0b1111111111111111111111,
    0b1111111111111111111111,
    0b1111111111111111111111,
    0b1111111111111111111111,
    0b1111111111111111111111,
    0b1111111110000111111111,
    0b1111111000000001111111,
    0b1111110000000000111111,
    0b1111110000000000111111,
    0b0111100000000000011110,
];

/// What a hit takes out, centred on the pixel that was hit.
const CRATER: [u32; 7] = [
    0b0101010, 0b0011100, 0b1011110, 0b0111110, 0b0111101, 0b0011100, 0b0101010,
];
const CRATER_RADIUS: i32 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    Up,
    Down,
}

#[derive(Clone)]
pub struct Shields([Mask; 4]);

impl Shields {
    pub const INTACT: Self = Self([INTACT; 4]);
    pub const NONE: Self = Self([[0; HEIGHT]; 4]);

    /// Each shield's place and what is left of it.
    pub fn each(&self) -> impl Iterator<Item = (Rect, &Mask)> {
        LEFT_EDGES.map(area_at).into_iter().zip(&self.0)
    }

    pub fn pixel_count(&self) -> u32 {
        let rows = self.0.as_flattened();
        rows.iter().map(|row| row.count_ones()).sum()
    }

    /// The first pixel that something in `area` has met on its way up or down.
    pub fn contact(&self, area: Rect, heading: Heading) -> Option<Point> {
        let (shield, mask) = self.each().find(|(shield, _)| shield.overlaps(area))?;
        let (rows, columns) = covered(shield, area);
        let mut met = rows.filter(|&row| mask[row] & columns != 0);
        let row = match heading {
            Heading::Up => met.next_back(),
            Heading::Down => met.next(),
        }?;
        let column = (mask[row] & columns).trailing_zeros();
        Some(Point::new(shield.x + column as i32, shield.y + row as i32))
    }

    /// Blows a crater where something in `area` meets a shield, and returns that point.
    pub fn absorb(&mut self, area: Rect, heading: Heading) -> Option<Point> {
        let hit = self.contact(area, heading)?;
        for (y, crater_row) in (hit.y - CRATER_RADIUS..).zip(CRATER) {
            for bit in (0..=2 * CRATER_RADIUS).filter(|bit| crater_row >> bit & 1 == 1) {
                self.wipe(Rect::new(hit.x - CRATER_RADIUS + bit, y, 1, 1));
            }
        }
        Some(hit)
    }

    pub fn wipe(&mut self, area: Rect) {
        for (shield, mask) in LEFT_EDGES.map(area_at).into_iter().zip(&mut self.0) {
            if shield.overlaps(area) {
                let (rows, columns) = covered(shield, area);
                mask[rows].iter_mut().for_each(|row| *row &= !columns);
            }
        }
    }
}

fn area_at(left: i32) -> Rect {
    Rect::new(left, TOP, WIDTH, HEIGHT as i32)
}

/// The rows and the bits of a shield's mask that lie in `area`, which overlaps it.
fn covered(shield: Rect, area: Rect) -> (std::ops::Range<usize>, u32) {
    let part = shield.intersection(area).shifted(-shield.x, -shield.y);
    let columns = ((1 << part.w) - 1) << part.x;
    (part.y as usize..part.bottom() as usize, columns)
}
