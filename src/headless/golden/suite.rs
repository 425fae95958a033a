//! Finding the scenes and the golden images, and which belongs to which.
//!
//! The screenshots folder mirrors the folder of scenes: the shot `quad` of
//! `ROOT/tetris/clears.play` is `SCREENSHOTS/tetris/clears/quad.png`, whichever part of the scenes
//! a run is given.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use super::root::{Mirror, SCENE_EXTENSION, has_scene};
use super::walk::files_below;
use crate::headless::{Error, files};

pub struct SceneFile {
    pub path: PathBuf,
    /// Its path below the root, without the extension.
    pub id: PathBuf,
}

pub struct Suite {
    /// Sorted by id.
    pub scenes: Vec<SceneFile>,
    /// The pictures that only these scenes can own, relative to the screenshots folder.
    /// Empty when the run was given only files.
    pub images: Vec<PathBuf>,
}

/// A folder that a run was given, or those of a folder's files that it was given.
struct Part<'a> {
    /// As it was given; of several files, the first.
    path: &'a Path,
    is_folder: bool,
    root: PathBuf,
    /// From the root to the folder.
    way: PathBuf,
    scenes: Vec<SceneFile>,
}

impl Suite {
    pub fn find(paths: &[PathBuf], screenshots: &Path, is_blessing: bool) -> Result<Self, Error> {
        let mut images = match screenshots.exists() {
            true => files_below(screenshots, "png", false)?,
            false => Vec::new(),
        };
        let mirror = Mirror::new(screenshots, &images);
        let parts = Part::all(paths, &mirror)?;
        let roots: HashSet<&Path> = parts.iter().map(|part| part.root.as_path()).collect();
        for part in &parts {
            part.ensure_mirrored(&mirror, screenshots, &roots, is_blessing)?;
        }
        let claims: Vec<_> = (parts.iter().filter(|part| part.is_folder))
            .map(|part| part.claim(screenshots, &roots))
            .collect();
        images.retain(|image| {
            image
                .parent()
                .is_some_and(|id| claims.iter().any(|c| c(id)))
        });
        drop(claims);

        let mut scenes: Vec<_> = parts.into_iter().flat_map(|part| part.scenes).collect();
        scenes.sort_by(|a, b| a.id.cmp(&b.id));
        scenes.dedup_by(|a, b| {
            a.id == b.id && files::real_path(&a.path) == files::real_path(&b.path)
        });
        if let Some([_, twin]) = scenes.array_windows().find(|[a, b]| a.id == b.id) {
            let cause = "another scene has the same name";
            return Err(Error::cannot("check", &twin.path)(cause));
        }
        Ok(Self { scenes, images })
    }
}

impl<'a> Part<'a> {
    fn all(paths: &'a [PathBuf], mirror: &Mirror) -> Result<Vec<Self>, Error> {
        let mut parts = BTreeMap::new();
        for path in paths {
            let found = std::fs::metadata(path).map_err(Error::cannot("read", path))?;
            let is_folder = found.is_dir();
            let folder = if is_folder {
                path
            } else {
                files::folder_of(path)
            };
            let part = parts.entry((folder, is_folder)).or_insert_with(|| {
                let ((root, way), scenes) = (mirror.locate(folder), Vec::new());
                Self {
                    path,
                    is_folder,
                    root,
                    way,
                    scenes,
                }
            });
            part.scenes.extend(scenes_at(path, is_folder, &part.way)?);
        }
        Ok(parts.into_values().collect())
    }

    /// A folder would take another tree's images for orphans, and a file those of a namesake.
    fn ensure_mirrored(
        &self,
        mirror: &Mirror,
        screenshots: &Path,
        roots: &HashSet<&Path>,
        is_blessing: bool,
    ) -> Result<(), Error> {
        let ids: Vec<_> = self.scenes.iter().map(|scene| scene.id.as_path()).collect();
        let Some((other, id)) = mirror.other_tree(&self.root, &self.way, &ids) else {
            return Ok(());
        };
        let is_at_risk = |id: &&Path| match self.is_folder {
            true => !roots.contains(other.as_path()) || has_scene(&other, id),
            false => is_blessing && has_scene(&other, id),
        };
        if !ids.iter().any(is_at_risk) {
            return Ok(());
        }
        let here = std::env::current_dir().unwrap_or_default();
        Err(Error::cannot("check", self.path)(format!(
            "{} mirrors {}; check that, or choose another folder with --screenshots\n\
             {} belongs to a scene there. If it is only left over, delete it.",
            screenshots.display(),
            other.strip_prefix(here).unwrap_or(&other).display(),
            screenshots.join(id).display(),
        )))
    }

    /// Whether the images of the scene `id` are this folder's, even if there is no such scene.
    fn claim(&self, screenshots: &Path, roots: &HashSet<&Path>) -> impl Fn(&Path) -> bool {
        let Self { root, way, .. } = self;
        // Beside the scenes themselves, a folder that no scene has is another part of the project.
        let is_shared = files::real_path(self.path).starts_with(files::real_path(screenshots));
        // `tetris.play` beside the folder `tetris` keeps its images in that folder's mirror.
        let is_way_taken = way == Path::new("") || has_scene(root, way);
        move |id| {
            let is_ours = match is_shared {
                true => self.scenes.iter().any(|scene| scene.id == id),
                false => id.starts_with(way) && !(id == way && is_way_taken),
            };
            is_ours
                && !roots
                    .iter()
                    .any(|other| other != root && has_scene(other, id))
        }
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
    match is_folder {
        true => (files_below(path, SCENE_EXTENSION, true)?.iter())
            .map(|below| scene(path.join(below), below))
            .collect(),
        false => {
            let name = path.file_name().unwrap_or_default();
            Ok(vec![scene(path.into(), name.as_ref())?])
        }
    }
}
