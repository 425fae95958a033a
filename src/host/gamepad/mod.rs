//! The system's gamepads, joysticks and arcade encoders, read on a thread of their own.

#[cfg(target_os = "linux")]
mod kernel;
#[cfg(all(target_os = "linux", not(feature = "system-libs")))]
mod linux;
#[cfg(any(not(target_os = "linux"), feature = "system-libs"))]
mod portable;
mod reporter;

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
