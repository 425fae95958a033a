//! Holds off the screensaver, which knows nothing of gamepads. A thread does the asking, since a
//! desktop may be slow to answer; one that refuses is left to do as it likes.

#[cfg(not(any(windows, target_os = "macos")))]
mod dbus;
#[cfg(not(any(windows, target_os = "macos")))]
mod session_bus;
#[cfg(not(any(windows, target_os = "macos")))]
mod x11;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

/// How long a hold outlasts its need, so that each step through a menu does not ask anew.
const LINGER: Duration = Duration::from_secs(10);
/// Some desktops show this to the player.
const APPLICATION: &str = "Framecade";
const REASON: &str = "Playing a game";

pub struct Screensaver {
    is_held_off: bool,
    wishes: Sender<bool>,
}

impl Screensaver {
    pub fn new() -> Self {
        let (wishes, receiver) = mpsc::channel();
        let thread = thread::Builder::new().name("screensaver".into());
        let _ = thread.spawn(move || serve(&receiver, hold));
        Self {
            is_held_off: false,
            wishes,
        }
    }

    /// Costs nothing unless the wish has changed.
    pub fn hold_off(&mut self, is_wanted: bool) {
        if std::mem::replace(&mut self.is_held_off, is_wanted) != is_wanted {
            let _ = self.wishes.send(is_wanted);
        }
    }

    /// Stands in for a key press, as a hold that ends at once.
    pub fn note_activity(&mut self) {
        if !self.is_held_off {
            self.hold_off(true);
            self.hold_off(false);
        }
    }
}

/// Wishes take turns: to hold, then to let go.
fn serve<Hold>(wishes: &Receiver<bool>, hold: impl Fn() -> Hold) {
    while let Ok(mut is_wanted) = wishes.recv() {
        let _hold = hold();
        loop {
            let wish = if is_wanted {
                wishes.recv().map_err(RecvTimeoutError::from)
            } else {
                wishes.recv_timeout(LINGER)
            };
            let Ok(wish) = wish else { break };
            is_wanted = wish;
        }
    }
}

/// The screen stays on until the result is dropped.
#[cfg(not(any(windows, target_os = "macos")))]
fn hold() -> impl Sized {
    // A bare X server blanks by itself, and a desktop keeps a timer of its own.
    (x11::suspend(), dbus::inhibit(APPLICATION, REASON))
}

/// The screen stays on until the result is dropped.
#[cfg(any(windows, target_os = "macos"))]
fn hold() -> impl Sized {
    let mut request = keepawake::Builder::default();
    request
        .display(true)
        .app_name(APPLICATION)
        .reason(REASON)
        .create()
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    fn wishes(use_it: impl FnOnce(&mut Screensaver)) -> Receiver<bool> {
        let (wishes, receiver) = mpsc::channel();
        use_it(&mut Screensaver {
            is_held_off: false,
            wishes,
        });
        receiver
    }

    #[test]
    fn only_a_changed_wish_wakes_the_thread() {
        let wishes = wishes(|screensaver| {
            for is_wanted in [false, true, true, false, false] {
                screensaver.hold_off(is_wanted);
            }
        });
        assert_eq!(Vec::from_iter(wishes), [true, false]);
    }

    #[test]
    fn a_press_does_not_end_a_hold() {
        let wishes = wishes(|screensaver| {
            screensaver.hold_off(true);
            screensaver.note_activity();
        });
        assert_eq!(Vec::from_iter(wishes), [true]);
    }

    #[test]
    fn a_run_of_presses_on_a_still_screen_asks_the_desktop_once() {
        let wishes = wishes(|screensaver| (0..3).for_each(|_| screensaver.note_activity()));
        let holds = Cell::new(0);
        serve(&wishes, || holds.update(|count| count + 1));
        assert_eq!(holds.get(), 1);
    }
}
