//! Both presenters show the headless frame, whatever happens to the window.

use crate::desktop::{Desktop, PROGRAM, SCREEN};
use crate::{MOVING_GAME, SMALL, STILL_GAME, after, exported, frame_of, torn_pictures};

const FALLBACK: &str = "drawing without the GPU";

fn shows_every_size_and_survives_a_storm(renderer: &str, variables: &[(&str, &str)]) {
    let desktop = Desktop::start();
    desktop.choose("picture.border = false");
    let app = desktop.launch_with(&format!("{STILL_GAME} --renderer {renderer}"), variables);
    app.shows(after("").frame().rgba(), SMALL);

    app.xdo("key Left key Down");
    let moved = after("left down").frame();
    app.shows(moved.rgba(), SMALL);
    app.click(48, 207);
    let paused = "console; game 2048; seed 7; unranked seed; key left; key down; wait 60; key p";
    app.shows(&frame_of(&desktop, paused), SMALL);
    app.click(48, 207);

    app.xdo("windowmove WINDOW 10 30");
    for (width, height) in [(1001, 733), (961, 721)] {
        app.xdo(&format!("windowsize WINDOW {width} {height}"));
        app.shows(moved.rgba(), (width, height));
    }
    app.xdo("key F11");
    app.shows(moved.rgba(), SCREEN);
    app.xdo("key alt+Return");
    app.shows(moved.rgba(), (961, 721));

    for round in 0..200 {
        let toggle = if round % 10 == 9 { "key F11" } else { "" };
        let (width, height) = (1 + round * 37 % 1200, 1 + round * 53 % 900);
        app.xdo(&format!("windowsize WINDOW {width} {height} {toggle}"));
    }
    // Being minimised takes the focus, which pauses the game.
    app.xdo("windowminimize --sync WINDOW windowactivate --sync WINDOW");
    app.xdo("sleep 1 windowsize WINDOW 640 480");
    app.shows(&frame_of(&desktop, paused), SMALL);
    app.xdo("key p key Right");
    app.shows(after("left down right").frame().rgba(), SMALL);

    let messages = app.terminate();
    assert!(!messages.contains(FALLBACK), "{messages}");
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and xwd"]
fn the_software_presenter_shows_every_size_and_survives_a_storm() {
    shows_every_size_and_survives_a_storm("software", &[]);
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, xwd and Mesa's Vulkan driver"]
fn pixels_on_vulkan_shows_every_size_and_survives_a_storm() {
    shows_every_size_and_survives_a_storm("pixels", &[("WGPU_BACKEND", "vulkan")]);
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, xwd and Mesa's GL driver"]
fn pixels_on_gl_shows_every_size_and_survives_a_storm() {
    shows_every_size_and_survives_a_storm("pixels", &[("WGPU_BACKEND", "gl")]);
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, xwd and Mesa's Vulkan and GL drivers"]
fn a_gpu_that_has_only_gl_is_taken_before_emulated_vulkan() {
    let desktop = Desktop::start();
    let draws_through_vulkan = |variables: &[(&str, &str)]| {
        let app = desktop.launch_with(&format!("{STILL_GAME} --renderer pixels"), variables);
        app.shows(after("").frame().rgba(), SMALL);
        let maps = std::fs::read_to_string(format!("/proc/{}/maps", app.process.0.id())).unwrap();
        assert!(!app.terminate().contains(FALLBACK));
        maps.contains("libvulkan_lvp")
    };
    assert!(draws_through_vulkan(&[]));
    // Under this name, wgpu takes Mesa's emulated GL for a real GPU.
    assert!(!draws_through_vulkan(&[("force_gl_vendor", "Intel")]));
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and xwd"]
fn without_a_usable_adapter_it_plays_on_the_software_presenter() {
    let desktop = Desktop::start();
    for variable in [
        ("WGPU_BACKEND", "metal"),
        ("WGPU_ADAPTER_NAME", "no such card"),
    ] {
        let app = desktop.launch_with(&format!("{STILL_GAME} --renderer pixels"), &[variable]);
        app.shows(after("").frame().rgba(), SMALL);
        let messages = app.terminate();
        assert!(
            messages.contains(FALLBACK) && !messages.contains("panicked"),
            "{messages}"
        );
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, xprop and xwd"]
fn display_scaling_blurs_nothing_and_the_window_has_a_title_and_an_icon() {
    let desktop = Desktop::start();
    for factor in ["1.25", "2"] {
        let app = desktop.launch_with(STILL_GAME, &[("WINIT_X11_SCALE_FACTOR", factor)]);
        app.shows(after("").frame().rgba(), SMALL);
        assert_eq!(app.xdo("getwindowname WINDOW"), "Framecade\n");
        let icon = desktop.tool(&format!("xprop -id {} _NET_WM_ICON", app.window));
        assert!(icon.contains("Icon (64 x 64)"), "{icon}");
        app.terminate();
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, xwd and Mesa's Vulkan driver"]
fn a_filter_looks_the_same_on_both_presenters_and_in_an_export() {
    let desktop = Desktop::start();
    for filter in ["scanlines", "crt"] {
        desktop.choose(&format!("picture.filter = '{filter}'"));
        let at_scale = |scale| {
            exported(
                &desktop,
                "game 2048; seed 7",
                &format!("--filter {filter} --scale {scale}"),
            )
        };
        for renderer in ["software", "pixels"] {
            let app = desktop.launch(&format!("{STILL_GAME} --renderer {renderer}"));
            app.shows(&at_scale(2), SMALL);
            app.xdo("windowmove WINDOW 10 30 windowsize WINDOW 1001 733");
            app.shows(&at_scale(3), (1001, 733));
            assert!(!app.terminate().contains(FALLBACK));
        }
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and xwd"]
fn frames_that_are_sent_as_their_changed_tiles_arrive_whole() {
    let desktop = Desktop::start();
    let torn = torn_pictures(&desktop.launch(MOVING_GAME), SMALL);
    // The program may be stopped between two strips of one frame.
    assert!(torn <= 2, "{torn} of 6 are no frame");
}

#[test]
#[ignore = "needs Xvfb and openbox"]
fn a_missing_library_is_named_with_its_package() {
    let desktop = Desktop::start();
    for name in ["libxkbcommon-x11.so.0", "libxkbcommon-x11.so"] {
        std::fs::write(desktop.path(name), "no library").unwrap();
    }
    let mut command = desktop.command(PROGRAM);
    let output = command
        .env("LD_LIBRARY_PATH", desktop.path(""))
        .output()
        .unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{message}");
    assert!(
        message.contains("libxkbcommon-x11-0") && !message.contains("panicked"),
        "{message}"
    );
}
