//! A very long game.

use framecade::Game;

const TICKS_AN_HOUR: u32 = 60 * 60 * 60;

/// A game of zen, which never ends, with a new input every third tick.
pub fn replay(hours: u32) -> String {
    let inputs = [
        "left",
        "rotate-cw",
        "right",
        "",
        "right",
        "soft-drop",
        "hold",
        "hard-drop",
        "",
    ];
    let mut game = Game::new("tetris", "zen", 1).unwrap();
    for actions in inputs
        .iter()
        .cycle()
        .take((hours * TICKS_AN_HOUR / 3) as usize)
    {
        game.press(actions, 3).unwrap();
    }
    game.replay()
}
