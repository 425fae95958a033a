//! A game's way to a scene, and back from a replay.

use super::*;
use crate::games::BUILT_IN;
use crate::headless::run_script;
use crate::playthrough::Autoplay;

#[test]
fn a_scene_expects_the_boxes_of_the_busiest_moment_and_holds() {
    for mode in ["classic", "co-op", "assault"] {
        let setup = BUILT_IN.setup("invaders", Some(mode), 1).unwrap();
        let mut bot = Autoplay::new(Playthrough::begin(setup.left_to_computers()));
        let crowd = |game: &Playthrough| {
            game.fields()
                .iter()
                .map(|it| it.value.to_string().len())
                .sum::<usize>()
        };
        let mut busiest = bot.playthrough().clone();
        for _ in 0..30 {
            (0..50).for_each(|_| bot.tick());
            busiest = std::cmp::max_by_key(busiest, bot.playthrough().clone(), crowd);
        }
        let scene = busiest.scene().to_string();
        assert!(scene.contains("\nexpect alien_boxes [["), "{scene}");
        run_script(scene).unwrap();
    }
}

#[test]
fn a_scene_leaves_out_a_field_that_no_line_could_hold() {
    let game = Playthrough::begin(BUILT_IN.setup("invaders", None, 1).unwrap());
    let mut scene = game.scene();
    scene
        .expected
        .push(field("bomb_boxes", vec![[100; 4]; 300]));
    run_script(scene.to_string()).unwrap();
}

#[test]
fn a_replay_is_verified_and_watched_with_its_repeats_played_out() {
    let mut game = Playthrough::begin(BUILT_IN.setup("tetris", None, 1).unwrap());
    let drop = game.setup().pads_named("hard-drop").unwrap();
    for pads in [drop, Pads::EMPTY].repeat(3) {
        game.tick(pads);
    }
    let (header, ending) = (game.replay().header().to_string(), game.ending());
    let parse = |times| {
        let text = format!("{header}repeat {times} tap hard-drop\nend {ending}");
        Script::parse(text.as_bytes(), BUILT_IN).unwrap()
    };
    assert!(parse(3).ticks == 6 && parse(3).recording() == *game.recording());
    assert_eq!(
        [2, 3, 4].map(|times| Playthrough::from_script(&parse(times)).is_ok()),
        [false, true, false]
    );
}
