//! The characters that are made from others, and so need no picture of their own.
//!
//! Rows are followed in order. A face skips a character that it already has, and one whose parts
//! it lacks, so a face of capitals makes no small letters.

use Recipe::{Above, After, Before, Below, Same};

#[derive(Clone, Copy)]
pub enum Recipe {
    Same,
    /// With this mark of `font-marks.txt` over it.
    Above(&'static str),
    Below(&'static str),
    /// With this character on its left.
    After(char),
    /// With this character on its right.
    Before(char),
}

/// A recipe, the characters that it makes, and in the same order those that it makes them from.
pub type Row = (Recipe, &'static str, &'static str);

/// Latin-1, and the capitals of a Russian keyboard.
pub const BASIC: &[Row] = &[
    (Same, "АВЕКМНОРСТХ", "ABEKMHOPCTX"),
    (Above("grave"), "ÀÈÌÒÙàèìòù", "AEIOUaeıou"),
    (Above("acute"), "ÁÉÍÓÚÝáéíóúý", "AEIOUYaeıouy"),
    (Above("circumflex"), "ÂÊÎÔÛâêîôû", "AEIOUaeıou"),
    (Above("tilde"), "ÃÑÕãñõ", "ANOano"),
    (Above("diaeresis"), "ÄËÏÖÜŸЁäëïöüÿ", "AEIOUYEaeıouy"),
    (Above("ring"), "Åå", "Aa"),
    (Above("breve"), "Й", "И"),
    (Below("cedilla"), "Çç", "Cc"),
    (Before('S'), "ß", "S"),
    // Punctuation that a face has not drawn is a typewriter's.
    (Same, "‘’‚“”„", "'',\"\"\""),
    (Same, "\u{ad}‐‑–—\u{a0}\u{202f}", "-----  "),
];

pub const EXTENDED: &[Row] = &[
    // Latin.
    (Same, "Đĸ", "Ðκ"),
    (Above("acute"), "ĆĹŃŔŚŹćĺńŕśźģ", "CLNRSZclnrszg"),
    (Above("circumflex"), "ĈĜĤĴŜŴŶĉĝĥĵŝŵŷ", "CGHJSWYcghȷswy"),
    (Above("caron"), "ČĎĚŇŘŠŤŽčěňřšž", "CDENRSTZcenrsz"),
    (Above("breve"), "ĂĔĞĬŎŬăĕğĭŏŭ", "AEGIOUaegıou"),
    (Above("macron"), "ĀĒĪŌŪāēīōū", "AEIOUaeıou"),
    (Above("dot"), "ĊĖĠİŻċėġż", "CEGIZcegz"),
    (Above("tilde"), "ĨŨĩũ", "IUıu"),
    (Above("ring"), "Ůů", "Uu"),
    (Above("double-acute"), "ŐŰőű", "OUou"),
    (Below("cedilla"), "ŞŢşţ", "STst"),
    (Below("comma"), "ĢĶĻŅŖȘȚķļņŗșț", "GKLNRSTklnrst"),
    (Below("ogonek"), "ĄĘĮŲąęįų", "AEIUaeiu"),
    (Before('J'), "Ĳ", "I"),
    (Before('j'), "ĳ", "i"),
    (Before('\''), "ďĸ", "dK"),
    (After('\''), "ŉŉ", "nN"),
    // Greek and Cyrillic share some letters, and a sheet has them under either name.
    (Same, "ГПФΓΠΦ", "ΓΠΦГПФ"),
    // Greek.
    (Same, "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "ABEZHIKMNOPTYX"),
    (Same, "νο\u{37e}\u{387}", "vo;·"),
    (Above("diaeresis"), "ΪΫϊϋ", "ΙΥιυ"),
    (Above("acute"), "άέήίόύώΐΰ", "αεηιουωϊϋ"),
    (After('΄'), "ΆΈΉΊΌΎΏ", "ΑΕΗΙΟΥΩ"),
    // A word that is set in capitals loses its tonos.
    (Same, "άέήίόύώΐΰ", "ΑΕΗΙΟΥΩΪΫ"),
    // Cyrillic.
    (Same, "ЅІЇЈаеёкорсухѕіїјћ", "SIÏJaeëκopcyxsiïjħ"),
    (Above("grave"), "ЀЍѐѝ", "ЕИеи"),
    (Above("acute"), "ЃЌѓќ", "ГКгк"),
    (Above("breve"), "Ўйў", "Уиу"),
    (Above("upturn"), "Ґґ", "Гг"),
];
