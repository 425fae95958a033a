//! The flags of every command that opens a window.

use std::path::PathBuf;

use clap::ValueEnum;

use super::output::Outcome;
use crate::console::Console;
use crate::headless::Error;
use crate::storage::User;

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

impl Arguments {
    /// Runs the console in a window. `prepare` may open a screen other than the launcher.
    pub fn open(
        self,
        record: Option<PathBuf>,
        prepare: impl FnOnce(&mut Console),
    ) -> Result<Outcome, Error> {
        self.open_for(User::Player, record, prepare)
    }

    pub fn open_kiosk(self, prepare: impl FnOnce(&mut Console)) -> Result<Outcome, Error> {
        self.open_for(User::Kiosk, None, prepare)
    }

    #[cfg(feature = "window")]
    fn open_for(
        self,
        user: User,
        record: Option<PathBuf>,
        prepare: impl FnOnce(&mut Console),
    ) -> Result<Outcome, Error> {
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
            user,
            record,
        };
        host::run(options, prepare).map(|()| Outcome::Success)
    }

    #[cfg(not(feature = "window"))]
    fn open_for(
        self,
        _: User,
        _: Option<PathBuf>,
        _: impl FnOnce(&mut Console),
    ) -> Result<Outcome, Error> {
        Err(Error::no_window(LACKS_A_WINDOW))
    }
}
