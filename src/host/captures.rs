//! The files that a player asks for with a key. Each gets a free name, and a word on where it went.

use std::fs;
use std::path::Path;

use super::clock::now;
use super::writer::Writer;
use crate::games::Catalog;
use crate::headless::export::Export;
use crate::headless::{Error, Frame, files};
use crate::playthrough::Playthrough;
use crate::storage::Store;

pub fn screenshot(writer: &Writer, frame: Frame) {
    add(writer, ["screenshots", "framecade", "png"], move |path| {
        frame.save_png(path)
    });
}

pub fn scene(writer: &Writer, game: Playthrough) {
    let name = ["scenes", game.setup().cartridge.id, "play"];
    add(writer, name, move |path| {
        files::write(path, game.scene().to_string())
    });
}

pub fn replay(writer: &Writer, game: Playthrough) {
    let name = ["replays", game.setup().cartridge.id, "play"];
    add(writer, name, move |path| {
        files::write(path, game.replay().to_string())
    });
}

pub fn clip(writer: &Writer, game: Playthrough, catalog: Catalog) {
    let name = ["clips", game.setup().cartridge.id, "gif"];
    add(writer, name, move |path| {
        Export::clip(&game.replay().to_string(), catalog)?.write(path, &|_| {})
    });
}

fn add(
    writer: &Writer,
    [subfolder, subject, extension]: [&'static str; 3],
    write: impl FnOnce(&Path) -> Result<(), Error> + Send + 'static,
) {
    let stem = format!("{subfolder}/{subject}-{}", now().strftime("%Y%m%d-%H%M%S"));
    writer.enqueue(move |storage| {
        let folder = &storage.shelf.store;
        let place = folder.path(subfolder);
        let path = folder.path(&folder.free_name(&stem, extension));
        let written = (fs::create_dir_all(&place).map_err(Error::cannot("write", &place)))
            .and_then(|()| write(&path))
            .map(|()| format!("Saved {}", path.display()));
        (storage.shelf.messages).push(written.unwrap_or_else(|error| error.to_string()));
    });
}
