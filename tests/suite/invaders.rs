//! The rules of invaders, in both modes.

use framecade::{Game, Status};

use crate::support::{field, game, holds, number, ticks_until};

/// No alien is ever above the cannon at the far left, so nothing hits it there.
const HIDE: &str = "left";

/// A `start` line for the aliens at these rows and columns.
fn only(places: &[(usize, usize)]) -> String {
    let mark = |place| if places.contains(&place) { '#' } else { '.' };
    let row = |row| (0..11).map(|column| mark((row, column))).collect();
    format!(
        "start aliens {}",
        (0..5).map(row).collect::<Vec<String>>().join("/")
    )
}

fn rack(game: &Game) -> [i64; 4] {
    serde_json::from_value(field(game, "rack")).unwrap()
}

fn has(name: &str, value: i64) -> impl Fn(&Game) -> bool {
    move |game| number(game, name) == value
}

/// Fires whenever it can, in either mode, until `is_done`.
fn fire_until(game: &mut Game, is_done: impl Fn(&Game) -> bool) {
    for tick in 0..30_000 {
        game.press(["fire", ""][tick % 2], 1).unwrap();
        if is_done(game) {
            return;
        }
    }
    panic!("it never came to that: {game:?}");
}

#[test]
fn a_game_starts_with_a_full_rack_and_three_lives() {
    holds(
        "game invaders; expect aliens 55; expect rack [24,64,196,136]; expect lives 3
         expect wave 1; expect cannon 105; expect shots 0; expect protected false",
    );
}

#[test]
fn the_cannon_stays_in_the_field() {
    let drive = "start lives 99; press left 5; expect cannon";
    holds(&format!(
        "game invaders; {drive} 95; press left 99; expect cannon 0; press right 999; expect cannon 211"
    ));
    holds(&format!(
        "game invaders; mode arcade; {drive} 100; press left 999; expect cannon 16; press right 999; expect cannon 185"
    ));
}

#[test]
fn holding_fire_repeats_every_18_ticks_and_tapping_is_no_faster() {
    let at_the_edge = "game invaders; press left 60";
    holds(&format!(
        "{at_the_edge}; press fire 18; expect shots 1; press fire 1; expect shots 2"
    ));
    holds(&format!("{at_the_edge}; press fire 37; expect shots 3"));
    holds(&format!(
        "{at_the_edge}; {} expect shots 1",
        "tap fire;".repeat(9)
    ));
}

#[test]
fn a_shot_climbs_4_a_tick_and_bursts_at_the_ceiling() {
    let mut game = game("game invaders; press left 60; press fire 1");
    assert_eq!(
        1 + ticks_until(&mut game, "", has("shots", 0)),
        (216 - 36) / 4
    );
}

#[test]
fn arcade_has_one_shot_at_a_time_and_one_press_a_shot() {
    let arcade = format!(
        "game invaders; mode arcade; {}",
        only(&[(0, 0), (1, 0), (2, 0), (3, 0)])
    );
    holds(&format!(
        "{arcade}; tap fire; wait 30; tap fire; expect shots 1"
    ));
    holds(&format!(
        "{arcade}; press fire 47; expect shots 0; wait 1; tap fire; expect shots 1"
    ));
}

#[test]
fn one_alien_steps_each_tick_from_the_bottom_row() {
    holds(
        "game invaders; press left 10; expect rack [24,64,196,136]
         press left 1; expect rack [24,64,198,136]; press left 44; expect rack [26,64,198,136]",
    );
}

#[test]
fn the_rack_turns_and_drops_once_at_each_edge() {
    let mut game = game("game invaders; press left 495; expect rack [42,64,214,136]");
    game.press(HIDE, 55).unwrap();
    assert_eq!(rack(&game), [40, 72, 212, 144]);
    game.press(HIDE, 16 * 55).unwrap();
    assert_eq!(rack(&game), [8, 72, 180, 144]);
    game.press(HIDE, 2 * 55).unwrap();
    assert_eq!(rack(&game), [12, 80, 184, 152]);
}

#[test]
fn the_edge_counts_for_the_outermost_living_alien() {
    let mut game = game(&format!("game invaders; {}", only(&[(3, 0), (4, 0)])));
    ticks_until(&mut game, HIDE, |game| rack(game)[3] > 136);
    assert_eq!(rack(&game)[2], 214);
}

#[test]
fn the_last_alien_steps_3_to_the_right_and_2_to_the_left() {
    let mut game = game(&format!("game invaders; {}; wait 10", only(&[(4, 0)])));
    assert_eq!(rack(&game)[0], 24 + 30);
    ticks_until(&mut game, HIDE, |game| rack(game)[1] > 128);
    let turned_at = rack(&game)[0];
    game.press(HIDE, 10).unwrap();
    assert_eq!(rack(&game)[0], turned_at - 20);
}

#[test]
fn a_kill_at_the_edge_brings_one_drop_at_most() {
    // The lone alien of the last column meets the edge after nine passes, at about tick 420.
    let aliens = format!("start aliens {}###########", "##########./".repeat(4));
    let mut kills = 0;
    for delay in 330..450 {
        let mut game = game(&format!(
            "game invaders; start lives 99; start shields none; {aliens}
             press right 53; wait {}; press left 5; tap fire; press right 30",
            delay - 53
        ));
        kills += 51 - number(&game, "aliens");
        game.wait(300).unwrap();
        assert!(rack(&game)[1] <= 64 + 8, "{game:?}");
    }
    assert!(kills > 100, "only {kills} of the shots hit");
}

#[test]
fn waves_start_lower_and_then_repeat() {
    let tops = [64, 88, 104, 112, 112, 112, 120, 120, 120, 88, 104];
    for (wave, top) in (1..).zip(tops) {
        assert_eq!(
            rack(&game(&format!("game invaders; start wave {wave}")))[1],
            top
        );
    }
}

#[test]
fn each_row_has_its_width_and_scores_its_points_once() {
    for (row, (width, points)) in [(8, 30), (11, 20), (11, 20), (12, 10), (12, 10)]
        .into_iter()
        .enumerate()
    {
        let mut game = game(&format!(
            "game invaders; start lives 99; {}",
            only(&[(row, 0)])
        ));
        assert_eq!(rack(&game)[2] - rack(&game)[0], width);
        assert_eq!(rack(&game)[0], 24 + (12 - width) / 2);
        fire_until(&mut game, has("aliens", 0));
        game.press("fire", 100).unwrap();
        assert_eq!(game.score(), points);
    }
}

#[test]
fn in_arcade_a_kill_stops_the_march_for_16_ticks() {
    for (mode, halt) in [("classic", 0), ("arcade", 16)] {
        let aliens = only(&[(4, 0), (4, 1)]);
        let mut game = game(&format!(
            "game invaders; mode {mode}; start lives 99; {aliens}"
        ));
        fire_until(&mut game, has("aliens", 1));
        let stood = rack(&game);
        assert_eq!(
            ticks_until(&mut game, "", |game| rack(game) != stood),
            halt.max(1)
        );
    }
}

#[test]
fn the_aliens_aim_at_the_cannon_wherever_it_stands() {
    for steps in ["press left 35", "wait 0", "press right 40"] {
        let mut game = game(&format!("game invaders; start shields none; {steps}"));
        assert!(
            ticks_until(&mut game, "", has("lives", 2)) < 600,
            "after {steps}"
        );
    }
}

#[test]
fn more_bombs_fall_at_once_from_300_points() {
    let mut game = game("game invaders; start lives 99; start shields none");
    ticks_until(&mut game, "fire", |game| number(game, "bombs") > 1);
    assert!((300..1100).contains(&game.score()), "{game:?}");
}

#[test]
fn a_hit_costs_a_life_clears_the_air_and_stops_play_for_60_ticks() {
    let mut game = game("game invaders; start shields none");
    ticks_until(&mut game, "fire", has("lives", 2));
    assert_eq!((number(&game, "shots"), number(&game, "bombs")), (0, 0));
    let stood = rack(&game);
    game.press("left+fire", 60).unwrap();
    assert_eq!(
        (number(&game, "cannon"), number(&game, "shots"), rack(&game)),
        (105, 0, stood)
    );
    game.press("left", 1).unwrap();
    assert_eq!(number(&game, "cannon"), 103);
}

#[test]
fn only_classic_protects_a_new_cannon() {
    let is_exposed = |game: &Game| field(game, "protected") == false;
    let mut classic = game("game invaders; start wave 7; start shields none");
    ticks_until(&mut classic, "", has("lives", 2));
    assert_eq!(ticks_until(&mut classic, "", is_exposed), 60 + 120);
    assert_eq!(number(&classic, "lives"), 2);

    let mut arcade = game("game invaders; mode arcade");
    ticks_until(&mut arcade, "", has("lives", 2));
    assert!(is_exposed(&arcade));
}

#[test]
fn a_bomb_that_is_on_the_cannon_hits_only_after_the_last_protected_tick() {
    let top_row: Vec<_> = (0..11).map(|column| (0, column)).collect();
    let mut game = game(&format!(
        "game invaders; start wave 3; start shields none; {}",
        only(&top_row)
    ));
    ticks_until(&mut game, "", has("lives", 2));
    assert_eq!(ticks_until(&mut game, "", has("lives", 1)), 60 + 120 + 1);
}

#[test]
fn a_bomb_from_the_row_above_the_cannon_passes_it() {
    let mut game = game(&format!(
        "game invaders; mode arcade; start lives 99; start shields none; {}",
        only(&[(4, 0)])
    ));
    ticks_until(&mut game, "", |game| {
        rack(game)[3] == 216 && number(game, "bombs") == 0
    });
    let (lives, mut bombs_seen) = (number(&game, "lives"), 0);
    while game.status() == Status::Playing {
        game.wait(1).unwrap();
        bombs_seen += number(&game, "bombs");
    }
    assert!(bombs_seen > 0);
    assert_eq!(number(&game, "lives"), lives);
}

#[test]
fn no_shot_passes_through_an_alien_that_drops_onto_it() {
    // One that went through would reach the next alien at tick 571.
    for wait in 496..502 {
        holds(&format!(
            "game invaders; start shields none; press right 47; wait {wait}; tap fire; wait {}
             expect tick 568; expect aliens 54",
            519 - wait
        ));
    }
}

#[test]
fn shields_wear_from_both_sides_and_shots_pass_between_them() {
    let intact = number(&game("game invaders"), "shield_pixels");
    let worn = |steps| intact - number(&game(&format!("game invaders; {steps}")), "shield_pixels");
    assert_eq!(worn("tap fire; wait 30; expect aliens 54"), 0);
    assert!((1..30).contains(&worn("press left 12; tap fire; wait 30; expect aliens 55")));
    assert!(worn("press left 12; wait 300; expect lives 3") > 0);
}

#[test]
fn shots_dig_through_a_shield_and_none_skips_what_is_left() {
    let mut game = game(&format!(
        "game invaders; {}; press left 12",
        only(&[(0, 10), (1, 10)])
    ));
    let mut absorbed = Vec::new();
    for _ in 0..4 {
        let before = number(&game, "shield_pixels");
        game.press("fire", 1).unwrap();
        let ticks = ticks_until(&mut game, "", has("shots", 0));
        absorbed.push(ticks < 10 && number(&game, "shield_pixels") < before);
        game.wait(18_u32.saturating_sub(ticks)).unwrap();
    }
    assert_eq!(absorbed, [true, true, true, false]);
}

#[test]
fn a_death_leaves_the_shields_worn() {
    let mut game = game("game invaders; press left 12; tap fire; wait 10; press right 12");
    let worn = number(&game, "shield_pixels");
    ticks_until(&mut game, "", has("lives", 2));
    game.wait(61).unwrap();
    assert!(number(&game, "shield_pixels") <= worn);
}

#[test]
fn the_game_is_over_at_no_lives() {
    let mut game = game("game invaders; start shields none");
    ticks_until(&mut game, "", |game| game.status() == Status::Over);
    assert_eq!(number(&game, "lives"), 0);
    assert!(rack(&game)[3] < 216);
}

#[test]
fn a_landing_wipes_the_shields_and_ends_the_game_with_its_lives() {
    let mut game = game("game invaders; start wave 9");
    ticks_until(&mut game, HIDE, |game| game.status() == Status::Over);
    assert_eq!((rack(&game)[3], number(&game, "lives")), (224, 3));
    assert_eq!(number(&game, "shield_pixels"), 0);
}

#[test]
fn clearing_the_first_wave_wins_once_and_continue_goes_on() {
    let intact = number(&game("game invaders"), "shield_pixels");
    let header = format!(
        "game invaders; start lives 99; start shields none; {}",
        only(&[(4, 0)])
    );
    let mut game = game(&header);
    fire_until(&mut game, |game| game.status() == Status::Won);
    game.press("left+fire", 100).unwrap();
    assert_eq!((game.status(), number(&game, "cannon")), (Status::Won, 105));
    game.press("continue", 1).unwrap();
    assert_eq!((game.status(), number(&game, "wave")), (Status::Playing, 2));
    assert_eq!(
        (rack(&game), number(&game, "shield_pixels")),
        ([24, 88, 196, 160], intact)
    );
}

#[test]
fn arcade_goes_straight_to_the_next_wave() {
    let mut game = game(&format!(
        "game invaders; mode arcade; start lives 99; {}",
        only(&[(4, 0)])
    ));
    fire_until(&mut game, |game| game.score() > 0);
    assert_eq!((game.status(), number(&game, "wave")), (Status::Playing, 2));
}

/// Fires `shots` from an edge, the last of them timed for the first saucer.
fn saucer_points(aliens: &str, shots: u32) -> u64 {
    let side = ["left", "right"][shots as usize % 2];
    let mut game = game(&format!("game invaders; {aliens}; press {side} 60"));
    game.press("fire", 18 * (shots - 1)).unwrap();
    game.wait(1510 - number(&game, "tick") as u32).unwrap();
    game.tap("fire").unwrap();
    game.wait(60).unwrap();
    game.score()
}

#[test]
fn the_saucer_pays_by_the_number_of_the_shot() {
    let table = [
        100, 50, 50, 100, 150, 100, 100, 50, 300, 100, 100, 100, 50, 150, 100,
    ];
    for shot in 1..=23 {
        assert_eq!(
            saucer_points("", shot),
            table[shot as usize % 15],
            "shot {shot}"
        );
    }
}

#[test]
fn the_saucer_needs_eight_aliens() {
    let row = |count| only(&(0..count).map(|column| (0, column)).collect::<Vec<_>>());
    assert_eq!([8, 7].map(|count| saucer_points(&row(count), 2)), [50, 0]);
}

#[test]
fn the_state_has_the_box_of_each_alien_and_shot() {
    let corners = "#........../.........../.........../.........../..........#";
    holds(&format!(
        "game invaders; start aliens {corners}; expect saucer null; expect bomb_boxes []; \
         expect alien_boxes [[184,128,196,136],[26,64,34,72]]; \
         press fire 3; expect shot_boxes [[111,204,112,208]]"
    ));
    holds(
        "game invaders; mode co-op; tap p2.fire; expect shot_boxes []; expect p2.shot_boxes != []",
    );
}
