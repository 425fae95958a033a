//! Each day's challenge is a category of its own, so the oldest must go for the files to stop growing.

use std::collections::BTreeSet;

use crate::console::career::{DAYS_KEPT, daily_of};
use crate::games::Catalog;

/// Those of `categories` that are older than the days that their game keeps.
pub fn expired<'a>(
    categories: impl Iterator<Item = &'a str>,
    catalog: Catalog,
) -> BTreeSet<String> {
    let days = categories.filter_map(|category| Some((daily_of(category)?, category)));
    let days = BTreeSet::from_iter(days);
    let of_each_game = catalog.games().flat_map(|game| {
        let own = days.iter().rev().filter(|((id, _), _)| *id == game.id);
        own.skip(DAYS_KEPT)
    });
    (of_each_game.map(|&(_, category)| category.to_owned())).collect()
}
