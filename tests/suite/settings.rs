//! The settings screen, bindings, gamepads and hotkeys.

use crate::support::{game, holds};

const OPEN_KEYS: &str = "console; key o; key up; key enter; expect screen keys";
const ON_TO_TETRIS: &str = "key escape; key escape; key enter; key enter; expect screen play";

fn presses(lines: &str) -> Vec<String> {
    let replay = game(lines).replay();
    let actions = replay
        .lines()
        .filter_map(|line| line.strip_prefix("press ")?.split(' ').next());
    actions.map(str::to_owned).collect()
}

#[test]
fn a_changed_option_applies_from_the_next_game() {
    let slower = "console; key enter; key enter; key p; key up; key up; key up; key enter; key up; key up
         key enter; expect selected DAS; key right; expect request save-setting; key escape; key escape";
    assert!(game(slower).replay().contains("\noption das 10\n"));
    assert!(
        game(&format!("{slower}; key r"))
            .replay()
            .contains("\noption das 11\n")
    );
}

#[test]
fn a_new_key_replaces_the_old_keys_but_not_the_gamepads() {
    let rebound =
        format!("{OPEN_KEYS}; key enter; expect screen listening; key m; expect muted false");
    let played = presses(&format!(
        "{rebound}; key enter; key j; {ON_TO_TETRIS}; key left; key j; key pad-left"
    ));
    assert_eq!(played, ["left", "left"]);
}

#[test]
fn waiting_cancels_a_new_key_and_the_defaults_can_be_restored() {
    holds(&format!(
        "{OPEN_KEYS}; key enter; wait 240; expect screen keys; expect request null"
    ));
    let restored = format!("{OPEN_KEYS}; key enter; key j; key up; key enter; {ON_TO_TETRIS}");
    assert_eq!(presses(&format!("{restored}; key j; key left")), ["left"]);
}

#[test]
fn a_hotkey_can_be_bound_anew() {
    holds(
        "console; game tetris; given setting keys.console.pause q
         key p; expect screen play; key q; expect screen pause",
    );
}

#[test]
fn no_hotkey_takes_a_key_away_from_the_menus() {
    holds(
        "console; given setting keys.console.mute enter; given setting keys.console.help escape
         given setting keys.console.restart down; given setting keys.console.pause p,up
         key enter; key escape; expect screen launcher; key enter; key enter; expect muted false
         key enter; expect muted true; key p; key down; key up; key up; expect selected Menu",
    );
    holds(
        "console; game tetris; given setting keys.console.restart pad-y
         key p; key pad-y; expect screen play",
    );
}

#[test]
fn help_pauses_the_game_and_m_mutes() {
    holds(
        "console; game tetris; key f1; expect screen help; wait 50; key f1; expect screen pause; expect tick 0",
    );
    holds("console; key m; expect muted true; key m; expect muted false");
}

#[test]
fn a_gamepad_alone_reaches_every_screen() {
    holds(&format!(
        "console; key pad-select; expect screen help; key pad-b; key pad-x; expect screen scores
         key pad-b; key pad-y; expect screen settings; key pad-up; key pad-a; expect screen keys
         key pad-b; key pad-b; key pad-a; key pad-down; key pad-start; expect mode marathon
         key pad-start; expect screen pause; key pad-start; wait 120; {} wait 30; expect screen results
         key pad-a; expect screen initials; key pad-up; key pad-a; key pad-a; key pad-down
         expect selected BA-; key pad-a; expect screen scores; key pad-a; expect screen watch
         key pad-b; key pad-b; key pad-start; expect screen play",
        "key pad-up;".repeat(14)
    ));
}

#[test]
fn the_mouse_alone_changes_a_setting() {
    holds(
        "console; click 175,231; expect screen settings; click 300,68
         expect selected Fullscreen; expect request save-setting; click 230,231; expect screen launcher",
    );
}

#[test]
fn escape_cancels_a_new_key() {
    holds(&format!(
        "{OPEN_KEYS}; key enter; key escape; expect screen keys; expect request null"
    ));
}

#[test]
fn an_action_can_be_given_a_second_key_from_the_whole_keyboard() {
    let added = format!("{OPEN_KEYS}; key e; key numpad-add; key e; key caps-lock; {ON_TO_TETRIS}");
    assert_eq!(
        presses(&format!("{added}; key left; key numpad-add; key caps-lock")),
        ["left"; 3]
    );
}
