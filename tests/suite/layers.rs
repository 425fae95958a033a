//! The direction of imports, and what each layer keeps its hands off.

use std::fs;

use crate::support::in_repository;

const LAYERS: [&str; 10] = [
    "engine",
    "games",
    "script",
    "playthrough",
    "sound",
    "console",
    "headless",
    "storage",
    "host",
    "cli",
];
const FIRST_LAYER_WITH_FILES: &str = "headless";

/// Each file in a folder of `src`: its path there, and its code without comments and tests.
fn sources() -> Vec<(Vec<String>, String)> {
    let root = in_repository("src");
    let files = walkdir::WalkDir::new(&root).min_depth(2).into_iter();
    let files = files.map(|entry| entry.unwrap().into_path());
    let sources = files.filter(|path| path.extension().is_some_and(|ending| ending == "rs"));
    let read = |path: std::path::PathBuf| {
        let text = fs::read_to_string(&path).unwrap();
        let code = text
            .split("#[cfg(test)]\nmod tests {")
            .next()
            .unwrap()
            .lines();
        let code: Vec<_> = code.filter(|line| !line.trim().starts_with("//")).collect();
        let parts = path.strip_prefix(&root).unwrap().iter();
        let parts = parts.map(|part| part.to_str().unwrap().to_owned());
        (parts.collect(), code.join("\n"))
    };
    sources.map(read).collect()
}

fn rank(layer: &str) -> usize {
    let rank = LAYERS.iter().position(|known| *known == layer);
    rank.unwrap_or_else(|| panic!("`{layer}` is not a layer"))
}

/// The word after each `prefix`.
fn words_after<'a>(code: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    let word = |rest: &'a str| {
        rest.split(|c: char| !c.is_alphanumeric() && c != '_')
            .next()
    };
    code.split(prefix).skip(1).filter_map(word)
}

#[test]
fn a_layer_imports_only_those_before_it() {
    assert!(sources().len() > 100);
    for (path, code) in sources() {
        for imported in words_after(&code, "crate::") {
            assert!(
                rank(imported) <= rank(&path[0]),
                "{path:?} imports {imported}"
            );
        }
        // So that no import can climb out of its layer unseen.
        let climbs_out =
            code.contains("super::super") || path[1] == "mod.rs" && code.contains("super::");
        assert!(!climbs_out, "{path:?} should import through `crate::`");
    }
}

#[test]
fn no_game_imports_another() {
    let sources = sources();
    let in_a_game = || {
        sources
            .iter()
            .filter(|(path, _)| path[0] == "games" && path.len() > 2)
    };
    for (path, code) in in_a_game() {
        for other in in_a_game()
            .map(|(path, _)| &path[1])
            .filter(|&other| *other != path[1])
        {
            assert!(
                !code.contains(&format!("{other}::")),
                "{path:?} imports {other}"
            );
        }
    }
}

#[test]
fn only_the_last_layers_touch_files_or_the_clock() {
    for (path, code) in sources() {
        let forbidden = ["std::fs", "fs::", "std::time", "::now(", "winit"];
        let found = forbidden.iter().find(|word| code.contains(**word));
        let is_allowed = rank(&path[0]) >= rank(FIRST_LAYER_WITH_FILES);
        assert!(is_allowed || found.is_none(), "{path:?} uses {found:?}");
    }
}

#[test]
fn rules_use_integers_alone_and_never_read_the_art() {
    let rules = |(path, _): &(Vec<String>, _)| path.get(2).is_some_and(|part| part == "rules");
    for (path, code) in sources().into_iter().filter(rules) {
        let forbidden = [
            "f32", "f64", "HashMap", "HashSet", "thread", "Sprite", "view::", "bot::",
        ];
        assert_eq!(
            forbidden.iter().find(|word| code.contains(**word)),
            None,
            "{path:?}"
        );
    }
}
