//! The real program in a real window, with real key presses. `.ci/run` installs what they need,
//! and runs them with `cargo test --test window -- --ignored --test-threads=1`.

#![cfg(all(target_os = "linux", feature = "window"))]

mod desktop;
mod drops;
mod files;
mod fullscreen;
mod input;
mod kiosk;
mod picture;
mod presenters;
mod sound;
mod two_players;
mod wayland;

use desktop::{App, Desktop};
use framecade::{Game, Status};
use picture::Picture;

/// A 2048 game, which stands still between moves and so has one right picture.
const STILL_GAME: &str = "play 2048 --seed 7";
const MOVING_GAME: &str = "play invaders --seed 1 --renderer software";
/// Waits out the warning before a game that starts fast.
const COUNT_IN: &str = "sleep 2.5";
const SMALL: (u32, u32) = (640, 480);

/// [`STILL_GAME`] at rest after these moves.
fn after(moves: &str) -> Game {
    let mut game = Game::new("2048", "classic", 7).unwrap();
    moves
        .split_whitespace()
        .for_each(|action| game.tap(action).unwrap());
    game.wait(60).unwrap();
    game
}

/// Freezes [`MOVING_GAME`] six times, and counts the pictures that are none of its frames.
fn torn_pictures(app: &App, size: (u32, u32)) -> usize {
    app.xdo(COUNT_IN);
    let freeze = |_| {
        app.xdo("sleep 0.2");
        app.process.signal("STOP");
        let picture = app.picture().unwrap();
        app.process.signal("CONT");
        picture
    };
    let mut unmatched: Vec<Picture> = (0..6).map(freeze).collect();
    assert!(unmatched[0] != unmatched[5], "the game stands still");
    let mut game = Game::from_script("framecade 1\ngame invaders\nrules 2\nseed 1").unwrap();
    while !unmatched.is_empty() && game.status() == Status::Playing {
        let frame = Picture::of_frame(game.frame().rgba(), size);
        unmatched.retain(|picture| *picture != frame);
        game.wait(1).unwrap();
    }
    unmatched.len()
}

/// The last frame of a script, whose lines `;` separates.
fn frame_of(desktop: &Desktop, lines: &str) -> Vec<u8> {
    exported(desktop, lines, "")
}

fn exported(desktop: &Desktop, lines: &str, flags: &str) -> Vec<u8> {
    let script = format!("framecade 1\n{}", lines.replace(';', "\n"));
    std::fs::write(desktop.path("expected.play"), script).unwrap();
    desktop.tool(&format!(
        "framecade export expected.play -o expected.png {flags}"
    ));
    image::open(desktop.path("expected.png"))
        .unwrap()
        .into_rgba8()
        .into_raw()
}
