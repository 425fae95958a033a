//! Borders, fitting and the CRT on a 1080p screen, with each presenter.

use image::RgbaImage;
use image::imageops::rotate90;

use crate::desktop::{App, Desktop, eventually};
use crate::picture::Picture;
use crate::{SMALL, STILL_GAME, after, exported};

const MONITOR: (u32, u32) = (1920, 1080);
const BY_4: (u32, u32) = (1280, 960);
/// A fitted picture begins here, and has nine of the screen's pixels to two of the frame's.
const FITTED_LEFT: u32 = 240;
const STILL_SCRIPT: &str = "game 2048; seed 7";
const PRESENTERS: [(&str, &str); 3] = [("software", ""), ("pixels", "vulkan"), ("pixels", "gl")];

fn on_each_presenter(desktop: &Desktop, arguments: &str, mut check: impl FnMut(&App)) {
    for (renderer, backend) in PRESENTERS {
        let arguments = format!("{arguments} --mute --renderer {renderer}");
        let app = desktop.launch_with(&arguments, &[("WGPU_BACKEND", backend)]);
        check(&app);
        let messages = app.terminate();
        assert!(!messages.contains("without the GPU"), "{messages}");
    }
}

fn border(name: &str) -> RgbaImage {
    let path = format!("tests/golden/borders/{name}.png");
    image::open(path).unwrap().into_rgba8()
}

fn on_the_table(rgba: &[u8]) -> Picture {
    let table = Picture::of_image(&border("2048-wide"), MONITOR);
    Picture::of_frame(rgba, MONITOR).within(&table, BY_4)
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, xwd and Mesa's Vulkan and GL drivers"]
fn a_border_comes_with_fullscreen_follows_the_game_and_goes_again() {
    let desktop = Desktop::of_size(MONITOR);
    let menus = Picture::of_image(&border("menus-wide"), MONITOR);
    on_each_presenter(&desktop, STILL_GAME, |app| {
        app.xdo("key F11");
        app.shows_picture(&on_the_table(after("").frame().rgba()));
        app.xdo("key Left Down");
        let moved = after("left down").frame();
        app.shows_picture(&on_the_table(moved.rgba()));
        app.xdo("key F11");
        app.shows(moved.rgba(), SMALL);
        app.xdo("windowmove WINDOW 10 30 windowsize WINDOW 1001 733");
        app.shows(moved.rgba(), (1001, 733));

        app.xdo("key F11 Escape Up Return");
        eventually("the menus have their border", || {
            let seen = app.picture().filter(|seen| seen.size == MONITOR)?;
            (seen.clone().within(&menus, BY_4) == seen).then_some(())
        });
        app.xdo("key F11");
        eventually("the window is back", || {
            app.picture().filter(|seen| seen.size != MONITOR)
        });
    });
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, xwd and Mesa's Vulkan and GL drivers"]
fn a_kiosk_on_its_side_has_an_upright_border() {
    let desktop = Desktop::of_size(MONITOR);
    std::fs::write(desktop.path("k.toml"), "rotation = 90\nmarquee = false").unwrap();
    let menu = exported(
        &desktop,
        "console; given kiosk on; key-down f2; wait 200",
        "",
    );
    let menu = RgbaImage::from_raw(320, 240, menu).unwrap();
    let [menu, art] = [menu, border("menus-tall")].map(|image| rotate90(&image));
    let expected =
        Picture::of_image(&menu, MONITOR).within(&Picture::of_image(&art, MONITOR), (720, 960));
    on_each_presenter(&desktop, "kiosk --config k.toml", |app| {
        app.xdo("keydown F2");
        app.shows_picture(&expected);
        app.xdo("keyup F2");
    });
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, xwd and Mesa's Vulkan and GL drivers"]
fn the_crt_keeps_up_with_moves_inside_its_border() {
    let desktop = Desktop::of_size(MONITOR);
    desktop.choose("picture.filter = 'crt'");
    let [first, moved] = ["", "tap left; tap down"].map(|moves| {
        let script = format!("{STILL_SCRIPT}; {moves}; wait 60");
        on_the_table(&exported(&desktop, &script, "--filter crt --scale 4"))
    });
    on_each_presenter(&desktop, &format!("{STILL_GAME} --fullscreen"), |app| {
        app.shows_picture(&first);
        app.xdo("key Left Down");
        app.shows_picture(&moved);
    });
}

/// Waits until each pixel of the screen that lies within one of the frame's has just its colour,
/// and each of the others is between those that it straddles.
fn fitted(app: &App, rgba: &[u8]) -> Picture {
    let under = |at: u32| [2 * at / 9, (2 * at + 1) / 9];
    let is_right = |seen: &Picture, x: u32, y: u32| {
        (0..3).all(|channel| {
            let level = |column, row| rgba[4 * (row * 320 + column) as usize + channel];
            let levels = under(x).map(|column| under(y).map(|row| level(column, row)));
            let (levels, seen) = (
                levels.as_flattened(),
                seen.pixel(FITTED_LEFT + x, y)[channel],
            );
            levels.iter().any(|&level| level <= seen) && levels.iter().any(|&level| level >= seen)
        })
    };
    eventually("the frame fills the height", || {
        let seen = app.picture().filter(|seen| seen.size == MONITOR)?;
        let is_it = (0..1080).all(|y| (0..1440).all(|x| is_right(&seen, x, y)));
        is_it.then_some(seen)
    })
}

/// The top left pixel at which a click pauses 2048.
fn corner_of_the_pause_button() -> (u32, u32) {
    let pauses = |&(x, y): &(u32, u32)| {
        let script = format!("framecade 1\nconsole\ngame 2048\nclick {x},{y}");
        framecade::run_script(script).unwrap()[0].text("screen") == Some("pause")
    };
    let mut grid = (0..40 * 30).map(|index| (index % 40 * 8, index / 40 * 8));
    let (x, y) = grid.find(pauses).unwrap();
    let left = (0..=x)
        .rev()
        .map(|x| (x, y))
        .take_while(pauses)
        .last()
        .unwrap()
        .0;
    (0..=y)
        .rev()
        .map(|y| (left, y))
        .take_while(pauses)
        .last()
        .unwrap()
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, xwd and Mesa's Vulkan and GL drivers"]
fn a_fitted_picture_is_sharp_and_alike_on_each_presenter_and_a_click_finds_its_pixel() {
    let desktop = Desktop::of_size(MONITOR);
    desktop.choose("picture.scaling = 'fit'");
    let (x, y) = corner_of_the_pause_button();
    let moved = "console; game 2048; seed 7; unranked seed; key left; key down; wait 60";
    let paused = exported(&desktop, &format!("{moved}; click {x},{y}; wait 60"), "");
    let mut pictures = Vec::new();
    on_each_presenter(&desktop, &format!("{STILL_GAME} --fullscreen"), |app| {
        let click = |x: u32, y: u32| {
            let [x, y] = [x, y].map(|at| at * 9 / 2 + 2);
            app.xdo(&format!("mousemove {} {y} click 1", FITTED_LEFT + x));
        };
        fitted(app, after("").frame().rgba());
        // Had either of these paused it, the moves would be lost.
        click(x - 1, y);
        app.xdo("key Left");
        click(x, y - 1);
        app.xdo("key Down mousemove 0 0");
        pictures.push(fitted(app, after("left down").frame().rgba()));
        click(x, y);
        fitted(app, &paused);
        app.xdo("mousemove 0 0");
    });
    assert!(pictures.iter().all(|picture| *picture == pictures[0]));
    assert_ne!(pictures[0].pixel(100, 540), [0; 3], "there is no border");
}
