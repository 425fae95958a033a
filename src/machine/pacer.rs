//! Sixty ticks a second, however often the screen is redrawn. Every time here is the time since
//! some start, which the front end reads from its own clock.

use std::time::Duration;

use crate::engine::TICKS_PER_SECOND;

const TICK: Duration = Duration::from_nanos(1_000_000_000_u64.div_ceil(TICKS_PER_SECOND as u64));
/// After a longer stall or a suspend, the time beyond this is dropped.
const MOST_TICKS_AT_ONCE: u32 = 15;
/// Browsers round their clocks to a millisecond.
const SLACK: Duration = Duration::from_millis(2);

#[derive(Default)]
pub struct Pacer {
    /// When the next tick is due; `None` before the first.
    next: Option<Duration>,
    is_resting: bool,
    pub dropped_ticks: u64,
}

impl Pacer {
    /// How many ticks to run now.
    pub fn due(&mut self, now: Duration) -> u32 {
        let mut next = self.next.unwrap_or(now);
        if std::mem::take(&mut self.is_resting) {
            next = next.max(now);
        }
        let behind = now.checked_sub(next);
        let due = behind.map_or(0, |behind| behind.as_nanos() / TICK.as_nanos() + 1);
        let ticks = due.min(MOST_TICKS_AT_ONCE.into()) as u32;
        self.dropped_ticks += (due - u128::from(ticks)) as u64;
        self.next = Some(match due > ticks.into() {
            true => now + TICK,
            false => next + TICK * ticks,
        });
        ticks
    }

    /// The same, for a front end that is woken by the screen's refreshes. A tick may be a little
    /// early or late, so that their jitter does not give one frame two ticks and the next none.
    pub fn due_at_refresh(&mut self, now: Duration) -> u32 {
        match self.due(now.saturating_sub(SLACK)) {
            0 => self.due(now + SLACK),
            ticks => ticks,
        }
    }

    /// Stops counting. The first tick afterwards is due at once, so a key press never waits.
    pub fn rest(&mut self) {
        self.is_resting = true;
    }

    #[cfg(any(test, feature = "window"))]
    pub fn deadline(&self) -> Option<Duration> {
        self.next.filter(|_| !self.is_resting)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_seconds_are_600_ticks_at_any_rate_of_redraws() {
        for rate in [5, 30, 60, 144, 240] {
            let (start, mut pacer) = (Duration::from_secs(7), Pacer::default());
            let moments = (0..=10 * rate).map(|n| start + Duration::from_secs(n) / rate as u32);
            let ticks: u32 = moments.map(|now| pacer.due(now)).sum();
            assert!(ticks.abs_diff(600) <= 1, "{ticks} ticks at {rate} a second");
        }
    }

    /// Runs the loop for ten minutes, waking `lateness` after each deadline. Returns how many of a
    /// screen's refreshes show no new tick or more than one.
    fn uneven_refreshes(
        millihertz: u32,
        phase: Duration,
        mut lateness: impl FnMut() -> Duration,
    ) -> usize {
        let (start, mut pacer) = (Duration::from_secs(7), Pacer::default());
        pacer.due(start);
        let mut next_wake = |pacer: &Pacer| pacer.deadline().unwrap() + lateness();
        let mut wake = next_wake(&pacer);
        let is_uneven = |&refresh: &u64| {
            let mut ticks = 0;
            while wake <= start + phase + Duration::from_secs(1000 * refresh) / millihertz {
                ticks += pacer.due(wake);
                wake = next_wake(&pacer);
            }
            ticks != 1
        };
        (1..=36_000).filter(is_uneven).count()
    }

    #[test]
    fn a_screen_doubles_or_skips_no_more_ticks_than_its_rate_demands() {
        for phase in (1..8).map(|eighths| TICK * eighths / 8) {
            assert_eq!(uneven_refreshes(60_000, phase, Duration::default), 0);
            assert_eq!(uneven_refreshes(59_940, phase, Duration::default), 36);
        }
    }

    #[test]
    fn late_wake_ups_do_not_shift_the_ticks_against_the_screen() {
        let mut rng = crate::engine::Rng::new(1);
        let up_to_two_milliseconds = || Duration::from_micros(rng.below(2000) as u64);
        assert_eq!(
            uneven_refreshes(60_000, TICK / 2, up_to_two_milliseconds),
            0
        );
    }

    #[test]
    fn refreshes_on_a_rounded_clock_get_600_ticks_in_ten_seconds_and_evenly() {
        for (millihertz, uneven) in [(30_000, 300), (59_940, 1), (60_000, 0), (144_000, 840)] {
            let mut pacer = Pacer::default();
            let moment =
                |refresh: u64| Duration::from_millis(7000 + refresh * 1_000_000 / millihertz);
            pacer.due_at_refresh(moment(0));
            let refreshes = 1..=millihertz / 100;
            let ticks = Vec::from_iter(refreshes.map(|n| pacer.due_at_refresh(moment(n))));
            assert!(ticks.iter().sum::<u32>().abs_diff(600) <= 1, "{millihertz}");
            let found = ticks.iter().filter(|&&ticks| ticks != 1).count();
            assert!(found <= uneven, "{found} uneven at {millihertz}");
        }
    }

    #[test]
    fn a_suspend_is_not_made_up_for() {
        let (start, mut pacer) = (Duration::from_secs(7), Pacer::default());
        pacer.due(start);
        let later = start + Duration::from_secs(3600);
        assert_eq!([pacer.due(later), pacer.due(later)], [15, 0]);
        assert!(pacer.dropped_ticks.abs_diff(3600 * 60 - 15) <= 1);
    }

    #[test]
    fn a_rest_has_no_deadline_and_ends_with_one_tick_at_once() {
        let (start, mut pacer) = (Duration::from_secs(7), Pacer::default());
        pacer.due(start);
        pacer.rest();
        assert_eq!(pacer.deadline(), None);
        assert_eq!(pacer.due(start + Duration::from_secs(5)), 1);
    }
}
