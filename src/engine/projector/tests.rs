use super::*;
use crate::engine::{FRAME_BYTES, HEIGHT, Pixel, Rng, WIDTH};

const WHITE: Pixel = [255; 4];
const BLACK: Pixel = [0, 0, 0, 255];

fn frame(mut pixel: impl FnMut(usize, usize) -> Pixel) -> Vec<u8> {
    let pixels = (0..WIDTH * HEIGHT).map(|index| pixel(index % WIDTH, index / WIDTH));
    pixels.flatten().collect()
}

fn noise(rng: &mut Rng) -> Vec<u8> {
    frame(|_, _| (rng.next_u64() as u32 | 0xff00_0000).to_le_bytes())
}

fn upright(filter: Filter, size: (i32, i32), frame: &[u8]) -> Vec<Pixel> {
    Projector::new(filter, Rotation::None, size).project(frame)
}

/// The mean luminance from 0 to 1, by sRGB's own formulas.
fn mean_light(pixels: &[Pixel]) -> f64 {
    let lights: [f64; 256] = std::array::from_fn(|level| match level as f64 / 255.0 {
        dark @ ..0.04045 => dark / 12.92,
        level => ((level + 0.055) / 1.055).powf(2.4),
    });
    let luminance = |pixel: &Pixel| {
        let [red, green, blue, _] = pixel.map(|level| lights[usize::from(level)]);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    };
    pixels.iter().map(luminance).sum::<f64>() / pixels.len() as f64
}

#[test]
fn at_every_whole_scale_the_lowest_third_of_each_row_is_a_scanline() {
    let frame = noise(&mut Rng::new(1));
    for (scale, dark_lines) in [(2, 1), (3, 1), (4, 1), (5, 1), (6, 2)] {
        let size = ((WIDTH * scale) as i32, (HEIGHT * scale) as i32);
        for (index, &actual) in upright(Filter::Scanlines, size, &frame).iter().enumerate() {
            let (x, y) = (index % (WIDTH * scale), index / (WIDTH * scale));
            let source: Pixel = frame.as_chunks().0[y / scale * WIDTH + x / scale];
            match y % scale >= scale - dark_lines {
                true => assert_eq!(actual, source.as_scanline()),
                false => assert_eq!(actual, source),
            }
        }
    }
}

#[test]
fn a_fitted_line_has_the_same_light_wherever_it_lies_and_only_its_edges_blend() {
    let size @ (width, height) = (1067, 800);
    for at in (100..107).chain([0, HEIGHT - 1]) {
        let column = frame(|x, _| if x == at { WHITE } else { BLACK });
        let row = frame(|_, y| if y == at { WHITE } else { BLACK });
        for (frame, lines, length) in [(column, WIDTH, height), (row, HEIGHT, width)] {
            let picture = upright(Filter::Sharp, size, &frame);
            let share = mean_light(&picture) * lines as f64;
            assert!((share - 1.0).abs() < 0.005, "line {at} has {share}");
            let blended = picture
                .iter()
                .filter(|pixel| ![WHITE, BLACK].contains(pixel));
            assert!(blended.count() <= 2 * length as usize);
        }
    }
}

#[test]
fn fitted_scanlines_take_the_same_light_from_every_row() {
    let lights = [100, 101, 102, 103].map(|at| {
        let row = frame(|_, y| if y == at { WHITE } else { BLACK });
        mean_light(&upright(Filter::Scanlines, (1440, 1080), &row)) * HEIGHT as f64
    });
    let is_even = |light: &f64| (light - lights[0]).abs() < 0.005;
    assert!(lights[0] < 0.8 && lights.iter().all(is_even), "{lights:?}");
}

#[test]
fn the_crt_is_no_darker_than_the_plain_picture() {
    let flat = |pixel| frame(|_, _| pixel);
    let frames = [
        ("a night sky", flat([9, 10, 26, 255])),
        ("dusk", flat([30, 22, 48, 255])),
        ("grey", flat([128, 128, 128, 255])),
        ("paper", flat([240, 228, 200, 255])),
        ("noise", noise(&mut Rng::new(1))),
        (
            "white dots",
            frame(|x, y| [WHITE, BLACK][(x % 5 + y % 3).min(1)]),
        ),
    ];
    for (name, frame) in frames {
        let plain = mean_light(frame.as_chunks().0);
        for size in [(320, 240), (640, 480), (960, 720), (1440, 1080)] {
            let ratio = mean_light(&upright(Filter::Crt, size, &frame)) / plain;
            assert!((1.0..1.3).contains(&ratio), "{name} at {size:?}: {ratio}");
        }
    }
}

#[test]
fn white_loses_only_the_corners_that_the_curve_draws_in() {
    let picture = upright(Filter::Crt, (960, 720), &frame(|_, _| WHITE));
    let at = |x: usize, y: usize| picture[y * 960 + x];
    assert_eq!([at(0, 0), at(959, 719)], [BLACK; 2]);
    assert_eq!([at(480, 2), at(2, 360), at(480, 360)], [WHITE; 3]);
    let inside = 1.0 - (curve::ACROSS + curve::DOWN) / 3.0;
    assert!((mean_light(&picture) - inside).abs() < 0.005);
}

#[test]
fn a_bright_pixel_glows_on_the_crt_and_reaches_no_further_than_it_says() {
    for (x, y) in [(160, 120), (0, 0), (319, 239), (300, 9)] {
        let spot = frame(|column, row| [BLACK, WHITE][usize::from((column, row) == (x, y))]);
        let picture = (0..).zip(upright(Filter::Crt, (960, 720), &spot));
        let lit = picture.filter(|(_, pixel)| *pixel != BLACK);
        let lit = lit.map(|(index, _)| Rect::new(index % 960 / 3, index / 960 / 3, 1, 1));
        let bounds = lit.reduce(Rect::union).unwrap();
        let reach = Rect::new(x as i32, y as i32, 1, 1).inset(-Filter::Crt.reach());
        assert!(bounds.w > 3 && bounds.union(reach) == reach, "{bounds:?}");
    }
}

#[test]
fn a_turned_picture_is_the_upright_one_turned() {
    let frame = noise(&mut Rng::new(1));
    for filter in Filter::ALL {
        for (width, height) in [(640, 480), (667, 500)] {
            let mut expected = upright(filter, (width, height), &frame);
            for rotation in Rotation::ALL {
                let size @ (columns, rows) = rotation.size(width, height);
                let turned = Projector::<Pixel>::new(filter, rotation, size).project(&frame);
                assert!(turned == expected, "{filter:?} {rotation:?}");
                let clockwise = (0..columns).flat_map(|x| (0..rows).rev().map(move |y| (x, y)));
                expected = (clockwise.map(|(x, y)| turned[(y * columns + x) as usize])).collect();
            }
        }
    }
}

#[test]
fn painting_only_the_exposed_tiles_keeps_a_picture_whole() {
    let mut rng = Rng::new(1);
    for filter in Filter::ALL {
        let sizes = [(640, 480), (667, 500), (200, 150), (960, 720), (1440, 1080)];
        for ((width, height), rotation) in sizes.into_iter().zip(Rotation::ALL.into_iter().cycle())
        {
            let (size, stride) = (rotation.size(width, height), rotation.size(width, height).0);
            let new = || Projector::new(filter, rotation, size);
            let (mut projector, mut out) = (new(), vec![0_u32; (width * height) as usize]);
            let (mut frame, mut shown) = (noise(&mut rng), vec![0; FRAME_BYTES]);
            for _ in 0..4 {
                let changed = Tiles::copied(&frame, &mut shown);
                for area in projector.expose(&frame, changed).areas() {
                    let place = projector.place_of(area);
                    let out = &mut out[(place.y * stride + place.x) as usize..];
                    projector.paint(&frame, area, (out, stride as usize));
                }
                assert!(out == new().project(&frame), "{filter:?} at {size:?}");
                (0..150).for_each(|_| frame[rng.below(FRAME_BYTES)] ^= 0x80);
            }
        }
    }
}
