//! Gamepads, joysticks and arcade encoders as the console's keys.
//!
//! A back end names each of a device's inputs as an `Element`, a `PadState` works out which keys they
//! hold, and the `Reporter` merges all devices into one stream of events.

#[cfg(target_os = "linux")]
mod kernel;
#[cfg(all(target_os = "linux", not(feature = "system-libs")))]
mod linux;
mod numbered;
#[cfg(any(not(target_os = "linux"), feature = "system-libs"))]
mod portable;
mod reporter;
mod state;
mod stick;

use std::thread;

use crate::engine::Event;
#[cfg(all(target_os = "linux", not(feature = "system-libs")))]
use linux as back_end;
#[cfg(any(not(target_os = "linux"), feature = "system-libs"))]
use portable as back_end;
use reporter::Reporter;

pub use back_end::describe;

/// Returns at once, and from then on calls `send` with what any pad does, now or plugged in later.
pub fn listen(send: impl Fn(Event) + Send + 'static) {
    let thread = thread::Builder::new().name("gamepads".into());
    // Whatever goes wrong, there is still the keyboard.
    let _ = thread.spawn(move || back_end::run(Reporter::new(send)));
}
