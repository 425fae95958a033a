//! What scripts cannot see of the console: its sounds, its faults and a fourth gamepad.

use super::music::MENU_TUNE;
use super::sounds::*;
use super::*;
use crate::engine::cue::Cue;
use crate::engine::{Canvas, Device, Event, Key, TICKS_PER_SECOND};
use crate::games::*;

fn launcher() -> Console {
    Console::new(Boot::plain(BUILT_IN, Start::Home), Profile::default())
}

fn playing(mode: &str) -> Console {
    let mut console = launcher();
    let like = BUILT_IN.setup("tetris", Some(mode), 0).unwrap();
    console.open(Start::Chosen {
        like: like.into(),
        seed: None,
    });
    console
}

fn tap(console: &mut Console, key: Key) -> Vec<Cue> {
    console.handle(Event::key_down(key));
    console.handle(Event::key_up(key));
    wait(console, 2)
}

fn wait(console: &mut Console, ticks: u32) -> Vec<Cue> {
    let mut cues = Vec::from_iter(console.take_cues());
    for _ in 0..ticks {
        console.tick();
        cues.extend(console.take_cues());
    }
    cues
}

#[test]
fn moving_confirming_and_going_back_each_have_a_sound() {
    let console = &mut launcher();
    assert_eq!(tap(console, Key::ArrowRight), [MOVE.cue()]);
    assert_eq!(tap(console, Key::Enter), [CONFIRM.cue()]);
    assert_eq!(tap(console, Key::Escape), [BACK.cue()]);
}

#[test]
fn demos_are_silent_and_the_tune_rests_when_they_do() {
    let console = &mut launcher();
    assert_eq!(console.music(), Some(&MENU_TUNE));
    assert_eq!(wait(console, 30 * TICKS_PER_SECOND), []);
    assert!(console.music().is_none() && console.is_still());
}

#[test]
fn a_game_is_counted_in_and_its_tune_stops_for_a_pause() {
    let console = &mut playing("sprint");
    let calls = [1, 79, 1, 39].map(|ticks| wait(console, ticks));
    let key = console.music().map(|tune| tune.key);
    let [ready, go] = [&READY, &GO].map(|call| vec![call.cue().in_key(key)]);
    assert_eq!(calls, [ready, vec![], go, vec![]]);
    assert!(console.music().is_some_and(|tune| *tune != MENU_TUNE));
    assert_eq!(tap(console, Key::Escape), [PAUSE.cue()]);
    assert_eq!(console.music(), None);
}

#[test]
fn the_tune_of_2048_begins_with_a_move_and_rests_eight_seconds_after_the_last() {
    let console = &mut launcher();
    let like = BUILT_IN.setup("2048", None, 0).unwrap();
    console.open(Start::Chosen {
        like: like.into(),
        seed: None,
    });
    assert!(console.music().is_none());
    for _ in 0..2 {
        tap(console, Key::ArrowLeft);
        tap(console, Key::ArrowRight);
        wait(console, 7 * TICKS_PER_SECOND);
        assert!(console.music().is_some());
        wait(console, TICKS_PER_SECOND);
        assert!(console.music().is_none() && console.is_still());
    }
}

#[test]
fn only_a_record_has_a_fanfare() {
    for (best, fanfares) in [(1, 1), (99_999, 0)] {
        let console = &mut launcher();
        let like = BUILT_IN.setup("tetris", Some("marathon"), 0).unwrap();
        (console.profile_mut()).keep_best(&like, GameResult::Score(best));
        console.open(Start::Chosen {
            like: like.into(),
            seed: None,
        });
        let cues = (0..40).flat_map(|_| tap(console, Key::Space));
        assert_eq!(cues.filter(|cue| *cue == FANFARE.cue()).count(), fanfares);
        assert_eq!(console.screen(), ScreenId::Results);
    }
}

#[test]
fn a_replay_sounds_like_its_game_except_when_it_seeks_or_hurries() {
    let console = &mut playing("classic");
    let played = [
        wait(console, 10),
        tap(console, Key::Space),
        wait(console, 400),
    ]
    .concat();
    let replay = Rerun::of(console.game_on_show().unwrap());
    assert!(!played.is_empty());
    for (key, heard) in [
        (Key::ArrowLeft, &played[..]),
        (Key::ArrowDown, &played),
        (Key::ArrowUp, &[]),
        (Key::ArrowRight, &[]),
    ] {
        console.open(Start::Watch(Box::new(replay.clone())));
        assert_eq!([tap(console, key), wait(console, 100)].concat(), heard);
    }
}

#[test]
fn a_lone_player_has_every_gamepad() {
    let console = &mut playing("marathon");
    console.handle(Event::KeyDown(Device::Gamepad(3), Key::PadUp));
    wait(console, 1);
    assert!(console.game_on_show().unwrap().score() > 0);
}

#[test]
fn trouble_with_the_files_is_shown_to_a_player_and_an_operator_but_not_to_a_visitor() {
    let picture = |policy: &Policy, is_operator: bool, is_troubled: bool| {
        let boot = Boot {
            policy: policy.clone(),
            ..Boot::plain(BUILT_IN, Start::Home)
        };
        let (mut console, mut frame) = (
            Console::new(boot, Profile::default()),
            vec![0; crate::engine::FRAME_BYTES],
        );
        if is_troubled {
            console.report("ledger.toml is damaged");
        }
        if is_operator {
            console.handle(Event::key_down(Key::F2));
            wait(&mut console, 10 * TICKS_PER_SECOND);
        }
        console.draw(&mut Canvas::new(&mut frame));
        frame
    };
    let (desktop, kiosk) = (Policy::desktop(BUILT_IN), kiosk::defaults(BUILT_IN));
    let shows = |policy, is_operator| {
        picture(policy, is_operator, true) != picture(policy, is_operator, false)
    };
    assert_eq!(
        [
            shows(&desktop, false),
            shows(&kiosk, true),
            shows(&kiosk, false)
        ],
        [true, true, false]
    );
}
