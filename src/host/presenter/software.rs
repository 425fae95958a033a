//! The presenter that needs no GPU: it scales the frame into `softbuffer`'s buffer.

use std::sync::Arc;

use softbuffer::{Context, Surface};
use winit::dpi::PhysicalSize;
use winit::window::Window;

use super::Picture;
use super::painter::Painter;
use crate::host::fallible::Fallible;

pub struct Software {
    surface: Surface<Arc<Window>, Arc<Window>>,
    painter: Option<Painter>,
    damage: Vec<softbuffer::Rect>,
}

impl Software {
    pub fn new(window: &Arc<Window>) -> Fallible<Self> {
        let context = Context::new(Arc::clone(window))?;
        Ok(Self {
            surface: Surface::new(&context, Arc::clone(window))?,
            painter: None,
            damage: Vec::new(),
        })
    }

    /// Sends only what has changed, unless `is_whole`.
    pub fn present(
        &mut self,
        window: &Window,
        size: PhysicalSize<u32>,
        picture: &mut Picture,
        is_whole: bool,
    ) -> Fallible<()> {
        let layout = picture.layout(size);
        self.painter.take_if(|painter| painter.layout != layout);
        let painter = self.painter.get_or_insert_with(|| Painter::new(layout));

        (self.surface).resize(size.width.try_into()?, size.height.try_into()?)?;
        let mut buffer = self.surface.buffer_mut()?;
        let age = buffer.age();
        let damage = painter.paint(picture, &mut buffer, age);

        window.pre_present_notify();
        if is_whole {
            return Ok(buffer.present()?);
        }
        self.damage.clear();
        for part in damage {
            let [x, y, width, height] = [part.x, part.y, part.w, part.h].map(i32::cast_unsigned);
            self.damage.push(softbuffer::Rect {
                x,
                y,
                width: width.try_into()?,
                height: height.try_into()?,
            });
        }
        Ok(buffer.present_with_damage(&self.damage)?)
    }
}
