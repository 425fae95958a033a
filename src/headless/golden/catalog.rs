//! Finding the scenes and the golden images, and which belongs to which.
//!
//! The screenshots folder mirrors the folder of scenes: the shot `quad` of
//! `ROOT/tetris/clears.play` is `SCREENSHOTS/tetris/clears/quad.png`, whichever part of the scenes
//! a run is given.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::headless::{Error, files};

const SCENE_EXTENSION: &str = "play";
const USUAL_ROOT_NAME: &str = "scenes";

pub struct SceneFile {
    pub path: PathBuf,
    /// Its path below the root, without the extension.
    pub id: PathBuf,
}

pub struct Catalog {
    /// Sorted by path.
    pub scenes: Vec<SceneFile>,
    /// The golden images that only these scenes can own, relative to the screenshots folder.
    /// Empty when the run was given one file.
    pub images: Vec<PathBuf>,
}

impl Catalog {
    pub fn find(path: &Path, screenshots: &Path) -> Result<Self, Error> {
        let is_folder = std::fs::metadata(path)
            .map_err(Error::cannot("read", path))?
            .is_dir();
        let folder = if is_folder {
            path
        } else {
            files::folder_of(path)
        };
        let mut images = match screenshots.exists() {
            true => files_below(screenshots, "png")?,
            false => Vec::new(),
        };
        let prefix = way_from_root(folder, &images).map_err(Error::cannot("read", path))?;
        images.retain(|image| is_folder && image.starts_with(&prefix));

        let scene = |path: PathBuf, below: &Path| match below.file_stem() {
            Some(stem) if stem != "." && stem != ".." => {
                let id = prefix.join(below.with_file_name(stem));
                Ok(SceneFile { path, id })
            }
            _ => Err(Error::cannot("check", &path)("a scene needs a name")),
        };
        let scenes = match is_folder {
            true => (files_below(path, SCENE_EXTENSION)?.iter())
                .map(|below| scene(path.join(below), below))
                .collect::<Result<_, _>>()?,
            false => vec![scene(
                path.into(),
                path.file_name().unwrap_or_default().as_ref(),
            )?],
        };
        // `tetris.play` beside the folder `tetris` keeps its images in that folder's mirror.
        if folder.canonicalize().is_ok_and(|f| scene_at(&f).exists()) {
            images.retain(|image| image.parent() != Some(&prefix));
        }
        Ok(Self { scenes, images })
    }
}

/// The path from the root of the scenes to `folder`. The root is the nearest enclosing folder
/// called `scenes`; failing that, the one whose scenes own the most images; else `folder` itself.
fn way_from_root(folder: &Path, images: &[PathBuf]) -> std::io::Result<PathBuf> {
    let folder = folder.canonicalize()?;
    let owners: BTreeSet<&Path> = images.iter().filter_map(|image| image.parent()).collect();
    let owners_under = |root: &&Path| {
        let exists = |owner: &&&Path| scene_at(&root.join(owner)).exists();
        std::cmp::Reverse(owners.iter().filter(exists).count())
    };
    let root = (folder.ancestors().find(|f| f.ends_with(USUAL_ROOT_NAME)))
        .or_else(|| folder.ancestors().min_by_key(owners_under));
    let way = root.and_then(|root| folder.strip_prefix(root).ok());
    Ok(way.map(Path::to_owned).unwrap_or_default())
}

fn scene_at(path_without_extension: &Path) -> PathBuf {
    path_without_extension.with_added_extension(SCENE_EXTENSION)
}

/// Sorted, relative to `folder`, and without hidden files, which editors leave around.
fn files_below(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, Error> {
    let is_hidden = |entry: &DirEntry| entry.file_name().as_encoded_bytes().starts_with(b".");
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name();
    let mut found = Vec::new();
    for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry)) {
        let entry = entry.map_err(Error::cannot("read", folder))?;
        let path = entry.path();
        let matches = (path.extension()).is_some_and(|own| own.eq_ignore_ascii_case(extension));
        if matches && !entry.file_type().is_dir() {
            found.extend(path.strip_prefix(folder).map(Path::to_owned));
        }
    }
    Ok(found)
}
