//! The program under cage, a Wayland compositor, whose screen is a window on the X desktop.
//!
//! That window shows what a monitor would, and passes keys on. A Wayland screenshot does not: cage
//! sends a full-screen buffer straight to the monitor, and copies out the last frame it composed.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::process::Stdio;

use crate::desktop::{App, Desktop, Process, eventually};
use crate::kiosk::fills_and_takes_a_coin;
use crate::{MOVING_GAME, STILL_GAME, after, torn_pictures};

const MONITOR: (u32, u32) = (1024, 768);
const NOBODY: u32 = 65534;

fn options_in_the_unit() -> impl Iterator<Item = &'static str> {
    let unit = include_str!("../../packaging/framecade-kiosk.service");
    let (_, command) = unit.split_once("ExecStart=/usr/bin/cage ").unwrap();
    command.split(' ').take_while(|&word| word != "--")
}

struct Cage<'a> {
    desktop: &'a Desktop,
    window: String,
    _process: Process,
}

impl<'a> Cage<'a> {
    fn start(desktop: &'a Desktop) -> Self {
        let runtime = desktop.path("cage");
        fs::create_dir(&runtime).unwrap();
        let mut command = desktop.command("cage");
        // It will not run as root.
        if runtime.metadata().unwrap().uid() == 0 {
            fs::set_permissions(desktop.path(""), fs::Permissions::from_mode(0o755)).unwrap();
            chown(&runtime, Some(NOBODY), None).unwrap();
            command.uid(NOBODY).gid(NOBODY);
        }
        command.args(options_in_the_unit());
        // It lasts as long as its child, and this one ends when the test lets go of its input.
        command.args(["--", "sh", "-c", "touch cage/is-up; exec cat"]);
        command.env("XDG_RUNTIME_DIR", &runtime);
        command.envs([("WLR_BACKENDS", "x11"), ("WLR_RENDERER", "pixman")]);
        let process = Process::spawn(command.stdin(Stdio::piped()).stderr(Stdio::null()));
        let window = eventually("cage is up and has the focus", || {
            let window = desktop.try_tool("xdotool getactivewindow")?;
            runtime.join("is-up").exists().then_some(window)
        });
        Self {
            desktop,
            window: String::from_utf8(window).unwrap().trim().to_owned(),
            _process: process,
        }
    }

    fn launch(&self, arguments: &str) -> App<'a> {
        let socket = self.desktop.path("cage/wayland-0");
        let variables = [
            ("WAYLAND_DISPLAY", socket.to_str().unwrap()),
            ("DISPLAY", ""),
        ];
        let arguments = format!("{arguments} --mute");
        self.desktop.launch_in(&arguments, &variables, |_| {
            let title = format!("xdotool getwindowname {}", self.window);
            (self.desktop.tool(&title) == "Framecade\n").then(|| self.window.clone())
        })
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, xwd and cage"]
fn a_kiosk_fills_the_monitor_with_the_exact_picture_and_takes_its_first_coin() {
    let desktop = Desktop::start();
    let cage = Cage::start(&desktop);
    fills_and_takes_a_coin(&desktop, MONITOR, |config| {
        cage.launch(&format!("kiosk {config}"))
    });
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, xwd, cage and Mesa's Vulkan driver"]
fn both_presenters_show_each_move_and_follow_a_change_of_monitor() {
    for renderer in ["software", "pixels"] {
        let desktop = Desktop::start();
        let cage = Cage::start(&desktop);
        let app = cage.launch(&format!("{STILL_GAME} --renderer {renderer}"));
        app.shows(after("").frame().rgba(), MONITOR);
        app.xdo("key Left Down");
        app.shows(after("left down").frame().rgba(), MONITOR);
        app.xdo("windowsize WINDOW 800 600 key Right");
        app.shows(after("left down right").frame().rgba(), (800, 600));
        let messages = app.terminate();
        assert!(!messages.contains("without the GPU"), "{messages}");
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, xwd and cage"]
fn two_buffers_that_take_turns_each_get_the_tiles_that_they_missed() {
    let desktop = Desktop::start();
    let cage = Cage::start(&desktop);
    let app = cage.launch(MOVING_GAME);
    assert_eq!(torn_pictures(&app, MONITOR), 0);
}
