//! What the command line says about the window.

use std::path::PathBuf;
use std::sync::Arc;

use super::presenter::Renderer;
use crate::console::Policy;
use crate::games::Program;

/// Reads a kiosk's file again.
pub type Reload = Box<dyn Fn() -> Result<Policy, String> + Send>;

pub struct Options {
    /// Screen pixels to one of the frame's, or `None` to suit the monitor.
    pub scale: Option<u32>,
    pub fullscreen: bool,
    pub renderer: Renderer,
    pub mute: bool,
    pub data_dir: Option<PathBuf>,
    /// Where the last game's replay goes.
    pub record: Option<PathBuf>,
    pub guest: Option<Arc<dyn Program>>,
    pub reload: Option<Reload>,
}
