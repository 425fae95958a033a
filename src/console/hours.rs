//! A venue's week: when it is open, quiet and free, by the clock on its own wall.

use std::str::FromStr;

use jiff::civil::{Date, DateTime, Time, Weekday};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use crate::engine::choose;

const DAY_NAMES: [&str; 7] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const A_DAY: SignedDuration = SignedDuration::from_hours(24);

/// The default is always open, and its days are those of UTC.
#[derive(Clone)]
pub struct Hours {
    pub zone: TimeZone,
    /// With none, it never closes.
    pub opening: Vec<Period>,
    pub quiet: Vec<Period>,
    pub free_play: Vec<Period>,
    /// Until this time, the books are still on the day before.
    pub day_turns_at: Time,
}

impl Default for Hours {
    fn default() -> Self {
        Self {
            zone: TimeZone::UTC,
            opening: Vec::new(),
            quiet: Vec::new(),
            free_play: Vec::new(),
            day_turns_at: Time::midnight(),
        }
    }
}

/// What the hours say of one minute.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moment {
    pub local: DateTime,
    /// When it opens again, if it is closed.
    pub closed_until: Option<DateTime>,
    pub is_quiet: bool,
    pub is_free: bool,
}

impl Hours {
    pub fn at(&self, now: Timestamp) -> Moment {
        let local = self.zone.to_datetime(now);
        let local = local.date().at(local.hour(), local.minute(), 0, 0);
        let is_within = |periods: &[Period]| periods.iter().any(|period| period.holds(local));
        let next_starts = self.opening.iter().filter_map(|period| period.next(local));
        Moment {
            local,
            closed_until: (!is_within(&self.opening))
                .then(|| next_starts.min())
                .flatten(),
            is_quiet: is_within(&self.quiet),
            is_free: is_within(&self.free_play),
        }
    }

    pub fn business_day(&self, now: Timestamp) -> Date {
        let turn = self.day_turns_at.duration_since(Time::midnight());
        self.zone.to_datetime(now).saturating_sub(turn).date()
    }
}

/// Such as `mon-fri 10:00-18:00`. One that ends no later than it starts runs past midnight.
#[derive(Clone)]
pub struct Period {
    /// Those on which it starts.
    days: Vec<Weekday>,
    start: Time,
    end: Time,
}

impl Period {
    /// As `9-5` does, which ends at five in the morning.
    pub fn lasts_most_of_the_night_and_day(&self) -> bool {
        self.end < self.start && self.start.duration_since(self.end).as_hours() < 6
    }

    fn holds(&self, now: DateTime) -> bool {
        let starts_on = |days_ago| self.days.contains(&now.weekday().wrapping_sub(days_ago));
        let (has_started, has_ended) = (now.time() >= self.start, now.time() >= self.end);
        match self.start < self.end {
            true => starts_on(0) && has_started && !has_ended,
            false => starts_on(0) && has_started || starts_on(1) && !has_ended,
        }
    }

    fn next(&self, now: DateTime) -> Option<DateTime> {
        let today = now.date().to_datetime(self.start);
        let mut starts = (0..=7).map(|days| today.saturating_add(A_DAY * days));
        starts.find(|&start| start > now && self.days.contains(&start.weekday()))
    }
}

impl FromStr for Period {
    type Err = String;

    fn from_str(written: &str) -> Result<Self, String> {
        let text = written.replace('–', "-");
        let first_digit = text.find(|c: char| c.is_ascii_digit());
        let (days, times) = text.split_at(first_digit.unwrap_or(text.len()));
        let [start, end] = Vec::from_iter(times.split('-'))[..] else {
            let example = r#"["mon-fri 10:00-12:00", "sat 14:00-18:00"]"#;
            return Err(format!("hours are written like {example}, not `{written}`"));
        };
        let days = Some(days.trim()).filter(|days| !days.is_empty());
        let runs = days.unwrap_or("mon-sun").split(',').map(run_of_days);
        Ok(Self {
            days: runs.collect::<Result<Vec<_>, _>>()?.concat(),
            start: time_of_day(start)?,
            end: time_of_day(end)?,
        })
    }
}

/// `sat`, or `fri-mon`.
fn run_of_days(text: &str) -> Result<Vec<Weekday>, String> {
    let day = |name: &str| {
        let week = Weekday::Monday.cycle_forward().zip(DAY_NAMES);
        choose("day", name.trim(), week, |(_, name)| *name).map(|(day, _)| day)
    };
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let (first, last) = (day(first)?, day(last)?);
    let count = 1 + last.since(first) as usize;
    Ok(first.cycle_forward().take(count).collect())
}

/// `9`, `9:30` or `24:00`.
pub fn time_of_day(text: &str) -> Result<Time, String> {
    let text = text.trim();
    let (hour, minute) = text.split_once(':').unwrap_or((text, "00"));
    let time = match (hour.parse(), minute.parse()) {
        (Ok(24), Ok(0)) => Some(Time::midnight()),
        (Ok(hour), Ok(past)) if minute.len() == 2 => Time::new(hour, past, 0, 0).ok(),
        _ => None,
    };
    time.ok_or_else(|| format!("a time is from 00:00 to 24:00, not `{text}`"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_berlin(opening: &[&str]) -> Hours {
        Hours {
            zone: TimeZone::get("Europe/Berlin").unwrap(),
            opening: Vec::from_iter(opening.iter().map(|text| text.parse().unwrap())),
            day_turns_at: Time::constant(5, 0, 0, 0),
            ..Hours::default()
        }
    }

    fn closed_until(hours: &Hours, utc: &str) -> String {
        let until = hours.at(format!("{utc}Z").parse().unwrap()).closed_until;
        until.map_or("open".to_owned(), |at| at.strftime("%a %H:%M").to_string())
    }

    /// The 9th of January 2026 is a Friday, and Berlin is then an hour ahead.
    #[test]
    fn a_night_belongs_to_the_day_on_which_it_starts() {
        let bar = in_berlin(&["Tue – Thu 17:00 – 23:00", "fri,sat 17-2:30"]);
        for (utc, expected) in [
            ("2026-01-09T00:00", "Fri 17:00"),
            ("2026-01-09T15:59:59", "Fri 17:00"),
            ("2026-01-09T16:00", "open"),
            ("2026-01-11T01:29:59", "open"),
            ("2026-01-11T01:30", "Tue 17:00"),
            ("2026-01-13T22:00", "Wed 17:00"),
        ] {
            assert_eq!(closed_until(&bar, utc), expected, "{utc}");
        }
        assert_eq!(closed_until(&in_berlin(&[]), "2026-01-09T00:00"), "open");
        let weekend = in_berlin(&["sat-sun 0:00-24:00"]);
        assert_eq!(closed_until(&weekend, "2026-01-11T22:59"), "open");
        assert_eq!(closed_until(&weekend, "2026-01-11T23:00"), "Sat 00:00");
        let weekly = in_berlin(&["fri 9-10"]);
        assert_eq!(closed_until(&weekly, "2026-01-09T09:00"), "Fri 09:00");
    }

    /// Berlin's clocks go forward on the 29th of March 2026, at 01:00 UTC.
    #[test]
    fn hours_and_the_business_day_follow_a_change_of_the_clocks() {
        let museum = in_berlin(&["10:00-18:00"]);
        assert_eq!(closed_until(&museum, "2026-03-28T08:30"), "Sat 10:00");
        assert_eq!(closed_until(&museum, "2026-03-29T08:30"), "open");
        let day = |utc: &str| museum.business_day(utc.parse().unwrap()).day();
        assert_eq!(day("2026-03-28T03:59Z"), 27);
        assert_eq!(day("2026-03-29T02:59Z"), 28);
        assert_eq!(day("2026-03-29T03:00Z"), 29);
    }

    #[test]
    fn a_mistake_in_a_period_is_named() {
        for (text, cause) in [
            ("10:00", "written like"),
            ("sat-sun", "written like"),
            ("10-12, 14-18", "written like"),
            ("mo-fr 10-18", "unknown day `mo`"),
            ("10:00-25:00", "not `25:00`"),
            ("9:5-18", "not `9:5`"),
            ("9am-5pm", "not `9am`"),
        ] {
            let refusal = text.parse::<Period>().err().unwrap();
            assert!(refusal.contains(cause), "{refusal}");
        }
    }
}
