//! The connection to the display server.

use std::fmt::Display;

use winit::event_loop::EventLoop;

use super::fallible;
use crate::console::{Footage, Policy};
use crate::engine::Event;
use crate::headless::Error;

/// What winit loads as it starts. A desktop has them, and a bare system may not.
const DESKTOP_PACKAGES: &str =
    "libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libwayland-client0";

/// What other threads tell the event loop.
pub enum Message {
    Quit,
    Notice(String),
    /// A kiosk's file has been read again.
    Reloaded(Box<Policy>),
    /// From a gamepad.
    Input(Event),
    /// A file that was dropped on the window, or why it cannot be played.
    Dropped(Result<Box<dyn Footage>, String>),
}

/// The error is in words for a player. On macOS the usual menu has Quit and Hide.
pub fn connect(has_usual_menu: bool) -> Result<EventLoop<Message>, String> {
    let mut builder = EventLoop::with_user_event();
    #[cfg(target_os = "macos")]
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(
        &mut builder,
        has_usual_menu,
    );
    #[cfg(not(target_os = "macos"))]
    let _ = has_usual_menu;
    let connected = fallible::without_panics(|| Ok(builder.build()?));
    connected.map_err(|cause| {
        let cause = without_place(&cause);
        match cause.to_lowercase().contains("librar") {
            true => format!("{cause}\nOn Debian and Ubuntu, install: {DESKTOP_PACKAGES}"),
            false => cause,
        }
    })
}

pub fn no_window(cause: impl Display) -> Error {
    Error::no_window(without_place(&cause))
}

/// winit puts the place in its own source first, which is no help to a player.
fn without_place(cause: &impl Display) -> String {
    let cause = cause.to_string();
    let place_and_rest =
        (cause.strip_prefix("os error at ")).and_then(|rest| rest.split_once(": "));
    place_and_rest.map_or(&*cause, |(_, rest)| rest).to_owned()
}
