//! What the command line says about the window.

use std::path::PathBuf;
use std::sync::Arc;

use super::presenter::Renderer;
use crate::games::Program;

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
}
