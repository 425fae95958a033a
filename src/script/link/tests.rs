use super::*;
use crate::engine::{ActionId, Digest, Pads, Rng, Seat};
use crate::games::BUILT_IN;
use crate::playthrough::Playthrough;
use crate::script::{Ending, Recording};

fn game_in(path: impl AsRef<std::path::Path>) -> Playthrough {
    Playthrough::from_replay(&std::fs::read(path).unwrap(), BUILT_IN).unwrap()
}

fn sprint() -> String {
    encode(&game_in("tests/compat/1/replays/tetris-sprint.play").replay()).unwrap()
}

fn refusal(link: &str) -> String {
    decode(link, BUILT_IN).unwrap_err()
}

#[test]
fn a_replay_of_every_mode_comes_back_from_its_link_word_for_word() {
    let folders =
        ["1/replays", "1/matches", "1.1/replays"].map(|name| format!("tests/compat/{name}"));
    for file in folders
        .iter()
        .flat_map(|folder| std::fs::read_dir(folder).unwrap())
    {
        let game = game_in(file.unwrap().path());
        let link = format!(
            "https://example.org/a/?b=c{}",
            encode(&game.replay()).unwrap()
        );
        assert_eq!(decode(&link, BUILT_IN), Ok(game.replay().to_string()));
    }
}

#[test]
fn every_old_link_holds_the_replay_that_it_did() {
    for (release, replays, name) in [
        ("1", "replays", "tetris-sprint"),
        ("1", "matches", "tetris-versus"),
        ("1.1", "replays", "invaders-assault"),
        ("1.1", "replays", "2048-duel"),
    ] {
        let folder = format!("tests/compat/{release}");
        let game = game_in(format!("{folder}/{replays}/{name}.play"));
        let link = std::fs::read_to_string(format!("{folder}/links/{name}.txt")).unwrap();
        assert_eq!(decode(&link, BUILT_IN), Ok(game.replay().to_string()));
    }
}

/// A beginner's: four minutes, and eight presses for each of 120 pieces, at no steady pace.
#[test]
fn a_slow_and_clumsy_sprint_fits_in_2000_characters_with_its_address() {
    let (mut rng, mut recording) = (Rng::new(1), Recording::default());
    for _ in 0..120 {
        recording.hold(Pads::EMPTY, 10 + rng.below(40) as u32);
        let (turn, way) = (4 + rng.below(2) as u8, rng.below(2) as u8);
        let moves = [(); 7].map(|()| [turn, way, way, way, 1 - way, 2][rng.below(6)]);
        for action in moves.into_iter().chain([3]) {
            recording.hold(
                Pads::EMPTY.with(Seat::First, ActionId(action)),
                3 + rng.below(5) as u32,
            );
            recording.hold(Pads::EMPTY, 2 + rng.below(12) as u32);
        }
    }
    let replay = Replay {
        setup: &BUILT_IN
            .setup("tetris", Some("sprint"), rng.next_u64())
            .unwrap(),
        recording: &recording,
        ending: Ending {
            ticks: recording.ticks(),
            score: 12_345,
            digest: Digest(rng.next_u64()),
        },
    };
    let link = format!(
        "https://somebody.example.org/framecade/{}",
        encode(&replay).unwrap()
    );
    assert!(
        recording.ticks() > 4 * 3600 && link.len() <= 2000,
        "{}",
        link.len()
    );
    assert_eq!(decode(&link, BUILT_IN), Ok(replay.to_string()));
}

#[test]
fn a_link_that_is_cut_or_altered_anywhere_is_refused() {
    let link = sprint();
    for at in MARK.len()..link.len() {
        assert_eq!(refusal(&link[..at]), "it has been cut short");
        let other = if &link[at..=at] == "0" { "A" } else { "0" };
        let said = refusal(&format!("{}{other}{}", &link[..at], &link[at + 1..]));
        assert!(
            said == "it has been altered" || &link[at..=at] == ".",
            "{said}"
        );
    }
    assert_eq!(refusal("https://example.org/#rep"), "it holds no replay");
    assert_eq!(
        refusal("#replay=2.x"),
        "its format 2 is newer than this program"
    );
}

#[test]
fn a_link_survives_broken_lines_and_the_end_of_a_sentence() {
    let link = sprint();
    let mailed = format!("({}\r\n {}).", &link[..70], &link[70..]);
    assert_eq!(
        decode(&mailed, BUILT_IN).unwrap(),
        decode(&link, BUILT_IN).unwrap()
    );
}

#[test]
fn contents_that_are_too_much_or_no_replay_are_refused_despite_a_right_checksum() {
    let header =
        |ticks: u32| format!("framecade 1\ngame 2048\nend ticks {ticks} score 0 digest 0\0");
    let cases: [(&str, &[u8], &str); 9] = [
        ("", &[0; 2 << 20], "it unpacks to more than 1 MiB"),
        (
            &header(324_001),
            &[255],
            "the game is longer than 90 minutes",
        ),
        (
            "framecade 1\ngame <b>\u{1b}\0",
            &[],
            "unknown game `<b>\\u{1b}`",
        ),
        ("framecade 1\nconsole\0", &[255], "no replay"),
        (&header(9), &[], "no replay"),
        (&header(9), &[0, 255, 1], "no replay"),
        (&header(9), &[0, 255, 5, 5], "no replay"),
        (&header(9), &[9, 255, 1, 1], "no replay"),
        (&header(9), &[0, 0, 255, 0, 1, 5, 5], "no replay"),
    ];
    for (text, presses, cause) in cases {
        let said = refusal(&pack(&[text.as_bytes(), presses]));
        assert!(said.contains(cause), "{said}");
    }
    let long = format!("{MARK}1.{}.00000000", "A".repeat(MOST_CHARACTERS));
    assert_eq!(refusal(&long), "it is longer than 60,000 characters");
}
