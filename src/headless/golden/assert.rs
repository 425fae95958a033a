//! Holding one frame to one golden image, from a Rust test.

use std::path::{Component, Path, PathBuf};

use super::DEFAULT_OUT;
use super::bless::Blessing;
use super::picture::{Mismatch, Pictures};
use super::report::Subject;
use crate::headless::{Error, Frame, files};

const BLESS_VARIABLE: &str = "FRAMECADE_BLESS";

/// Compares a frame with the PNG file at `golden`, pixel by pixel.
///
/// With `FRAMECADE_BLESS=1` in the environment, it writes a frame that differs to `golden`
/// instead, and keeps the old image under `target/golden/replaced`. Keep these images out of a
/// folder that [`Check`](crate::Check) looks after, where they could be taken for orphans.
///
/// ```
/// use framecade::{Frame, check_golden};
///
/// let path = std::env::temp_dir().join(format!("red-{}.png", std::process::id()));
/// let red = Frame::from_rgba(1, 1, [255, 0, 0, 255])?;
/// red.save_png(&path)?;
/// check_golden(&red, &path)?;
/// # std::fs::remove_file(path).unwrap();
/// # Ok::<(), framecade::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::CheckFailed`] says what differs, and where under `target/golden` the expected, actual
/// and diff images went. [`Error::BadInput`] is for a file that cannot be written, and for
/// blessing while `CI` is set.
pub fn check_golden(frame: &Frame, golden: impl AsRef<Path>) -> Result<(), Error> {
    let golden = golden.as_ref();
    let Some(mismatch) = Mismatch::of_frame(frame, golden) else {
        return Ok(());
    };
    // Only the plain parts of the path, so that the pictures stay inside their folder.
    let parts = files::folder_of(golden).components();
    let folder: PathBuf = parts
        .filter(|p| matches!(p, Component::Normal(_)))
        .collect();
    if std::env::var_os(BLESS_VARIABLE).is_some_and(|value| value == "1") {
        let name = folder.join(golden.file_name().unwrap_or_default());
        let blessing = Blessing::begin(DEFAULT_OUT.as_ref())?;
        return blessing.write(golden, &name, &mismatch.actual).map(drop);
    }
    let name = golden.file_stem().unwrap_or_default();
    let stem = Path::new(DEFAULT_OUT).join(folder).join(name);
    let pictures = Pictures { stem };
    pictures.write(&mismatch)?;
    Err(Error::CheckFailed(format!(
        "{}: {}{}\nIf the change is right, run again with {BLESS_VARIABLE}=1",
        golden.display(),
        Subject::Scenes.describe(&mismatch.difference),
        pictures.list(&mismatch.difference),
    )))
}

/// Like [`check_golden`], for use as an assertion.
///
/// ```no_run
/// let mut game = framecade::Game::new("invaders", "classic", 1)?;
/// game.press("fire", 90)?;
/// framecade::assert_golden(&game.frame(), "tests/golden/first-shots.png");
/// # Ok::<(), framecade::Error>(())
/// ```
///
/// # Panics
///
/// With the error's message, if there is one.
#[track_caller]
pub fn assert_golden(frame: &Frame, golden: impl AsRef<Path>) {
    if let Err(error) = check_golden(frame, golden) {
        panic!("{error}");
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::palette::{CYAN, FOR_COLOR_BLINDNESS, NAVY};
    use crate::engine::{Canvas, Rect, SCREEN, Sheet};

    /// No scene shows every pose and every glyph, so each sheet has a golden image of its own.
    #[test]
    fn every_sprite_and_every_hue_is_held_by_a_golden_image() {
        for file in std::fs::read_dir("sprites").unwrap() {
            let path = file.unwrap().path();
            let sheet = Sheet(std::fs::read_to_string(&path).unwrap().leak());
            let frame = Frame::of_screen(|frame| draw_sheet(sheet, &mut Canvas::new(frame)));
            let name = path.with_extension("png");
            assert_golden(&frame, Path::new("tests/golden").join(name));
        }
    }

    fn draw_sheet(sheet: Sheet, canvas: &mut Canvas) {
        canvas.clear(NAVY);
        let mut place = Rect::new(2, 2, 0, 0);
        for (name, _) in sheet.pictures() {
            let sprite = sheet.sprite(name, CYAN);
            if place.x + sprite.width > SCREEN.w {
                place = Rect::new(2, place.bottom() + 2, 0, 0);
            }
            canvas.blit(&sprite, place.x, place.y);
            (place.x, place.h) = (place.x + sprite.width + 2, place.h.max(sprite.height));
        }
        let ramps = FOR_COLOR_BLINDNESS
            .iter()
            .flat_map(|&(usual, other)| [usual, other]);
        for (index, color) in ramps.flat_map(|r| [r.light, r.base, r.dark]).enumerate() {
            canvas.fill(SCREEN.below(-12, 12).nth_column(index, 48, 0), color);
        }
    }
}
