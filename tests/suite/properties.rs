//! What holds in every game and mode under any input.

use framecade::{Game, State};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;
use serde::de::DeserializeOwned;

use crate::stepping::{from_a_file, piped};
use crate::support::{Sandbox, field, game, number, script};

pub const GAMES: [(&str, &[&str], &[&str]); 3] = [
    (
        "tetris",
        &[
            "classic", "marathon", "sprint", "ultra", "dig", "master", "zen",
        ],
        &[
            "left",
            "right",
            "soft-drop",
            "hard-drop",
            "rotate-cw",
            "rotate-ccw",
            "rotate-180",
            "hold",
        ],
    ),
    (
        "invaders",
        &["classic", "arcade"],
        &["left", "right", "fire", "continue"],
    ),
    (
        "2048",
        &["classic", "sprint", "blitz"],
        &["left", "right", "up", "down", "undo", "continue"],
    ),
];

pub const MODES_FOR_TWO: [&str; 3] = ["versus", "co-op", "duel"];

#[derive(Clone, Debug)]
struct Session {
    header: String,
    inputs: Vec<(String, u32)>,
}

fn session(
    (name, modes, actions): (&'static str, &'static [&str], &'static [&str]),
) -> impl Strategy<Value = Session> {
    let options =
        (1..=2, 1..=30, 0..=12, 0..=3, 3..=6).prop_map(move |(rules, level, das, arr, size)| {
            match name {
                "tetris" => format!(
                    "rules {rules}; option level {level}; option das {das}; option arr {arr}"
                ),
                "invaders" => format!("rules {rules}; start wave {level}; start lives {}", 1 + das),
                _ => format!("option size {size}"),
            }
        });
    let input = (
        subsequence(actions, 0..=2).prop_map(|held| held.join("+")),
        1..12_u32,
    );
    (
        select(modes),
        any::<u64>(),
        options,
        prop::collection::vec(input, 0..300),
    )
        .prop_map(move |(mode, seed, options, inputs)| Session {
            header: format!("game {name}; mode {mode}; seed {seed}; {options}"),
            inputs,
        })
}

/// In the game that has this place in [`GAMES`].
fn session_for_two(index: usize) -> impl Strategy<Value = Session> {
    let ((name, _, actions), mode) = (GAMES[index], MODES_FOR_TWO[index]);
    let both = Vec::from_iter(
        actions
            .iter()
            .flat_map(|action| [action.to_string(), format!("p2.{action}")]),
    );
    let input = (
        subsequence(both, 0..=4).prop_map(|held| held.join("+")),
        1..12_u32,
    );
    (any::<u64>(), prop::collection::vec(input, 0..300)).prop_map(move |(seed, inputs)| Session {
        header: format!("game {name}; mode {mode}; seed {seed}"),
        inputs,
    })
}

/// It has options of its own, and is pressed the actions that it lacks as well.
fn session_in_retro() -> impl Strategy<Value = Session> {
    (session(GAMES[0]), any::<u64>(), 0..=29).prop_map(|(session, seed, level)| Session {
        header: format!("game tetris; mode retro; seed {seed}; option start-level {level}"),
        ..session
    })
}

/// With one ship or two, in any wave of the first round.
fn session_in_assault() -> impl Strategy<Value = Session> {
    let session = prop_oneof![session(GAMES[1]), session_for_two(1)];
    (session, any::<u64>(), 1..=25).prop_map(|(session, seed, wave)| Session {
        header: format!("game invaders; mode assault; seed {seed}; start wave {wave}"),
        ..session
    })
}

fn any_session() -> impl Strategy<Value = Session> {
    prop_oneof![2 => select(&GAMES[..]).prop_flat_map(session), 1 => (0..GAMES.len()).prop_flat_map(session_for_two)]
}

impl Session {
    /// Plays it, and shows `observe` the game before and after each tick.
    fn each_tick(&self, mut observe: impl FnMut(&Moment, &Moment)) {
        let mut game = game(&self.header);
        let mut before = Moment(game.state());
        for (actions, ticks) in &self.inputs {
            for _ in 0..*ticks {
                game.press(actions, 1).unwrap();
                let after = Moment(game.state());
                observe(&before, &after);
                before = after;
            }
        }
    }

    /// Plays it, and shows `observe` the game after each input.
    fn play(&self, mut observe: impl FnMut(&Game)) -> Game {
        let mut game = game(&self.header);
        for (actions, ticks) in &self.inputs {
            game.press(actions, *ticks).unwrap();
            observe(&game);
        }
        game
    }
}

/// A game's state, taken once for all the questions about it.
struct Moment(State);

impl Moment {
    fn get<T: DeserializeOwned>(&self, name: &str) -> T {
        serde_json::from_str(&self.0.json(name).expect(name)).unwrap()
    }

    fn number(&self, name: &str) -> i64 {
        self.0.number(name).expect(name)
    }
}

fn filled_cells(game: &Moment) -> Vec<[i64; 2]> {
    let rows: Vec<String> = game.get("board");
    assert!(
        rows.iter().all(|row| row.contains('.')),
        "a full row stayed"
    );
    let rows = (0..).zip(rows.into_iter().rev());
    let filled = |(y, row): (i64, String)| {
        (0..)
            .zip(row.into_bytes())
            .filter(|&(_, cell)| cell != b'.')
            .map(move |(x, _)| [x, y])
    };
    rows.flat_map(filled).collect()
}

fn tetris_invariants(before: &Moment, after: &Moment) {
    let (was, is) = (filled_cells(before), filled_cells(after));
    let piece: Option<Vec<[i64; 2]>> = after.get("cells");
    for cell @ [x, y] in piece.unwrap_or_default() {
        assert!((0..10).contains(&x) && y >= 0 && !is.contains(&cell));
    }
    assert!(after.number("score") >= before.number("score"));
    let cleared = after.number("lines") - before.number("lines");
    let was_swept = is.is_empty() && after.get::<String>("mode") == "zen";
    if was != is && !was_swept {
        assert_eq!(is.len() as i64, was.len() as i64 + 4 - 10 * cleared);
        let rests =
            |&[x, y]: &[i64; 2]| !was.contains(&[x, y]) && (y == 0 || was.contains(&[x, y - 1]));
        assert!(
            cleared > 0 || is.iter().any(rests),
            "a piece locked in the air"
        );
    }
}

fn assert_boxes_match_counts(game: &Moment) {
    for thing in ["alien", "bomb", "shot"] {
        let boxes: Vec<[i64; 4]> = game.get(&format!("{thing}_boxes"));
        assert_eq!(boxes.len() as i64, game.number(&format!("{thing}s")));
        assert!(
            boxes
                .iter()
                .all(|[left, top, right, bottom]| left < right && top < bottom)
        );
    }
}

fn invaders_invariants(before: &Moment, after: &Moment) {
    let change = |name| after.number(name) - before.number(name);
    assert!((0..=211).contains(&after.number("cannon")));
    assert!(after.number("shots") <= 3 && after.number("bombs") <= 3);
    assert_boxes_match_counts(after);
    assert!(change("score") >= 0 && change("lives") >= -1);
    assert!(change("wave") == 1 || change("aliens") <= 0 && change("shield_pixels") <= 0);
    assert!(change("lives") >= 0 || !before.get::<bool>("protected") || after.get("protected"));
    assert!(after.number("lives") > 0 || after.get::<String>("status") == "over");
    if let Some([left, _, right, bottom]) = after.get::<Option<[i64; 4]>>("rack") {
        assert!(left >= 7 && right <= 216 && bottom <= 224);
    }
}

fn twenty48_invariants(before: &Moment, after: &Moment) {
    let board = |game: &Moment| game.get::<Vec<Vec<u64>>>("board");
    let sum = |game| board(game).concat().iter().sum::<u64>() as i64;
    let moves = after.number("moves") - before.number("moves");
    assert!([2 * moves, 4 * moves].contains(&(sum(after) - sum(before))));
    assert!(moves != 0 || board(after) == board(before));
}

/// Every key that means something somewhere, and the pointer.
fn console_step() -> impl Strategy<Value = String> {
    let keys = "left right up down enter enter space escape p r h o u c t v k g x comma backspace tab f1 \
                f5 f7 f8 f9 m q pad-a pad-b pad-x pad-y pad-start pad-l2 p2.pad-a right-shift";
    let key = || select(keys.split(' ').collect::<Vec<_>>());
    let point = || (0..320, 0..240).prop_map(|(x, y)| format!("{x},{y}"));
    prop_oneof![
        12 => key().prop_map(|key| format!("key {key}")),
        2 => key().prop_map(|key| format!("key-down {key}")),
        2 => point().prop_map(|at| format!("click {at}")),
        1 => (point(), point()).prop_map(|(from, to)| format!("drag {from} {to}")),
        1 => (0..70).prop_map(|ticks| format!("wait {ticks}")),
        1 => select(&["blur", "unplug 1"][..]).prop_map(str::to_owned),
    ]
}

/// Steps with `repeat`s of both forms among them, and the same steps written out.
fn repeated_steps() -> impl Strategy<Value = (String, String)> {
    let steps = "tap left,press hard-drop 2,wait 0,print,actions,expect tick >= 0,expect level!=0";
    let step = select(Vec::from_iter(steps.split(','))).prop_map(|step| format!("{step};"));
    (step.prop_map(|step| (step.clone(), step))).prop_recursive(4, 24, 4, |inner| {
        (0..4_usize, prop::collection::vec(inner, 0..4)).prop_map(|(times, body)| {
            let (short, long): (String, String) = body.into_iter().unzip();
            let short = match short.matches(';').count() {
                1 => format!("repeat {times} {short}"),
                _ => format!("repeat {times}; {short} end;"),
            };
            (short, long.repeat(times))
        })
    })
}

/// A line of the format's words in any order, which is seldom a sound one.
fn jumbled_line() -> impl Strategy<Value = String> {
    let first = "repeat repeat end end mark return expect frame actions tap wait game mode start";
    let rest = "0 2 3 4294967296 -1 repeat end print score >= != < png left tetris lines é";
    let word = |words: &'static str| select(Vec::from_iter(words.split(' ')));
    (word(first), prop::collection::vec(word(rest), 0..3))
        .prop_map(|(first, rest)| format!("{first} {}", rest.join(" ")))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn repeats_answer_as_their_steps_do_in_a_file_and_in_a_stream((short, long) in repeated_steps()) {
        let [short, long] = [short, long].map(|steps| script(&format!("game tetris; {steps}")));
        let wanted = from_a_file(long);
        prop_assert_eq!(&from_a_file(&short), &wanted);
        prop_assert_eq!(&piped(short, 0), &wanted);
    }

    #[test]
    fn a_stream_answers_the_same_without_the_lines_that_it_refused(
        lines in prop::collection::vec(jumbled_line(), 0..80),
    ) {
        // The `?` is always refused, and the `end`s close whatever is open.
        let text = script(&format!("game tetris; ?; {}; {} print", lines.join(";"), "end;".repeat(8)));
        let is_a_refusal = |answer: &serde_json::Value| answer["kind"] == "bad-line";
        let (refusals, wanted): (Vec<_>, Vec<_>) = piped(text.clone(), 2).into_iter().partition(is_a_refusal);
        let was_refused = |number| refusals.iter().any(|refusal| refusal["line"] == number);
        let kept = (1..).zip(text.lines()).map(|(number, line)| if was_refused(number) { "" } else { line });
        let has_failed = wanted.iter().any(|answer| answer["kind"] == "failed-check");
        prop_assert_eq!(piped(Vec::from_iter(kept).join("\n"), has_failed.into()), wanted);
    }

    #[test]
    fn no_piece_overlaps_floats_or_vanishes(session in session(GAMES[0])) {
        session.each_tick(tetris_invariants);
    }

    #[test]
    fn a_retro_game_replays_and_paints_every_pixel(session in session_in_retro()) {
        let played = session.play(|game| {
            let mut over_junk = vec![7; 320 * 240 * 4];
            game.draw(&mut over_junk).unwrap();
            assert!(over_junk == game.frame().rgba());
            assert!(filled_cells(&Moment(game.state())).iter().all(|&[_, y]| y < 20));
        });
        prop_assert_eq!(Game::from_script(played.replay()).unwrap().state(), played.state());
    }

    #[test]
    fn an_assault_replays_and_paints_every_pixel(session in session_in_assault()) {
        let played = session.play(|game| {
            let mut over_junk = vec![7; 320 * 240 * 4];
            game.draw(&mut over_junk).unwrap();
            assert!(over_junk == game.frame().rgba());
            assert!((1..=8).contains(&number(game, "multiplier")));
            assert_boxes_match_counts(&Moment(game.state()));
        });
        prop_assert_eq!(Game::from_script(played.replay()).unwrap().state(), played.state());
    }

    #[test]
    fn the_cannon_the_rack_and_their_counts_stay_in_bounds(session in session(GAMES[1])) {
        session.each_tick(invaders_invariants);
    }

    #[test]
    fn a_move_adds_one_small_tile_and_loses_none(session in session(GAMES[2])) {
        session.each_tick(twenty48_invariants);
    }

    #[test]
    fn a_contest_favours_neither_seat(session in select(&[0, 2][..]).prop_flat_map(session_for_two)) {
        let mut swapped = session.clone();
        for (actions, _) in &mut swapped.inputs {
            let other = |action: &str| action.strip_prefix("p2.").map_or(format!("p2.{action}"), str::to_owned);
            *actions = Vec::from_iter(actions.split_terminator('+').map(other)).join("+");
        }
        let (one, other) = (session.play(|_| {}), swapped.play(|_| {}));
        for name in ["board", "score"] {
            prop_assert_eq!(field(&one, name), field(&other, &format!("p2.{name}")));
        }
        prop_assert_eq!(one.state().number("winner"), other.state().number("winner").map(|seat| 3 - seat));
    }

    #[test]
    fn a_recording_replays_to_the_same_state_and_frame(session in any_session()) {
        let played = session.play(|_| {});
        let replayed = Game::from_script(played.replay()).unwrap();
        prop_assert_eq!(replayed.state(), played.state());
        prop_assert_eq!(replayed.frame(), played.frame());
        prop_assert_eq!(replayed.replay(), played.replay());
    }

    #[test]
    fn whatever_is_pressed_the_console_paints_every_pixel_and_keeps_a_true_recording(
        steps in prop::collection::vec(console_step(), 0..300),
    ) {
        let sandbox = Sandbox::new();
        let header = script("console; given setting picture.reduced-motion on");
        for length in [steps.len() / 3, steps.len()] {
            let text = header.clone() + &steps[..length].join("\n");
            if let Ok(game) = Game::from_script(&text) {
                prop_assert_eq!(Game::from_script(game.replay()).unwrap().state(), game.state());
            }
            sandbox.write("a.play", text);
            sandbox.run("export a.play -o a.png", 0);
            let frame = image::open(sandbox.path("a.png")).unwrap().into_rgba8();
            prop_assert!(frame.pixels().all(|pixel| pixel.0[..3] != [0; 3]));
        }
    }

    #[test]
    fn a_frame_drawn_over_junk_equals_one_drawn_over_black(session in any_session(), junk: u8) {
        let drawn_often = session.play(|game| {
            let mut over_junk = vec![junk | 1; 320 * 240 * 4];
            game.draw(&mut over_junk).unwrap();
            assert!(over_junk == game.frame().rgba());
        });
        let frame = drawn_often.frame();
        prop_assert!(frame.rgba().chunks(4).all(|pixel| pixel[3] == 255));
        prop_assert_eq!(frame, session.play(|_| {}).frame());
    }
}
