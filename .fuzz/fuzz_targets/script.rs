//! Any bytes are either refused or run, and a game that ran has a replay that runs too.

#![no_main]

use framecade::Game;
use libfuzzer_sys::{Corpus, fuzz_target};

/// A wait of millions of ticks is valid, and only slows the search down. So do long repeats.
fn is_slow(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes).to_lowercase().replace('\0', "");
    let is_long = |line: &str| line.split(|c: char| !c.is_ascii_digit()).any(|n| n.len() > 3);
    let count = |rest: &str| rest.split_whitespace().next()?.parse::<u32>().ok();
    let counts = text.split("repeat").skip(1).filter_map(count);
    counts.fold(1, |times: u32, count| times.saturating_mul(count.max(1))) > 100
        || (text.lines())
            .any(|line| (line.contains("wait") || line.contains("press")) && is_long(line))
}

fuzz_target!(|bytes: &[u8]| -> Corpus {
    if is_slow(bytes) {
        return Corpus::Reject;
    }
    if let Ok(game) = Game::from_script(bytes) {
        let replayed = Game::from_script(game.replay()).unwrap();
        assert_eq!(replayed.state(), game.state());
        assert_eq!(replayed.frame(), game.frame());
    }
    Corpus::Keep
});
