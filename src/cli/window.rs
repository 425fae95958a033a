//! The flags of every command that opens a window.

use std::path::PathBuf;
use std::sync::Arc;

use clap::ValueEnum;

use super::output::Outcome;
use crate::console::{Policy, Start};
use crate::games::{Catalog, Program};
use crate::headless::Error;

#[cfg(not(feature = "window"))]
pub const LACKS_A_WINDOW: &str = "this build lacks the `window` feature";

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Window")]
pub struct Arguments {
    /// Screen pixels to one of the picture's [default: the largest that fits, up to 3 times the display's scaling]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=16))]
    scale: Option<u32>,
    /// Start in fullscreen
    #[arg(long)]
    fullscreen: bool,
    /// How frames get to the screen
    #[arg(long, value_enum, default_value_t = Renderer::Auto)]
    renderer: Renderer,
    /// Start without sound
    #[arg(long)]
    mute: bool,
    /// Keep the player's files here [default: the platform's usual folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Renderer {
    /// `pixels` on a real GPU, else `software`
    Auto,
    /// Through wgpu, even on an emulated GPU
    Pixels,
    /// Without any GPU
    Software,
}

/// What the window is opened for.
#[cfg_attr(not(feature = "window"), allow(dead_code, reason = "no window opens"))]
pub struct Session {
    pub catalog: Catalog,
    pub policy: Policy,
    pub start: Start,
    /// Where the last game's replay goes.
    pub record: Option<PathBuf>,
    pub guest: Option<Arc<dyn Program>>,
    /// Reads the policy again.
    pub reload: Option<Box<dyn Fn() -> Result<Policy, String> + Send>>,
}

impl Session {
    pub fn at_a_desktop(catalog: Catalog, start: Start) -> Self {
        Self {
            catalog,
            policy: Policy::desktop(catalog),
            start,
            record: None,
            guest: None,
            reload: None,
        }
    }
}

impl Arguments {
    #[cfg(feature = "window")]
    pub fn open(self, session: Session) -> Result<Outcome, Error> {
        use crate::host;
        let options = host::Options {
            scale: self.scale,
            fullscreen: self.fullscreen,
            renderer: match self.renderer {
                Renderer::Auto => host::Renderer::Auto,
                Renderer::Pixels => host::Renderer::Pixels,
                Renderer::Software => host::Renderer::Software,
            },
            mute: self.mute,
            data_dir: self.data_dir,
            record: session.record,
            guest: session.guest,
            reload: session.reload,
        };
        host::run(options, session.catalog, session.policy, session.start)
            .map(|()| Outcome::Success)
    }

    #[cfg(not(feature = "window"))]
    pub fn open(self, _: Session) -> Result<Outcome, Error> {
        Err(Error::no_window(LACKS_A_WINDOW))
    }
}
