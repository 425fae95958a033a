//! What earns a medal in each mode, and where a race's splits are. `docs/career.md` has the method.

use crate::games::Standard;

pub const STANDARDS: &[Standard] = &[
    Standard::points("classic", [1300, 2100, 2900]).of_variant(3),
    Standard::points("classic", [4500, 16_000, 35_000]).of_variant(4),
    Standard::points("classic", [4000, 16_000, 34_000]).of_variant(5),
    Standard::points("classic", [3600, 16_000, 34_000]).of_variant(6),
    sprint(3, [240, 120, 80]),
    sprint(4, [264, 132, 88]),
    sprint(5, [285, 143, 95]),
    sprint(6, [341, 171, 114]),
    Standard::points("blitz", [1200, 2100, 2900]).of_variant(3),
    Standard::points("blitz", [1200, 2900, 5300]).of_variant(4),
    Standard::points("blitz", [1100, 2900, 5200]).of_variant(5),
    Standard::points("blitz", [1100, 2900, 5100]).of_variant(6),
    Standard::contest("duel"),
];

const fn sprint(size: u32, seconds: [u32; 3]) -> Standard {
    (Standard::seconds("sprint", seconds).of_variant(size)).split_at("tile", &[64, 128, 256, 512])
}
