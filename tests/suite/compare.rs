//! `framecade compare` on two files: which pixels count, and which encodings and sizes it takes.

use framecade::{Compare, Error};
use image::{Rgba, RgbaImage};
use png::{BitDepth, ColorType};

use crate::check::{picture, retouch};
use crate::support::{Sandbox, assert_contains};

pub fn paint(sandbox: &Sandbox, name: &str, (width, height): (u32, u32), level: u8) {
    sandbox.write(name, "");
    let picture = RgbaImage::from_pixel(width, height, Rgba([level; 4]));
    (picture.save_with_format(sandbox.path(name), image::ImageFormat::Png)).unwrap();
}

/// `a.png` and `b.png`, 20x10 with every channel at 100, but for these changes to `b.png`.
fn pair(changes: &[((u32, u32), [u8; 4])]) -> Sandbox {
    let sandbox = Sandbox::new();
    paint(&sandbox, "a.png", (20, 10), 100);
    paint(&sandbox, "b.png", (20, 10), 100);
    retouch(&sandbox, "b.png", |picture| {
        for &(place, color) in changes {
            picture[place].0 = color;
        }
    });
    sandbox
}

/// A PNG file of 2x1 pixels. A palette has white and black.
fn encode(color: ColorType, depth: BitDepth, samples: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 2, 1);
    encoder.set_color(color);
    encoder.set_depth(depth);
    if color == ColorType::Indexed {
        encoder.set_palette(&[255, 255, 255, 0, 0, 0][..]);
    }
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(samples).unwrap();
    writer.finish().unwrap();
    bytes
}

/// An 8-bit grey PNG file with these rows, each after its filter byte, whatever its header says.
fn assemble((width, height): (u32, u32), is_interlaced: bool, rows: &[u8]) -> Vec<u8> {
    let mut info = png::Info::with_size(width, height);
    info.interlaced = is_interlaced;
    let mut bytes = Vec::new();
    let encoder = png::Encoder::with_info(&mut bytes, info).unwrap();
    let data = miniz_oxide::deflate::compress_to_vec_zlib(rows, 6);
    (encoder.write_header().unwrap())
        .write_chunk(png::chunk::IDAT, &data)
        .unwrap();
    bytes
}

#[test]
fn it_is_exact_unless_a_tolerance_covers_every_channel() {
    pair(&[]).run("compare a.png b.png", 0);
    for (channel, level) in [(0, 97), (1, 103), (2, 97), (3, 103)] {
        let mut color = [101; 4];
        color[channel] = level;
        let sandbox = pair(&[((19, 9), color), ((0, 0), [100, 100, 100, 99])]);
        let said = sandbox.run("compare a.png b.png", 1).stdout;
        assert_contains(&said, "a.png: 2 pixels changed, in the 20x10 box at 0,0");
        let said = sandbox.run("compare a.png b.png --tolerance 2", 1).stdout;
        assert_contains(&said, "1 pixel changed, in the 1x1 box at 19,9");
        sandbox.run("compare a.png b.png --tolerance 3", 0);
    }
}

#[test]
fn the_budget_counts_only_the_pixels_beyond_the_tolerance() {
    let sandbox = pair(&[((1, 1), [0; 4]), ((2, 2), [0; 4]), ((3, 3), [101; 4])]);
    for (flags, status) in [
        ("2", 1),
        ("3", 0),
        ("1 --tolerance 1", 1),
        ("2 --tolerance 1", 0),
    ] {
        sandbox.run(
            &format!("compare a.png b.png --max-diff-pixels {flags}"),
            status,
        );
    }
}

#[test]
fn a_mask_hides_its_rectangle_and_not_a_pixel_more() {
    let sandbox = pair(&[((5, 2), [0; 4]), ((7, 5), [0; 4])]);
    for (masks, status) in [
        ("5,2,3,4", 0),
        ("6,2,3,4", 1),
        ("5,3,3,4", 1),
        ("5,2,2,4", 1),
        ("5,2,3,3", 1),
        ("5,2,1,1 --mask 7,5,4294967295,4294967295", 0),
        ("20,0,5,5 --mask 0,10,5,5", 1),
    ] {
        sandbox.run(&format!("compare a.png b.png --mask {masks}"), status);
    }
}

#[test]
fn the_diff_shows_changes_in_magenta_and_masks_in_blue() {
    let sandbox = pair(&[((5, 2), [0; 4]), ((7, 5), [0; 4])]);
    sandbox.run("compare a.png b.png --mask 5,2,2,1 --out out", 1);
    let diff = picture(&sandbox, "out/a.diff.png");
    let places = |is_it: fn([u8; 4]) -> bool| {
        let found = diff.enumerate_pixels().filter(|(.., pixel)| is_it(pixel.0));
        found.map(|(x, y, _)| (x, y)).collect::<Vec<_>>()
    };
    assert_eq!(places(|color| color == [255, 0, 200, 255]), [(7, 5)]);
    assert_eq!(places(|[r, _, b, _]| b > r), [(5, 2), (6, 2)]);
    assert_eq!(sandbox.read("out/a.expected.png"), sandbox.read("a.png"));
    assert_eq!(sandbox.read("out/a.actual.png"), sandbox.read("b.png"));

    sandbox.run("compare a.png a.png --out out", 0);
    assert_eq!(sandbox.files("out"), ["report.html"]);
}

#[test]
fn no_allowance_covers_another_size() {
    let sandbox = pair(&[]);
    for (width, height) in [(10, 20), (21, 10), (20, 9)] {
        paint(&sandbox, "b.png", (width, height), 100);
        let flags = "--tolerance 255 --max-diff-pixels 999 --mask 0,0,99,99";
        assert_contains(
            &sandbox
                .run(&format!("compare a.png b.png {flags}"), 1)
                .stdout,
            &format!("size is 20x10, and the actual one's {width}x{height}"),
        );
    }
}

#[test]
fn black_beside_white_is_the_same_in_every_encoding() {
    use {BitDepth::*, ColorType::*};
    let rgba = [0, 0, 0, 255, 255, 255, 255, 255];
    let deep = |samples: &[u8]| samples.iter().flat_map(|&s| [s, s]).collect::<Vec<_>>();
    let sandbox = Sandbox::new();
    sandbox.write("same.png", encode(Rgba, Eight, &rgba));
    sandbox.write("black.png", encode(Grayscale, Sixteen, &[0; 4]));
    for png in [
        encode(Grayscale, One, &[0b0100_0000]),
        encode(Grayscale, Four, &[0x0f]),
        encode(Grayscale, Sixteen, &deep(&[0, 255])),
        encode(GrayscaleAlpha, Eight, &[0, 255, 255, 255]),
        encode(GrayscaleAlpha, Sixteen, &deep(&[0, 255, 255, 255])),
        encode(Indexed, Two, &[0b0100_0000]),
        encode(Rgb, Eight, &[0, 0, 0, 255, 255, 255]),
        encode(Rgb, Sixteen, &deep(&[0, 0, 0, 255, 255, 255])),
        encode(Rgba, Sixteen, &deep(&rgba)),
        assemble((2, 1), true, &[0, 0, 0, 255]),
    ] {
        sandbox.write("it.png", png);
        for files in ["same.png it.png", "it.png same.png", "it.png it.png"] {
            sandbox.run(&format!("compare {files}"), 0);
        }
        let said = sandbox.run("compare black.png it.png", 1).stdout;
        assert_contains(&said, "1 pixel changed, in the 1x1 box at 1,0");
    }
}

#[test]
fn sixteen_bits_count_between_two_such_files_and_are_rounded_beside_eight() {
    let sandbox = Sandbox::new();
    for (name, level) in [
        ("a", 2570_u16),
        ("near", 2569),
        ("next", 2827),
        ("far", 2828),
    ] {
        let samples = [level.to_be_bytes(); 2];
        let png = encode(
            ColorType::Grayscale,
            BitDepth::Sixteen,
            samples.as_flattened(),
        );
        sandbox.write(name, png);
    }
    sandbox.write(
        "ten",
        encode(ColorType::Grayscale, BitDepth::Eight, &[10, 10]),
    );
    for (arguments, status) in [
        ("a near", 1),
        ("ten near", 0),
        ("ten next", 1),
        ("a next --tolerance 1", 0),
        ("a far --tolerance 1", 1),
    ] {
        sandbox.run(&format!("compare {arguments}"), status);
    }
}

#[test]
fn a_color_counts_even_where_it_is_fully_transparent() {
    let sandbox = pair(&[((0, 0), [1, 2, 3, 0])]);
    retouch(&sandbox, "a.png", |picture| picture[(0, 0)].0 = [0; 4]);
    sandbox.run("compare a.png b.png", 1);
}

#[test]
fn two_copies_of_a_broken_file_do_not_pass() {
    let sandbox = pair(&[]);
    let png = sandbox.read("a.png");
    for (bytes, cause) in [
        (&png[..png.len() - 20], "cut short"),
        (&assemble((2, 2), false, &[0, 0, 0])[..], "damaged"),
        (b"version https://git-lfs.github.com/spec/v1", "LFS pointer"),
    ] {
        sandbox.write("a.png", bytes);
        sandbox.write("b.png", bytes);
        let said = sandbox.run("compare a.png b.png", 1).stdout;
        assert_contains(&said, "b.png: the actual image is unreadable: ");
        assert_contains(&said, cause);
    }
}

#[test]
fn an_image_past_the_limit_is_refused_from_its_header() {
    let sandbox = pair(&[]);
    for (width, height) in [
        (10_001, 10_000),
        (65_536, 1),
        (2_000_000_000, 2_000_000_000),
    ] {
        sandbox.write("huge.png", assemble((width, height), false, &[]));
        for files in ["a.png huge.png", "huge.png a.png --bless"] {
            assert_contains(
                &sandbox.run(&format!("compare {files}"), 2).stdout,
                &format!("huge.png: the image is too large: it is {width}x{height}, and the limit"),
            );
        }
    }
    sandbox.write("wide.png", assemble((65_535, 1), false, &[0; 65_536]));
    sandbox.run("compare wide.png wide.png", 0);
}

#[test]
fn a_wrong_flag_or_path_is_bad_usage_and_says_why() {
    let sandbox = pair(&[]);
    for (arguments, cause) in [
        ("a.png b.png --tolerance 256", "0..=255"),
        ("a.png b.png --mask 1,2,3", "left, top, width and height"),
        ("a.png b.png --mask 1,2,0,4", "the mask 1,2,0,4 is empty"),
        ("a.png c.png", "c.png: cannot read"),
        ("c.png a.png", "--bless would make it from a.png"),
        ("a.png .", "a.png is a file, and . is a folder"),
        ("a.png b.png --junit b.png", "will not replace"),
    ] {
        assert_contains(
            &sandbox.run(&format!("compare {arguments}"), 2).stderr,
            cause,
        );
    }
}

#[test]
fn an_input_is_never_taken_for_the_picture_of_an_earlier_failure() {
    let sandbox = pair(&[((0, 0), [0; 4])]);
    sandbox.run("compare a.png b.png --out .", 1);
    let said = sandbox.run("compare a.png a.actual.png --out .", 2).stderr;
    assert_contains(&said, "will not replace one of this command's inputs");
    assert_eq!(sandbox.read("a.actual.png"), sandbox.read("b.png"));
}

#[test]
fn the_library_has_each_allowance_and_the_same_report() {
    let sandbox = pair(&[((5, 2), [104; 4])]);
    let exact = Compare::new(sandbox.path("a.png"), sandbox.path("b.png"));
    let exact = exact.out(sandbox.path("out"));
    let report = exact.clone().junit(sandbox.path("it.xml")).run().unwrap();
    assert!(!report.passed());
    assert_contains(&report.to_string(), "1 image: 0 passed, 1 failed");
    assert_contains(&sandbox.text("it.xml"), "1 pixel changed");
    for lenient in [
        exact.clone().tolerance(4),
        exact.clone().max_diff_pixels(1),
        exact.clone().mask(5, 2, 1, 1),
    ] {
        assert!(lenient.run().unwrap().passed());
    }
    assert!(matches!(
        exact.mask(0, 0, 1, 0).run(),
        Err(Error::BadInput(_))
    ));
}
