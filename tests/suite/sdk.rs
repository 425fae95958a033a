//! Games from outside, through the public interface alone. `.ci/sdk` tries one as a program.

use std::fs;

use framecade::sdk::palette::{INK, ORANGE, SLATE, WHITE};
use framecade::sdk::*;
use proptest::prelude::*;

use crate::support::{in_repository, script};

#[path = "../../examples/snake.rs"]
#[allow(dead_code, reason = "it has a `main`")]
mod snake;

/// It has nothing that is optional but its fields.
#[derive(Clone)]
struct Walk {
    place: i32,
    jumps: u64,
    pace: i32,
}

const LANE: Rect = Rect::new(96, 60, 216, 120);

impl Rules for Walk {
    fn tick(&mut self, inputs: Inputs) {
        if self.status() == Status::Playing {
            self.place += self.pace * i32::from(inputs.is_held(Button::Right));
            self.jumps += u64::from(inputs.is_pressed(Button::A));
        }
    }

    fn status(&self) -> Status {
        match self.place < 200 {
            true => Status::Playing,
            false => Status::Won,
        }
    }

    fn score(&self) -> u64 {
        self.place as u64
    }
}

impl Presentation for Walk {
    fn draw(&self, canvas: &mut Canvas, hud: &Hud) {
        canvas.clear(INK);
        canvas.fill(hud.spare_room(), SLATE);
        canvas.text(Pen::bold(WHITE), LANE.x, 40, "LINES (50%)");
        canvas.fill(LANE, SLATE);
        let walker = Rect::new(self.place, 52, 16, 16);
        canvas.within(LANE).fill_rounded(walker, WHITE);
    }

    fn fields(&self) -> Vec<Field> {
        vec![
            Field::number("place", self.place),
            Field::number("jumps", self.jumps),
        ]
    }
}

/// The second revision walks twice as fast.
fn walk(opening: &Opening) -> Walk {
    Walk {
        place: 0,
        jumps: 0,
        pace: opening.revision() as i32,
    }
}

static WALK: Cartridge = Cartridge::new(
    "walk_to_the_flag",
    "ÉTAPE К ФЛАГУ 123",
    &[
        Action::tap(Button::A, "jump", "JUMP"),
        Action::hold(Button::Right, "right", "WALK"),
        Action::hold(Button::Left, "left", "RETURN"),
        Action::hold(Button::Up, "up", "ÉLAN"),
        Action::hold(Button::Down, "down", "DUCK"),
        Action::tap(Button::B, "the-longest-name", "GREET"),
        Action::tap(Button::X, "x", "NOD"),
        Action::tap(Button::Y, "y", "BOW"),
    ],
    &[
        Mode::new("classic", "Walk to the right.", &walk),
        Mode::new("time-trial", "Do it quickly.", &|opening| walk(opening)).against_the_clock(),
    ],
)
.laid_out(LANE, Rect::new(4, 16, 86, 208))
.in_color(ORANGE)
.with_medals(&[Standard::seconds("time-trial", [9, 4, 2])])
.revised(2);

static ARCADE: Console = Console::new("the-longest-name", &[&built_in::TETRIS, &WALK]);

#[test]
fn every_screen_of_an_outside_game_matches_its_golden_image() {
    for (console, name) in [(snake::CONSOLE, "snake"), (ARCADE, "arcade")] {
        let folder = in_repository("tests/sdk").join(name);
        let check = console.check(folder.join("scenes"), folder.join("screenshots"));
        let report = (check.out(in_repository("target/golden-sdk").join(name)))
            .bless(std::env::var_os("FRAMECADE_BLESS").is_some())
            .run()
            .unwrap();
        assert!(report.passed(), "{report}");
    }
}

#[test]
fn the_examples_are_well_behaved() {
    snake::CONSOLE.assert_well_behaved();
    ARCADE.assert_well_behaved();
}

#[test]
fn a_replay_that_ends_in_another_position_fails_though_its_score_is_the_same() {
    let replay = snake::CONSOLE
        .game(script("game snake; press up 20"))
        .unwrap()
        .replay();
    assert!(snake::CONSOLE.game(&replay).is_ok());
    let error = snake::CONSOLE
        .game(replay.replace("up", "down"))
        .unwrap_err();
    assert!(error.to_string().contains("expected the end at"), "{error}");
}

#[test]
fn a_console_holds_only_its_own_games() {
    assert!(ARCADE.game(script("game tetris")).is_ok());
    let error = ARCADE.game(script("game 2048")).unwrap_err().to_string();
    assert!(
        error.contains("one of: tetris, walk_to_the_flag"),
        "{error}"
    );
}

#[test]
fn a_replay_keeps_its_revision_and_the_window_plays_the_newest() {
    let place_after = |lines: &str| {
        let mut game = ARCADE.game(script(lines)).unwrap();
        game.press("right", 10).unwrap();
        let again = ARCADE.game(game.replay()).unwrap();
        again.state().number("place")
    };
    assert_eq!(place_after("game walk_to_the_flag; rules 1"), Some(10));
    assert_eq!(place_after("game walk_to_the_flag; console"), Some(20));
}

#[test]
fn an_outside_game_can_be_rebound_saved_and_rewound() {
    let lines = "console; game walk_to_the_flag; given setting keys.walk_to_the_flag.jump j
        wait 130; key space; expect jumps 0; key j; expect jumps 1
        key f5; key-down right; wait 30; key-up right; expect place 60
        key-down backspace; wait 60; key-up backspace; expect place 0; expect ranked false
        key f7; expect jumps 1";
    ARCADE.game(script(lines)).unwrap();
}

#[test]
fn two_turns_within_one_step_of_the_snake_are_both_made_and_it_cannot_reverse() {
    let holds = |lines| snake::CONSOLE.game(script(lines)).unwrap();
    holds("console; game snake; wait 120; key up+left; wait 19; expect head [4,12]");
    holds("game snake; tap left; wait 8; expect head [6,13]");
}

#[test]
fn the_snake_may_follow_its_tail_but_not_bite_it() {
    let circle = "press up 10; press left 10; press down 10; press right 10";
    let status = |lines: String| snake::CONSOLE.game(script(&lines)).unwrap().status();
    assert_eq!(status(format!("game snake; {circle}")), Status::Playing);
    assert_eq!(
        status(format!("game snake; wait 70; {circle}")),
        Status::Over
    );
}

#[test]
fn the_snake_is_short_and_the_tutorial_has_all_of_it() {
    let read = |path| fs::read_to_string(in_repository(path)).unwrap();
    let (example, tutorial) = (read("examples/snake.rs"), read("docs/tutorial.md"));
    assert!(example.lines().count() <= 200);
    assert!(example.lines().all(|line| line.len() <= 100));
    let is_missing = |line: &&str| !line.starts_with("//!") && !tutorial.contains(line.trim());
    assert_eq!(Vec::from_iter(example.lines().filter(is_missing)), [""; 0]);
}

#[test]
fn a_description_that_cannot_work_is_refused_with_its_cause() {
    const JUMP: Action = Action::tap(Button::A, "jump", "JUMP");
    const FIRE: Action = Action::tap(Button::A, "fire", "FIRE");
    const MODE: Mode = Mode::new("classic", "", &walk);
    static STANDARDS: [Standard; 3] = [
        Standard::points("other", [1, 2, 3]),
        Standard::seconds("classic", [3, 2, 1]),
        Standard::points("classic", [3, 2, 1]),
    ];
    static TWICE: [&Cartridge; 2] = [&WALK, &WALK];
    let mistakes: [(fn(), &str); 13] = [
        (
            || _ = Cartridge::new("space-rocks", "A", &[], &[MODE]),
            "a game's id",
        ),
        (|| _ = Cartridge::new("a", "A", &[], &[]), "1 to 8 modes"),
        (
            || _ = Cartridge::new("a", "A", &[], &[MODE, MODE]),
            "one id",
        ),
        (
            || _ = Cartridge::new("a", "A", &[JUMP, FIRE], &[MODE]),
            "one button",
        ),
        (
            || _ = Cartridge::new("a", "A", &[], &[MODE]).laid_out(SCREEN.inset(-1), PANEL),
            "a field",
        ),
        (
            || _ = Cartridge::new("a", "A", &[], &[MODE]).with_medals(&STANDARDS[..1]),
            "the game lacks",
        ),
        (
            || _ = Cartridge::new("a", "A", &[], &[MODE]).with_medals(&STANDARDS[1..2]),
            "in points",
        ),
        (
            || _ = Cartridge::new("a", "A", &[], &[MODE]).with_medals(&STANDARDS[2..]),
            "the easiest first",
        ),
        (
            || _ = Cartridge::new("console", "A", &[], &[MODE]),
            "`console`",
        ),
        (|| _ = Mode::new("daily-2", "", &walk), "`daily`"),
        (
            || _ = Action::tap(Button::A, "a+b", "A"),
            "an action's name",
        ),
        (
            || _ = Console::new("framecade", &TWICE[..1]),
            "a name of its own",
        ),
        (|| _ = Console::new("a", &TWICE), "two games"),
    ];
    for (mistake, words) in mistakes {
        let cause = std::panic::catch_unwind(mistake).expect_err(words);
        let cause = cause.downcast_ref::<&str>().unwrap();
        assert!(cause.contains(words), "{cause}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_keys_make_a_screen_of_an_outside_game_panic(
        given in prop::sample::select(&["", "given kiosk on", "given kiosk touch = true", "given browser phone"]),
        presses in prop::collection::vec((0..KEYS.len(), 0..90_u32), 30),
    ) {
        static ALONE: Console = Console::new("walk", &[&WALK]);
        let step = |(index, &(key, ticks)): (usize, &(usize, u32))| {
            format!("key-down {0}; wait {ticks}; key-up {0}; shot s{index};", KEYS[key])
        };
        let steps = String::from_iter(presses.iter().enumerate().map(step));
        let folder = tempfile::tempdir().unwrap();
        let at = |name| folder.path().join(name);
        fs::write(at("a.play"), script(&format!("console; {given}; {steps}"))).unwrap();
        let report = ALONE.check(at("a.play"), at("shots")).out(at("out")).run().unwrap().to_string();
        prop_assert!(report.contains("30 shots") && !report.contains("panicked"), "{report}");
    }
}

const KEYS: [&str; 15] = [
    "enter",
    "enter",
    "enter",
    "right",
    "right",
    "down",
    "up",
    "space",
    "escape",
    "o",
    "c",
    "h",
    "g",
    "backspace",
    "f1",
];
