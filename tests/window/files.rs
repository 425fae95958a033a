//! What the program writes for its player.

use std::fs;
use std::time::Duration;

use crate::desktop::{Desktop, Process, eventually};
use crate::{COUNT_IN, SMALL, STILL_GAME, after, frame_of};

const ENDLESS_GAME: &str = "play tetris --mode zen --renderer software --mute";

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and xwd"]
fn f9_writes_a_scene_that_passes_once_blessed() {
    let desktop = Desktop::start();
    for game in ["tetris", "invaders", "2048"] {
        let app = desktop.launch(&format!("play {game}"));
        if game == "invaders" {
            app.xdo(COUNT_IN);
        }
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

/// The seed and the ticks of the game that a start resumes. It must find no damage.
fn resumed(desktop: &Desktop, game: &str) -> (String, i64) {
    let messages = desktop
        .launch(&format!("{game} --record found.play"))
        .terminate();
    assert_eq!(messages, "");
    let replay = fs::read_to_string(desktop.path("found.play")).unwrap();
    let seed = replay
        .lines()
        .find(|line| line.starts_with("seed "))
        .unwrap()
        .to_owned();
    let state = framecade::Game::from_script(replay).unwrap().state();
    (seed, state.number("tick").unwrap())
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn killed_a_hundred_times_while_it_saves_it_always_finds_a_whole_game() {
    // It resumes without a count-in, and moves to the left alone cannot fill a large board.
    const GAME: &str = "play 2048 --renderer software --mute";
    let desktop = Desktop::start();
    fs::create_dir_all(desktop.path("data")).unwrap();
    fs::write(
        desktop.path("data/settings.toml"),
        "format = 1\n[2048]\nsize = 6\n",
    )
    .unwrap();
    let app = desktop.launch(GAME);
    app.xdo("key Right Left sleep 0.2");
    app.terminate();
    let (seed, first_ticks) = resumed(&desktop, GAME);
    let mut ticks = first_ticks;
    let save = || fs::read(desktop.path("data/saves/2048-classic-size6.play")).unwrap();
    for round in 0..100 {
        let mut app = desktop.launch(GAME);
        let before = save();
        // Each pause adds to the save, and each F5 writes another file.
        let mut typist = desktop.command("xdotool");
        typist.args("key --delay 2 --repeat 12 Left p F5 p".split(' '));
        let mut typist = Process::spawn(&mut typist);
        // However slow the machine, the kill comes among the saves and not before them.
        eventually("it begins to save", || (save() != before).then_some(()));
        std::thread::sleep(Duration::from_micros(round * 733));
        app.process.0.kill().unwrap();
        typist.0.wait().unwrap();
        drop(app);

        let found = resumed(&desktop, GAME);
        assert!(
            found.0 == seed && found.1 >= ticks,
            "{found:?} after {ticks} ticks of {seed}"
        );
        ticks = found.1;
    }
    assert!(ticks > first_ticks + 100, "few saves were made: {ticks}");
    assert_eq!(desktop.files_in("data/saves").len(), 2);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_game_saves_itself_as_it_goes_and_a_seeded_one_leaves_that_alone() {
    let desktop = Desktop::start();
    let mut app = desktop.launch(ENDLESS_GAME);
    desktop.files_in("data/saves");
    app.process.0.kill().unwrap();
    drop(app);
    let found = resumed(&desktop, ENDLESS_GAME);
    assert!((1..=300).contains(&found.1), "{found:?}");

    let app = desktop.launch(&format!("{ENDLESS_GAME} --seed 3"));
    app.xdo("key space r space sleep 0.2");
    app.terminate();
    assert_eq!(resumed(&desktop, ENDLESS_GAME), found);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_high_score_is_signed_kept_and_proved_and_f8_makes_a_gif() {
    let desktop = Desktop::start();
    let app = desktop.launch("play tetris --mode marathon");
    app.xdo(&format!(
        "key {}sleep 1.5 key F8 Return z e d Return",
        "space ".repeat(20)
    ));
    let clip = fs::read(&desktop.files_in("data/clips")[0]).unwrap();
    assert!(clip.starts_with(b"GIF89a"));
    eventually("the entry is signed and proved", || {
        let table = desktop.tool("framecade scores --verify --data-dir data");
        (table.starts_with("tetris-marathon\n   1  ZED") && table.ends_with("verified\n"))
            .then_some(())
    });
    app.terminate();
    assert!(!desktop.path("data/saves/tetris-marathon.play").exists());
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_recording_is_written_as_the_game_goes() {
    let desktop = Desktop::start();
    let app = desktop.launch(&format!("{ENDLESS_GAME} --record game.play"));
    app.xdo("key space");
    eventually("the drop is on the disk", || {
        let replay = fs::read_to_string(desktop.path("game.play")).ok();
        replay.filter(|text| text.contains("\npress hard-drop "))
    });
    drop(app);
    desktop.tool("framecade run game.play");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_copy_that_finds_the_lock_taken_says_so_plays_and_saves_when_it_is_free() {
    let desktop = Desktop::start();
    fs::create_dir_all(desktop.path("data")).unwrap();
    let lock = fs::File::create(desktop.path("data/lock")).unwrap();
    lock.lock().unwrap();
    let app = desktop.launch(ENDLESS_GAME);
    app.xdo("key space p");
    eventually("it says why", || {
        app.messages()
            .contains("another running copy")
            .then_some(())
    });
    drop(lock);
    desktop.files_in("data/saves");
    app.terminate();
}
