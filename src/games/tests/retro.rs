//! The calmer settings in `retro`, and its bot in positions that it did not choose.

use std::collections::BTreeSet;

use super::{MOST_FLASHING_AREA, STILL, Trial, flashing_area, part};
use crate::engine::palette::FOR_COLOR_BLINDNESS;
use crate::engine::{Look, Rect};
use crate::games::Status;

const BESIDE_THE_TELEVISION: Rect = Rect::new(248, 0, 72, 240);

/// A quad to be had, in the level that so many lines reach from level 0.
fn before_a_quad(lines: u32) -> Trial {
    let stage = [
        (
            "board",
            "IJLOSTZ.../IJLOSTZIJ./IJLOSTZIJ./IJLOSTZIJ./IJLOSTZIJ.",
        ),
        ("piece", "I R 9,4 9,5 9,6 9,7"),
        ("lines", &lines.to_string()),
    ];
    Trial::staged("tetris", "retro", &stage)
}

#[test]
fn ten_levels_have_hues_of_their_own_and_then_they_come_round() {
    const STACK: Rect = Rect::new(55, 158, 90, 45);
    for color_blind in [false, true] {
        let look = Look {
            color_blind,
            ..STILL
        };
        let stack = |level: u32| part(&before_a_quad(10 * level), look, STACK);
        assert_eq!(BTreeSet::from_iter((0..10).map(stack)).len(), 10);
        assert!(stack(13) == stack(3));
    }
}

#[test]
fn colour_blind_hues_replace_the_usual_ones_at_every_level() {
    for level in 0..10 {
        let has_a_usual_hue = |color_blind| {
            let colors = before_a_quad(10 * level).picture(Look {
                color_blind,
                ..STILL
            });
            (FOR_COLOR_BLINDNESS.iter()).any(|(usual, _)| colors.contains(&usual.dark.0))
        };
        assert_eq!(
            [false, true].map(has_a_usual_hue),
            [true, false],
            "level {level}"
        );
    }
}

#[test]
fn with_patterns_each_kind_has_a_cell_of_its_own() {
    let kinds_told_apart = |patterns| {
        let (trial, look) = (before_a_quad(0), Look { patterns, ..STILL });
        let cell = |x| part(&trial, look, Rect::new(55 + 9 * x, 194, 9, 9));
        BTreeSet::from_iter((0..7).map(cell)).len()
    };
    assert_eq!([false, true].map(kinds_told_apart), [3, 7]);
}

#[test]
fn with_reduced_motion_or_a_dim_backdrop_no_snow_falls() {
    let dim = Look {
        dim_backdrops: true,
        ..Look::default()
    };
    let has_snow = |look| {
        let mut trial = before_a_quad(0);
        let before = part(&trial, look, BESIDE_THE_TELEVISION);
        trial.wait(30);
        part(&trial, look, BESIDE_THE_TELEVISION) != before
    };
    assert_eq!(
        [Look::default(), STILL, dim].map(has_snow),
        [true, false, false]
    );
}

#[test]
fn with_reduced_motion_the_end_is_one_still_picture() {
    let mut trial = Trial::staged(
        "tetris",
        "retro",
        &[("board", &[".########."; 20].join("/"))],
    );
    trial.play_out();
    let pictures = |trial: &Trial| [STILL, Look::default()].map(|look| trial.picture(look));
    let [still, lively] = pictures(&trial);
    trial.wait(20);
    assert!(pictures(&trial)[0] == still && pictures(&trial)[1] != lively);
}

#[test]
fn neither_a_quad_into_a_new_level_nor_the_top_speed_nor_the_end_flashes() {
    let doomed = Trial::staged(
        "tetris",
        "retro",
        &[("board", &["IJLOSTZIJ."; 20].join("/"))],
    );
    for mut trial in [
        before_a_quad(8),
        before_a_quad(188),
        before_a_quad(290),
        doomed,
    ] {
        let area = flashing_area((0..180).map(|_| {
            trial.leave_to_bot(1);
            trial.picture(Look::default())
        }));
        assert!(area <= MOST_FLASHING_AREA, "{area} pixels flash");
    }
}

#[test]
fn the_bot_takes_over_at_any_tick_of_a_piece_whatever_is_held() {
    for held in ["left", "right+rotate-cw", "soft-drop"] {
        for ticks in (1..60).step_by(7) {
            let mut trial = Trial::staged("tetris", "retro", &[("lines", "90")]);
            (0..ticks).for_each(|_| drop(trial.hold(held)));
            trial.play_until(|trial| trial.count("lines") > 90);
            assert_eq!(trial.game.status(), Status::Playing, "{held} for {ticks}");
        }
    }
}

#[test]
fn the_bot_takes_a_quad_and_ends_a_hopeless_game_in_good_order() {
    let board = ["#########."; 4].join("/");
    let mut trial = Trial::staged("tetris", "retro", &[("board", &board), ("queue", "IO")]);
    trial.play_until(|trial| trial.count("lines") > 0);
    assert_eq!(trial.count("quads"), 1);
    let board = [".########."; 19].join("/");
    let mut trial = Trial::staged("tetris", "retro", &[("board", &board), ("queue", "OOOO")]);
    assert_eq!(trial.play_out(), Status::Over);
}
