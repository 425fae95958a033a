//! The date and the time of day.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;

/// In UTC.
pub fn now() -> DateTime {
    Offset::UTC.to_datetime(Timestamp::now())
}

/// A venue's hours change only as a minute begins.
pub fn until_the_next_minute() -> Duration {
    let past = Timestamp::now().as_millisecond().rem_euclid(60_000);
    Duration::from_millis(60_001 - past as u64)
}
