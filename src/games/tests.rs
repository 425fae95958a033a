//! What holds in every scene of every game, whatever it looks like.

mod retro;

use std::collections::{BTreeSet, VecDeque};

use super::STROLL;
use super::trial::Trial;
use crate::engine::palette::{CYAN, FOR_COLOR_BLINDNESS};
use crate::engine::{HEIGHT, Look, Pixel, Point, Rect, TICKS_PER_SECOND, WIDTH};

const STILL: Look = Look {
    reduced_motion: true,
    color_blind: false,
    patterns: false,
    dim_backdrops: false,
    hides_keys: false,
};
const QUAD: [(&str, &str); 2] = [
    (
        "board",
        "J........./IJLOSTZIJ./IJLOSTZIJ./IJLOSTZIJ./IJLOSTZIJ.",
    ),
    ("piece", "I R 9,10 9,11 9,12 9,13"),
];
/// Pieces of scenery that no figure is ever written on.
const FAR_RIGHT: Rect = Rect::new(276, 90, 44, 150);
const SKY_AT_THE_LEFT: Rect = Rect::new(0, 0, 40, 160);

/// A quad to be had, in each of Tetromino's places.
fn places() -> impl Iterator<Item = Trial> {
    let journey = ["0", "20", "40", "60", "80"].map(|lines| ("marathon", lines));
    let timed = ["sprint", "ultra", "dig"].map(|mode| (mode, "0"));
    let staged =
        |(mode, lines)| Trial::staged("tetris", mode, &[QUAD[0], QUAD[1], ("lines", lines)]);
    journey.into_iter().chain(timed).map(staged)
}

fn skies() -> impl Iterator<Item = Trial> {
    let classic = ["1", "3", "5", "7", "9"]
        .map(|wave| Trial::staged("invaders", "classic", &[("wave", wave)]));
    classic.into_iter()
}

/// Each stage of an assault: a wave under way, and its boss with the fight begun.
fn assaults() -> impl Iterator<Item = Trial> {
    ["3", "5", "8", "10", "13", "15", "18", "20", "23", "25"]
        .into_iter()
        .zip(["spread", "beam", "bomb"].into_iter().cycle())
        .map(|(wave, power)| {
            let mut trial = Trial::staged(
                "invaders",
                "assault",
                &[("wave", wave), ("lives", "9"), ("power", power)],
            );
            trial.leave_to_bot(150);
            trial
        })
}

fn part(trial: &Trial, look: Look, area: Rect) -> Vec<Pixel> {
    let is_inside =
        |index: i32| area.contains(Point::new(index % WIDTH as i32, index / WIDTH as i32));
    (0..)
        .zip(trial.picture(look))
        .filter_map(|(index, pixel)| is_inside(index).then_some(pixel))
        .collect()
}

#[test]
fn there_are_eight_places_five_skies_and_four_hours() {
    let count = |trials: &mut dyn Iterator<Item = Trial>, area| {
        BTreeSet::from_iter(trials.map(|trial| part(&trial, STILL, area))).len()
    };
    let boards = [2, 128, 512, 2048].map(|top| format!("{top},0,0,0/0,0,0,0/0,0,0,0/0,0,0,2"));
    let mut hours = boards
        .iter()
        .map(|board| Trial::staged("2048", "classic", &[("board", board)]));
    assert_eq!(count(&mut places(), FAR_RIGHT), 8);
    assert_eq!(count(&mut skies(), SKY_AT_THE_LEFT), 5);
    assert_eq!(count(&mut hours, Rect::new(0, 100, 96, 48)), 4);
}

#[test]
fn with_reduced_motion_no_scenery_moves_and_no_tower_shakes() {
    const LEFT_PILLAR: Rect = Rect::new(98, 20, 7, 215);
    let watched = places().flat_map(|trial| [(trial.clone(), FAR_RIGHT), (trial, LEFT_PILLAR)]);
    for (mut trial, area) in watched.chain(skies().map(|trial| (trial, SKY_AT_THE_LEFT))) {
        let pictures = |trial: &Trial| [STILL, Look::default()].map(|look| part(trial, look, area));
        let ([still, lively], mut has_moved) = (pictures(&trial), false);
        for _ in 0..14 {
            trial.leave_to_bot(3);
            let now = pictures(&trial);
            assert!(now[0] == still, "{area:?} moved");
            has_moved |= now[1] != lively;
        }
        assert!(has_moved, "{area:?} would not have moved anyway");
    }
}

#[test]
fn an_assault_has_five_lands_which_slide_unless_motion_is_reduced() {
    const LOW_AT_THE_LEFT: Rect = Rect::new(48, 180, 40, 20);
    let lands = ["1", "6", "11", "16", "21"].map(|wave| {
        let mut trial = Trial::staged("invaders", "assault", &[("wave", wave)]);
        let pictures =
            |trial: &Trial| [STILL, Look::default()].map(|look| part(trial, look, LOW_AT_THE_LEFT));
        let [still, lively] = pictures(&trial);
        trial.wait(20);
        assert!(pictures(&trial)[0] == still && pictures(&trial)[1] != lively);
        still
    });
    assert_eq!(BTreeSet::from(lands).len(), 5);
}

#[test]
fn the_largest_flight_by_each_way_in_does_not_flash() {
    for wave in ["17", "21", "23", "24"] {
        let mut trial = Trial::staged("invaders", "assault", &[("wave", wave), ("lives", "9")]);
        let area = flashing_area((0..360).map(|_| {
            trial.wait(1);
            trial.picture(Look::default())
        }));
        assert!(
            area <= MOST_FLASHING_AREA,
            "{area} pixels flash in wave {wave}"
        );
    }
}

#[test]
fn the_end_of_a_boss_does_not_flash() {
    let mut trial = Trial::staged("invaders", "assault", &[("wave", "25"), ("lives", "99")]);
    trial.play_until(|trial| trial.count("boss") <= 3);
    let area = flashing_area((0..360).map(|_| {
        trial.leave_to_bot(1);
        trial.picture(Look::default())
    }));
    assert_eq!(trial.count("wave"), 26);
    assert!(area <= MOST_FLASHING_AREA, "{area} pixels flash");
}

#[test]
fn colour_blind_hues_replace_the_usual_ones_in_every_scene() {
    let look = Look {
        color_blind: true,
        ..STILL
    };
    for trial in places().chain(skies()).chain(assaults()) {
        let colors = BTreeSet::from_iter(trial.picture(look));
        assert!(colors.contains(&look.hue(CYAN).base.0));
        assert!(
            FOR_COLOR_BLINDNESS
                .iter()
                .all(|(usual, _)| !colors.contains(&usual.dark.0))
        );
    }
}

#[test]
fn dimming_darkens_the_scenery_and_leaves_the_well_alone() {
    const WELL: Rect = Rect::new(105, 0, 110, 235);
    let dim = Look {
        dim_backdrops: true,
        ..STILL
    };
    for trial in places() {
        let light = |look| {
            part(&trial, look, FAR_RIGHT)
                .into_iter()
                .map(luminance)
                .sum::<f32>()
        };
        assert!(light(dim) < 0.4 * light(STILL));
        assert!(part(&trial, dim, WELL) == part(&trial, STILL, WELL));
    }
}

fn luminance([red, green, blue, _]: Pixel) -> f32 {
    let linear = |channel: u8| f32::from(channel) * f32::from(channel) / (255.0 * 255.0);
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
}

/// One patch's swings of a tenth of full brightness or more. Two of them are a flash.
#[derive(Clone, Default)]
struct Swings {
    extreme: f32,
    is_rising: bool,
    ticks: VecDeque<u32>,
}

impl Swings {
    /// Returns whether it has flashed more than three times in the last second.
    fn see(&mut self, light: f32, tick: u32) -> bool {
        let turned_back = if self.is_rising {
            self.extreme - light
        } else {
            light - self.extreme
        };
        if turned_back >= 0.1 {
            self.is_rising = !self.is_rising;
            self.ticks.push_back(tick);
        }
        if !(0.0..0.1).contains(&turned_back) {
            self.extreme = light;
        }
        self.ticks.retain(|then| tick - then < TICKS_PER_SECOND);
        self.ticks.len() > 6
    }
}

const PATCH: usize = 8;
const PATCHES_ACROSS: usize = WIDTH / PATCH;
/// In patches. WCAG's field of view is a third of the screen each way, and a quarter of it may flash.
const FIELD_OF_VIEW: (usize, usize) = (14, 10);
const MOST_FLASHING_AREA: usize = WIDTH / 3 * HEIGHT / 3 / 4;

/// The mean of each patch, since an edge that moves by a pixel or two is no flash.
fn patches(picture: &[Pixel]) -> Vec<f32> {
    let mut means = vec![0.0; picture.len() / (PATCH * PATCH)];
    for (y, row) in picture.chunks(WIDTH).enumerate() {
        for (run, mean) in row
            .chunks(PATCH)
            .zip(&mut means[y / PATCH * PATCHES_ACROSS..])
        {
            *mean += run.iter().copied().map(luminance).sum::<f32>() / (PATCH * PATCH) as f32;
        }
    }
    means
}

/// The most pixels that flash too fast at one time, in any one field of view.
fn flashing_area(pictures: impl Iterator<Item = Vec<Pixel>>) -> usize {
    let (across, down) = FIELD_OF_VIEW;
    let mut swings = vec![Swings::default(); WIDTH * HEIGHT / (PATCH * PATCH)];
    let mut most = 0;
    for (tick, picture) in (0..).zip(pictures) {
        let seen = patches(&picture).into_iter().zip(&mut swings);
        let flashing = Vec::from_iter(seen.map(|(light, swings)| swings.see(light, tick)));
        let rows = Vec::from_iter(flashing.chunks(PATCHES_ACROSS));
        for (rows, left) in (rows.windows(down))
            .flat_map(|rows| (0..=PATCHES_ACROSS - across).map(move |left| (rows, left)))
        {
            let in_view = rows.iter().flat_map(|row| &row[left..][..across]);
            most = in_view.filter(|&&flashes| flashes).count().max(most);
        }
    }
    PATCH * PATCH * most
}

#[test]
fn a_strobe_at_four_a_second_is_found_and_one_at_three_is_not() {
    let strobe = |period: u32| {
        (1..80).map(move |tick| {
            vec![[if tick % period < period / 2 { 0 } else { 200 }; 4]; HEIGHT * WIDTH]
        })
    };
    assert_eq!(
        [15, 20].map(|period| flashing_area(strobe(period))),
        [112 * 80, 0]
    );
}

fn every_scene() -> impl Iterator<Item = (usize, Trial)> {
    let others = [
        ("invaders", "arcade"),
        ("invaders", "co-op"),
        ("2048", "classic"),
        ("2048", "duel"),
    ]
    .map(|(game, mode)| Trial::staged(game, mode, &[]));
    let second_quad = [("p2.board", QUAD[0].1), ("p2.piece", QUAD[1].1)];
    let versus = Trial::staged("tetris", "versus", &[QUAD, second_quad].concat());
    places()
        .chain(skies())
        .chain(assaults())
        .chain(others)
        .chain([versus])
        .enumerate()
}

#[test]
fn no_scene_flashes_more_than_three_times_a_second_in_a_demo() {
    for (index, mut trial) in every_scene() {
        let area = flashing_area((0..180).map(|tick| {
            match trial.game.is_real_time() || tick % STROLL == 0 {
                true => trial.leave_to_bot(1),
                false => trial.wait(1),
            };
            trial.picture(Look::default())
        }));
        assert!(
            area <= MOST_FLASHING_AREA,
            "{area} pixels flash in scene {index}"
        );
    }
}
