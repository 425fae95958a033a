//! The touchpad. In a script it lies under the picture, from row 240 on.

use crate::support::{holds, script};

const PHONE: &str = "console; given browser phone";
const OK: &str = "touch 1 240,380; lift 1";
const RIGHT: &str = "touch 1 132,390";

#[test]
fn a_held_arrow_repeats_until_it_is_lifted() {
    holds(&format!(
        "{PHONE}; {RIGHT}; expect selected invaders; wait 20; expect selected 2048
         lift 1; wait 20; expect selected 2048"
    ));
}

#[test]
fn the_buttons_play_whatever_the_keys_are_bound_to() {
    holds(&format!(
        "{PHONE}; game invaders; given setting keys.invaders.left q; wait 130
         touch 1 40,380; wait 10; expect cannon 85"
    ));
}

/// The second finger is a press of its own, which costs a tick, as a second key does.
#[test]
fn an_action_is_held_until_the_last_finger_leaves_it() {
    holds(&format!(
        "{PHONE}; game invaders; wait 130; touch 1 40,380; touch 2 40,400; wait 6; expect cannon 95
         lift 1; wait 5; expect cannon 85; lift 2; wait 5; expect cannon 85"
    ));
}

#[test]
fn a_thumb_that_slides_never_drops_a_piece() {
    holds(&format!(
        "{PHONE}; game tetris; touch 1 120,380; touch 1 240,445; touch 2 280,380; touch 2 240,445
         wait 5; expect score 0"
    ));
}

#[test]
fn a_button_that_a_mode_lacks_is_not_there() {
    holds(&format!(
        "{PHONE}; game tetris; mode retro; wait 130; touch 1 80,310; wait 5; expect hold null"
    ));
    holds(&format!(
        "{PHONE}; game tetris; start queue OIT; touch 1 80,310; wait 5; expect hold O"
    ));
}

#[test]
fn rewind_lasts_as_long_as_its_button_is_held() {
    holds(&format!(
        "{PHONE}; game tetris; wait 100; touch 1 290,260; wait 10; expect screen rewind
         expect tick 80; lift 1; wait 1; expect screen play"
    ));
}

#[test]
fn a_touch_that_misses_every_button_is_no_click() {
    holds(&format!(
        "{PHONE}; key right; key enter; key down; key down; key enter; expect screen join
         touch 1 10,470; lift 1; touch 1 10,470; lift 1; expect selected nobody"
    ));
}

#[test]
fn a_lost_focus_lets_go_of_every_button() {
    holds(&format!(
        "{PHONE}; game invaders; wait 130; touch 2 40,380; wait 10; blur; {OK}
         wait 140; expect screen play; expect cannon 85"
    ));
}

#[test]
fn on_a_desktop_a_finger_is_only_the_pointer() {
    holds(&format!(
        "console; {OK}; expect screen launcher; touch 1 160,120; lift 1; expect screen modes"
    ));
}

#[test]
fn a_finger_that_is_not_down_cannot_be_lifted() {
    let error = framecade::run_script(script("console; touch 1 0,479; lift 2")).unwrap_err();
    assert_eq!(error.to_string(), "script:4: finger 2 is not on the screen");
}
