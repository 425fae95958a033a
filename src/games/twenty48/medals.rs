//! What earns a medal in each mode, and where a race's splits are. `docs/career.md` has the method.

use crate::games::Standard;

pub const STANDARDS: &[Standard] = &[
    Standard::points("classic", [1000, 2000, 3000]).of_variant(3),
    Standard::points("classic", [1000, 2000, 3000]).of_variant(4),
    Standard::points("classic", [1000, 2000, 3000]).of_variant(5),
    Standard::points("classic", [1000, 2000, 3000]).of_variant(6),
    sprint(3, [300, 200, 100]),
    sprint(4, [300, 200, 100]),
    sprint(5, [300, 200, 100]),
    sprint(6, [300, 200, 100]),
    Standard::points("blitz", [1000, 2000, 3000]).of_variant(3),
    Standard::points("blitz", [1000, 2000, 3000]).of_variant(4),
    Standard::points("blitz", [1000, 2000, 3000]).of_variant(5),
    Standard::points("blitz", [1000, 2000, 3000]).of_variant(6),
    Standard::contest("duel"),
];

const fn sprint(size: u32, seconds: [u32; 3]) -> Standard {
    (Standard::seconds("sprint", seconds).of_variant(size)).split_at("tile", &[64, 128, 256, 512])
}
