//! Two people at one keyboard, and an opponent from outside.

use std::fs;

use crate::COUNT_IN;
use crate::desktop::{Desktop, eventually};

fn replayed(desktop: &Desktop) -> framecade::Game {
    framecade::Game::from_script(fs::read(desktop.path("match.play")).unwrap()).unwrap()
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn each_half_of_the_keyboard_plays_its_own_well() {
    let desktop = Desktop::start();
    let app = desktop.launch("play tetris --mode versus --seed 1 --record match.play");
    app.xdo(&format!(
        "key Return key 62 key Return {COUNT_IN} key space slash slash slash sleep 0.5"
    ));
    app.terminate();
    let pieces = ["pieces", "p2.pieces"].map(|name| replayed(&desktop).state().number(name));
    assert_eq!(pieces, [Some(1), Some(3)]);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn play_goes_on_while_an_opponent_stalls_and_it_forfeits() {
    let desktop = Desktop::start();
    let app = desktop.launch("play tetris --opponent cat --record match.play");
    app.xdo(&format!("{COUNT_IN} key space space"));
    eventually("it forfeits", || {
        app.messages().contains("has not answered").then_some(())
    });
    app.terminate();
    let state = replayed(&desktop).state();
    assert_eq!(
        [state.number("winner"), state.number("pieces")],
        [Some(1), Some(2)]
    );
}
