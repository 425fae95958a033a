//! The date and the time of day.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;

/// In UTC.
pub fn now() -> DateTime {
    Offset::UTC.to_datetime(Timestamp::now())
}
