//! What earns a medal in each mode. `docs/career.md` has the method.

use crate::games::Standard;

pub const STANDARDS: &[Standard] = &[
    Standard::points("classic", [1000, 2000, 3000]),
    Standard::points("arcade", [1000, 2000, 3000]),
    Standard::points("co-op", [1000, 2000, 3000]),
    Standard::points("assault", [1000, 2000, 3000]).of_variant(1),
    Standard::points("assault", [1000, 2000, 3000]).of_variant(2),
];
