//! The days on which a daily challenge was played, as unbroken runs.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// Of each game's daily challenges, the latest this many keep their bests and their replays.
pub const DAYS_KEPT: usize = 400;

/// The game and the day of a category such as `2048-daily-20260314`.
pub fn daily_of(category: &str) -> Option<(&str, Date)> {
    let (game, seed) = category.rsplit_once("-daily-")?;
    let seed: u32 = seed.parse().ok()?;
    let (month, day) = ((seed / 100 % 100) as i8, (seed % 100) as i8);
    let date = Date::new((seed / 10_000).try_into().ok()?, month, day);
    Some((game, date.ok()?))
}

/// Days in a row, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(try_from = "[String; 2]", into = "[String; 2]")]
pub struct Streak {
    first: Date,
    last: Date,
}

impl Streak {
    pub fn days(self) -> u32 {
        (self.last - self.first).get_days().unsigned_abs() + 1
    }

    pub fn contains(self, day: Date) -> bool {
        (self.first..=self.last).contains(&day)
    }

    /// Whether a challenge on that day would be part of it.
    pub fn reaches(self, day: Date) -> bool {
        self.contains(day) || day.yesterday().is_ok_and(|eve| eve == self.last)
    }
}

impl From<Date> for Streak {
    fn from(day: Date) -> Self {
        let (first, last) = (day, day);
        Self { first, last }
    }
}

impl From<Streak> for [String; 2] {
    fn from(streak: Streak) -> Self {
        [streak.first, streak.last].map(|day| day.to_string())
    }
}

impl TryFrom<[String; 2]> for Streak {
    type Error = String;

    fn try_from(ends: [String; 2]) -> Result<Self, String> {
        let [first, last] =
            ends.map(|end| (end.parse::<Date>()).map_err(|_| format!("`{end}` is not a date")));
        match (first?, last?) {
            (first, last) if first <= last => Ok(Self { first, last }),
            (first, last) => Err(format!("a streak from {first} cannot end on {last}")),
        }
    }
}

/// The oldest first, with a gap between each two.
#[derive(Clone)]
pub struct Streaks(Vec<Streak>);

impl FromIterator<Streak> for Streaks {
    fn from_iter<I: IntoIterator<Item = Streak>>(parts: I) -> Self {
        let mut streaks = Vec::from_iter(parts);
        streaks.sort_unstable();
        streaks.dedup_by(|later, earlier| {
            let is_joined = earlier.reaches(later.first);
            if is_joined {
                earlier.last = earlier.last.max(later.last);
            }
            is_joined
        });
        Self(streaks)
    }
}

impl Streaks {
    /// Yesterday's lives until today is over.
    pub fn alive_on(&self, today: Date) -> Option<Streak> {
        self.0.iter().copied().find(|streak| streak.reaches(today))
    }

    pub fn longest(&self) -> Option<Streak> {
        self.0.iter().copied().max_by_key(|streak| streak.days())
    }

    pub fn contain(&self, day: Date) -> bool {
        self.0.iter().any(|streak| streak.contains(day))
    }

    pub fn first_day(&self) -> Option<Date> {
        self.0.first().map(|streak| streak.first)
    }

    /// The longest, and the latest.
    pub fn worth_keeping(&self) -> Vec<Streak> {
        Self::from_iter(self.longest().into_iter().chain(self.0.last().copied())).0
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    fn played(seeds: &[u32]) -> Streaks {
        let day = |seed| daily_of(&format!("game-daily-{seed}")).unwrap().1;
        seeds.iter().map(|seed| Streak::from(day(seed))).collect()
    }

    #[test]
    fn a_streak_runs_over_a_leap_day_and_lives_until_a_day_is_missed() {
        let streaks = played(&[20280301, 20280228, 20280229, 20280229, 20280226]);
        let on = |day| streaks.alive_on(date(2028, 3, day)).map(Streak::days);
        assert_eq!([1, 2, 3].map(on), [Some(3), Some(3), None]);
    }

    #[test]
    fn only_the_longest_and_the_latest_are_worth_keeping() {
        let kept = played(&[20251231, 20260101, 20260105, 20260110]).worth_keeping();
        assert_eq!(kept, played(&[20251231, 20260101, 20260110]).0);
    }

    #[test]
    fn a_seed_that_is_no_date_is_no_day() {
        for category in [
            "a-daily-20260230",
            "a-daily-4000000101",
            "a-daily",
            "a-sprint",
        ] {
            assert_eq!(daily_of(category), None);
        }
    }
}
