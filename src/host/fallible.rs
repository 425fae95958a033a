//! Failures of the libraries that talk to the system.

use std::cell::Cell;
use std::error::Error;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use crate::headless::panic_message;

pub type Fallible<T> = Result<T, Box<dyn Error>>;

/// Turns a panic into an error, and keeps it from being printed. wgpu panics over a lost device and
/// over a `WGPU_ADAPTER_NAME` that matches nothing, and winit over a missing keyboard library
/// and a `WINIT_X11_SCALE_FACTOR` that is no number.
pub fn without_panics<T>(attempt: impl FnOnce() -> Fallible<T>) -> Fallible<T> {
    thread_local!(static IS_EXPECTED: Cell<bool> = const { Cell::new(false) });
    static QUIETEN: Once = Once::new();
    QUIETEN.call_once(|| {
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !IS_EXPECTED.get() {
                print(info);
            }
        }));
    });
    IS_EXPECTED.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(attempt));
    IS_EXPECTED.set(false);
    outcome.unwrap_or_else(|payload| {
        let message = panic_message(&*payload);
        Err(message.unwrap_or("a system library failed").into())
    })
}

/// A closed stderr must not end a game.
pub fn warn(message: impl std::fmt::Display) {
    use std::io::Write;
    let _ = writeln!(std::io::stderr(), "framecade: {message}");
}
