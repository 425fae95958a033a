//! A thread that opens the files that are dropped on the window, so that no frame waits for one.

use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::thread;

use super::event_loop::Message;
use crate::games::Catalog;
use crate::headless::dropped;

/// Of several that are dropped at once, it may skip all but the last.
pub fn listen(catalog: Catalog, send: impl Fn(Message) + Send + 'static) -> Sender<PathBuf> {
    let (sender, paths) = mpsc::channel::<PathBuf>();
    thread::spawn(move || {
        while let Ok(first) = paths.recv() {
            let path = paths.try_iter().last().unwrap_or(first);
            send(Message::Dropped(dropped::open(&path, catalog)));
        }
    });
    sender
}
