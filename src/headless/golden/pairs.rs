//! Which actual image belongs to which expected one, in two files or two folders.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::review::{Golden, Options};
use super::walk::{files_below, name_of};
use crate::headless::{Error, files};

pub struct Pairs<'a> {
    expected: &'a Path,
    actual: &'a Path,
    pub are_folders: bool,
    /// The actual images, sorted, by their paths below their folder. A lone file goes by the name
    /// of the expected one.
    pub ids: Vec<PathBuf>,
    /// The expected images that have no actual one, sorted.
    pub orphans: Vec<PathBuf>,
}

impl<'a> Pairs<'a> {
    pub fn find(expected: &'a Path, actual: &'a Path, options: &Options) -> Result<Self, Error> {
        let mut pairs = Self {
            expected,
            actual,
            are_folders: are_folders(expected, actual, options)?,
            ids: Vec::new(),
            orphans: Vec::new(),
        };
        if !pairs.are_folders {
            (pairs.ids).push(expected.file_name().unwrap_or_default().into());
            return Ok(pairs);
        }
        pairs.ids = images_in(actual, options)?;
        if expected.exists() {
            pairs.orphans = images_in(expected, options)?;
            (pairs.orphans).retain(|id| pairs.ids.binary_search(id).is_err());
        }
        pairs.ensure_apart(&options.out)?;
        // More likely than that every image is obsolete, whatever makes them has failed.
        let would_delete_all = options.is_blessing() && options.bless_only.is_empty();
        if pairs.ids.is_empty() && (pairs.orphans.is_empty() || would_delete_all) {
            let nothing = format!("{}: found no PNG files", actual.display());
            return Err(Error::CheckFailed(nothing));
        }
        Ok(pairs)
    }

    pub fn golden(&self, id: &Path) -> Golden {
        Golden {
            name: name_of(id),
            path: self.place(self.expected, id),
            id: id.to_owned(),
        }
    }

    pub fn actual(&self, id: &Path) -> PathBuf {
        self.place(self.actual, id)
    }

    /// The image of this name, in which `.png` may be left out.
    pub fn named(&self, name: &str) -> Result<PathBuf, String> {
        let known = |id: PathBuf| {
            let mut lists = [&self.ids, &self.orphans].into_iter();
            lists.find_map(|ids| Some(ids[ids.binary_search(&id).ok()?].clone()))
        };
        let example = self.ids.iter().chain(&self.orphans).next();
        let example = example.map(|id| name_of(id)).unwrap_or_default();
        (known(name.into()).or_else(|| known(format!("{name}.png").into()))).ok_or_else(|| {
            format!("neither side has such an image; they are named like `{example}`")
        })
    }

    /// A link among the expected images could lead a blessing to an actual one.
    pub fn ensure_actual_is_spared(&self, id: &Path) -> Result<(), Error> {
        let (golden, actual) = (self.place(self.expected, id), files::real_path(self.actual));
        match files::real_path(&golden).starts_with(actual) {
            true => Err(Error::cannot("bless", &golden)(format!(
                "a link leads from it into {}",
                self.actual.display()
            ))),
            false => Ok(()),
        }
    }

    fn place(&self, side: &Path, id: &Path) -> PathBuf {
        match self.are_folders {
            true => side.join(id),
            false => side.to_owned(),
        }
    }

    /// Neither folder may hold the other, nor get pictures unless it holds the out folder.
    fn ensure_apart(&self, out: &Path) -> Result<(), Error> {
        let real_out = files::real_path(out);
        for (folder, other) in [(self.expected, self.actual), (self.actual, self.expected)] {
            let (real, real_other) = (files::real_path(folder), files::real_path(other));
            let gets_pictures = |way| self.ids.iter().any(|id| id.starts_with(way));
            let cause = if real != real_other && real.starts_with(real_other) {
                format!(
                    "it lies inside {}; give two separate folders",
                    other.display()
                )
            } else if real.strip_prefix(&real_out).is_ok_and(gets_pictures) {
                let out = out.display();
                format!("--out {out} would put pictures among its images; choose another folder")
            } else {
                continue;
            };
            return Err(Error::cannot("compare", folder)(cause));
        }
        Ok(())
    }
}

/// A first blessing makes `expected`.
fn are_folders(expected: &Path, actual: &Path, options: &Options) -> Result<bool, Error> {
    let found = fs::metadata(actual).map_err(Error::cannot("read", actual))?;
    let kind = |is_folder| if is_folder { "a folder" } else { "a file" };
    match fs::metadata(expected) {
        Ok(other) if other.is_dir() != found.is_dir() => Err(Error::BadInput(format!(
            "{} is {}, and {} is {}; give two files or two folders",
            expected.display(),
            kind(other.is_dir()),
            actual.display(),
            kind(found.is_dir()),
        ))),
        Err(error) if error.kind() != ErrorKind::NotFound => {
            Err(Error::cannot("read", expected)(error))
        }
        Err(error) if !options.is_blessing() => Err(Error::cannot("read", expected)(format!(
            "{error}; --bless would make it from {}",
            actual.display()
        ))),
        _ => Ok(found.is_dir()),
    }
}

fn images_in(folder: &Path, options: &Options) -> Result<Vec<PathBuf>, Error> {
    let mut ids = files_below(folder, "png", true)?;
    let (real, out) = (files::real_path(folder), files::real_path(&options.out));
    // A folder inside the out folder, such as the copies of a blessing, is meant as it is.
    if out != real && out.starts_with(real) {
        ids.retain(|id| !options.is_output(&folder.join(id)));
    }
    ids.sort_unstable();
    Ok(ids)
}
