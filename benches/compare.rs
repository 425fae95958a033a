//! All of `framecade compare` beside odiff, on equal and on differing pairs of two sizes:
//! `cargo bench --bench compare`. It needs what `benches/run` installs.

#[path = "support/odiff.rs"]
mod odiff;
#[path = "support/row.rs"]
mod row;

use std::fs;
use std::io::BufWriter;
use std::path::Path;
use std::process::Command;

use framecade::Game;
use image::RgbaImage;
use image::imageops::{self, FilterType};

/// Each size, and the number of pairs in its folders.
const SIZES: [((u32, u32), u64); 2] = [((320, 240), 100), ((1920, 1080), 4)];
const ROUNDS_OF_A_PAIR: usize = 21;
const ROUNDS_OF_A_FOLDER: usize = 5;

/// The folder of each kind of actual picture, and whether those equal the expected ones.
const KINDS: [(&str, bool); 3] = [("copied", true), ("re-encoded", true), ("differing", false)];

/// A game's screen. Enlarged, it has the many colours and soft edges of a modern one.
fn screen(seed: u64, ticks: u32, (width, height): (u32, u32)) -> RgbaImage {
    let mut game = Game::new("invaders", "classic", seed).unwrap();
    game.press("fire+left", ticks).unwrap();
    let frame = game.frame();
    let picture = RgbaImage::from_raw(frame.width(), frame.height(), frame.rgba().into());
    imageops::resize(&picture.unwrap(), width, height, FilterType::Triangle)
}

fn save(picture: &RgbaImage, path: &Path, filter: png::Filter) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let file = BufWriter::new(fs::File::create(path).unwrap());
    let mut encoder = png::Encoder::new(file, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_filter(filter);
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(picture).unwrap();
}

fn write_pairs(folder: &Path, size: (u32, u32), count: u64) {
    for seed in 0..count {
        let at = |kind: &str| folder.join(format!("{kind}/{seed}.png"));
        let (picture, later) = (screen(seed, 90, size), screen(seed, 120, size));
        save(&picture, &at("expected"), png::Filter::Adaptive);
        save(&picture, &at("copied"), png::Filter::Adaptive);
        save(&picture, &at("re-encoded"), png::Filter::Paeth);
        save(&later, &at("differing"), png::Filter::Adaptive);
    }
}

/// The program itself, without the script that npm puts before it.
fn time_odiff(folder: &Path, expected: &str, actual: &str, are_equal: bool) -> f64 {
    let mut platforms = fs::read_dir(odiff::modules().join("@odiff")).unwrap();
    let mut command = Command::new(platforms.next().unwrap().unwrap().path().join("odiff"));
    command.args([expected, actual, "diff.png", "--threshold", "0"]);
    odiff::time(command.current_dir(folder), if are_equal { 0 } else { 22 })
}

fn main() {
    for (size @ (width, height), count) in SIZES {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        write_pairs(folder, size, count);
        for (kind, is_equal) in KINDS {
            let compare = |expected: &str, actual: &str| {
                let mut command = Command::new(env!("CARGO_BIN_EXE_framecade"));
                command
                    .args(["compare", expected, actual])
                    .current_dir(folder);
                odiff::time(&mut command, if is_equal { 0 } else { 1 })
            };
            let (expected, actual) = ("expected/0.png", format!("{kind}/0.png"));
            let times = odiff::take_turns(
                ROUNDS_OF_A_PAIR,
                || compare(expected, &actual),
                || time_odiff(folder, expected, &actual, is_equal),
            );
            let work = format!("{width}x{height} {kind}");
            row::print(&work, "odiff's process", times, "ms", Some(1.0));

            let times = odiff::take_turns(
                ROUNDS_OF_A_FOLDER,
                || compare("expected", kind),
                || odiff::time_server(folder, "expected", kind, is_equal),
            );
            let work = format!("  a folder of {count}");
            row::print(&work, "odiff's server", times, "ms", Some(1.0));
        }
    }
}
