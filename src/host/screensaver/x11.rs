//! Suspends the X server's own screensaver and its powering down of the monitor.

use std::env;

use x11rb::protocol::screensaver::ConnectionExt as _;
use x11rb::protocol::xproto::{ConnectionExt as _, ScreenSaver};
use x11rb::rust_connection::RustConnection;

/// Wakes the screen, and keeps it awake until the connection closes.
pub fn suspend() -> Option<RustConnection> {
    // Under Wayland, connecting could start a whole X server for nothing.
    if env::var_os("WAYLAND_DISPLAY").is_some_and(|name| !name.is_empty()) {
        return None;
    }
    let (server, _) = RustConnection::connect(None).ok()?;
    server
        .force_screen_saver(ScreenSaver::RESET)
        .ok()?
        .check()
        .ok()?;
    server.screensaver_suspend(true.into()).ok()?.check().ok()?;
    Some(server)
}
