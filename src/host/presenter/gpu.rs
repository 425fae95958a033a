//! The presenter that uses `pixels`. Games draw straight into its frame.
//!
//! Its own scaler is a pixel off when a border is odd, so a pass of ours sets the viewport.

use std::path::Path;
use std::sync::Arc;

use pixels::{Pixels, SurfaceTexture, wgpu};
use winit::dpi::PhysicalSize;
use winit::window::Window;

use super::Picture;
use super::rows::Rows;
use crate::engine::{Filter, Finish, Pixel};
use crate::host::fallible::{Fallible, without_panics};
use crate::host::viewport::{FRAME, Viewport};

pub struct Gpu {
    pixels: Pixels<'static>,
    pipeline: wgpu::RenderPipeline,
    bind_group: wgpu::BindGroup,
    surface_size: PhysicalSize<u32>,
    holds: Holds,
    band: Vec<Pixel>,
}

/// Which picture is in the frame of `pixels`.
enum Holds {
    Nothing,
    LastPresented,
    LastDrawn,
}

/// Loading the drivers only to find an emulated GPU costs 100 MB and a tenth of a second.
pub fn may_exist() -> bool {
    // The kernel's own drivers, NVIDIA's, Arm's, and that of Linux under Windows.
    const DEVICES: [&str; 4] = ["/dev/dri", "/dev/nvidiactl", "/dev/mali0", "/dev/dxg"];
    !cfg!(target_os = "linux") || DEVICES.iter().any(|device| Path::new(device).exists())
}

/// Each adapter in words, and whether it is a real GPU.
pub fn adapters() -> Fallible<Vec<(String, bool)>> {
    without_panics(|| {
        let instance = wgpu::Instance::new(&wgpu::InstanceDescriptor::from_env_or_default());
        let describe = |adapter: wgpu::Adapter| {
            let info = adapter.get_info();
            (
                format!("{} through {}", info.name, info.backend),
                is_real(&info),
            )
        };
        Ok(instance
            .enumerate_adapters(wgpu::Backends::all())
            .into_iter()
            .map(describe)
            .collect())
    })
}

fn is_real(adapter: &wgpu::AdapterInfo) -> bool {
    adapter.device_type != wgpu::DeviceType::Cpu
}

impl Gpu {
    pub fn new(window: &Arc<Window>) -> Fallible<Self> {
        without_panics(|| {
            let PhysicalSize { width, height } = window.inner_size();
            let surface_size = PhysicalSize::new(width.max(1), height.max(1));
            let surface =
                SurfaceTexture::new(surface_size.width, surface_size.height, Arc::clone(window));
            let mut pixels = Pixels::new(FRAME.width, FRAME.height, surface)?;
            // Mailbox neither tears nor queues frames up behind the screen's refresh.
            let modes = &pixels.context().surface_capabilities.present_modes;
            if modes.contains(&wgpu::PresentMode::Mailbox) {
                pixels.set_present_mode(wgpu::PresentMode::Mailbox);
            }
            let (pipeline, bind_group) = scaler(&pixels);
            Ok(Self {
                pixels,
                pipeline,
                bind_group,
                surface_size,
                holds: Holds::Nothing,
                band: Vec::new(),
            })
        })
    }

    pub fn is_real(&self) -> bool {
        is_real(&self.pixels.adapter().get_info())
    }

    /// The frame of `pixels`, if what is drawn there needs no further pass.
    pub fn lend_frame(&mut self, finish: Finish) -> Option<&mut [u8]> {
        let fits = finish == Finish::default() && self.texture_size() == FRAME;
        match self.holds {
            _ if fits => self.holds = Holds::LastDrawn,
            Holds::LastDrawn => self.holds = Holds::Nothing,
            Holds::Nothing | Holds::LastPresented => {}
        }
        fits.then(|| self.pixels.frame_mut())
    }

    fn texture_size(&self) -> PhysicalSize<u32> {
        let texture = self.pixels.texture();
        PhysicalSize::new(texture.width(), texture.height())
    }

    pub fn present(
        &mut self,
        window: &Window,
        size: PhysicalSize<u32>,
        picture: &mut Picture,
    ) -> Fallible<()> {
        without_panics(|| {
            let viewport = picture.viewport(size);
            self.fill_texture(picture, viewport)?;
            if self.surface_size != size {
                self.pixels.resize_surface(size.width, size.height)?;
                self.surface_size = size;
            }
            let rendered = self.pixels.render_with(|encoder, target, _| {
                self.scale(encoder, target, viewport);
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

    /// A filter works on the screen's own pixels. A sharp picture is left for the GPU to enlarge.
    fn fill_texture(&mut self, picture: &mut Picture, viewport: Viewport) -> Fallible<()> {
        let scale = match picture.finish().filter {
            Filter::Sharp => 1,
            _ => viewport.scale().max(1),
        };
        let (columns, rows) = viewport.frame();
        let size = PhysicalSize::new(scale * columns, scale * rows);
        if self.texture_size() != size {
            self.pixels.resize_buffer(size.width, size.height)?;
            (self.pipeline, self.bind_group) = scaler(&self.pixels);
            self.holds = Holds::Nothing;
        }
        let changed = picture.take_changes();
        let stale = match std::mem::replace(&mut self.holds, Holds::LastPresented) {
            Holds::Nothing => Rows::ALL,
            Holds::LastPresented => changed,
            Holds::LastDrawn => Rows::NONE,
        };
        let out = (
            self.pixels.frame_mut().as_chunks_mut().0,
            size.width as usize,
        );
        picture.paint(stale, scale as usize, out, &mut self.band);
        Ok(())
    }

    fn scale(&self, encoder: &mut wgpu::CommandEncoder, target: &wgpu::TextureView, at: Viewport) {
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: target,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations {
                    load: wgpu::LoadOp::Clear(wgpu::Color::BLACK),
                    store: wgpu::StoreOp::Store,
                },
            })],
            ..Default::default()
        });
        let [x, y, width, height] = [at.x, at.y, at.width, at.height].map(|n| n as f32);
        pass.set_viewport(x, y, width, height, 0.0, 1.0);
        pass.set_scissor_rect(at.x, at.y, at.width, at.height);
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.bind_group, &[]);
        pass.draw(0..3, 0..1);
    }
}

fn scaler(pixels: &Pixels) -> (wgpu::RenderPipeline, wgpu::BindGroup) {
    let device = pixels.device();
    let module = &device.create_shader_module(wgpu::include_wgsl!("scale.wgsl"));
    let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: None,
        layout: None,
        vertex: wgpu::VertexState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            buffers: &[],
        },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            targets: &[Some(pixels.render_texture_format().into())],
        }),
        primitive: Default::default(),
        depth_stencil: None,
        multisample: Default::default(),
        multiview: None,
        cache: None,
    });
    let frame = pixels.texture().create_view(&Default::default());
    let bind_group = device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout: &pipeline.get_bind_group_layout(0),
        entries: &[wgpu::BindGroupEntry {
            binding: 0,
            resource: wgpu::BindingResource::TextureView(&frame),
        }],
    });
    (pipeline, bind_group)
}
