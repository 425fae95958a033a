//! Gamepads, joysticks and arcade encoders as the console's keys.
//!
//! A back end names each of a device's inputs as a `Control`, a `Device` works out which keys they
//! hold, and the `Player` merges all devices into one stream of events.

mod device;
#[cfg(all(target_os = "linux", not(feature = "system-libs")))]
mod linux;
mod numbered;
mod player;
#[cfg(any(not(target_os = "linux"), feature = "system-libs"))]
mod portable;
mod stick;

use std::thread;

use crate::engine::Event;
#[cfg(all(target_os = "linux", not(feature = "system-libs")))]
use linux as back_end;
use player::Player;
#[cfg(any(not(target_os = "linux"), feature = "system-libs"))]
use portable as back_end;

pub use back_end::describe;

/// Returns at once, and from then on calls `send` with what any pad does, now or plugged in later.
pub fn listen(send: impl Fn(Event) + Send + 'static) {
    let thread = thread::Builder::new().name("gamepads".into());
    // Whatever goes wrong, there is still the keyboard.
    let _ = thread.spawn(move || back_end::run(Player::new(send)));
}
