//! Changing golden images. Each old one is first copied into the out folder.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::headless::{Error, files};

/// In the out folder. It has a numbered folder for each blessing, so none undoes another's copies.
pub const REPLACED: &str = "replaced";

#[derive(Debug)]
pub struct Blessing {
    /// Where the old images go. It is made when the first one does.
    pub copies: PathBuf,
}

impl Blessing {
    /// Refused in CI, where it would pass every change unseen.
    pub fn begin(out: &Path) -> Result<Self, Error> {
        if std::env::var_os("CI").is_some_and(|value| !value.is_empty()) {
            return Err(Error::BadInput(
                "blessing is refused while `CI` is set; bless on your own machine and commit the images"
                    .to_owned(),
            ));
        }
        let replaced = out.join(REPLACED);
        let earlier = fs::read_dir(&replaced).into_iter().flatten().flatten();
        let numbers = earlier.filter_map(|entry| entry.file_name().to_str()?.parse::<u32>().ok());
        let number = u64::from(numbers.max().unwrap_or(0)) + 1;
        let copies = replaced.join(number.to_string());
        Ok(Self { copies })
    }

    /// Returns the copy of the old image, if there was one. It has the relative path `name`.
    pub fn write(&self, golden: &Path, name: &Path, png: &[u8]) -> Result<Option<PathBuf>, Error> {
        files::ensure_replaceable(golden)?;
        let copy = self.keep(golden, name)?;
        files::write_with_folders(golden, png)?;
        Ok(copy)
    }

    /// Deletes an image, and the folders in `screenshots` that this leaves empty. Returns its copy.
    pub fn delete(&self, screenshots: &Path, name: &Path) -> Result<Option<PathBuf>, Error> {
        let image = screenshots.join(name);
        let copy = self.keep(&image, name)?;
        fs::remove_file(&image).map_err(Error::cannot("delete", &image))?;
        for folder in image.ancestors().skip(1) {
            if folder == screenshots || fs::remove_dir(folder).is_err() {
                break;
            }
        }
        Ok(copy)
    }

    fn keep(&self, image: &Path, name: &Path) -> Result<Option<PathBuf>, Error> {
        let copy = self.copies.join(name);
        match fs::read(image) {
            Ok(bytes) => files::write_with_folders(&copy, bytes).map(|()| Some(copy)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(Error::cannot("keep a copy", image)(error)),
        }
    }
}
