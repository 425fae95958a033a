//! The files that a player asks for with a key. Each gets a free name, and a word on where it went.

use std::fs;
use std::path::Path;

use super::folder::{Folder, free_path};
use super::now;
use crate::console::Playback;
use crate::engine::{Filter, TICKS_PER_SECOND};
use crate::headless::export::Export;
use crate::headless::{Error, Frame, files};
use crate::playthrough::Playthrough;

const CLIP_TICKS: u32 = 15 * TICKS_PER_SECOND;
const CLIP_SCALE: u32 = 2;

pub fn screenshot(folder: &Folder, frame: &Frame) {
    add(folder, ["screenshots", "framecade", "png"], |path| {
        frame.save_png(path)
    });
}

pub fn scene(folder: &Folder, game: &Playthrough) {
    let name = ["scenes", game.setup().cartridge.id, "play"];
    add(folder, name, |path| {
        files::write(path, game.scene().to_string())
    });
}

pub fn replay(folder: &Folder, game: &Playthrough) {
    let name = ["replays", game.setup().cartridge.id, "play"];
    add(folder, name, |path| {
        files::write(path, game.replay().to_string())
    });
}

pub fn clip(folder: &Folder, game: &Playthrough) {
    let end = game.recording().ticks();
    let export = Export {
        playback: Playback::of_game(game),
        ticks: end.saturating_sub(CLIP_TICKS)..=end,
        scale: CLIP_SCALE,
        filter: Filter::Sharp,
    };
    let name = ["clips", game.setup().cartridge.id, "gif"];
    add(folder, name, |path| export.write(path, &|_| {}));
}

fn add(
    folder: &Folder,
    [subfolder, subject, extension]: [&str; 3],
    write: impl FnOnce(&Path) -> Result<(), Error>,
) {
    let place = folder.places.data.join(subfolder);
    let name = format!("{subject}-{}", now().strftime("%Y%m%d-%H%M%S"));
    let written = folder.lock().and_then(|_lock| {
        fs::create_dir_all(&place).map_err(Error::cannot("write", &place))?;
        let path = free_path(&place, &name, extension);
        write(&path).map(|()| format!("Saved {}", path.display()))
    });
    (folder.tell)(written.unwrap_or_else(|error| error.to_string()));
}
