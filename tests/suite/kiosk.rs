//! The kiosk's policy and its file.

use crate::console::printed;
use crate::support::{Sandbox, assert_contains, holds};

const FREE: &str = "console; given kiosk on";
const PAID: &str = "console; given kiosk coins-per-play = 2";
/// From attract mode to a game of marathon, where hard drops score.
const PLAY: &str = "key 1; key 1; key down; key 1; expect screen play";

fn top_out() -> String {
    format!("{} wait 30; expect screen results", "key space;".repeat(16))
}

#[test]
fn attract_mode_goes_round_whether_or_not_it_has_the_focus() {
    holds(&format!(
        "{FREE}; given kiosk games = \"invaders\"; blur; expect selected title; wait 480
         expect selected how-to-play; wait 480; expect selected demo; wait 900
         expect selected scores; wait 360; expect selected title"
    ));
}

#[test]
fn any_press_ends_attract_mode_and_does_nothing_else() {
    for press in [
        "key enter",
        "key q",
        "key pad-y",
        "key 5",
        "click 160,120",
        "key-down right; wait 60",
    ] {
        holds(&format!(
            "{FREE}; {press}; expect screen launcher; expect selected tetris"
        ));
    }
}

#[test]
fn every_screen_times_out_and_a_stuck_button_is_no_visitor() {
    let results = format!("{PLAY}; {}", top_out());
    let screens = [
        ("launcher", "key 1".to_owned()),
        ("modes", "key 1; key 1".to_owned()),
        (
            "play",
            "key 1; key right; key right; key 1; key 1".to_owned(),
        ),
        ("results", results.clone()),
        ("initials", format!("{results}; key 1")),
        ("scores", format!("{results}; key 1; key 1")),
        ("operator", "key-down f2; wait 180".to_owned()),
    ];
    for (screen, way) in screens {
        let stuck = if screen == "scores" {
            "point 5,5"
        } else {
            "key-down down"
        };
        holds(&format!(
            "{FREE}; {way}; {stuck}; wait 2390; expect screen {screen}; wait 10; expect screen attract"
        ));
    }
}

#[test]
fn the_next_visitor_starts_clean_and_the_last_ones_score_is_kept() {
    holds(&format!(
        "{FREE}; given kiosk idle-seconds = 2; {PLAY}; key space; wait 120; expect screen attract
         {PLAY}; expect tick 2; expect best 38; key space; key space; key p; key down; key 1
         expect screen initials; expect selected AAA; key 1; key 1; expect screen modes"
    ));
}

#[test]
fn no_key_or_chord_reaches_past_the_lock() {
    let forbidden = "r backspace tab f1 f5 f7 f8 f9 f10 f11 f12 m o h u t pad-select pad-l2 pad-r2 pad-y pad-b alt alt+tab";
    let pressed: String = forbidden
        .split(' ')
        .map(|key| format!("key {key};"))
        .collect();
    let states = printed(&format!(
        "{FREE}; key 1; key right; key right; key 1; key right; key 1; key left; key down; wait 30; print
         {pressed} click 48,225; expect request save-bests"
    ));
    assert_eq!(states[0], states[1]);
    assert_eq!(states[1].json("board").unwrap().matches('[').count(), 1 + 4);
    holds(&format!(
        "{FREE}; key 1; key escape; key o; key h; key f1; key f11; expect screen launcher; expect request null"
    ));
    holds(&format!(
        "{FREE}; key 1; key alt+enter; expect request null"
    ));
}

#[test]
fn zen_and_the_daily_game_are_not_on_offer() {
    holds(&format!(
        "{FREE}; key 1; key 1; key up; expect selected retro; key up; key up; expect selected master"
    ));
}

#[test]
fn a_pause_and_a_play_have_their_limits() {
    holds(&format!(
        "{FREE}; given kiosk pause-seconds = 2; {PLAY}; key p; wait 117; expect screen pause
         wait 1; expect screen count-in"
    ));
    holds(&format!(
        "{FREE}; given kiosk play-seconds = 3; {PLAY}; key space; wait 175; expect screen play
         wait 1; expect screen initials"
    ));
}

#[test]
fn holding_the_exit_chord_for_three_seconds_leaves() {
    holds(&format!(
        "{FREE}; key-down f10; wait 179; expect request null; wait 1; expect request quit"
    ));
    holds(&format!(
        "{FREE}; key-down f10; wait 100; key-up f10; wait 1; key-down f10; wait 100; expect request null"
    ));
    holds(&format!(
        "{FREE}; given kiosk exit-chords = []; key-down f10; wait 300; expect request null"
    ));
    holds(&format!(
        "{FREE}; given kiosk exit-chords = \"q+w\"; key-down q+w; wait 180; expect request quit"
    ));
}

#[test]
fn a_cabinets_buttons_play() {
    holds(&format!(
        "{FREE}; {PLAY}; key ctrl; expect facing R; key alt; key z; expect facing L; key x; expect facing 0"
    ));
    holds(&format!(
        "{FREE}; key ctrl; key right; key ctrl; key ctrl; wait 120; key ctrl; expect shots 1"
    ));
}

#[test]
fn every_new_game_costs_a_credit() {
    holds(&format!(
        "{PAID}; key 5; key 1; key down; key 1; expect screen modes; expect coins 1; key 6; key 1
         expect screen play; expect coins 0; {}; key down; key 1; expect screen results
         key 5; key 5; key 1; expect screen play; expect coins 0",
        top_out()
    ));
}

/// Five presses a second, for three seconds.
fn hammer(key: &str) -> String {
    format!("key {key}; wait 10;").repeat(15)
}

#[test]
fn a_button_that_is_hammered_past_the_end_spends_no_credit_and_signs_nothing() {
    let paid = format!("{PAID}; key 5; key 5; key 5; key 5; key 1; key down; key 1");
    let drops = "key space;".repeat(16);
    for key in ["ctrl", "alt", "pad-a", "pad-b"] {
        holds(&format!(
            "{paid}; {drops} {} expect screen results; expect coins 2
             wait 18; key ctrl; expect screen initials",
            hammer(key)
        ));
    }
    for key in ["ctrl", "alt", "space"] {
        holds(&format!(
            "given kiosk play-seconds = 1; {paid}; key space; wait 90; {}
             expect screen initials; expect coins 2",
            hammer(key)
        ));
    }
}

#[test]
fn nor_do_mixed_buttons_or_slow_drops_when_there_is_nothing_to_sign() {
    let paid = format!("{PAID}; key 5; key 5; key 5; key 5; key 1; key 1");
    let mixed = "key x; wait 10; key x; wait 10; key ctrl; wait 10;".repeat(5);
    holds(&format!(
        "{paid}; {} {mixed} expect status over; expect coins 2",
        "key space;".repeat(16)
    ));
    holds(&format!(
        "given kiosk play-seconds = 1; {paid}; {} expect screen modes; expect coins 2",
        "key space; wait 45;".repeat(8)
    ));
}

#[test]
fn firing_on_after_a_win_does_not_give_the_game_up() {
    let aliens = format!("{}.#.........", ".........../".repeat(4));
    holds(&format!(
        "{FREE}; game invaders; start shields none; start aliens {aliens}; {}
         expect screen results; key 1; expect screen play; key alt; expect wave 2",
        hammer("alt").repeat(2)
    ));
}

#[test]
fn a_visitor_never_gets_the_last_ones_initials() {
    let over = top_out();
    holds(&format!(
        "{FREE}; {PLAY}; {over}; key 1; key b; key o; key b; key 1; key 1; key 1
         {over}; key 1; expect screen initials; expect selected AAA"
    ));
}

#[test]
fn no_touch_on_the_high_scores_opens_a_replay() {
    for x in (5..320).step_by(20) {
        holds(&format!(
            "{FREE}; {PLAY}; {}; key 1; key 1; expect screen scores; click {x},231
             expect screen results",
            top_out()
        ));
    }
}

#[test]
fn coins_keep_the_input_test_open() {
    holds(&format!(
        "{FREE}; key-down f2; wait 180; key-up f2; key 1; wait 400; key 5; wait 400
         expect screen input-test"
    ));
}

#[test]
fn a_coin_counts_on_every_screen_but_the_input_test_and_does_nothing_else_there() {
    holds(&format!(
        "{PAID}; key 5; key 5; key 1; key 5; key down; key 1; key 5; key p; key 5; expect screen pause
         key p; wait 120; {}; key 5; key 1; key 5; expect selected AAA; key 1; key 5; expect screen scores
         key-down f2; wait 180; key 5; key 1; key 5; expect screen input-test; expect coins 7",
        top_out()
    ));
}

#[test]
fn blocked_initials_are_refused_in_any_spelling() {
    holds(&format!(
        "{FREE}; given kiosk blocked-initials = [\"B0B\"]; {PLAY}; {}; key 1
         key b; key o; key b; key 1; expect screen initials; key x; key 1; expect screen scores",
        top_out()
    ));
}

#[test]
fn the_operators_menu_needs_its_pin_and_clears_scores_only_when_asked_twice() {
    let chord = "key-down pad-l+pad-r+pad-select; wait 180; key-up pad-l+pad-r+pad-select";
    holds(&format!(
        "{FREE}; given kiosk pin = \"9000\"; {chord}; expect screen pin; key enter; expect screen launcher
         {chord}; key down; key 1; expect screen operator; key up; key up; key 1
         expect request null; key 1; expect request clear-scores"
    ));
}

#[test]
fn the_pin_is_typed_and_its_digits_are_no_coins() {
    holds(&format!(
        "{FREE}; given kiosk pin = \"1562\"; key-down f2; wait 180; key 1; key 5; key 9; key backspace
         key numpad-6; key 2; expect screen pin; key enter; expect screen operator; expect coins 0"
    ));
}

#[test]
fn a_typed_pin_must_be_whole_and_a_coin_that_was_no_digit_is_credited() {
    let pin = format!("{FREE}; given kiosk pin = \"1500\"; key-down f2; wait 180; key 1; key 5");
    holds(&format!(
        "{pin}; key enter; expect screen launcher; expect coins 1"
    ));
    holds(&format!(
        "{pin}; wait 2400; expect screen attract; expect coins 1"
    ));
    holds(&format!(
        "{pin}; key 0; key 0; key 1; expect screen operator; expect coins 0"
    ));
}

#[test]
fn hours_that_may_not_be_what_was_meant_get_a_warning() {
    let sandbox = Sandbox::new();
    for (zone, hours, warning) in [
        ("UTC", "9-17", "in UTC"),
        ("Asia/Tokyo", "9-5", "5 pm is 17:00"),
        ("Asia/Tokyo", "17-3", ""),
    ] {
        sandbox.write(
            "k.toml",
            format!("time-zone = '{zone}'\nopening-hours = '{hours}'"),
        );
        let said = sandbox.run("kiosk --config k.toml --check", 0).stderr;
        assert!(
            said.contains(warning) && said.is_empty() == warning.is_empty(),
            "{said}"
        );
    }
}

#[test]
fn a_stick_that_sends_letters_turns_the_wheels() {
    holds(&format!(
        "{FREE}; given kiosk player-1.up = \"u\"; {PLAY}; {}; key 1; key u; expect selected BAA",
        top_out()
    ));
}

#[test]
fn more_blocked_initials_leave_the_built_in_ones_in_force() {
    holds(&format!(
        "{FREE}; given kiosk also-blocked-initials = [\"BOB\"]; {PLAY}; {}; key 1
         key b; key o; key b; key 1; expect screen initials; key left; key left; key left
         key x; key x; key x; key 1; expect screen initials; key y; key 1; expect screen scores",
        top_out()
    ));
}

#[test]
fn without_initials_nothing_asks_for_them() {
    let kiosk = format!("{FREE}; given kiosk initials = false; {PLAY}");
    holds(&format!(
        "{kiosk}; {}; expect selected \"New game\"",
        top_out()
    ));
    holds(&format!(
        "{kiosk}; key space; key p; key down; key 1; expect screen modes"
    ));
}

#[test]
fn the_free_play_hours_cost_nothing_and_keep_the_coins() {
    let hours =
        "given kiosk time-zone = \"Asia/Tokyo\"; given kiosk free-play-hours = \"sat 17-19\"";
    for (time, coins) in [("14 16:59", 0), ("14 17:00", 2), ("15 17:00", 0)] {
        holds(&format!(
            "{PAID}; {hours}; given time 2026-03-{time}; key 5; key 5; key 1; key down; key 1
             expect screen play; expect coins {coins}"
        ));
    }
}

#[test]
fn the_printed_defaults_are_a_sound_file() {
    let sandbox = Sandbox::new();
    sandbox.write("k.toml", sandbox.run("kiosk --print-config", 0).stdout);
    assert_contains(
        &sandbox.text("k.toml"),
        "\n# The price of a game in coins. 0 is free play.\n",
    );
    sandbox.run("kiosk --config k.toml --check", 0);
    sandbox.run("kiosk --check", 0);
}

#[test]
fn a_mistake_names_its_line_before_any_window_opens() {
    let cases = [
        ("rotation = 45", "a rotation is 0, 90, 180 or 270"),
        ("scaling = \"fill\"", "unknown scaling `fill`"),
        ("volum = 3", "did you mean `volume`?"),
        ("volume = 11", "from 0 to 10"),
        ("games = [\"tetris/zen\"]", "zen never ends"),
        ("games = []", "at least one game"),
        ("exit-chords = [\"f99\"]", "unknown key `f99`"),
        ("pin = \"12\"", "four to six digits"),
        (
            "title = \"Day \u{65e5}\"",
            "no font of the console has `\u{65e5}`",
        ),
        ("blocked-initials = [\"TOOLONG\"]", "three letters"),
        ("cabinet = yes", ""),
        ("pin = 0123", "pin = \"0123\""),
        ("title = \u{201c}Bar\u{201d}", "title = \"Bar\""),
        ("format = 2", "newer"),
        ("time-zone = \"Berlin\"", "unknown time zone `Berlin`"),
        ("opening-hours = [\"9am-5pm\"]", "not `9am`"),
        ("day-turns-at = 25", "not `25`"),
        ("accent = \"orange\"", "written like \"#ff8800\""),
        ("logo = \"missing.png\"", "cannot read"),
        ("slides = [\"k.toml\"]", "k.toml is not a PNG file"),
        ("player-2.lift = \"j\"", "did you mean `player-2.left`?"),
        ("player-1.start = \"pad-a\"", "a gamepad's"),
    ];
    let sandbox = Sandbox::new();
    for (line, cause) in cases {
        sandbox.write("k.toml", format!("# Ours.\nidle-seconds = 20\n{line}\n"));
        let said = sandbox.run("kiosk --config k.toml", 2).stderr;
        assert!(said.starts_with("k.toml:3: "), "{said}");
        assert_contains(&said, cause);
    }
}

#[test]
fn a_pause_gets_all_of_its_time_before_the_idle_time_begins() {
    holds(&format!(
        "{FREE}; {PLAY}; key p; wait 3590; expect screen pause; wait 2390; expect screen play; wait 30; expect screen attract"
    ));
}

#[test]
fn a_script_cannot_open_what_its_kiosk_does_not_offer() {
    for (header, offers) in [
        ("game tetris", "2048"),
        ("game tetris; mode sprint", "\"tetris/dig\""),
    ] {
        let lines = format!("given kiosk games = {offers}; console; {header}");
        let refusal = framecade::run_script(crate::support::script(&lines)).unwrap_err();
        assert_contains(
            &refusal.to_string(),
            ":2: this kiosk does not offer tetris/",
        );
    }
}

#[test]
fn a_title_may_have_a_word_processors_punctuation_and_accents() {
    let title = |text| crate::support::picture(&format!("console; given kiosk title = \"{text}\""));
    assert!(title("Joe\u{2019}s \u{2013} Bar") == title("Joe's - Bar"));
    assert!(title("Cafe\u{301}") == title("Caf\u{e9}"));
}

#[test]
fn a_clash_fails_the_check_but_only_warns_a_kiosk_that_is_starting() {
    let cases = [
        (
            "exit-chords = ['ctrl', 'q']",
            "holding `ctrl` leaves the kiosk",
        ),
        (
            "operator-chords = ['left+space']",
            "holding `left+space` opens the operator's menu",
        ),
        (
            "[player-2]\nup = 'z'",
            "both player-1.button-5 and player-2.up",
        ),
        ("coin-keys = ['1']", "`1` is a coin"),
        ("coin-keys = ['pad-a']", "`pad-a` is a coin"),
        ("exit-chords = ['5+q']", "`5`, which is a coin"),
        ("operator-chords = ['f10+q']", "`f10` and `f10+q`"),
        ("exit-chords = ['f2']", "`f2` and `f2`"),
        ("coin-keys = []\ncoins-per-play = 1", "no key is a coin"),
        (
            "operator-chords = []\npin = '1234'",
            "the PIN guards nothing",
        ),
    ];
    let sandbox = Sandbox::new();
    for (lines, clash) in cases {
        sandbox.write("k.toml", format!("# Ours.\n{lines}\n"));
        let said = sandbox.run("kiosk --config k.toml --check", 2).stderr;
        assert!(
            said.starts_with("k.toml:2: ") || said.starts_with("k.toml:3: "),
            "{said}"
        );
        assert_contains(&said, clash);
        let said = sandbox.run("kiosk --config k.toml", 2).stderr;
        assert_contains(&said, clash);
        assert_contains(&said, "cannot open a window");
    }
    sandbox.write(
        "k.toml",
        "games = '2048'\ncoin-keys = ['c']\nexit-chords = ['ctrl+q']\npin = '1556'",
    );
    sandbox.run("kiosk --config k.toml --check", 0);
}
