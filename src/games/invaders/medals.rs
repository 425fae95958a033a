//! What earns a medal in each mode. `docs/career.md` has the method.

use crate::games::Standard;

pub const STANDARDS: &[Standard] = &[
    Standard::points("classic", [2500, 7200, 20_000]),
    Standard::points("arcade", [2200, 6400, 17_000]),
    Standard::points("co-op", [3100, 12_000, 33_000]),
    Standard::points("assault", [16_000, 86_000, 310_000]).of_variant(1),
    Standard::points("assault", [36_000, 160_000, 410_000]).of_variant(2),
];
