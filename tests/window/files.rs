//! What the program writes for its player.

use std::fs;

use crate::desktop::{Desktop, eventually};
use crate::{SMALL, STILL_GAME, after, frame_of};

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and xwd"]
fn f9_writes_a_scene_that_passes_once_blessed() {
    let desktop = Desktop::start();
    for game in ["tetris", "invaders", "2048"] {
        let app = desktop.launch(&format!("play {game}"));
        app.xdo("key Left space Down sleep 0.2 key F9");
        let saved = format!("Saved data/scenes/{game}-");
        eventually("it says where", || {
            app.messages().contains(&saved).then_some(())
        });
        app.terminate();
    }
    for scene in desktop.files_in("data/scenes") {
        let text = fs::read_to_string(scene).unwrap();
        assert!(
            text.contains("\npress left ") && text.contains("\nexpect score "),
            "{text}"
        );
    }
    assert!(desktop.try_tool("framecade check data/scenes").is_none());
    desktop.tool("framecade check data/scenes --bless");
    let said = desktop.tool("framecade check data/scenes");
    assert_eq!(said, "3 scenes with 3 shots: 3 passed, 0 failed\n");
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and xwd"]
fn f12_saves_the_frame_and_says_where_on_the_screen() {
    let desktop = Desktop::start();
    let app = desktop.launch(STILL_GAME);
    app.xdo("key F12");
    let saved = &desktop.files_in("data/screenshots")[0];
    assert!(image::open(saved).unwrap().into_rgba8().as_raw() == after("").frame().rgba());
    let name = saved.file_name().unwrap().display();
    let notice = format!("console; game 2048; seed 7; given notice Saved data/screenshots/{name}");
    app.shows(&frame_of(&desktop, &notice), SMALL);
    app.terminate();
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and xwd"]
fn the_best_score_outlives_the_program() {
    let desktop = Desktop::start();
    let app = desktop.launch("play 2048 --record game.play");
    app.xdo(&format!(
        "key {} sleep 0.5",
        "Left Down Right Up ".repeat(3)
    ));
    app.terminate();
    let played = framecade::Game::from_script(fs::read(desktop.path("game.play")).unwrap());
    let score = played.unwrap().score();
    assert!(score > 0);

    let app = desktop.launch(STILL_GAME);
    let expected = format!("console; game 2048; seed 7; given best 2048 classic {score}");
    app.shows(&frame_of(&desktop, &expected), SMALL);
    app.terminate();
}
