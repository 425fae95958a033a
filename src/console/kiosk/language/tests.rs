//! The template against the screens, the built-in languages against both, and operators' files.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use proptest::prelude::*;

use super::sources::{BUILT_IN, checked};
use super::{file_to_translate, read, template, tour};
use crate::console::kiosk::NO_FILES;
use crate::engine::language::SAMPLE_FIGURE;
use crate::engine::palette::WHITE;
use crate::engine::transcript::{self, Transcript, Written};
use crate::engine::{Canvas, FRAME_BYTES, Language, Pen, Rect, SCREEN};

const NONE: BTreeSet<String> = BTreeSet::new();
const LONGEST: &str = "longest";

#[derive(Default)]
struct Survey {
    /// The template's messages that were on the screen, and the texts there that it lacks.
    found: BTreeSet<String>,
    not_found: BTreeSet<String>,
    /// Each with the name of its language.
    misfits: BTreeSet<(&'static str, String)>,
}

static SURVEY: LazyLock<Survey> = LazyLock::new(|| {
    let [_, others @ ..] =
        BUILT_IN.map(|(code, _)| (code, Arc::new(read(code, NO_FILES).unwrap())));
    // English itself would take shortcuts.
    let english = Arc::new(Language::new([(
        SAMPLE_FIGURE.into(),
        SAMPLE_FIGURE.into(),
    )]));
    let longest = (LONGEST, Arc::new(longest_language()));
    let (mut survey, mut seen) = (Survey::default(), BTreeSet::new());
    let mut frame = vec![0; FRAME_BYTES];
    tour::go(&mut |sight| {
        // Only the texts matter, and it is quicker to paint nothing.
        let mut drawn = |language| {
            let mut canvas = Canvas::new(&mut frame);
            transcript::of(|| sight(&mut canvas.clipped(Rect::default()), language))
        };
        let Transcript {
            found,
            not_found,
            written,
        } = drawn(&longest.1);
        survey.found.extend(found.iter().cloned());
        survey.not_found.extend(not_found);
        if seen.insert((found, written.len())) {
            let original = drawn(&english).written;
            for (name, language) in others.iter().chain([&longest]) {
                let misfits = misfits(&original, &drawn(language).written);
                (survey.misfits).extend(misfits.into_iter().map(|misfit| (*name, misfit)));
            }
        }
    });
    survey
});

/// Every message is padded to the most that `--check` lets through.
fn longest_language() -> Language {
    Language::new(template::messages().into_iter().map(|(english, message)| {
        if english == SAMPLE_FIGURE {
            return (english, "1 234,5".to_owned());
        }
        assert_eq!(message.check(&english), Ok(()), "{english}");
        let mut text = english.clone();
        for padding in [" non", "n", "."] {
            while message.check(&(text.clone() + padding)).is_ok() {
                text += padding;
                assert!(text.len() < 400, "`{english}` needs a `#. Room:` line");
            }
        }
        (english, text)
    }))
}

/// What is wrong with a picture's texts, and is not in English.
fn misfits(english: &[Written], translated: &[Written]) -> Vec<String> {
    let lacks = |all: &[Written], one: &Written| all.iter().all(|other| other.text != one.text);
    // A shorter word may leave room for one more key.
    let is_a_further_key = |one: &Written| {
        translated.len() > english.len()
            && lacks(english, one)
            && ["CTRL", "ALT"].contains(&&*one.text)
    };
    let translated = Vec::from_iter(
        translated
            .iter()
            .enumerate()
            .filter(|(_, one)| !is_a_further_key(one)),
    );
    if english.len() != translated.len() {
        let texts = Vec::from_iter(translated.iter().map(|(_, one)| &*one.text));
        return vec![format!("a key is squeezed out of {}", texts.join(" | "))];
    }
    let pairs = || english.iter().zip(&translated);
    let sticks_out = |one: &Written| one.overflows || SCREEN.union(one.extent) != SCREEN;
    let collide = |a: &Written, b: &Written| {
        let share_a_line = (a.extent.center().y - b.extent.center().y).abs() <= 2;
        share_a_line && !a.floats && !b.floats && a.extent.inset(-1).overlaps(b.extent)
    };
    let mut misfits = Vec::new();
    for (before, &(index, now)) in pairs() {
        if sticks_out(now) && !sticks_out(before) {
            misfits.push(format!("`{}` is too large for its place", now.text));
        }
        for (other_before, (_, other)) in pairs().take_while(|(_, other)| other.0 < index) {
            let is_in_sight = other.veiled_at.is_none_or(|count| count > index);
            if is_in_sight && collide(now, other) && !collide(before, other_before) {
                misfits.push(format!("`{}` runs into `{}`", now.text, other.text));
            }
        }
    }
    misfits
}

fn misfits_where(is_meant: impl Fn(&str) -> bool) -> Vec<String> {
    let misfits = SURVEY.misfits.iter().filter(|(name, _)| is_meant(name));
    misfits
        .map(|(name, misfit)| format!("{name}: {misfit}"))
        .collect()
}

#[test]
fn every_text_that_a_visitor_sees_is_in_the_template() {
    let has_a_word = |text: &&String| {
        (text.split(|c: char| !c.is_alphabetic())).any(|word| word.chars().count() > 1)
    };
    let missing = BTreeSet::from_iter(SURVEY.not_found.iter().filter(has_a_word).cloned());
    assert!(
        missing.is_empty(),
        "see docs/languages.md for how to add {missing:#?}"
    );
}

#[test]
fn every_message_in_the_template_is_seen() {
    let mut unseen = BTreeSet::from_iter(template::messages().into_keys());
    unseen.retain(|message| message != SAMPLE_FIGURE && !SURVEY.found.contains(message));
    assert_eq!(unseen, NONE, "remove these, or let tour.rs go past them");
}

#[test]
fn every_built_in_translation_fits_its_place_on_the_screen() {
    let misfits = misfits_where(|name| name != LONGEST);
    assert!(misfits.is_empty(), "{misfits:#?}");
}

#[test]
fn the_longest_translations_that_the_template_allows_fit_too() {
    let misfits = misfits_where(|name| name == LONGEST);
    assert!(misfits.is_empty(), "these have too much room: {misfits:#?}");
}

#[test]
fn a_text_that_outgrows_its_area_or_meets_its_neighbour_is_a_misfit() {
    let written = |word: &str| {
        let language = Language::new([("HOLD".to_owned(), word.to_owned())]);
        let draw = |canvas: &mut Canvas| {
            let canvas = &mut canvas.in_language(&language);
            canvas.label(Pen::small(WHITE), Rect::new(0, 0, 40, 5), "HOLD");
            canvas.text(Pen::small(WHITE), 28, 0, 7);
        };
        transcript::of(|| drop(Canvas::sketch(64, 8, draw))).written
    };
    let counts = ["HALTEN", "FESTHALTE", "ZWISCHENLAGER"]
        .map(|word| misfits(&written("HOLD"), &written(word)).len());
    assert_eq!(counts, [0, 1, 2]);
}

#[test]
fn a_built_in_language_has_every_message_and_would_pass_as_an_operators_file() {
    for (code, text) in &BUILT_IN[1..] {
        let language = checked(code, text).unwrap_or_else(|error| panic!("{error}"));
        assert_eq!(language.warnings, [""; 0]);
    }
}

fn from_file(bytes: &[u8]) -> Result<Language, String> {
    read("pl.po", &|_, _| Ok(bytes.to_vec()))
}

fn entry(english: &str, translation: &str) -> String {
    format!("msgid \"{english}\"\nmsgstr \"{translation}\"\n")
}

#[test]
fn a_printed_language_reads_back_however_it_was_saved() {
    let text = file_to_translate("de").unwrap();
    let from_notepad = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = Vec::from_iter(from_notepad.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [text.as_bytes(), from_notepad.as_bytes(), &utf16] {
        assert!(from_file(bytes).unwrap() == read("de", NO_FILES).unwrap());
    }
}

#[test]
fn what_is_untranslated_fuzzy_or_unknown_stays_english_and_is_counted() {
    let file = [
        entry("PLAY", "GRAJ"),
        entry("BACK", ""),
        format!("#, fuzzy\n{}", entry("MODE", "TRYB")),
        entry("Play!", "Graj!"),
    ];
    let language = from_file(file.join("\n").as_bytes()).unwrap();
    let texts = ["PLAY", "BACK", "MODE", "Play!"].map(|text| language.of(&text).to_string());
    assert_eq!(texts, ["GRAJ", "BACK", "MODE", "Play!"]);
    let [untranslated, unknown] = &language.warnings[..] else {
        panic!("{:?}", language.warnings);
    };
    let count = template::messages().len() - 1;
    assert!(
        untranslated.contains(&format!("stay English: {count},")),
        "{untranslated}"
    );
    assert!(
        unknown.ends_with("does not have: 1, such as \"Play!\""),
        "{unknown}"
    );
}

#[test]
fn a_refusal_names_the_file_the_message_and_the_cause() {
    let about = "Make a 512 tile as fast as you can.";
    for (english, translation, cause) in [
        (
            "WAVE {number}",
            "FALA {numer}",
            "the English has no {numer}",
        ),
        ("WAVE {number}", "FALA", "it leaves out {number}"),
        ("WAVE {number}", "FALA {number", "one of its braces"),
        ("PLAY", "遊ぶ", "the fonts of its place lack `遊` (U+904A)"),
        ("PLAY", "A\\nB", "the fonts of its place lack `\\n`"),
        ("HOLD", "PRZECHOWALNIA", "it is 55 pixels wide"),
        (about, &"Bardzo szybko. ".repeat(12), "it takes"),
        (about, &"o".repeat(30), "one of its words"),
        (SAMPLE_FIGURE, "1234", "only its two marks"),
    ] {
        let error = from_file(entry(english, translation).as_bytes())
            .err()
            .unwrap();
        let start = format!("pl.po: the translation of \"{english}\": {cause}");
        assert!(error.starts_with(&start), "{error}");
    }
}

#[test]
fn a_broken_file_is_refused_at_its_line() {
    for (rest, start) in [
        (&b"msgstr \"GRAJ"[..], "pl.po:2: a text must stand between"),
        (b"msgstr \"GRAJ\\\"", "pl.po:2: a text must stand between"),
        (b"msgstr GRAJ", "pl.po:2: a text must stand between"),
        (b"msgstr \"GR\"AJ\"", "pl.po:2: "),
        (b"\nGRAJ", "pl.po:3: "),
        (b"msgstr \"WR\xd3C\"", "pl.po:2: this is not UTF-8"),
        (
            b"msgstr[99999999999] \"\"",
            "pl.po:2: no message has plural",
        ),
        (
            b"msgstr \"A\"\nmsgid \"PLAY\"\nmsgstr \"B\"",
            "pl.po: the translation of \"PLAY\": it is in the file twice",
        ),
    ] {
        let error = from_file(&[b"msgid \"PLAY\"\n", rest].concat())
            .err()
            .unwrap();
        assert!(error.starts_with(start), "{error}");
    }
    assert!(
        from_file(b"")
            .err()
            .unwrap()
            .contains("none of the messages")
    );
}

proptest! {
    #[test]
    fn no_file_makes_the_reader_panic(
        file in r#"((msgid|msgstr|msgctxt|#[.,:@~|]?|) ?"?(PLAY|WAVE \{number\}|[é{}"\\x07 :\[]){0,4}"?[\r\n]){0,6}"#,
    ) {
        if let Ok(language) = from_file(file.as_bytes()) {
            prop_assert!(!language.of(&"WAVE 1").to_string().is_empty());
        }
    }
}
