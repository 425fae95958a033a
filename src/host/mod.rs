//! The console's way to the real world: window, sound, clock and the player's files.

mod app;
mod audio;
mod captures;
mod clock;
mod display;
mod drops;
mod event_loop;
mod fallible;
mod fullscreen;
mod gamepad;
mod input;
mod options;
mod presenter;
mod recorder;
mod reload;
mod screensaver;
mod survey;
mod watchdog;
mod window;
#[cfg(windows)]
mod windows_console;
mod writer;
#[cfg(not(any(windows, target_os = "macos")))]
mod x11;

pub use options::Options;
pub use presenter::Renderer;
pub use survey::survey;

use jiff::Timestamp;
use rand::TryRng;
use rand::rngs::SysRng;

use crate::console::{Boot, Policy, Right, Start};
use crate::games::Catalog;
use crate::headless::{Error, Folder, files};
use crate::machine::Machine;
use app::App;
use event_loop::{Message, connect, no_window};
use fallible::warn;
use writer::Writer;

/// Opens the window, and runs the console until the player leaves.
pub fn run(
    mut options: Options,
    catalog: Catalog,
    policy: Policy,
    start: Start,
) -> Result<(), Error> {
    if let Some(path) = &options.record {
        files::ensure_writable(path, catalog)?;
    }
    let event_loop = connect(policy.allows(Right::Quit)).map_err(no_window)?;
    let proxy = event_loop.create_proxy();
    // The loop is gone only when the program is ending anyway.
    let send = move |message| drop(proxy.send_event(message));

    let on_signal = send.clone();
    if let Err(cause) = ctrlc::set_handler(move || on_signal(Message::Quit)) {
        warn(format_args!(
            "Ctrl+C will end the program without saving: {cause}"
        ));
    }
    if let Some(reload) = options.reload.take() {
        reload::listen(reload, send.clone());
    }
    let on_input = send.clone();
    gamepad::listen(move |event| on_input(Message::Input(event)));

    let drops = drops::listen(catalog, send.clone());

    let clock_seed = |_| Timestamp::now().as_nanosecond() as u64;
    let boot = Boot {
        catalog,
        today: policy.hours.business_day(Timestamp::now()),
        policy,
        start,
        seed: SysRng.try_next_u64().unwrap_or_else(clock_seed),
        guest: options.guest.clone(),
    };
    let tell = move |text| {
        warn(&text);
        send(Message::Notice(text));
    };
    let folder = Folder::of(catalog, options.data_dir.clone());
    let (mut machine, faults) = Machine::boot(boot, folder, |storage| Writer::start(storage, tell));
    faults.iter().for_each(warn);
    machine
        .saver
        .tidy_up(machine.console.policy().allows(Right::Settings));
    machine.console.set_muted(options.mute);
    machine.console.profile_mut().settings.fullscreen |= options.fullscreen;
    #[cfg(windows)]
    windows_console::close_if_unshared();
    #[cfg(not(any(windows, target_os = "macos")))]
    for label in x11::key_labels().unwrap_or_default() {
        machine.handle(label);
    }

    let mut app = App::new(options, machine, drops);
    let ran = event_loop.run_app(&mut app).map_err(no_window);
    app.finish().and(ran)
}
