//! Finds the event devices in a folder, each one once, as they come and go.

use std::collections::BTreeSet;
use std::fs::{self, DirEntry, File};
use std::io::{self, ErrorKind, Read};
use std::os::unix::fs::DirEntryExt;
use std::path::{Path, PathBuf};

use rustix::fs::inotify::{self, CreateFlags, WatchFlags};

/// Room for several of inotify's records, of which the longest takes 272.
const CHANGES_BYTES: usize = 4096;

pub struct Nodes {
    folder: PathBuf,
    changes: File,
    /// A device that is plugged in again may get its old name, but gets a new inode.
    opened: BTreeSet<(PathBuf, u64)>,
}

impl Nodes {
    pub fn new(folder: &Path) -> io::Result<Self> {
        let changes = File::from(inotify::init(CreateFlags::CLOEXEC)?);
        // The folder itself exists only while there is a device in it.
        inotify::add_watch(
            &changes,
            folder.parent().unwrap_or(folder),
            WatchFlags::CREATE,
        )?;
        Ok(Self {
            folder: folder.to_owned(),
            changes,
            opened: BTreeSet::new(),
        })
    }

    /// Opens the devices that no earlier call has. One that refuses is tried again next time.
    pub fn open_new<T>(&mut self, open: impl Fn(&Path) -> io::Result<T>) -> Vec<T> {
        // udev grants access a moment after a node appears, and that changes its attributes.
        let changes = WatchFlags::CREATE | WatchFlags::ATTRIB;
        let _ = inotify::add_watch(&self.changes, &self.folder, changes);

        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let present: BTreeSet<_> = (entries.filter(is_event_device))
            .map(|entry| (entry.path(), entry.ino()))
            .collect();
        self.opened.retain(|node| present.contains(node));
        let mut devices = Vec::new();
        for node in &present - &self.opened {
            if let Ok(device) = open(&node.0) {
                devices.push(device);
                self.opened.insert(node);
            }
        }
        devices
    }

    /// Sleeps until there may be something new to open.
    pub fn wait(&mut self) -> io::Result<()> {
        match self.changes.read(&mut [0; CHANGES_BYTES]) {
            Err(cause) if cause.kind() != ErrorKind::Interrupted => Err(cause),
            _ => Ok(()),
        }
    }
}

fn is_event_device(entry: &DirEntry) -> bool {
    entry.file_name().as_encoded_bytes().starts_with(b"event")
}

#[cfg(test)]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    use rustix::fs::{OFlags, fcntl_setfl};

    use super::*;

    /// Where these would sleep, `wait` fails instead.
    fn sleepless(folder: &Path) -> Nodes {
        let nodes = Nodes::new(folder).unwrap();
        fcntl_setfl(&nodes.changes, OFlags::NONBLOCK).unwrap();
        nodes
    }

    fn read_new(nodes: &mut Nodes) -> Vec<String> {
        nodes.open_new(|path| fs::read_to_string(path))
    }

    #[test]
    fn the_first_device_is_found_though_its_folder_was_missing() {
        let dev = tempfile::tempdir().unwrap();
        let folder = dev.path().join("input");
        let mut nodes = sleepless(&folder);
        assert!(read_new(&mut nodes).is_empty());
        assert!(nodes.wait().is_err());

        fs::create_dir(&folder).unwrap();
        fs::write(folder.join("event0"), "pad").unwrap();
        fs::write(folder.join("js0"), "the same pad").unwrap();
        nodes.wait().unwrap();
        assert_eq!(read_new(&mut nodes), ["pad"]);
        assert!(read_new(&mut nodes).is_empty());
        assert!(nodes.wait().is_err());
    }

    #[test]
    fn a_device_that_refused_is_opened_when_its_permissions_change() {
        let folder = tempfile::tempdir().unwrap();
        let node = folder.path().join("event0");
        fs::write(&node, "pad").unwrap();
        let mut nodes = sleepless(folder.path());
        nodes.open_new::<()>(|_| Err(ErrorKind::PermissionDenied.into()));

        fs::set_permissions(&node, fs::Permissions::from_mode(0o660)).unwrap();
        nodes.wait().unwrap();
        assert_eq!(read_new(&mut nodes), ["pad"]);
    }

    #[test]
    fn a_new_device_under_an_old_name_is_opened() {
        let folder = tempfile::tempdir().unwrap();
        let [node, next] = ["event0", "next"].map(|name| folder.path().join(name));
        fs::write(&node, "old").unwrap();
        fs::write(&next, "new").unwrap();
        let mut nodes = sleepless(folder.path());
        assert_eq!(read_new(&mut nodes), ["old"]);

        fs::rename(next, node).unwrap();
        assert_eq!(read_new(&mut nodes), ["new"]);
    }
}
