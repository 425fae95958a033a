//! What earns a medal in each mode, and where a race's splits are. `docs/career.md` has the method.

use crate::games::Standard;

const TENS: &[u64] = &[10, 20, 30, 40, 50, 60, 70, 80, 90, 100];

pub const STANDARDS: &[Standard] = &[
    Standard::points("classic", [11_000, 93_000, 770_000]),
    Standard::points("marathon", [17_000, 140_000, 370_000]),
    sprint(20, [118, 67, 36]),
    sprint(40, [225, 123, 67]),
    sprint(100, [540, 304, 169]),
    Standard::points("ultra", [10_000, 20_000, 40_000]),
    dig(10, [66, 36, 16], &[2, 4, 6, 8, 10]),
    dig(18, [127, 64, 33], &[3, 6, 9, 12, 15, 18]),
    dig(100, [927, 393, 190], TENS),
    Standard::points("master", [6100, 110_000, 1_300_000]),
    Standard::contest("versus"),
    Standard::points("retro", [19_000, 85_000, 340_000]),
];

const fn sprint(lines: u32, seconds: [u32; 3]) -> Standard {
    let (marks, _) = TENS.split_at(lines as usize / 10);
    (Standard::seconds("sprint", seconds).of_variant(lines)).split_at("lines", marks)
}

const fn dig(rows: u32, seconds: [u32; 3], marks: &'static [u64]) -> Standard {
    (Standard::seconds("dig", seconds).of_variant(rows)).split_at("rows", marks)
}
