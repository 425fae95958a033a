//! The textures that make up a window of one layout: the border's margins, the picture, and a
//! cabinet's fittings.

use pixels::Pixels;

use super::scaler::{Layer, Scaler};
use super::texture::Texture;
use crate::engine::{Filter, Pixel, Projector, Rect, Rotation, Tiles};
use crate::host::presenter::inset::Inset;
use crate::host::presenter::picture::Layout;

pub struct Layers {
    pub layout: Layout,
    pub all: Vec<Layer>,
    /// `None` if the picture is just the frame of `pixels`, enlarged.
    projected: Option<(Projector<Pixel>, Texture)>,
    /// One for each slot of the plan.
    insets: Vec<Texture>,
}

impl Layers {
    pub fn new(layout: Layout, pixels: &Pixels, scaler: &Scaler) -> Self {
        let (viewport, mut all) = (layout.plan.viewport, Vec::new());
        if let Some(surround) = layout.surround() {
            for margin in viewport.margins() {
                let mut texture = Texture::new(pixels, (margin.w, margin.h));
                let (out, stride) = texture.stage(Rect::new(0, 0, margin.w, margin.h));
                surround.paint(margin, out, stride);
                texture.send(pixels);
                all.push(scaler.layer(pixels.device(), &texture.on_the_gpu, margin));
            }
        }

        // Whatever blends pixels is left to the projector, so that both presenters agree exactly.
        let (filter, rotation) = (viewport.post_process.filter, viewport.post_process.rotation);
        let is_blocks = filter == Filter::Sharp && viewport.is_a_whole_multiple();
        let size = match is_blocks {
            true => viewport.frame(),
            false => (viewport.picture.w, viewport.picture.h),
        };
        let projected = (!is_blocks || rotation != Rotation::None).then(|| {
            let projector = Projector::new(filter, rotation, size);
            (projector, Texture::new(pixels, size))
        });
        let picture = (projected.as_ref()).map_or(pixels.texture(), |(_, own)| &own.on_the_gpu);
        all.push(scaler.layer(pixels.device(), picture, viewport.picture));
        let insets = Vec::from_iter(layout.plan.slots.iter().map(|slot| {
            let texture = Texture::new(pixels, (slot.place.w, slot.place.h));
            all.push(scaler.layer(pixels.device(), &texture.on_the_gpu, slot.place));
            texture
        }));
        Self {
            layout,
            all,
            projected,
            insets,
        }
    }

    pub fn update_insets(&mut self, pixels: &Pixels, insets: &mut [Inset]) {
        let places = self.layout.plan.slots.iter().zip(&mut self.insets);
        for ((slot, texture), inset) in places.zip(insets) {
            if inset.slot == *slot && std::mem::take(&mut inset.is_new) {
                inset.paint(texture.stage(Rect::new(0, 0, slot.place.w, slot.place.h)));
                texture.send(pixels);
            }
        }
    }

    /// Catches up with the frame of `pixels`.
    pub fn update(&mut self, pixels: &Pixels, changed: Tiles) {
        let Some((projector, texture)) = &mut self.projected else {
            return;
        };
        for area in projector.expose(pixels.frame(), changed).areas() {
            let out = texture.stage(projector.place_of(area));
            projector.paint(pixels.frame(), area, out);
        }
        texture.send(pixels);
    }
}
