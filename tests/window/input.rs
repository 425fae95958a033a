//! Keys, clicks and drags arrive, in order and under any layout.

use std::fs;

use crate::desktop::{Desktop, eventually};
use crate::{COUNT_IN, SMALL, STILL_GAME, after, frame_of};

/// The actions in a replay, in the order in which they were pressed.
fn presses(desktop: &Desktop, replay: &str) -> String {
    let text = fs::read_to_string(desktop.path(replay)).unwrap();
    let actions = text
        .lines()
        .filter_map(|line| line.strip_prefix("press ")?.split(' ').next());
    actions.collect::<Vec<_>>().join(" ")
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and xwd"]
fn the_fastest_typing_and_a_drag_lose_no_move() {
    let desktop = Desktop::start();
    let app = desktop.launch(&format!("{STILL_GAME} --record game.play"));
    app.xdo("key --delay 0 Left Down Down Right w a s d");
    app.xdo(
        "mousemove --window WINDOW 400 300 mousedown 1 mousemove --window WINDOW 410 200 mouseup 1",
    );
    let moves = "left down down right up left down right up";
    app.shows(after(moves).frame().rgba(), SMALL);
    app.terminate();
    assert_eq!(presses(&desktop, "game.play"), moves);
    desktop.tool("framecade run game.play");
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and xwd"]
fn a_held_key_is_one_press_however_the_system_repeats_it() {
    let desktop = Desktop::start();
    let app = desktop.launch("play tetris --seed 1 --record game.play");
    app.xdo("keydown space sleep 1.5 keyup space sleep 0.1 key x sleep 0.1");
    app.process.signal("INT");
    app.exits();
    assert_eq!(presses(&desktop, "game.play"), "hard-drop rotate-cw");
    desktop.tool("framecade run game.play");
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, xwd and setxkbmap"]
fn keys_work_by_position_and_their_caps_learn_the_layout() {
    const KEYCODES_OF_WASD: &str = "25 38 39 40";
    let desktop = Desktop::start();
    for (layout, [w, a, s, d]) in [("fr", ['z', 'q', 's', 'd']), ("ru", ['ц', 'ф', 'ы', 'в'])] {
        desktop.tool(&format!("setxkbmap {layout}"));
        let app = desktop.launch(STILL_GAME);
        if layout == "fr" {
            app.shows(
                &frame_of(
                    &desktop,
                    "console; game 2048; seed 7; layout w z; layout a q",
                ),
                SMALL,
            );
        }
        app.xdo(&format!("key {KEYCODES_OF_WASD}"));
        let expected = format!(
            "console; game 2048; seed 7; layout w {w}; layout a {a}; layout s {s}; layout d {d}
             key w; key a; key s; key d; wait 60"
        );
        app.shows(&frame_of(&desktop, &expected), SMALL);
        app.terminate();
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and xwd"]
fn the_launcher_leads_to_a_game_and_escape_leads_out() {
    let desktop = Desktop::start();
    let app = desktop.launch("");
    app.click(160, 120);
    app.xdo(&format!(
        "key Return {COUNT_IN} keydown space sleep 1.5 keyup space"
    ));
    app.xdo("key Escape Up Return Escape Escape");
    app.exits();
    let bests = fs::read_to_string(desktop.path("data/bests.toml")).unwrap();
    assert!(bests.contains("invaders-classic = "), "{bests}");
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and xwd"]
fn a_replay_can_be_watched_to_its_end_and_taken_over() {
    let desktop = Desktop::start();
    fs::write(desktop.path("game.play"), after("left down").replay()).unwrap();
    let app = desktop.launch("watch game.play");
    app.xdo("key Right t Right");
    let expected =
        "console; game 2048; seed 7; unranked taken-over; key left; key down; key right; wait 60";
    app.shows(&frame_of(&desktop, expected), SMALL);
    app.xdo("key alt+F4");
    app.exits();
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and xwd"]
fn a_still_screen_wakes_nothing() {
    let desktop = Desktop::start();
    let app = desktop.launch(&format!("{STILL_GAME} --renderer software"));
    let wake_ups = || {
        let threads = fs::read_dir(format!("/proc/{}/task", app.process.0.id())).unwrap();
        let status = |thread: fs::DirEntry| fs::read_to_string(thread.path().join("status")).ok();
        let statuses: String = threads.flatten().filter_map(status).collect();
        let counts = statuses
            .lines()
            .filter(|line| line.contains("ctxt_switches"));
        counts.collect::<Vec<_>>().join("\n")
    };
    eventually("no thread runs for two seconds", || {
        let before = wake_ups();
        app.xdo("sleep 2");
        (wake_ups() == before).then_some(())
    });
    app.terminate();
}
