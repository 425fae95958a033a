//! The console's way to the real world: window, sound, clock and the player's files.

mod app;
mod audio;
mod clock;
mod display;
mod fallible;
mod frame_times;
mod gamepad;
mod input;
mod presenter;
mod screensaver;
mod session;
mod survey;
mod viewport;
mod watchdog;
mod window;

use std::fmt::Display;
use std::path::PathBuf;

pub use presenter::Renderer;
pub use survey::survey;
use winit::event_loop::EventLoop;

use crate::console::Console;
use crate::engine::Event;
use crate::headless::{Error, files};
use crate::storage::User;
use app::App;
use session::Session;

/// What winit loads as it starts. A desktop has them, and a bare system may not.
const DESKTOP_PACKAGES: &str =
    "libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libwayland-client0";

pub struct Options {
    /// Screen pixels to one of the frame's, or `None` to suit the monitor.
    pub scale: Option<u32>,
    pub fullscreen: bool,
    pub renderer: Renderer,
    pub mute: bool,
    pub data_dir: Option<PathBuf>,
    pub user: User,
    /// Where the last game's replay goes.
    pub record: Option<PathBuf>,
}

/// What other threads tell the event loop.
enum Message {
    Quit,
    Notice(String),
    /// From a gamepad.
    Input(Event),
}

/// Opens the window and runs the console until the player leaves. `prepare` may open a screen.
pub fn run(mut options: Options, prepare: impl FnOnce(&mut Console)) -> Result<(), Error> {
    (options.record.as_deref()).map_or(Ok(()), files::ensure_writable)?;
    let event_loop = connect().map_err(no_window)?;

    let proxy = event_loop.create_proxy();
    // The loop is gone only when the program is ending anyway.
    let send = move |message| drop(proxy.send_event(message));
    let on_signal = send.clone();
    if let Err(cause) = ctrlc::set_handler(move || on_signal(Message::Quit)) {
        warn(format_args!(
            "Ctrl+C will end the program without saving: {cause}"
        ));
    }

    let on_input = send.clone();
    gamepad::listen(move |event| on_input(Message::Input(event)));

    let mut session = Session::new(&options, move |text| {
        warn(&text);
        send(Message::Notice(text));
    });
    options.fullscreen |= session.console.profile().settings.fullscreen;
    prepare(&mut session.console);
    let mut app = App::new(options, session);
    let ran = event_loop.run_app(&mut app).map_err(no_window);
    app.finish().and(ran)
}

/// To the display server. The error is in words for a player.
fn connect() -> Result<EventLoop<Message>, String> {
    let connected = fallible::without_panics(|| Ok(EventLoop::with_user_event().build()?));
    connected.map_err(|cause| {
        let cause = without_place(&cause);
        match cause.to_lowercase().contains("librar") {
            true => format!("{cause}\nOn Debian and Ubuntu, install: {DESKTOP_PACKAGES}"),
            false => cause,
        }
    })
}

fn no_window(cause: impl Display) -> Error {
    Error::no_window(without_place(&cause))
}

/// winit puts the place in its own source first, which is no help to a player.
fn without_place(cause: &impl Display) -> String {
    let cause = cause.to_string();
    let place_and_rest =
        (cause.strip_prefix("os error at ")).and_then(|rest| rest.split_once(": "));
    place_and_rest.map_or(&*cause, |(_, rest)| rest).to_owned()
}

/// A closed stderr must not end a game.
fn warn(message: impl Display) {
    use std::io::Write;
    let _ = writeln!(std::io::stderr(), "framecade: {message}");
}
