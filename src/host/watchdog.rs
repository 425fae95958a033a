//! Telling systemd that the program is up, and that its event loop still turns.

use std::time::{Duration, Instant};

pub struct Watchdog {
    /// How often systemd wants to hear from us, if at all.
    interval: Option<Duration>,
    next: Instant,
}

impl Watchdog {
    /// Says that the program is ready.
    pub fn start() -> Self {
        Self {
            // A third of its patience, so that one late turn of the loop does no harm.
            interval: service::announce().map(|patience| patience / 3),
            next: Instant::now(),
        }
    }

    /// Returns when it must be called again, even if nothing else happens.
    pub fn feed(&mut self, now: Instant) -> Option<Instant> {
        let interval = self.interval?;
        if now >= self.next {
            service::show_life();
            self.next = now + interval;
        }
        Some(self.next)
    }
}

/// A message that cannot be sent ends in a restart, which is the remedy anyway.
#[cfg(target_os = "linux")]
mod service {
    use sd_notify::{NotifyState, notify};

    /// The unit's main process may be a compositor that started us, so `WATCHDOG_PID` is no guide.
    pub fn announce() -> Option<std::time::Duration> {
        let _ = notify(&[NotifyState::Ready]);
        let microseconds = std::env::var("WATCHDOG_USEC").ok()?.parse().ok();
        microseconds
            .filter(|&n| n > 0)
            .map(std::time::Duration::from_micros)
    }

    pub fn show_life() {
        let _ = notify(&[NotifyState::Watchdog]);
    }
}

#[cfg(not(target_os = "linux"))]
mod service {
    pub fn announce() -> Option<std::time::Duration> {
        None
    }

    pub fn show_life() {}
}
