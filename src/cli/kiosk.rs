//! `framecade kiosk`

use std::path::{Path, PathBuf};

use super::output::{self, Outcome};
use super::window::{self, Session};
use crate::console::kiosk;
use crate::console::{Policy, Start};
use crate::games::Catalog;
use crate::headless::{Error, files};

/// Run a locked, fullscreen cabinet
#[derive(clap::Args)]
#[command(after_help = "Examples:
  framecade kiosk
  framecade kiosk --print-config > kiosk.toml
  framecade kiosk --config kiosk.toml --check")]
#[command(mut_arg("scale", |flag| flag.hide(true)))]
#[command(mut_arg("fullscreen", |flag| flag.hide(true)))]
pub struct Arguments {
    /// The kiosk's settings; it works without
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Only see that the settings are sound
    #[arg(long)]
    check: bool,
    /// Only print the default settings, with comments
    #[arg(long, conflicts_with_all = ["check", "config"])]
    print_config: bool,
    /// Only print the visitors' texts as a .po file to translate, with a built-in language's words
    #[arg(long, value_name = "CODE", num_args = 0..=1, default_missing_value = "en")]
    #[arg(conflicts_with_all = ["check", "config", "print_config"])]
    print_language: Option<String>,
    #[command(flatten)]
    window: window::Arguments,
}

impl Arguments {
    pub fn execute(self, catalog: Catalog) -> Result<Outcome, Error> {
        if self.print_config {
            return output::result(kiosk::default_file(catalog).trim_end())
                .map(|()| Outcome::Success);
        }
        if let Some(code) = &self.print_language {
            let file = kiosk::language::file_to_translate(code).map_err(Error::BadInput)?;
            return output::result(file.trim_end()).map(|()| Outcome::Success);
        }
        let Settings { policy, clashes } = Settings::read(self.config.as_deref(), catalog)?;
        clashes.iter().for_each(output::message);
        if self.check && !clashes.is_empty() {
            return Ok(Outcome::BadInput);
        } else if self.check {
            let verdict = match self.config.is_none() {
                true => "No --config was given, so the defaults apply. They are sound.",
                false => "The settings are sound.",
            };
            return output::result(verdict).map(|()| Outcome::Success);
        }
        output::message(way_out(&policy));
        self.window.open(Session {
            policy,
            reload: Some(Box::new(move || {
                Settings::reread(self.config.as_deref(), catalog)
            })),
            ..Session::at_a_desktop(catalog, Start::Home)
        })
    }
}

struct Settings {
    policy: Policy,
    clashes: Vec<String>,
}

impl Settings {
    /// Prints the warnings.
    fn read(config: Option<&Path>, catalog: Catalog) -> Result<Self, Error> {
        let read = |path| std::fs::read(path).map_err(Error::cannot("read", path));
        let bytes = config.map(read).transpose()?.unwrap_or_default();
        let path = config.unwrap_or(Path::new(""));
        let located = |error| format!("{}:{error}", path.display());
        let policy = kiosk::parse(&bytes, catalog, &|name, most| read_beside(path, name, most))
            .map_err(|error| Error::BadInput(located(error)))?;
        let warnings = kiosk::warnings(&policy, &bytes).into_iter();
        warnings.map(located).for_each(output::message);
        policy.language.warnings.iter().for_each(output::message);
        let clashes = kiosk::clashes(&policy, &bytes, catalog).into_iter();
        Ok(Self {
            clashes: clashes.map(located).collect(),
            policy,
        })
    }

    /// A kiosk that is running has settings that work, so it takes none that `--check` refuses.
    fn reread(config: Option<&Path>, catalog: Catalog) -> Result<Policy, String> {
        let settings = Self::read(config, catalog).map_err(|error| error.to_string())?;
        match settings.clashes.is_empty() {
            true => Ok(settings.policy),
            false => Err(settings.clashes.join("\n")),
        }
    }
}

/// A file that the kiosk's file names.
fn read_beside(config: &Path, name: &str, most_bytes: u64) -> Result<Vec<u8>, String> {
    let path = files::folder_of(config).join(name);
    let cannot = |cause| format!("cannot read {}: {cause}", path.display());
    let facts = path.metadata().map_err(cannot)?;
    if !facts.is_file() {
        Err(format!("{} is not a file", path.display()))
    } else if facts.len() > most_bytes {
        let most = most_bytes / 1_000_000;
        Err(format!("{} is larger than {most} MB", path.display()))
    } else {
        std::fs::read(&path).map_err(cannot)
    }
}

fn way_out(policy: &Policy) -> String {
    let chords = policy.exit_chords.iter().map(|chord| {
        let names: Vec<_> = chord.iter().map(|key| key.name().to_uppercase()).collect();
        names.join("+")
    });
    match chords.collect::<Vec<_>>().join(" or ").as_str() {
        "" => "No key leaves this kiosk. Send SIGTERM to end it.".to_owned(),
        keys => format!("To leave the kiosk, hold {keys} for three seconds."),
    }
}
