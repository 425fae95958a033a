//! Suspends the X server's own screensaver and its powering down of the monitor.

use x11rb::protocol::screensaver::ConnectionExt as _;
use x11rb::protocol::xproto::{ConnectionExt as _, ScreenSaver};
use x11rb::rust_connection::RustConnection;

/// Wakes the screen, and keeps it awake until the connection closes.
pub fn suspend() -> Option<RustConnection> {
    let server = crate::host::x11::connect()?;
    server
        .force_screen_saver(ScreenSaver::RESET)
        .ok()?
        .check()
        .ok()?;
    server.screensaver_suspend(true.into()).ok()?.check().ok()?;
    Some(server)
}
