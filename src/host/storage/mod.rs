//! The player's files. They are written on a thread of their own, so that no frame waits for a disk.

mod bests;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use etcetera::BaseStrategy;

use super::warn;
use crate::console::Profile;
use crate::games::Feat;
use crate::headless::{Error, files};

type Job = Box<dyn FnOnce(&mut Folder) + Send>;

pub struct Storage {
    /// `None` only while it is being dropped.
    writer: Option<(mpsc::Sender<Job>, JoinHandle<()>)>,
}

/// The data folder, and the way to tell the player what happens there.
struct Folder {
    path: PathBuf,
    notify: Box<dyn Fn(String) + Send>,
    has_warned: bool,
}

impl Storage {
    /// Reads the profile from `folder`, or from the platform's usual place.
    pub fn open(
        folder: Option<PathBuf>,
        notify: impl Fn(String) + Send + 'static,
    ) -> (Self, Profile) {
        let mut folder = Folder {
            path: folder.unwrap_or_else(usual_folder),
            notify: Box::new(notify),
            has_warned: false,
        };
        let mut profile = Profile::default();
        match bests::load(&folder) {
            Ok(bests) => profile.bests = bests,
            Err(error) => folder.warn_once(&error),
        }
        let (sender, jobs) = mpsc::channel::<Job>();
        let thread = thread::spawn(move || jobs.iter().for_each(|job| job(&mut folder)));
        let writer = Some((sender, thread));
        (Self { writer }, profile)
    }

    pub fn save_bests(&self, bests: BTreeMap<String, Feat>) {
        self.enqueue(move |folder| {
            if let Err(error) = bests::save(folder, bests) {
                folder.warn_once(&error);
            }
        });
    }

    /// Writes a new file in a subfolder, under a name that is free, and says where it went.
    pub fn add(
        &self,
        subfolder: &'static str,
        name: String,
        extension: &'static str,
        contents: impl FnOnce() -> Vec<u8> + Send + 'static,
    ) {
        self.enqueue(move |folder| {
            let written = folder.lock().and_then(|_lock| {
                let path = free_path(&folder.path.join(subfolder), &name, extension);
                files::write_with_folders(&path, contents()).map(|()| path)
            });
            folder.tell(match written {
                Ok(path) => format!("Saved {}", path.display()),
                Err(error) => error.to_string(),
            });
        });
    }

    fn enqueue(&self, job: impl FnOnce(&mut Folder) + Send + 'static) {
        let sent = self
            .writer
            .as_ref()
            .map(|(jobs, _)| jobs.send(Box::new(job)));
        if sent.is_none_or(|result| result.is_err()) {
            warn("nothing more can be saved");
        }
    }
}

impl Drop for Storage {
    /// Waits for the files that are still to be written.
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.writer.take() {
            drop(jobs);
            // A panic there has been printed already.
            let _ = thread.join();
        }
    }
}

impl Folder {
    /// Keeps other running copies out of the folder until the result is dropped.
    fn lock(&self) -> Result<File, Error> {
        let file =
            fs::create_dir_all(&self.path).and_then(|()| File::create(self.path.join("lock")));
        let locked = file.and_then(|file| file.lock().map(|()| file));
        locked.map_err(Error::cannot("write", &self.path))
    }

    fn tell(&self, message: String) {
        warn(&message);
        (self.notify)(message);
    }

    fn warn_once(&mut self, error: &Error) {
        if !std::mem::replace(&mut self.has_warned, true) {
            self.tell(format!("Scores are not being saved. {error}"));
        }
    }

    /// Moves a file that cannot be understood out of the way, where it can still be mended.
    fn set_aside(&self, path: &Path, cause: &str) -> Result<(), Error> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let aside = free_path(files::folder_of(path), &name, "wrecked");
        fs::rename(path, &aside).map_err(Error::cannot("set aside", path))?;
        self.tell(format!(
            "{name} is damaged ({cause}). It is kept as {}",
            aside.display()
        ));
        Ok(())
    }
}

fn usual_folder() -> PathBuf {
    let base = etcetera::base_strategy::choose_native_strategy();
    let base = base.map_or_else(|_| PathBuf::from("."), |base| base.data_dir());
    base.join("framecade")
}

fn free_path(folder: &Path, name: &str, extension: &str) -> PathBuf {
    let numbered = (2..).map(|number| format!("{name}-{number}"));
    let names = [name.to_owned()].into_iter().chain(numbered);
    let mut paths = names.map(|name| folder.join(format!("{name}.{extension}")));
    paths
        .find(|path| !path.exists())
        .expect("the numbers never end")
}
