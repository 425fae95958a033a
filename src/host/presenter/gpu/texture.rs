//! A texture whose parts can be replaced. `pixels` sends all of its own for every frame, which is
//! too much for one as large as the screen.

use pixels::Pixels;
use pixels::wgpu::util::{BufferInitDescriptor, DeviceExt};
use pixels::wgpu::{self, TextureUsages};

use crate::engine::{Pixel, Rect};

const PIXEL_BYTES: usize = size_of::<Pixel>();
/// The lines that a GPU copies begin at multiples of this many pixels.
const ALIGNMENT: usize = wgpu::COPY_BYTES_PER_ROW_ALIGNMENT as usize / PIXEL_BYTES;

pub struct Texture {
    pub on_the_gpu: wgpu::Texture,
    /// The new parts, one after another, and for each its place, its first pixel and its stride.
    staged: Vec<Pixel>,
    parts: Vec<(Rect, usize, usize)>,
    staged_length: usize,
}

impl Texture {
    pub fn new(pixels: &Pixels, (width, height): (i32, i32)) -> Self {
        let on_the_gpu = pixels.device().create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: extent(Rect::new(0, 0, width, height)),
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: pixels.texture().format(),
            usage: TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST,
            view_formats: &[],
        });
        Self {
            on_the_gpu,
            staged: Vec::new(),
            parts: Vec::new(),
            staged_length: 0,
        }
    }

    /// Room in which to paint a part anew, and its stride.
    pub fn stage(&mut self, part: Rect) -> (&mut [Pixel], usize) {
        let start = self.staged_length;
        let stride = (part.w as usize).next_multiple_of(ALIGNMENT);
        self.parts.push((part, start, stride));
        self.staged_length += stride * part.h as usize;
        (self.staged).resize(self.staged.len().max(self.staged_length), [0; 4]);
        (&mut self.staged[start..self.staged_length], stride)
    }

    /// Sends what was staged in one buffer, where `write_texture` would make one for each part.
    pub fn send(&mut self, pixels: &Pixels) {
        if self.parts.is_empty() {
            return;
        }
        let buffer = &pixels.device().create_buffer_init(&BufferInitDescriptor {
            label: None,
            contents: self.staged[..std::mem::take(&mut self.staged_length)].as_flattened(),
            usage: wgpu::BufferUsages::COPY_SRC,
        });
        let mut encoder = pixels.device().create_command_encoder(&Default::default());
        for (part, start, stride) in self.parts.drain(..) {
            let layout = wgpu::TexelCopyBufferLayout {
                offset: (start * PIXEL_BYTES) as u64,
                bytes_per_row: Some((stride * PIXEL_BYTES) as u32),
                rows_per_image: None,
            };
            let mut to = self.on_the_gpu.as_image_copy();
            (to.origin.x, to.origin.y) = (part.x as u32, part.y as u32);
            let from = wgpu::TexelCopyBufferInfo { buffer, layout };
            encoder.copy_buffer_to_texture(from, to, extent(part));
        }
        pixels.queue().submit([encoder.finish()]);
    }
}

fn extent(area: Rect) -> wgpu::Extent3d {
    wgpu::Extent3d {
        width: area.w as u32,
        height: area.h as u32,
        depth_or_array_layers: 1,
    }
}
