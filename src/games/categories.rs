//! A game's categories, what the screen calls them, and the standard that each is held to.

use std::fmt::{self, Display};

use super::{Cartridge, Ranking, Setup, Standard, Unranked};

impl Cartridge {
    /// A game of each mode and variant that keeps a best result.
    pub(crate) fn categories(&'static self) -> impl Iterator<Item = Setup> {
        let modes = (self.modes.iter()).filter(|mode| mode.ranking != Ranking::Unranked);
        modes.flat_map(move |mode| Setup::of_each_variant(self, mode))
    }
}

impl Setup {
    /// That of its mode and variant, whether or not this game is ranked.
    pub fn standard(&self) -> Option<&'static Standard> {
        (self.cartridge.medals.iter())
            .find(|row| (row.mode, row.variant) == (self.mode.id, self.variant()))
    }

    /// Whether the two play the same mode and variant.
    pub fn compares_with(&self, other: &Self) -> bool {
        (self.cartridge, self.mode.id, self.variant())
            == (other.cartridge, other.mode.id, other.variant())
    }

    /// Such as `sprint 40`, `assault 2P` or `daily`.
    pub fn caption(&self) -> impl Display {
        let counts_players = self.mode.headcount().is_some();
        fmt::from_fn(move |f| match self.variant() {
            _ if self.is_marked(Unranked::Daily) => f.write_str("daily"),
            Some(players) if counts_players => write!(f, "{} {players}P", self.mode.id),
            Some(value) => write!(f, "{} {value}", self.mode.id),
            None => f.write_str(self.mode.id),
        })
    }
}

#[cfg(test)]
mod tests {
    use std::mem::discriminant;

    use super::*;
    use crate::games::{BUILT_IN, GameResult, Medal, Strength};

    #[test]
    fn every_category_has_one_standard_and_every_standard_a_category() {
        for game in BUILT_IN.games() {
            let lacking = game.categories().filter(|setup| setup.standard().is_none());
            let lacking = Vec::from_iter(lacking.map(|setup| setup.category().to_string()));
            assert_eq!(lacking, [""; 0], "see docs/career.md for how to add a row");
            assert_eq!(game.medals.len(), game.categories().count(), "{}", game.id);
        }
    }

    #[test]
    fn each_medal_takes_more_than_the_one_below_in_the_unit_of_its_mode() {
        for setup in BUILT_IN.games().flat_map(Cartridge::categories) {
            let (standard, name) = (setup.standard().unwrap(), setup.category());
            let [bronze, silver, gold] = Medal::ALL.map(|medal| standard.result_for(medal));
            assert!(
                silver.beats(Some(bronze)) && gold.beats(Some(silver)),
                "{name}"
            );
            let unit = match setup.mode.ranking {
                Ranking::Time => GameResult::Ticks(0),
                Ranking::Contest => GameResult::Beat(Strength::WEAKEST),
                _ => GameResult::Score(0),
            };
            assert_eq!(discriminant(&gold), discriminant(&unit), "{name}");
            let is_a_race = setup.mode.ranking == Ranking::Time;
            assert_eq!(standard.course.is_some(), is_a_race, "{name}");
        }
    }

    #[test]
    fn a_result_that_equals_a_standard_earns_its_medal() {
        let race = Standard::seconds("", [30, 20, 10]);
        let medals = [1801, 1800, 1200, 601, 600].map(|t| race.medal(Some(GameResult::Ticks(t))));
        let [bronze, silver, gold] = Medal::ALL.map(Some);
        assert_eq!(medals, [None, bronze, silver, silver, gold]);
        assert_eq!((race.medal(None), race.next_medal(None)), (None, bronze));
        assert_eq!(race.next_medal(Some(GameResult::Ticks(600))), None);
    }
}
