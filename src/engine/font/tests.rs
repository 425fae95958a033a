use std::collections::HashMap;

use super::*;
use crate::engine::palette::{GREY, NAVY, PEARL, SLATE, WHITE};
use crate::engine::{Canvas, FRAME_BYTES, Pen, SCREEN};

const TEXT_FACES: [Face; 3] = [Face::Small, Face::Body, Face::Bold];
const PUNCTUATION: &str = "‘’‚“”„‹›–—…€£¥¢₽₹₩₴₺₪₫₱₿";
const SENTENCES: [&str; 9] = [
    "¿Dónde está el pingüino? ¡Él soñó con 5 €!",
    "„Zwölf Boxkämpfer“ üben. Öl, Äpfel, Straße",
    "« À Noël, où est l’œuf ? Ça, c’est l’Été… »",
    "Zażółć gęślą jaźń. Łódź, Świnoujście, Żywiec",
    "Příliš žluťoučký kůň úpěl ďábelské ódy. Čas",
    "Pijamalı hasta yağız şoföre çabucak güvendi. İyi",
    "Ξεσκεπάζω την ψυχοφθόρα βδελυγμία. Έξοδος",
    "Съешь же ещё этих мягких французских булок",
    "Ґава їсть ґрунт, а Євген п’є чай — 50 ₴. Йод",
];

fn latin() -> String {
    let letters = ('A'..='Z').chain('a'..='z');
    (letters.chain('\u{a0}'..='\u{17f}').chain('Ș'..='ț')).collect()
}

fn greek() -> String {
    let letters = "ΆΈΉΊΌ".chars().chain('Ύ'..='Ρ').chain('Σ'..='ώ');
    letters.collect()
}

fn cyrillic() -> String {
    ('\u{400}'..='\u{45f}').chain(['Ґ', 'ґ']).collect()
}

fn repertoire() -> [String; 4] {
    [latin(), greek(), cyrillic(), PUNCTUATION.into()]
}

/// The columns of `text`, with the top of the headroom in the lowest bit.
fn picture(face: Face, text: &str) -> Vec<u32> {
    let glyphs = text.chars().map(|character| face.font().glyph(character));
    let columns = glyphs.flat_map(|glyph| &glyph.columns[..glyph.advance]);
    columns.map(|bits| bits.rotate_left(HEADROOM)).collect()
}

#[test]
fn the_body_face_has_all_of_printable_ascii() {
    assert!((' '..='~').all(|character| Face::Body.font().own(character).is_some()));
}

#[test]
fn the_digits_of_a_face_are_equally_wide() {
    for font in [Face::Small, Face::Body, Face::Bold, Face::Narrow].map(Face::font) {
        assert!(('1'..='9').all(|digit| font.glyph(digit).advance == font.glyph('0').advance));
    }
}

#[test]
fn every_text_face_draws_the_whole_repertoire() {
    for face in TEXT_FACES {
        let mut missing = repertoire().concat();
        missing.retain(|character| !face.can_draw(character));
        assert_eq!(missing, "", "{face:?}");
    }
}

#[test]
fn the_body_face_draws_no_small_letter_as_a_capital() {
    let mut missing = repertoire().concat();
    missing.retain(|character| Face::Body.font().own(character).is_none());
    assert_eq!(missing, "");
}

#[test]
fn the_basic_sheets_and_recipes_give_a_web_page_all_of_latin_1() {
    for face in TEXT_FACES {
        let font = Font::new::<false>(face);
        let missing = ('\u{a0}'..='ÿ').chain("€‘’“”„–—".chars());
        let missing: String = missing.filter(|&c| font.find(c).is_none()).collect();
        assert_eq!(missing, "", "{face:?}");
    }
}

#[test]
fn a_face_can_draw_exactly_what_it_does_not_show_as_a_question_mark() {
    for face in TEXT_FACES {
        let question_mark = picture(face, "?");
        for character in ('@'..='\u{2200}').chain(['日', 'ﬁ']) {
            let is_drawn = picture(face, &character.to_string()) != question_mark;
            assert_eq!(face.can_draw(character), is_drawn, "{face:?} {character}");
        }
        assert!(!face.can_draw('ﬁ'), "an F is not a ligature's capital");
    }
}

#[test]
fn the_letters_of_a_script_all_look_different() {
    for face in TEXT_FACES {
        for script in [latin(), greek(), cyrillic()] {
            let has_own_shape = |c: &char| c.is_uppercase() || face == Face::Body;
            let letters = script.chars().filter(|c| c.is_alphabetic());
            let mut seen = HashMap::new();
            // Icelandic Ð and Croatian Đ are alike in every typeface.
            for letter in letters.filter(has_own_shape).filter(|&c| c != 'Đ') {
                let twin = seen.insert(picture(face, &letter.to_string()), letter);
                assert_eq!(twin, None, "{face:?} {letter}");
            }
        }
        assert_ne!(picture(face, "Й"), picture(face, "A"), "{face:?}");
    }
}

#[test]
fn a_capital_keeps_its_shape_under_an_accent() {
    for face in TEXT_FACES {
        let letter_rows = ((1 << face.height()) - 1) << HEADROOM;
        let mut bare = picture(face, "ÉÑÖÅÇŠŻĘЙЁҐΫ");
        bare.iter_mut().for_each(|bits| *bits &= letter_rows);
        assert_eq!(bare, picture(face, "ENOACSZEИЕГΥ"), "{face:?}");
    }
}

#[test]
fn nothing_hangs_more_than_two_rows_below_the_line() {
    for face in TEXT_FACES {
        let rows = HEADROOM + face.height() as u32 + 2;
        let columns = picture(face, &repertoire().concat());
        assert!(columns.iter().all(|bits| bits >> rows == 0), "{face:?}");
    }
}

#[test]
fn a_face_of_capitals_follows_each_scripts_way_of_writing_them() {
    for face in [Face::Small, Face::Bold] {
        for (text, capitals) in [("ÿıſőй", "ŸISŐЙ"), ("καλός", "ΚΑΛΟΣ"), ("ΐϋ", "ΪΫ")]
        {
            assert_eq!(picture(face, text), picture(face, capitals), "{text}");
        }
    }
    assert_eq!(picture(Face::Bold, "Maße"), picture(Face::Bold, "MASSE"));
}

#[test]
fn a_recipe_names_a_letter_for_each_character() {
    for (_, characters, letters) in recipes::BASIC.iter().chain(recipes::EXTENDED) {
        let [made, used] = [characters, letters].map(|text| text.chars().count());
        assert_eq!(made, used, "{characters}");
    }
}

#[test]
fn enlarged_letters_keep_their_accents_and_tails() {
    const TOP: i32 = 20;
    let mut frame = vec![0; FRAME_BYTES];
    let pen = Pen::title(PEARL, 3).left_aligned();
    Canvas::new(&mut frame).text(pen, 2, TOP, "ÉÇ");
    let rows = (0..).zip(frame.chunks(FRAME_BYTES / SCREEN.h as usize));
    let painted = rows.filter(|(_, row)| row.iter().any(|&byte| byte != 0));
    let (outline, shadow) = (1, 2);
    let expected = TOP - 3 * 3 - outline..TOP + (7 + 2) * 3 + shadow + outline;
    assert!(painted.map(|(y, _)| y).eq(expected));
}

#[test]
fn drawing_accents_allocates_nothing() {
    let mut frame = vec![0; FRAME_BYTES];
    let pen = Pen::title(PEARL, 2);
    let mut draw = |text| Canvas::new(&mut frame).label(pen, SCREEN, text);
    draw("The first text reads the sheets");
    let allocations = allocation_counter::measure(|| SENTENCES.into_iter().for_each(draw));
    assert_eq!(allocations.count_total, 0);
}

fn draw_specimen(canvas: &mut Canvas, face: Face) {
    let mut y = 4;
    canvas.clear(NAVY);
    let mut set = |color, text: &str| {
        let pen = Pen::new(face, color);
        for line in pen.wrap(text, SCREEN.w - 4) {
            canvas.text(pen, 2, y, line);
            y += pen.height() + 5;
        }
    };
    let mut characters = repertoire().concat();
    characters.retain(|c| c > '\u{a0}' && face.font().own(c).is_some());
    set(GREY, &characters);
    SENTENCES.iter().for_each(|sentence| set(WHITE, sentence));
    assert!(y <= SCREEN.h + 3, "{face:?} runs off its specimen");
}

fn draw_titles(canvas: &mut Canvas) {
    let titles = [
        (3, "Año Åre Çà Öl"),
        (3, "Łódź Čížek Ğİ"),
        (3, "Йошкар Їжак Ґ"),
        (2, "Ψυχή Έξοδος Ωδή Ϊ"),
        (2, "„Größe“ Győr Țară 5 €"),
        (1, "Щедрый вечер · Ærø · Plzeň · Kůň · Rīga"),
    ];
    canvas.clear(SLATE);
    for (y, (scale, title)) in (14..).step_by(41).zip(titles) {
        canvas.text(Pen::title(PEARL, scale), SCREEN.w / 2, y, title);
    }
}

#[test]
fn each_face_and_the_titles_are_held_by_a_specimen() {
    let hold = |name: &str, draw: &dyn Fn(&mut Canvas)| {
        let frame = crate::Frame::of_screen(|frame| draw(&mut Canvas::new(frame)));
        crate::assert_golden(&frame, format!("tests/golden/fonts/{name}.png"));
    };
    for face in TEXT_FACES {
        let name = format!("{face:?}").to_lowercase();
        hold(&name, &|canvas| draw_specimen(canvas, face));
    }
    hold("titles", &draw_titles);
}
