//! Which games this page has. The program's `main` says so, as the module is loaded.

use std::sync::OnceLock;

use crate::games::Catalog;

static CATALOG: OnceLock<Catalog> = OnceLock::new();

/// Only the first call counts.
pub fn install(catalog: Catalog) {
    let _ = CATALOG.set(catalog);
}

pub fn catalog() -> Catalog {
    *CATALOG.get().expect("`main` has installed the games")
}
