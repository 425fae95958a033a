//! That play never starts without warning, and that a pause is no help.

use crate::support::{holds, picture};

#[test]
fn a_newcomer_has_five_seconds_to_read_the_keys_of_invaders() {
    for mode in ["classic", "arcade"] {
        holds(&format!(
            "console; game invaders; mode {mode}; expect screen count-in; wait 300; expect lives 3"
        ));
    }
}

#[test]
fn a_game_that_starts_fast_is_counted_in_and_a_slow_one_is_not() {
    for (header, screen) in [
        ("mode master", "count-in"),
        ("option level 9", "count-in"),
        ("mode classic", "play"),
    ] {
        holds(&format!(
            "console; game tetris; {header}; expect screen {screen}"
        ));
    }
}

#[test]
fn every_way_back_into_a_real_time_game_is_counted_in() {
    for way in ["key p; key p", "blur; key enter", "key f5; key f7"] {
        holds(&format!(
            "console; game tetris; wait 10; {way}; expect screen count-in; wait 118; expect screen play"
        ));
    }
    holds("console; game 2048; key left; key p; key p; expect screen play");
}

#[test]
fn a_pause_hides_a_timed_game_that_counts_until_its_clock_runs_again() {
    let paused = |seed, then| {
        picture(&format!(
            "console; game 2048; mode sprint; seed {seed}; wait 130; {then}"
        ))
    };
    for then in ["key p", "key p; key p; wait 100"] {
        assert!(paused(1, then) == paused(2, then), "{then}");
    }
    assert!(paused(1, "key p; key p; wait 118") != paused(2, "key p; key p; wait 118"));
}
