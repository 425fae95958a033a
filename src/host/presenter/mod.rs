//! Getting a frame onto the screen: through `pixels` on a GPU, or through `softbuffer` without.
//! Both show the same bytes.

mod gpu;
mod picture;
mod rows;
mod software;

use std::sync::Arc;

use winit::dpi::PhysicalSize;
use winit::window::Window;

use super::fallible::Fallible;
use super::warn;
use crate::engine::{FRAME_BYTES, Finish};
use gpu::Gpu;
use picture::Picture;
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
    /// Where a frame is drawn when it cannot go straight into that of `pixels`.
    spare: Vec<u8>,
}

impl Presenter {
    pub fn new(window: &Arc<Window>, renderer: Renderer) -> Fallible<Self> {
        let gpu = match renderer {
            Renderer::Auto if !gpu::may_exist() => None,
            Renderer::Auto => Gpu::new(window).ok().filter(Gpu::is_real),
            Renderer::Pixels => Gpu::new(window).inspect_err(warn_of_fallback).ok(),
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

    pub fn size(&self) -> PhysicalSize<u32> {
        self.size
    }

    pub fn resize(&mut self, size: PhysicalSize<u32>) {
        self.size = size;
    }

    /// Lets `draw` paint the next frame. Returns whether that is worth presenting.
    pub fn draw(&mut self, finish: Finish, draw: impl FnOnce(&mut [u8])) -> bool {
        let direct = self.gpu.as_mut().and_then(|gpu| gpu.lend_frame(finish));
        let frame = direct.unwrap_or(&mut self.spare);
        draw(frame);
        self.picture.replace(frame, finish)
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
        software.present(&self.window, size, picture, is_whole)
    }
}

/// The adapters that there are, and the presenter that [`Renderer::Auto`] would take.
pub fn describe() -> Vec<String> {
    let adapters = gpu::adapters().unwrap_or_default();
    let has_a_gpu = gpu::may_exist() && adapters.iter().any(|&(_, is_real)| is_real);
    let verdict = if has_a_gpu {
        "`--renderer auto` takes pixels"
    } else {
        "no real GPU, so `--renderer auto` takes software"
    };
    let line = |(name, is_real)| if is_real { name } else { name + ", emulated" };
    adapters
        .into_iter()
        .map(line)
        .chain([verdict.to_owned()])
        .collect()
}

fn warn_of_fallback(cause: &impl std::fmt::Display) {
    warn(format_args!("drawing without the GPU: {cause}"));
}
