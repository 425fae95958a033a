//! How a console is switched on.

use std::sync::Arc;

use jiff::civil::Date;

use super::policy::Policy;
use super::screens::Start;
use crate::games::{Catalog, Program};

pub struct Boot {
    pub catalog: Catalog,
    pub policy: Policy,
    pub start: Start,
    /// The source of each new game's seed.
    pub seed: u64,
    /// In UTC.
    pub today: Date,
    pub guest: Option<Arc<dyn Program>>,
}

impl Boot {
    /// A desktop on which nothing is left to chance, as a script has it.
    pub fn plain(catalog: Catalog, start: Start) -> Self {
        Self {
            catalog,
            policy: Policy::desktop(catalog),
            start,
            seed: 0,
            today: Date::constant(2000, 1, 1),
            guest: None,
        }
    }
}
