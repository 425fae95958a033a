//! The Windows program on a desktop, under Wine. `.ci/ports` builds it, names it in `FRAMECADE_EXE`,
//! and runs these tests. They themselves run on Linux, and expect the pictures that Linux draws.

#![cfg(target_os = "linux")]

#[allow(dead_code, reason = "the tests of Linux's window use the rest")]
#[path = "../window/desktop.rs"]
mod desktop;
#[allow(dead_code, reason = "the tests of Linux's window use the rest")]
#[path = "../window/picture.rs"]
mod picture;
mod wine;

use std::fs;

use desktop::eventually;
use framecade::Game;
use picture::Picture;
use wine::{MONITOR, Wine, close};

const SMALL: (u32, u32) = (640, 480);
const GAME: &str = "framecade.exe play 2048 --scale 2 --data-dir data";

/// The 2048 game of seed 7, at rest after these moves.
fn after(moves: &str) -> framecade::Frame {
    let mut game = Game::new("2048", "classic", 7).unwrap();
    (moves.split_whitespace()).for_each(|action| game.tap(action).unwrap());
    game.wait(60).unwrap();
    game.frame()
}

fn presses(replay: &str) -> Vec<&str> {
    let lines = replay.lines();
    (lines.filter_map(|line| line.strip_prefix("press ")?.split(' ').next())).collect()
}

#[test]
#[ignore = "needs .ci/ports"]
fn keys_move_the_tiles_in_a_window_and_in_fullscreen() {
    let wine = Wine::start();
    let app = wine.launch(&format!("{GAME} --seed 7"));
    app.shows(after("").rgba(), SMALL);
    app.xdo("key Left s");
    app.shows(after("left down").rgba(), SMALL);

    let border = image::open("tests/golden/borders/2048-wide.png").unwrap();
    let border = Picture::of_image(&border.into_rgba8(), MONITOR);
    let filled =
        |moves| Picture::of_frame(after(moves).rgba(), MONITOR).within(&border, (1280, 960));
    app.xdo("key F11");
    app.shows_picture(&filled("left down"));
    app.xdo("key Right");
    app.shows_picture(&filled("left down right"));
    app.xdo("key F11");
    app.shows(after("left down right").rgba(), SMALL);
    close(app);
}

#[test]
#[ignore = "needs .ci/ports"]
fn a_game_is_saved_and_the_next_start_resumes_it() {
    let wine = Wine::start();
    let saved = || fs::read_to_string(wine.desktop.path("data/saves/2048-classic-size4.play"));
    for (keys, all_presses) in [
        ("Right Left", &["right", "left"][..]),
        ("Down", &["right", "left", "down"]),
    ] {
        let app = wine.launch(&format!("{GAME} --record game.play"));
        app.xdo(&format!("key {keys}"));
        eventually("the moves are saved", || {
            saved().ok().filter(|save| presses(save) == all_presses)
        });
        close(app);
        let replay = fs::read_to_string(wine.desktop.path("game.play")).unwrap();
        assert_eq!(presses(&replay), all_presses);
        assert!(replay.contains("\nend "), "{replay}");
        wine.desktop.tool("framecade run game.play");
    }
}

#[test]
#[ignore = "needs .ci/ports"]
fn a_double_click_leaves_no_console_window() {
    let wine = Wine::start();
    // Like Explorer, `start` gives a console program a new console.
    let app = wine.launch("start /wait framecade.exe");
    eventually("the game's is the only window", || {
        (wine.windows() == [app.window.clone()]).then_some(())
    });
    close(app);
}

#[test]
#[ignore = "needs .ci/ports"]
fn a_terminal_still_hears_from_a_game_that_was_started_in_it() {
    let wine = Wine::start();
    let mut terminal = wine.desktop.command("script");
    terminal.args(["--quiet", "--flush", "--return", "screen", "--command"]);
    let app = wine.open(terminal.arg("wine cmd /c framecade.exe"));
    app.xdo("key F12");
    eventually("the terminal says where the picture went", || {
        let screen = fs::read_to_string(wine.desktop.path("screen")).ok()?;
        screen.contains("Saved").then_some(())
    });
    close(app);
}

#[test]
#[ignore = "needs .ci/ports"]
fn cmd_gets_the_exit_status_and_can_pipe_the_output() {
    let wine = Wine::start();
    let write = |name, text: &str| fs::write(wine.desktop.path(name), text).unwrap();
    write("good.play", "framecade 1\r\ngame 2048\r\n");
    write(
        "fails.play",
        "framecade 1\r\ngame 2048\r\nexpect score 1\r\n",
    );
    let batch = [
        "@echo off",
        "for %%f in (good fails missing) do call :run %%f",
        r#"framecade run good.play | find "2048" > piped"#,
        "exit 0",
        ":run",
        "framecade run %1.play > nul",
        "echo %1 %errorlevel%",
    ];
    write("it.bat", &(batch.join("\r\n") + "\r\n"));
    let said = wine.desktop.tool("wine cmd /c it.bat");
    assert_eq!(said, "good 0\r\nfails 1\r\nmissing 2\r\n");
    let piped = fs::read_to_string(wine.desktop.path("piped")).unwrap();
    let on_linux = wine.desktop.tool("framecade run good.play");
    assert_eq!(piped.trim_end(), on_linux.trim_end());
}

#[test]
#[ignore = "needs .ci/ports"]
fn the_file_is_a_console_program_with_its_icon_and_its_manifest() {
    let wine = Wine::start();
    let tool = |line| wine.desktop.tool(line);
    // At a prompt, cmd and PowerShell wait for no other kind. Wine cannot show that.
    let headers = tool("x86_64-w64-mingw32-objdump --private-headers framecade.exe");
    assert!(headers.contains("(Windows CUI)"));
    assert_eq!(
        tool("wrestool --extract --raw --type=24 --name=1 framecade.exe"),
        include_str!("../../packaging/windows/framecade.manifest")
    );

    tool("wrestool --extract --type=14 --output=it.ico framecade.exe");
    tool("icotool --extract it.ico");
    for (index, width, source) in [
        (1, 16, "packaging/windows/icon-16.png"),
        (2, 32, "packaging/windows/icon-32.png"),
        (3, 48, "packaging/windows/icon-48.png"),
        (4, 256, "packaging/framecade.png"),
    ] {
        let file = format!("it_{index}_{width}x{width}x32.png");
        let found = image::open(wine.desktop.path(&file)).unwrap();
        assert!(found == image::open(source).unwrap(), "{source}");
    }
}
