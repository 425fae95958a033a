//! Getting a frame onto the screen: through `pixels` on a GPU, or through `softbuffer` without.
//! Both show the same bytes.

mod gpu;
mod software;

use std::error::Error;
use std::sync::Arc;

use winit::window::Window;

use super::viewport::{FRAME, Viewport};
use super::warn;
use crate::engine::{FRAME_BYTES, Filter};
use gpu::Gpu;
use software::Software;

type Fallible<T> = Result<T, Box<dyn Error>>;

/// What to show.
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    /// Paints a frame into the buffer that it is given.
    pub draw: &'a dyn Fn(&mut [u8]),
    pub filter: Filter,
}

impl Picture<'_> {
    /// How many times the frame's size the filter makes it. The plain picture needs no pass.
    fn enlargement(self, viewport: Viewport) -> u32 {
        match self.filter {
            Filter::Sharp => 1,
            _ => (viewport.width / FRAME.width).max(1),
        }
    }

    /// Paints it into `out`, which is `enlargement` times the frame's size.
    fn paint(self, enlargement: u32, scratch: &mut Vec<u8>, out: &mut [u8]) {
        if self.filter == Filter::Sharp {
            return (self.draw)(out);
        }
        scratch.resize(FRAME_BYTES, 0);
        (self.draw)(scratch);
        self.filter.enlarge(scratch, enlargement as usize, out);
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Renderer {
    /// A real GPU if there is one. One that is emulated costs ten times what `Software` does.
    Auto,
    Pixels,
    Software,
}

pub struct Presenter {
    window: Arc<Window>,
    /// At most one is there at a time, since a window has one surface.
    gpu: Option<Gpu>,
    software: Option<Software>,
}

impl Presenter {
    pub fn new(window: &Arc<Window>, renderer: Renderer) -> Fallible<Self> {
        let gpu = match renderer {
            Renderer::Auto => Gpu::new(window).ok().filter(Gpu::is_real),
            Renderer::Pixels => Gpu::new(window).inspect_err(warn_of_fallback).ok(),
            Renderer::Software => None,
        };
        Ok(Self {
            window: Arc::clone(window),
            software: gpu.is_none().then(|| Software::new(window)).transpose()?,
            gpu,
        })
    }

    pub fn present(&mut self, picture: Picture) -> Fallible<()> {
        let size = self.window.inner_size();
        if size.width == 0 || size.height == 0 {
            return Ok(());
        }
        // A lost surface gets one fresh start before the GPU is given up.
        for is_last_try in [false, true] {
            let Some(mut gpu) = self.gpu.take() else {
                break;
            };
            let Err(cause) = gpu.present(&self.window, size, picture) else {
                self.gpu = Some(gpu);
                return Ok(());
            };
            drop(gpu);
            self.gpu = (!is_last_try)
                .then(|| Gpu::new(&self.window).ok())
                .flatten();
            if self.gpu.is_none() {
                warn_of_fallback(&cause);
            }
        }
        let software = match &mut self.software {
            Some(software) => software,
            none => none.insert(Software::new(&self.window)?),
        };
        software.present(&self.window, size, picture)
    }
}

fn warn_of_fallback(cause: &impl std::fmt::Display) {
    warn(format_args!("drawing without the GPU: {cause}"));
}
