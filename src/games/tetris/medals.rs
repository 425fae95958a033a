//! What earns a medal in each mode, and where a race's splits are. `docs/career.md` has the method.

use crate::games::Standard;

const TENS: &[u64] = &[10, 20, 30, 40, 50, 60, 70, 80, 90, 100];

pub const STANDARDS: &[Standard] = &[
    Standard::points("classic", [1000, 2000, 3000]),
    Standard::points("marathon", [1000, 2000, 3000]),
    sprint(20, [300, 200, 100]),
    sprint(40, [300, 200, 100]),
    sprint(100, [300, 200, 100]),
    Standard::points("ultra", [1000, 2000, 3000]),
    dig(10, [300, 200, 100], &[2, 4, 6, 8, 10]),
    dig(18, [300, 200, 100], &[3, 6, 9, 12, 15, 18]),
    dig(100, [300, 200, 100], TENS),
    Standard::points("master", [1000, 2000, 3000]),
    Standard::contest("versus"),
    Standard::points("retro", [1000, 2000, 3000]),
];

const fn sprint(lines: u32, seconds: [u32; 3]) -> Standard {
    let (marks, _) = TENS.split_at(lines as usize / 10);
    (Standard::seconds("sprint", seconds).of_variant(lines)).split_at("lines", marks)
}

const fn dig(rows: u32, seconds: [u32; 3], marks: &'static [u64]) -> Standard {
    (Standard::seconds("dig", seconds).of_variant(rows)).split_at("rows", marks)
}
