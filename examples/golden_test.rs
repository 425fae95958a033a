//! Steps a game, reads its state, and holds its frame to a golden image, as a test would.
//!
//! ```text
//! cargo run --example golden_test
//! ```

use framecade::{Error, Game, assert_golden};

fn main() -> Result<(), Error> {
    let mut game = Game::from_script(include_str!("../tests/scenes/2048/opening.play"))?;
    assert_golden(&game.frame(), "screenshots/2048/opening/start.png");

    for direction in ["left", "down", "left", "down"] {
        game.tap(direction)?;
    }
    assert_eq!(game.state().text("status"), Some("playing"));
    println!("{}", game.state());
    Ok(())
}
