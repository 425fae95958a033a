//! A kiosk's language, as its operator and a script meet it.

use crate::support::{Sandbox, assert_contains, holds, picture};

const CHECK: &str = "kiosk --config venue/k.toml --check";

fn venue(po: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("venue/k.toml", "# Ours.\nlanguage = \"pl.po\"\n");
    sandbox.write("venue/pl.po", po);
    sandbox
}

fn printed(code: &str) -> String {
    (Sandbox::new().run(&format!("kiosk --print-language {code}"), 0)).stdout
}

#[test]
fn a_printed_language_is_sound_and_a_blank_template_is_counted() {
    assert_eq!(venue(printed("fr")).run(CHECK, 0).stderr, "");
    let template = printed("");
    let count = template.matches("\nmsgid ").count() - 1;
    let said = venue(template).run(CHECK, 0).stderr;
    assert_contains(&said, &format!("which stay English: {count},"));
}

#[test]
fn a_translation_that_does_not_fit_is_refused() {
    let po = printed("de").replace("\"HALTEN\"", "\"ZWISCHENLAGER\"");
    let said = venue(po).run(CHECK, 2).stderr;
    assert_contains(
        &said,
        "k.toml:2: pl.po: the translation of \"HOLD\": it is ",
    );
}

#[test]
fn an_oversized_broken_or_absent_file_is_refused() {
    let said = venue("#\n".repeat(500_001)).run(CHECK, 2).stderr;
    assert_contains(&said, "pl.po is larger than 1 MB");
    let sandbox = venue("msgid \"PLAY\"\nmsgstr \"GRAJ\n");
    assert_contains(&sandbox.run(CHECK, 2).stderr, "pl.po:2: a text must stand");
    std::fs::remove_file(sandbox.path("venue/pl.po")).unwrap();
    assert_contains(&sandbox.run(CHECK, 2).stderr, "cannot read");
}

#[test]
fn an_unknown_code_is_answered_with_the_known_ones() {
    let said = Sandbox::new().run("kiosk --print-language pl", 2).stderr;
    assert_contains(&said, "en, es, de, fr");
}

#[test]
fn scripts_read_english_whatever_visitors_do() {
    holds(
        "console; given kiosk language = \"de\"; given kiosk coins-per-play = 1
         key 1; key 1; expect selected classic; key 1; expect notice Insert a coin to play",
    );
}

#[test]
fn the_operators_menu_stays_english() {
    let picture_in = |code: &str, steps: &str| {
        let kiosk =
            format!("console; given kiosk language = \"{code}\"; given kiosk cabinet = true");
        picture(&format!("{kiosk}; key 1; {steps}"))
    };
    let menu = "key-down f2; wait 200; expect screen operator";
    assert!(picture_in("de", menu) == picture_in("en", menu));
    assert!(picture_in("de", "wait 1") != picture_in("en", "wait 1"));
}
