//! The days on which a daily challenge was played, as unbroken runs.

use std::collections::BTreeSet;

use jiff::civil::Date;

/// The day of a category such as `2048-daily-20260314`.
fn day_of(category: &str) -> Option<Date> {
    let (_, seed) = category.rsplit_once("-daily-")?;
    let seed: u32 = seed.parse().ok()?;
    let (month, day) = ((seed / 100 % 100) as i8, (seed % 100) as i8);
    Date::new((seed / 10_000).try_into().ok()?, month, day).ok()
}

/// Days in a row, both ends included.
#[derive(Clone, Copy, Debug)]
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
    fn reaches(self, day: Date) -> bool {
        self.contains(day) || day.yesterday().is_ok_and(|eve| eve == self.last)
    }
}

/// The oldest first, with a gap between each two.
#[derive(Clone, Default)]
pub struct Streaks(Vec<Streak>);

impl Streaks {
    /// Of the daily challenges among these categories.
    pub fn among<'a>(categories: impl Iterator<Item = &'a str>) -> Self {
        let mut streaks: Vec<Streak> = Vec::new();
        for day in BTreeSet::from_iter(categories.filter_map(day_of)) {
            match streaks.last_mut() {
                Some(latest) if latest.reaches(day) => latest.last = day,
                _ => streaks.push(Streak {
                    first: day,
                    last: day,
                }),
            }
        }
        Self(streaks)
    }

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
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    fn played(seeds: &[u32]) -> Streaks {
        let categories = Vec::from_iter(seeds.iter().map(|seed| format!("game-daily-{seed}")));
        Streaks::among(categories.iter().map(String::as_str))
    }

    #[test]
    fn a_streak_runs_over_a_leap_day_and_lives_until_a_day_is_missed() {
        let streaks = played(&[20280301, 20280228, 20280229, 20280229, 20280226]);
        let on = |day| streaks.alive_on(date(2028, 3, day)).map(Streak::days);
        assert_eq!([1, 2, 3].map(on), [Some(3), Some(3), None]);
    }

    #[test]
    fn the_longest_may_lie_in_the_past() {
        let streaks = played(&[20251231, 20260101, 20260105, 20260110]);
        assert_eq!(streaks.longest().map(Streak::days), Some(2));
    }

    #[test]
    fn a_seed_that_is_no_date_is_no_day() {
        for category in [
            "a-daily-20260230",
            "a-daily-4000000101",
            "a-daily",
            "a-sprint",
        ] {
            assert_eq!(day_of(category), None);
        }
    }
}
