//! A screenful of scenery, painted when it is first shown.

use std::sync::OnceLock;

use super::palette::INK;
use super::{Canvas, Look, Painting, SCREEN, Sprite, reduce_colors};

/// How far towards black a dimmed backdrop goes, in sixteenths.
const DIMMING: u16 = 10;
/// Few enough that a frame of play fits the 256 colours of a GIF, or of a small PNG.
const MOST_COLORS: usize = 56;

pub struct Backdrop {
    scenery: fn(&mut Painting),
    /// What play needs, such as a tray. It is never dimmed.
    furniture: fn(&mut Painting),
    /// With and without furniture, each as it is and dimmed.
    painted: [OnceLock<Sprite>; 4],
}

impl Backdrop {
    pub const fn new(scenery: fn(&mut Painting)) -> Self {
        Self::furnished(scenery, |_| {})
    }

    pub const fn furnished(scenery: fn(&mut Painting), furniture: fn(&mut Painting)) -> Self {
        Self {
            scenery,
            furniture,
            painted: [const { OnceLock::new() }; 4],
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, look: Look) {
        canvas.copy(self.sprite(true, look), 0, 0);
    }

    pub fn draw_unfurnished(&self, canvas: &mut Canvas, look: Look) {
        canvas.copy(self.sprite(false, look), 0, 0);
    }

    fn sprite(&self, is_furnished: bool, look: Look) -> &Sprite {
        self.painted[2 * usize::from(is_furnished) + usize::from(look.dim_backdrops)].get_or_init(
            || {
                let mut painting = Painting::new(SCREEN);
                (self.scenery)(&mut painting);
                if look.dim_backdrops {
                    painting.paint(SCREEN, |_, _, color| color.blend(INK, DIMMING));
                }
                if is_furnished {
                    (self.furniture)(&mut painting);
                }
                let mut sprite = painting.into_sprite();
                reduce_colors(&mut sprite.pixels, MOST_COLORS);
                sprite
            },
        )
    }
}
