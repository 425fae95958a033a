//! Finding the scenes and the golden images, and which belongs to which.
//!
//! The screenshots folder mirrors the folder of scenes: the shot `quad` of
//! `ROOT/tetris/clears.play` is `SCREENSHOTS/tetris/clears/quad.png`, whichever part of the scenes
//! a run is given.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::root::{Mirror, SCENE_EXTENSION, has_scene};
use crate::headless::{Error, files};

pub struct SceneFile {
    pub path: PathBuf,
    /// Its path below the root, without the extension.
    pub id: PathBuf,
}

pub struct Suite {
    /// Sorted by path.
    pub scenes: Vec<SceneFile>,
    /// The pictures that only these scenes can own, relative to the screenshots folder.
    /// Empty when the run was given one file.
    pub images: Vec<PathBuf>,
}

impl Suite {
    pub fn find(path: &Path, screenshots: &Path, is_blessing: bool) -> Result<Self, Error> {
        let found = std::fs::metadata(path).map_err(Error::cannot("read", path))?;
        let is_folder = found.is_dir();
        let folder = if is_folder {
            path
        } else {
            files::folder_of(path)
        };
        let mut images = match screenshots.exists() {
            true => files_below(screenshots, "png", false)?,
            false => Vec::new(),
        };
        let mirror = Mirror::new(screenshots, &images);
        let (root, way) = mirror.locate(folder);
        let scenes = scenes_at(path, is_folder, &way)?;
        let ids: Vec<_> = scenes.iter().map(|scene| scene.id.as_path()).collect();

        // A folder would take the other tree's images for orphans, and a file those of a namesake.
        if let Some(first) = ids.first()
            && let Some((other, id)) = mirror.other_tree(&root, &way, &ids)
            && (is_folder || is_blessing && has_scene(&other, first))
        {
            let here = std::env::current_dir().unwrap_or_default();
            return Err(Error::cannot("check", path)(format!(
                "{} mirrors {}; check that, or choose another folder with --screenshots\n\
                 {} belongs to a scene there. If it is only left over, delete it.",
                screenshots.display(),
                other.strip_prefix(here).unwrap_or(&other).display(),
                screenshots.join(id).display(),
            )));
        }

        // Beside the scenes themselves, a folder that no scene has is another part of the project.
        let is_shared = files::real_path(folder).starts_with(files::real_path(screenshots));
        // `tetris.play` beside the folder `tetris` keeps its images in that folder's mirror.
        let is_way_taken = way == Path::new("") || has_scene(&root, &way);
        let is_ours = |id: &Path| match is_shared {
            true => ids.contains(&id),
            false => id.starts_with(&way) && !(id == way && is_way_taken),
        };
        images.retain(|image| is_folder && image.parent().is_some_and(is_ours));
        Ok(Self { scenes, images })
    }
}

/// The scenes of a file or a folder, which `way` leads to from the root.
fn scenes_at(path: &Path, is_folder: bool, way: &Path) -> Result<Vec<SceneFile>, Error> {
    let scene = |path: PathBuf, below: &Path| match below.file_stem() {
        Some(stem) if stem != "." && stem != ".." => {
            let id = way.join(below.with_file_name(stem));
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
    let mut ids = BTreeSet::new();
    if let Some(twin) = scenes.iter().find(|scene| !ids.insert(&scene.id)) {
        return Err(Error::cannot("check", &twin.path)(
            "another scene has the same name",
        ));
    }
    Ok(scenes)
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
        if files::has_extension(&path, extension) && !path.file_name().is_some_and(is_hidden) {
            found.extend(path.strip_prefix(folder).map(Path::to_owned));
        }
    }
    Ok(found)
}
