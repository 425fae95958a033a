//! The kiosk in a real window.

use std::fs;
use std::os::unix::fs::symlink;
use std::os::unix::net::UnixDatagram;
use std::time::Duration;

use crate::desktop::{App, Desktop, SCREEN, eventually};
use crate::picture::Picture;
use crate::{exported, frame_of};

const KIOSK: &str = "kiosk --renderer software --mute";

fn ledger(desktop: &Desktop) -> String {
    fs::read_to_string(desktop.path("data/ledger.toml")).unwrap_or_default()
}

/// Attract mode never stands still, but its logo does.
#[track_caller]
fn shows_its_logo(app: &App, desktop: &Desktop, size: (u32, u32)) {
    let title = Picture::of_frame(&frame_of(desktop, "console; given kiosk on"), size);
    let scale = (size.0 / 320).min(size.1 / 240);
    let foot = size.1 / 2 - 84 * scale;
    eventually("the logo is in its place", || {
        (app.picture()).filter(|seen| seen.size == size && seen.above(foot) == title.above(foot))
    });
}

/// Sees that the kiosk that `launch` starts fills a screen of this size, and counts its first coin.
#[track_caller]
pub fn fills_and_takes_a_coin<'a>(
    desktop: &Desktop,
    size: (u32, u32),
    launch: impl FnOnce(&str) -> App<'a>,
) {
    fs::write(desktop.path("k.toml"), "coins-per-play = 2\nborder = false").unwrap();
    let menu = "console; given kiosk coins-per-play = 2; key 5; key-down f2; wait 200";
    let app = launch("--config k.toml");
    shows_its_logo(&app, desktop, size);
    app.xdo("key 5");
    eventually("the coin is counted", || {
        ledger(desktop).contains("coins = 1\n").then_some(())
    });
    app.xdo("keydown F2");
    app.shows(&frame_of(desktop, menu), size);
    app.xdo("keyup F2");
    app.terminate();
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, xprop and xwd"]
fn mashed_it_stays_up_and_fullscreen_until_the_operator_leaves() {
    let desktop = Desktop::start();
    fs::write(desktop.path("k.toml"), "border = false").unwrap();
    let app = desktop.launch(&format!("{KIOSK} --config k.toml"));
    shows_its_logo(&app, &desktop, SCREEN);
    let keys = "Escape F11 alt+Return alt+F4 F12 F9 F8 F5 F1 F10 o r Tab BackSpace Return p \
                Left space Control_L 1 5 z Escape Escape Return ";
    app.xdo(&format!(
        "key --delay 5 {}windowsize WINDOW 400 300 sleep 0.5",
        keys.repeat(8)
    ));
    assert!(app.picture().is_some_and(|picture| picture.size == SCREEN));
    let state = desktop.tool(&format!("xprop -id {} _NET_WM_STATE", app.window));
    assert!(state.contains("FULLSCREEN"), "{state}");
    for capture in ["screenshots", "scenes", "clips", "saves"] {
        assert!(!desktop.path("data").join(capture).exists(), "{capture}");
    }
    app.xdo("keydown F10");
    assert_eq!(
        app.exits(),
        "To leave the kiosk, hold F10 for three seconds.\n"
    );
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and xwd"]
fn without_a_window_manager_it_fills_the_screen_and_takes_coins() {
    let mut desktop = Desktop::start();
    drop(desktop.servers.remove(0));
    fills_and_takes_a_coin(&desktop, SCREEN, |config| {
        desktop.launch_in(&format!("{KIOSK} {config}"), &[], |_| {
            let window = desktop.try_tool("xdotool search --onlyvisible --name Framecade")?;
            Some(String::from_utf8(window).unwrap().trim().to_owned())
        })
    });
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn credits_survive_a_power_cut_and_the_play_that_it_cut_short_is_refunded() {
    let desktop = Desktop::start();
    fs::write(desktop.path("k.toml"), "coins-per-play = 2").unwrap();
    let mut app = desktop.launch(&format!("{KIOSK} --config k.toml"));
    app.xdo("key 5 6 5 1 1");
    eventually("a play is paid for", || {
        ledger(&desktop)
            .contains("coins = 1\nat-stake = 2")
            .then_some(())
    });
    app.process.0.kill().unwrap();
    drop(app);
    desktop
        .launch(&format!("{KIOSK} --config k.toml"))
        .terminate();
    assert!(
        ledger(&desktop).contains("coins = 3\nat-stake = 0"),
        "{}",
        ledger(&desktop)
    );
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, xwd and Mesa's Vulkan driver"]
fn a_turned_picture_is_exact_on_both_presenters_and_the_pointer_follows() {
    let desktop = Desktop::start();
    fs::write(desktop.path("k.toml"), "rotation = 90\nborder = false").unwrap();
    let upright = frame_of(&desktop, "console; given kiosk on; key-down f2; wait 200");
    let upright = image::RgbaImage::from_raw(320, 240, upright).unwrap();
    let menu = Picture::of_image(&image::imageops::rotate90(&upright), SCREEN);
    for renderer in ["software", "pixels"] {
        let app = desktop.launch(&format!(
            "kiosk --config k.toml --mute --renderer {renderer}"
        ));
        app.xdo("keydown F2");
        app.shows_picture(&menu);
        app.xdo("keyup F2 key Escape");
        // The last card is now at the bottom, and the first mode on the right at the top.
        app.xdo("mousemove 680 830 click 1 click 1 mousemove 900 140 click 1");
        eventually("2048 starts", || {
            ledger(&desktop).contains("games.2048").then_some(())
        });
        app.terminate();
        fs::remove_file(desktop.path("data/ledger.toml")).unwrap();
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, xwd and Mesa's Vulkan driver"]
fn the_tiles_that_change_arrive_in_their_place_when_turned_and_filtered() {
    let desktop = Desktop::start();
    fs::write(
        desktop.path("k.toml"),
        "rotation = 270\nfilter = 'crt'\nborder = false",
    )
    .unwrap();
    let [first, second] = ["", "key down"].map(|step| {
        let menu = format!("console; given kiosk on; key-down f2; wait 200; {step}");
        let upright = exported(&desktop, &menu, "--filter crt --scale 3");
        let upright = image::RgbaImage::from_raw(960, 720, upright).unwrap();
        Picture::of_image(&image::imageops::rotate270(&upright), SCREEN)
    });
    for renderer in ["software", "pixels"] {
        let app = desktop.launch(&format!(
            "kiosk --config k.toml --mute --renderer {renderer}"
        ));
        app.xdo("keydown F2");
        app.shows_picture(&first);
        app.xdo("keyup F2 key Down");
        app.shows_picture(&second);
        app.terminate();
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and xwd"]
fn systemd_hears_that_it_is_ready_and_alive_even_on_a_still_screen() {
    let desktop = Desktop::start();
    for (index, command) in [KIOSK, crate::STILL_GAME].into_iter().enumerate() {
        let path = desktop.path(&format!("notify-{index}"));
        let socket = UnixDatagram::bind(&path).unwrap();
        socket
            .set_read_timeout(Some(Duration::from_secs(30)))
            .unwrap();
        let variables = [
            ("NOTIFY_SOCKET", path.to_str().unwrap()),
            ("WATCHDOG_USEC", "600000"),
        ];
        let app = desktop.launch_with(command, &variables);
        let heard = [(); 8].map(|()| {
            let mut message = [0; 64];
            let length = socket.recv(&mut message).unwrap();
            String::from_utf8_lossy(&message[..length])
                .trim()
                .to_owned()
        });
        assert_eq!(heard[0], "READY=1");
        assert_eq!(heard[1..], ["WATCHDOG=1"; 7]);
        app.terminate();
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and xwd"]
fn it_plays_with_a_read_only_data_folder() {
    let desktop = Desktop::start();
    // Not even root can make a file there.
    symlink("/proc/sys/vm", desktop.path("data")).unwrap();
    let app = desktop.launch(KIOSK);
    app.xdo("key 5 Left 1 1 p");
    let paused = Picture::of_frame(
        &frame_of(
            &desktop,
            "console; given kiosk on; key 5; key left; key 1; key 1; key p",
        ),
        SCREEN,
    );
    let (x, y) = (SCREEN.0 / 2, SCREEN.1 / 2);
    eventually("2048 is paused", || {
        app.picture()
            .filter(|seen| seen.around(x, y) == paused.around(x, y))
    });
    let messages = app.terminate();
    assert_eq!(messages.matches("cannot write").count(), 1, "{messages}");
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, xwd and Mesa's Vulkan driver"]
fn both_presenters_show_the_same_touchpad_and_a_mouse_plays_on_it() {
    let desktop = Desktop::start();
    let file = "touch = true\ngames = 'tetris/marathon'\npixel-shift = false\npin = '1234'";
    fs::write(desktop.path("k.toml"), file).unwrap();
    let [software, pixels] = ["software", "pixels"].map(|renderer| {
        let app = desktop.launch(&format!(
            "kiosk --config k.toml --mute --renderer {renderer}"
        ));
        app.xdo("mousemove 1180 560 click 1");
        eventually("a game starts", || {
            ledger(&desktop).contains("games.tetris").then_some(())
        });
        let left_half = |picture: Picture| {
            Vec::from_iter((0..320 * 480).map(|at| picture.pixel(21 + at % 320, 260 + at / 320)))
        };
        app.xdo("sleep 1");
        let at_rest = left_half(app.picture().unwrap());
        app.xdo("mousemove 100 500 mousedown 1");
        let pressed = eventually("a button sinks", || {
            Some(left_half(app.picture()?)).filter(|seen| *seen != at_rest)
        });
        app.xdo("mouseup 1");
        app.terminate();
        fs::remove_file(desktop.path("data/ledger.toml")).unwrap();
        pressed
    });
    assert!(software == pixels);
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, xwd and pkill"]
fn the_units_reload_takes_up_a_good_file_and_says_why_it_leaves_a_bad_one() {
    let unit = include_str!("../../packaging/framecade-kiosk.service");
    let (_, signal) = unit.rsplit_once("ExecReload=").unwrap();
    let signal = signal.lines().next().unwrap();
    // This test is the kiosk's parent, as cage is in the unit.
    let signal = signal.replace("$MAINPID", &std::process::id().to_string());
    let desktop = Desktop::start();
    let reload = |file: &str| {
        fs::write(desktop.path("k.toml"), file).unwrap();
        desktop.tool(&signal);
    };
    fs::write(desktop.path("k.toml"), "title = 'OLD'\nborder = false").unwrap();
    let app = desktop.launch(&format!("{KIOSK} --config k.toml"));
    reload("border = false\nvolume = 11");
    eventually("it says why", || {
        (app.messages().contains("The old settings stay. k.toml:2: ")).then_some(())
    });
    reload("border = false");
    shows_its_logo(&app, &desktop, SCREEN);
    app.terminate();
}
