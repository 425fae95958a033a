//! Which folder of scenes the screenshots folder mirrors.
//!
//! It is the enclosing `tests/scenes`, or else the nearest enclosing `scenes`. A tree without such a
//! name has its root wherever it was first blessed. The search stays within the project, which is
//! the nearest folder that also holds the screenshots, so a checkout's own place plays no part.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::headless::files::{plain_path, real_path};

pub const DEFAULT_SCENES: &str = "tests/scenes";
pub const SCENE_EXTENSION: &str = "play";
const ROOT_NAMES: [&str; 2] = [DEFAULT_SCENES, "scenes"];

/// A screenshots folder.
pub struct Mirror<'a> {
    path: PathBuf,
    /// Its folders that hold images, each of which is named after a scene.
    folders: BTreeSet<&'a Path>,
}

impl<'a> Mirror<'a> {
    /// The `images` are relative to `screenshots`.
    pub fn new(screenshots: &Path, images: &'a [PathBuf]) -> Self {
        let folders = images.iter().filter_map(|image| image.parent());
        Self {
            path: plain_path(screenshots),
            folders: folders.filter(|f| *f != Path::new("")).collect(),
        }
    }

    /// The root of the tree that `folder` is in, and the way from there to `folder`.
    pub fn locate(&self, folder: &Path) -> (PathBuf, PathBuf) {
        let (plain, real) = (plain_path(folder), real_path(folder));
        let named = |folder| Some((self.named_root(folder)?, folder));
        let (root, folder) = (named(&plain).or_else(|| named(&real)))
            .unwrap_or_else(|| (self.blessed_root(&real).unwrap_or(&real), &real));
        let way = folder.strip_prefix(root).expect("a root encloses its part");
        (root.to_owned(), way.to_owned())
    }

    /// Another tree with images here, below `way`, and one of its scenes that `root` lacks.
    pub fn other_tree(
        &self,
        root: &Path,
        way: &Path,
        scenes: &[&Path],
    ) -> Option<(PathBuf, &Path)> {
        let is_stray = |id: &&Path| id.starts_with(way) && !has_scene(root, id);
        let strays: Vec<_> = self.folders.iter().copied().filter(is_stray).collect();
        let beside = ROOT_NAMES.map(|name| self.path.with_file_name(name));
        let around = (self.enclosing(root))
            .filter(|folder| is_named_like_a_root(folder) || !is_named_like_a_root(root));
        let inside = (scenes.iter().flat_map(|id| id.ancestors().skip(1)))
            .filter(|folder| is_named_like_a_root(folder))
            .map(|folder| root.join(folder));
        let mut trees = (beside.into_iter().chain(around.map(Path::to_owned))).chain(inside);
        trees.find_map(|tree| {
            let id = strays.iter().find(|id| has_scene(&tree, id))?;
            Some((tree, *id))
        })
    }

    fn named_root<'f>(&self, folder: &'f Path) -> Option<&'f Path> {
        let called = |name| self.enclosing(folder).find(|root| root.ends_with(name));
        ROOT_NAMES.into_iter().find_map(called)
    }

    /// The root under which the scenes in `folder` have images, or if they are all new, others do.
    fn blessed_root<'f>(&self, folder: &'f Path) -> Option<&'f Path> {
        let up_to_the_project = self.enclosing(folder).count() + 1;
        let roots: Vec<_> = folder.ancestors().take(up_to_the_project).collect();
        let has_images = |root: &Path, part: &Path| {
            let is_in_part =
                |id: &Path| root.join(id).parent().is_some_and(|f| f.starts_with(part));
            (self.folders.iter()).any(|id| is_in_part(id) && has_scene(root, id))
        };
        // Outermost first, or `deep/one.play` would claim the images of `one.play`.
        let own = roots.iter().rfind(|root| has_images(root, folder));
        own.or_else(|| roots.iter().find(|root| has_images(root, root)))
            .copied()
    }

    /// `folder` and those around it, short of the project's own.
    fn enclosing<'f>(&self, folder: &'f Path) -> impl Iterator<Item = &'f Path> + use<'f> {
        // The screenshots folder may be a link that leads out of the project.
        let beside = real_path(self.path.parent().unwrap_or(&self.path));
        let screenshots = beside.join(self.path.file_name().unwrap_or_default());
        (folder.ancestors()).take_while(move |folder| !screenshots.starts_with(real_path(folder)))
    }
}

pub fn has_scene(root: &Path, id: &Path) -> bool {
    (root.join(id).with_added_extension(SCENE_EXTENSION)).is_file()
}

fn is_named_like_a_root(folder: &Path) -> bool {
    ROOT_NAMES.iter().any(|name| folder.ends_with(name))
}
