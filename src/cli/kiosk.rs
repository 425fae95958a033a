//! `framecade kiosk`

use std::path::PathBuf;

use super::output::{self, Outcome};
use super::window::{self, Session};
use crate::console::kiosk::{self, DEFAULTS};
use crate::console::{Policy, Start};
use crate::games::BUILT_IN;
use crate::headless::Error;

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
    #[command(flatten)]
    window: window::Arguments,
}

impl Arguments {
    pub fn execute(self) -> Result<Outcome, Error> {
        if self.print_config {
            return output::result(DEFAULTS.trim_end()).map(|()| Outcome::Success);
        }
        let read = |path: &PathBuf| std::fs::read(path).map_err(Error::cannot("read", path));
        let bytes = self
            .config
            .as_ref()
            .map(read)
            .transpose()?
            .unwrap_or_default();
        let path = self.config.unwrap_or_default();
        let policy = kiosk::parse(&bytes, BUILT_IN)
            .map_err(|error| Error::BadInput(format!("{}:{error}", path.display())))?;
        let clashes = kiosk::clashes(&policy, &bytes, BUILT_IN);
        for clash in clashes
            .iter()
            .chain(&kiosk::keys_taken_from_the_second_player(&policy, &bytes))
        {
            output::message(format_args!("{}:{clash}", path.display()));
        }
        if self.check && !clashes.is_empty() {
            return Ok(Outcome::BadInput);
        } else if self.check {
            let verdict = match path.as_os_str().is_empty() {
                true => "No --config was given, so the defaults apply. They are sound.",
                false => "The settings are sound.",
            };
            return output::result(verdict).map(|()| Outcome::Success);
        }
        output::message(way_out(&policy));
        self.window.open(Session {
            policy,
            ..Session::at_a_desktop(Start::Home)
        })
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
