//! A game's pictures at one tick, once they have been found whole.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::engine::palette::rgb;
use crate::engine::{Canvas, Color, FRAME_BYTES, Look, Point, Rect, SCREEN};
use crate::games::MINIATURE;
use crate::playthrough::Playthrough;

/// Hashes, which are compared only within one run.
#[derive(PartialEq)]
pub struct Pictures([u64; 2]);

impl Pictures {
    pub fn of(game: &Playthrough) -> Result<Self, String> {
        let look = Look::default();
        let hud = game.setup().hud(None, look);
        let screen = |canvas: &mut Canvas| game.draw(canvas, &hud);
        let miniature = |canvas: &mut Canvas| game.draw_miniature(canvas, look);
        Ok(Self([
            whole("draw", SCREEN, &screen)?,
            whole("draw_miniature", MINIATURE, &miniature)?,
        ]))
    }
}

/// A picture is whole if it does not matter what was there before. That finds a bare tint too.
fn whole(method: &str, area: Rect, draw: &dyn Fn(&mut Canvas)) -> Result<u64, String> {
    let over = |ground: Color| {
        let mut frame = vec![0; FRAME_BYTES];
        let mut screen = Canvas::new(&mut frame);
        let mut canvas = screen.within(area);
        canvas.clear(ground);
        draw(&mut canvas);
        frame
    };
    let [black, white] = [0x000000, 0xffffff].map(|ground| over(rgb(ground)));
    if black == white {
        let mut hasher = DefaultHasher::new();
        black.hash(&mut hasher);
        return Ok(hasher.finish());
    } else if over(rgb(0)) != black {
        return Err(format!(
            "it is not deterministic: `{method}` paints two pictures of one tick"
        ));
    }
    let pixels = black.chunks(4).zip(white.chunks(4));
    let bare = SCREEN.points().zip(pixels).filter(|(_, (a, b))| a != b);
    let bare = Vec::from_iter(bare.map(|(point, _)| point));
    let (count, Point { x, y }) = (bare.len(), bare[0]);
    Err(format!(
        "`{method}` leaves pixels unpainted: {count} of them, the first at {x},{y}"
    ))
}
