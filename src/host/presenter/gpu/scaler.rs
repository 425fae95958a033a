//! The render pass, which stretches textures over parts of the window.
//!
//! The scaler of `pixels` is a pixel off when a margin is odd, and knows of only one texture.

use pixels::{Pixels, wgpu};

use crate::engine::Rect;

pub struct Scaler {
    pipeline: wgpu::RenderPipeline,
}

/// A texture, and the part of the window that it covers.
pub struct Layer {
    texture: wgpu::BindGroup,
    place: Rect,
}

impl Scaler {
    pub fn new(pixels: &Pixels) -> Self {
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
        Self { pipeline }
    }

    pub fn layer(&self, device: &wgpu::Device, texture: &wgpu::Texture, place: Rect) -> Layer {
        let view = texture.create_view(&Default::default());
        let texture = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &self.pipeline.get_bind_group_layout(0),
            entries: &[wgpu::BindGroupEntry {
                binding: 0,
                resource: wgpu::BindingResource::TextureView(&view),
            }],
        });
        Layer { texture, place }
    }

    /// What no layer covers is black.
    pub fn draw(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::TextureView,
        layers: &[Layer],
    ) {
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
        pass.set_pipeline(&self.pipeline);
        for Layer { texture, place } in layers {
            let [x, y, w, h] = [place.x, place.y, place.w, place.h].map(i32::cast_unsigned);
            pass.set_viewport(x as f32, y as f32, w as f32, h as f32, 0.0, 1.0);
            pass.set_scissor_rect(x, y, w, h);
            pass.set_bind_group(0, texture, &[]);
            pass.draw(0..3, 0..1);
        }
    }
}
