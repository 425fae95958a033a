//! The picture of one character, and how two pictures become one.

/// The widest glyph, with the gap that follows it.
const MOST_COLUMNS: usize = 16;

/// The rows above the capitals, which accents may use.
pub const HEADROOM: u32 = 3;

#[derive(Clone, Copy)]
pub struct Glyph {
    /// Its width and the gap after it.
    pub advance: usize,
    /// One bit a pixel. The lowest bit is the top of a capital, and the [`HEADROOM`] wraps around
    /// into the highest bits, so that a line without accents needs no shifting.
    pub columns: [u32; MOST_COLUMNS],
}

impl Glyph {
    pub fn new(rows: &[&str]) -> Self {
        let advance = rows[0].len() + 1;
        assert!(advance <= MOST_COLUMNS, "a glyph is too wide: {rows:?}");
        let column = |x| {
            let pixels = rows.iter().rev().map(|row| row.as_bytes().get(x));
            pixels.fold(0, |bits, pixel| bits << 1 | u32::from(pixel == Some(&b'#')))
        };
        let columns = std::array::from_fn(column);
        Self { advance, columns }
    }

    pub fn width(&self) -> usize {
        self.advance - 1
    }

    /// The blank rows from the top of the headroom down.
    pub fn room_above(&self) -> u32 {
        let used_rows = self.columns.iter().fold(0, |all, bits| all | bits);
        used_rows.rotate_left(HEADROOM).trailing_zeros()
    }

    pub fn followed_by(mut self, next: &Self) -> Self {
        self.columns[self.advance..][..next.advance].copy_from_slice(&next.columns[..next.advance]);
        self.advance += next.advance;
        self
    }

    /// A mark that is too tall for the headroom sinks towards the letter.
    pub fn with_mark_above(self, mark: &[&str]) -> Self {
        let top = self.room_above().saturating_sub(mark.len() as u32);
        self.with_mark(mark, top.wrapping_sub(HEADROOM))
    }

    /// Centres `mark` with its top in the row `top`. The glyph widens if the mark sticks out.
    pub fn with_mark(self, mark: &[&str], top: u32) -> Self {
        let mark = Self::new(mark);
        let width = self.width().max(mark.width());
        let mut columns = [0; MOST_COLUMNS];
        for (part, top) in [(self, 0), (mark, top)] {
            let left = (width - part.width()) / 2;
            for (column, bits) in columns[left..].iter_mut().zip(part.columns) {
                *column |= bits.rotate_left(top);
            }
        }
        let is_blank = |bits: &&u32| **bits == 0;
        let left = columns.iter().take_while(is_blank).count();
        let right = MOST_COLUMNS - columns.iter().rev().take_while(is_blank).count();
        columns.copy_within(left.., 0);
        let advance = right - left + 1;
        Self { advance, columns }
    }
}
