//! Getting a frame onto the screen: through `pixels` on a GPU, or through `softbuffer` without.
//! Both show the same bytes.

mod adapters;
mod gpu;
mod inset;
mod painter;
mod picture;
mod software;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use winit::dpi::PhysicalSize;
use winit::window::Window;

use super::fallible::{Fallible, warn};
use crate::console::Console;
use crate::engine::{Canvas, FRAME_BYTES};
use crate::machine::ScreenPlan;
use adapters::Request;
pub use adapters::describe;
use gpu::Gpu;
pub use picture::FRAME;
use picture::{Picture, Style};
use software::Software;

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
    /// Asking the window for it can cost a round trip to the display server.
    size: PhysicalSize<u32>,
    picture: Picture,
    /// Where a frame is drawn when there is no GPU.
    spare: Vec<u8>,
}

impl Presenter {
    pub fn new(window: &Arc<Window>, renderer: Renderer) -> Fallible<Self> {
        let gpu = match renderer {
            Renderer::Auto if !adapters::gpu_may_exist() => None,
            Renderer::Auto => Gpu::real(window),
            Renderer::Pixels => Gpu::real(window).or_else(|| {
                let emulated = Gpu::new(window, Request::for_any());
                emulated.inspect_err(warn_of_fallback).ok()
            }),
            Renderer::Software => None,
        };
        Ok(Self {
            window: Arc::clone(window),
            software: gpu.is_none().then(|| Software::new(window)).transpose()?,
            gpu,
            size: window.inner_size(),
            picture: Picture::new(),
            spare: vec![0; FRAME_BYTES],
        })
    }

    pub fn name(&self) -> &'static str {
        if self.gpu.is_some() {
            "pixels"
        } else {
            "software"
        }
    }

    /// Where things lie in the latest frame.
    pub fn plan(&self) -> ScreenPlan {
        self.picture.layout(self.size).plan
    }

    pub fn resize(&mut self, size: PhysicalSize<u32>) {
        self.size = size;
    }

    /// Draws the next frame. Returns whether that is worth presenting.
    pub fn draw(&mut self, console: &Console) -> bool {
        let frame = (self.gpu.as_mut()).map_or(&mut self.spare[..], Gpu::frame_mut);
        console.draw(&mut Canvas::new(frame));
        let frame_has_changed = self.picture.replace(frame, Style::of(console));
        let insets_have_changed = self.picture.draw_insets(self.size, console);
        frame_has_changed || insets_have_changed
    }

    /// Shows the latest frame. `is_whole` is for when the screen may have lost the one before.
    pub fn present(&mut self, is_whole: bool) -> Fallible<()> {
        let size = self.size;
        if size.width == 0 || size.height == 0 {
            return Ok(());
        }
        let picture = &mut self.picture;
        // A lost surface gets one fresh start before the GPU is given up.
        for is_last_try in [false, true] {
            let Some(mut gpu) = self.gpu.take() else {
                break;
            };
            let Err(cause) = gpu.present(&self.window, size, picture) else {
                self.gpu = Some(gpu);
                return Ok(());
            };
            let request = gpu.request;
            drop(gpu);
            if !is_last_try {
                self.gpu = Gpu::new(&self.window, request).ok();
            }
            if self.gpu.is_none() {
                warn_of_fallback(&cause);
            }
        }
        let software = match &mut self.software {
            Some(software) => software,
            none => none.insert(Software::new(&self.window)?),
        };
        software.present(&self.window, size, picture, is_whole)
    }
}

fn warn_of_fallback(cause: &impl std::fmt::Display) {
    warn(format_args!("drawing without the GPU: {cause}"));
}
