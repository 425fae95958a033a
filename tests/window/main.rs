//! The real program in a real window, with real key presses. `.ci/run` installs what they need,
//! and runs them with `cargo test --test window -- --ignored --test-threads=1`.

#![cfg(all(target_os = "linux", feature = "window"))]

mod desktop;
mod files;
mod input;
mod kiosk;
mod presenters;
mod sound;

use framecade::Game;

/// A 2048 game, which stands still between moves and so has one right picture.
const STILL_GAME: &str = "play 2048 --seed 7";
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

/// The last frame of a script, whose lines `;` separates.
fn frame_of(desktop: &desktop::Desktop, lines: &str) -> Vec<u8> {
    exported(desktop, lines, "")
}

fn exported(desktop: &desktop::Desktop, lines: &str, flags: &str) -> Vec<u8> {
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
