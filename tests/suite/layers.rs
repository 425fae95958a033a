//! The direction of imports, and what each layer keeps its hands off.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use crate::support::in_repository;

const LAYERS: [&str; 13] = [
    "engine",
    "games",
    "script",
    "playthrough",
    "sound",
    "console",
    "storage",
    "machine",
    "headless",
    "browser",
    "host",
    "cli",
    "sdk",
];
const FIRST_LAYER_WITH_FILES: &str = "headless";

/// These, and all in a folder `tests`, are compiled for tests alone, which may reach for anything.
const TEST_FILES: [&str; 7] = [
    "tests.rs",
    "career_tests.rs",
    "pacesetters.rs",
    "compat.rs",
    "soak.rs",
    "tour.rs",
    "trial.rs",
];

/// Each file in a folder of `src`: its path there, and its code without comments and tests.
fn sources() -> Vec<(Vec<String>, String)> {
    let root = in_repository("src");
    let files = walkdir::WalkDir::new(&root).min_depth(2).into_iter();
    let files = files.map(|entry| entry.unwrap().into_path());
    let sources = files.filter(|path| {
        path.extension().is_some_and(|ending| ending == "rs")
            && !TEST_FILES.iter().any(|name| path.ends_with(name))
            && !path.parent().unwrap().ends_with("tests")
    });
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

/// The names that follow `prefix` directly, alone or in braces.
fn names_after<'a>(code: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    let is_a_letter = |c: char| c.is_alphanumeric() || c == '_';
    code.split(prefix).skip(1).flat_map(move |rest| {
        let list = match rest.strip_prefix('{') {
            Some(list) => list.split('}').next().unwrap(),
            None => rest.split(|c| !is_a_letter(c)).next().unwrap(),
        };
        (list.split(','))
            .filter_map(move |item| item.trim().split(|c| !is_a_letter(c)).next())
            .filter(|name| !name.is_empty())
    })
}

/// For each part of a layer, the other parts that it imports. The layer's `mod.rs` is a part too,
/// but a name that it only passes on counts as its home's.
fn arrows_in(layer: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut sources = sources();
    sources.retain(|(path, _)| path[0] == layer);
    let part = |path: &[String]| path[1].trim_end_matches(".rs").to_owned();
    let parts: BTreeSet<String> = sources.iter().map(|(path, _)| part(path)).collect();
    let root = &sources
        .iter()
        .find(|(path, _)| path[1] == "mod.rs")
        .unwrap()
        .1;
    let home = |name: &str| {
        let passes_it_on =
            |part: &&String| names_after(root, &format!("use {part}::")).any(|other| other == name);
        let home = parts.get(name).or_else(|| parts.iter().find(passes_it_on));
        home.map_or("mod", String::as_str).to_owned()
    };

    let mut arrows = BTreeMap::from([("mod".to_owned(), parts.clone())]);
    for (path, code) in &sources {
        let is_a_child = path.len() == 2 || path.len() == 3 && path[2] == "mod.rs";
        let absolute = format!("crate::{layer}::");
        let names =
            names_after(code, &absolute).chain(names_after(code, "super::").filter(|_| is_a_child));
        let targets = arrows.entry(part(path)).or_default();
        targets.extend(names.map(home));
        targets.remove(&part(path));
    }
    arrows
}

#[test]
fn the_imports_inside_a_layer_point_one_way() {
    assert!(
        arrows_in("console")["context"].contains("policy")
            && arrows_in("games")["tetris"].contains("cartridge")
    );
    let circles = LAYERS.map(|layer| {
        let mut arrows = arrows_in(layer);
        while let Some(leaf) = arrows
            .keys()
            .find(|&part| {
                arrows[part]
                    .iter()
                    .all(|target| !arrows.contains_key(target))
            })
            .cloned()
        {
            arrows.remove(&leaf);
        }
        arrows
    });
    assert!(
        circles.iter().all(BTreeMap::is_empty),
        "there are circles among {circles:?}"
    );
}

#[test]
fn no_screen_asks_whether_it_is_in_a_kiosk() {
    let screens = sources()
        .into_iter()
        .filter(|(path, _)| path[1] == "screens");
    for (path, code) in screens {
        assert!(
            !code.contains("kiosk") && !code.contains(".venue."),
            "{path:?} should ask the policy for what it needs"
        );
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
        let forbidden = [
            "std::fs",
            "fs::",
            "time::Instant",
            "SystemTime",
            "::now(",
            "std::thread",
            "winit",
        ];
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
