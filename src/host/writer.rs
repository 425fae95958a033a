//! A thread that writes the player's files, so that no frame waits for a disk.

use std::fs;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use walkdir::WalkDir;

use crate::console::Change;
use crate::games::Catalog;
use crate::headless::{Folder, files};
use crate::machine::Saver;
use crate::storage::{Storage, Store, settings};

/// How soon a write that failed is tried again.
const RETRY: Duration = Duration::from_secs(5);

type Job = Box<dyn FnOnce(&mut Storage<Folder>) + Send>;

pub struct Writer {
    /// `None` once it has finished.
    thread: Option<(mpsc::Sender<Job>, JoinHandle<()>)>,
}

impl Writer {
    /// `tell` gets the messages for the player, on the writer's thread.
    pub fn start(storage: Storage<Folder>, tell: impl Fn(String) + Send + 'static) -> Self {
        let (sender, jobs) = mpsc::channel::<Job>();
        let thread = thread::spawn(move || work(storage, &jobs, tell));
        let thread = Some((sender, thread));
        Self { thread }
    }

    pub fn enqueue(&self, job: impl FnOnce(&mut Storage<Folder>) + Send + 'static) {
        if let Some((jobs, _)) = &self.thread {
            // The thread is gone only after a panic, which has been printed.
            let _ = jobs.send(Box::new(job));
        }
    }

    /// Waits for the files that are still to be written.
    pub fn finish(&mut self) {
        if let Some((jobs, thread)) = self.thread.take() {
            drop(jobs);
            let _ = thread.join();
        }
    }

    /// Clears up after a program that was killed while it wrote, and gives a player who may have
    /// settings a file to edit.
    pub fn tidy_up(&self, has_settings: bool) {
        self.enqueue(move |storage| {
            if let Err(error) = tidy_up(
                &mut storage.shelf.store,
                has_settings.then_some(storage.shelf.catalog),
            ) {
                storage.shelf.note_failure(&error);
            }
        });
    }
}

fn work(mut storage: Storage<Folder>, jobs: &Receiver<Job>, tell: impl Fn(String)) {
    let mut patience = Duration::MAX;
    loop {
        let first = jobs.recv_timeout(patience);
        let is_the_end = matches!(first, Err(RecvTimeoutError::Disconnected));
        for job in first.into_iter().chain(jobs.try_iter()) {
            job(&mut storage);
        }
        patience = if storage.flush() {
            Duration::MAX
        } else {
            RETRY
        };
        storage.take_messages().into_iter().for_each(&tell);
        if is_the_end {
            return;
        }
    }
}

fn tidy_up(folder: &mut Folder, settings_of: Option<Catalog>) -> Result<(), String> {
    let _lock = folder.lock()?;
    remove_drafts(folder);
    match settings_of.filter(|_| !folder.path(settings::FILE_NAME).exists()) {
        Some(catalog) => folder.write(settings::FILE_NAME, settings::defaults(catalog).as_bytes()),
        None => Ok(()),
    }
}

impl Saver for Writer {
    fn save(&mut self, change: Change) -> Vec<String> {
        self.enqueue(|storage| storage.queue(change));
        Vec::new()
    }
}

fn remove_drafts(folder: &Folder) {
    let walks = [&folder.data, &folder.config].map(|place| WalkDir::new(place).max_depth(3));
    for entry in walks.into_iter().flatten().flatten() {
        if (entry.file_name().to_string_lossy()).starts_with(files::DRAFT_PREFIX) {
            let _ = fs::remove_file(entry.path());
        }
    }
}
