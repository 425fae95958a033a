//! Getting a frame onto the screen: through `pixels` on a GPU, or through `softbuffer` without.
//! Both show the same bytes.

mod gpu;
mod software;

use std::error::Error;
use std::sync::Arc;

use winit::window::Window;

use super::warn;
use gpu::Gpu;
use software::Software;

type Fallible<T> = Result<T, Box<dyn Error>>;
/// Paints a frame into the buffer that it is given.
type Draw<'a> = &'a dyn Fn(&mut [u8]);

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

    pub fn present(&mut self, draw: Draw) -> Fallible<()> {
        let size = self.window.inner_size();
        if size.width == 0 || size.height == 0 {
            return Ok(());
        }
        // A lost surface gets one fresh start before the GPU is given up.
        for is_last_try in [false, true] {
            let Some(mut gpu) = self.gpu.take() else {
                break;
            };
            let Err(cause) = gpu.present(&self.window, size, draw) else {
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
        software.present(&self.window, size, draw)
    }
}

fn warn_of_fallback(cause: &impl std::fmt::Display) {
    warn(format_args!("drawing without the GPU: {cause}"));
}
