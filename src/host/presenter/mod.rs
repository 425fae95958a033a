//! Getting a frame onto the screen: through `pixels` on a GPU, or through `softbuffer` without.
//! Both show the same bytes.

mod gpu;
mod software;

use std::error::Error;
use std::sync::Arc;

use winit::dpi::PhysicalSize;
use winit::window::Window;

use super::viewport::Viewport;
use super::warn;
use crate::engine::{FRAME_BYTES, Filter, Rotation};
use gpu::Gpu;
use software::Software;

type Fallible<T> = Result<T, Box<dyn Error>>;

/// What to show.
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    /// Paints a frame into the buffer that it is given.
    pub draw: &'a dyn Fn(&mut [u8]),
    pub filter: Filter,
    pub rotation: Rotation,
}

/// Room for the picture between its passes.
type Scratch = [Vec<u8>; 2];

impl Picture<'_> {
    /// Its place in a window, and its size in pixels of its own. The plain picture is the frame.
    fn layout(self, window: PhysicalSize<u32>) -> (Viewport, PhysicalSize<u32>) {
        let viewport = Viewport::within(window, self.rotation);
        let (columns, rows) = viewport.frame();
        let scale = match self.filter {
            Filter::Sharp => 1,
            _ => (viewport.width / columns).max(1),
        };
        (viewport, PhysicalSize::new(scale * columns, scale * rows))
    }

    /// Paints it into `out`, which has the size that [`layout`](Self::layout) gave.
    fn paint(self, [frame, upright]: &mut Scratch, out: &mut [u8]) {
        let scale = (out.len() / FRAME_BYTES).isqrt();
        let mut paint_upright = |out: &mut [u8]| match self.filter {
            Filter::Sharp => (self.draw)(out),
            filter => {
                frame.resize(FRAME_BYTES, 0);
                (self.draw)(frame);
                filter.enlarge(frame, scale, out);
            }
        };
        if self.rotation == Rotation::None {
            return paint_upright(out);
        }
        upright.resize(out.len(), 0);
        paint_upright(upright);
        self.rotation.turn(upright, scale, out);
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

    pub fn name(&self) -> &'static str {
        if self.gpu.is_some() {
            "pixels"
        } else {
            "software"
        }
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
