//! The presenter that uses `pixels`. Games draw straight into its frame.

mod layers;
mod scaler;
mod texture;

use std::sync::Arc;

use pixels::{Pixels, PixelsBuilder, SurfaceTexture, wgpu};
use winit::dpi::PhysicalSize;
use winit::window::Window;

use super::Picture;
use super::adapters::{self, Request};
use super::picture::FRAME;
use crate::host::fallible::{Fallible, without_panics};
use layers::Layers;
use scaler::Scaler;

pub struct Gpu {
    pub request: Request,
    pixels: Pixels<'static>,
    scaler: Scaler,
    surface_size: PhysicalSize<u32>,
    layers: Option<Layers>,
}

impl Gpu {
    /// On the first real GPU that can draw in the window.
    pub fn real(window: &Arc<Window>) -> Option<Self> {
        let is_real = |gpu: &Self| adapters::is_real(gpu.pixels.adapter().get_info().device_type);
        Request::for_real_gpus().find_map(|request| Self::new(window, request).ok().filter(is_real))
    }

    pub fn new(window: &Arc<Window>, request: Request) -> Fallible<Self> {
        without_panics(|| {
            let PhysicalSize { width, height } = window.inner_size();
            let surface_size = PhysicalSize::new(width.max(1), height.max(1));
            let surface =
                SurfaceTexture::new(surface_size.width, surface_size.height, Arc::clone(window));
            let mut pixels = PixelsBuilder::new(FRAME.width, FRAME.height, surface)
                .wgpu_backend(request.backends)
                .request_adapter_options(request.options())
                .build()?;
            // Mailbox neither tears nor queues frames up behind the screen's refresh.
            let modes = &pixels.context().surface_capabilities.present_modes;
            if modes.contains(&wgpu::PresentMode::Mailbox) {
                pixels.set_present_mode(wgpu::PresentMode::Mailbox);
            }
            Ok(Self {
                request,
                scaler: Scaler::new(&pixels),
                pixels,
                surface_size,
                layers: None,
            })
        })
    }

    pub fn frame_mut(&mut self) -> &mut [u8] {
        self.pixels.frame_mut()
    }

    pub fn present(
        &mut self,
        window: &Window,
        size: PhysicalSize<u32>,
        picture: &mut Picture,
    ) -> Fallible<()> {
        without_panics(|| {
            if self.surface_size != size {
                self.pixels.resize_surface(size.width, size.height)?;
                self.surface_size = size;
            }
            let layout = picture.layout(size);
            self.layers.take_if(|layers| layers.layout != layout);
            let layers = self.layers.get_or_insert_with(|| {
                // This GPU may have taken over since the frame was drawn.
                self.pixels.frame_mut().copy_from_slice(picture.frame());
                (picture.insets.iter_mut()).for_each(|inset| inset.is_new = true);
                Layers::new(layout, &self.pixels, &self.scaler)
            });
            layers.update(&self.pixels, picture.take_changes());
            layers.update_insets(&self.pixels, &mut picture.insets);
            let rendered = self.pixels.render_with(|encoder, target, _| {
                self.scaler.draw(encoder, target, &layers.all);
                window.pre_present_notify();
                Ok(())
            });
            use wgpu::SurfaceError::{Outdated, Timeout};
            match rendered {
                // The window is hidden, or has changed its size again: the next frame will do.
                Err(pixels::Error::Surface(Outdated | Timeout)) => window.request_redraw(),
                other => other?,
            }
            Ok(())
        })
    }
}
