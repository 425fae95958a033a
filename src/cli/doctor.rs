//! `framecade doctor`

use std::env::consts::{ARCH, OS};
use std::path::{Path, PathBuf};

use super::output::{self, Outcome};
use crate::games::Catalog;
use crate::headless::{Error, Folder, files};
use crate::storage::settings;

/// Say what display, adapter, sound and gamepads were found, and where files are kept
#[derive(clap::Args)]
#[command(after_help = "Examples:
  framecade doctor
  framecade doctor --data-dir /var/lib/framecade")]
pub struct Arguments {
    /// Look for the player's files here [default: the platform's usual folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl Arguments {
    /// Whatever is missing is a finding, not a failure.
    pub fn execute(self, catalog: Catalog) -> Result<Outcome, Error> {
        let folder = Folder::of(catalog, self.data_dir);
        let version = env!("CARGO_PKG_VERSION");
        let mut topics = vec![("Framecade", vec![format!("{version} for {OS} on {ARCH}")])];
        #[cfg(feature = "window")]
        topics.extend(crate::host::survey());
        #[cfg(not(feature = "window"))]
        topics.push((
            "Display",
            vec![format!("none: {}", super::window::LACKS_A_WINDOW)],
        ));
        topics.push((
            "Settings",
            vec![describe(&folder.path(settings::FILE_NAME), &folder.config)],
        ));
        topics.push(("Data", vec![describe(&folder.data, &folder.data)]));
        for (topic, lines) in topics {
            let text = if lines.is_empty() {
                "none".to_owned()
            } else {
                lines.join("\n")
            };
            let text = text.replace('\n', &format!("\n{:11}", ""));
            output::result(format_args!("{topic:<11}{text}"))?;
        }
        Ok(Outcome::Success)
    }
}

/// A path that is written by way of `folder`. It leaves nothing behind.
fn describe(path: &Path, folder: &Path) -> String {
    let nearest = folder.ancestors().find(|folder| folder.exists());
    let remark = match files::try_folder(nearest.unwrap_or(Path::new("."))) {
        Err(cause) => format!(" (cannot be written: {cause})"),
        Ok(()) if path.exists() => String::new(),
        Ok(()) => " (not there yet)".to_owned(),
    };
    format!("{}{remark}", path.display())
}
