//! Finding the scenes and the golden images, and which belongs to which.
//!
//! The screenshots folder mirrors the folder of scenes: the shot `quad` of
//! `ROOT/tetris/clears.play` is `SCREENSHOTS/tetris/clears/quad.png`, whichever part of the scenes
//! a run is given.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::headless::{Error, files};

pub const DEFAULT_SCENES: &str = "tests/scenes";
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
            true => files_below(screenshots, "png", false)?,
            false => Vec::new(),
        };
        let folder = folder.canonicalize().map_err(Error::cannot("read", path))?;
        let root = root_of(&folder, &images);
        let prefix = folder.strip_prefix(root).unwrap_or(&folder).to_owned();
        images.retain(|image| is_folder && image.starts_with(&prefix));

        let scene = |path: PathBuf, below: &Path| match below.file_stem() {
            Some(stem) if stem != "." && stem != ".." => {
                let id = prefix.join(below.with_file_name(stem));
                Ok(SceneFile { path, id })
            }
            _ => Err(Error::cannot("check", &path)("a scene needs a name")),
        };
        let scenes: Vec<_> = match is_folder {
            true => (files_below(path, SCENE_EXTENSION, true)?.iter())
                .map(|below| scene(path.join(below), below))
                .collect::<Result<_, _>>()?,
            false => vec![scene(
                path.into(),
                path.file_name().unwrap_or_default().as_ref(),
            )?],
        };
        // `tetris.play` beside the folder `tetris` keeps its images in that folder's mirror.
        if scene_at(&folder).exists() {
            images.retain(|image| image.parent() != Some(&prefix));
        }
        let mut ids = BTreeSet::new();
        if let Some(twin) = scenes.iter().find(|scene| !ids.insert(&scene.id)) {
            return Err(Error::cannot("check", &twin.path)(
                "another scene has the same name",
            ));
        }
        // Blessing would take the other tree's images for orphans.
        let ours = owned(root, &images);
        let mut others = other_trees(path, &scenes, screenshots).into_iter();
        if !scenes.is_empty()
            && let Some(other) = others.find(|other| owned(other, &images) > ours)
        {
            return Err(Error::cannot("check", path)(format!(
                "{} mirrors {}; check that, or choose another folder with --screenshots",
                screenshots.display(),
                other.display()
            )));
        }
        Ok(Self { scenes, images })
    }
}

/// The enclosing folder whose scenes own the most images. Of equals, it is the nearest that is
/// called `scenes`, or else `folder` itself.
fn root_of<'a>(folder: &'a Path, images: &[PathBuf]) -> &'a Path {
    let merit = |root: &&Path| Reverse((owned(root, images), root.ends_with(USUAL_ROOT_NAME)));
    folder.ancestors().min_by_key(merit).unwrap_or(folder)
}

/// Where else the images' scenes may be: beside the screenshots, or in a folder of that name below.
fn other_trees(path: &Path, scenes: &[SceneFile], screenshots: &Path) -> BTreeSet<PathBuf> {
    let below = (scenes.iter().flat_map(|scene| scene.path.ancestors()))
        .filter(|folder| folder.starts_with(path) && folder.ends_with(USUAL_ROOT_NAME));
    let usual = [DEFAULT_SCENES, USUAL_ROOT_NAME].map(|name| screenshots.with_file_name(name));
    below.map(Path::to_owned).chain(usual).collect()
}

/// How many of the images' folders mirror a scene below `root`.
fn owned(root: &Path, images: &[PathBuf]) -> usize {
    let owners: BTreeSet<&Path> = images.iter().filter_map(|image| image.parent()).collect();
    let exists = |owner: &&Path| scene_at(&root.join(owner)).exists();
    owners.into_iter().filter(exists).count()
}

fn scene_at(path_without_extension: &Path) -> PathBuf {
    path_without_extension.with_added_extension(SCENE_EXTENSION)
}

/// Sorted, relative to `folder`, and without hidden files, which editors leave around.
fn files_below(folder: &Path, extension: &str, follows_links: bool) -> Result<Vec<PathBuf>, Error> {
    let is_hidden = |name: &OsStr| name.as_encoded_bytes().starts_with(b".");
    let walk = WalkDir::new(folder)
        .follow_links(follows_links)
        .min_depth(1)
        .sort_by_file_name();
    let mut found = Vec::new();
    for entry in walk
        .into_iter()
        .filter_entry(|entry| !is_hidden(entry.file_name()))
    {
        let path = match entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) => entry.into_path(),
            // A link that leads nowhere counts as a file, and fails if it is read.
            Err(error) => match error
                .path()
                .filter(|path| path.is_symlink() && !path.exists())
            {
                Some(link) => link.to_owned(),
                None => return Err(Error::cannot("read", folder)(error)),
            },
        };
        let matches = (path.extension()).is_some_and(|own| own.eq_ignore_ascii_case(extension));
        if matches && !path.file_name().is_some_and(is_hidden) {
            found.extend(path.strip_prefix(folder).map(Path::to_owned));
        }
    }
    Ok(found)
}
