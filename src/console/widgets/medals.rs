//! Medals, and the career's other small pictures.

use std::sync::LazyLock;

use super::podium::MEDALS;
use crate::engine::palette::{
    BLUE, DUSK, GREEN, INK, NAVY, NIGHT, ORANGE, PINK, RED, SLATE, WHITE, YELLOW,
};
use crate::engine::{Canvas, Color, Ramp, Rect, Sheet, Sprite};
use crate::games::Medal;

const SHEET: Sheet = Sheet(include_str!("../../../sprites/career.txt"));
const RIBBONS: [Ramp; 3] = [GREEN, BLUE, RED];
pub const HEIGHT: i32 = 30;
pub const PIP_WIDTH: i32 = 9;

/// A picture, and its shadow for as long as it has not been earned.
pub struct Emblem([Sprite; 2]);

pub static FLAME: LazyLock<Emblem> = LazyLock::new(|| Emblem::new("flame", [ORANGE, YELLOW]));
pub static GHOST: LazyLock<Sprite> = LazyLock::new(|| SHEET.sprite("ghost", PINK));
pub static CASSETTE: LazyLock<Emblem> = LazyLock::new(|| Emblem::new("cassette", [PINK; 2]));

impl Emblem {
    fn new(name: &str, ramps: [Ramp; 2]) -> Self {
        let lit = SHEET.two_tone(name, ramps);
        let is_light = |color: Color| color == WHITE || ramps.iter().any(|r| r.light == color);
        let unlit = lit.recolored(|color| if is_light(color) { DUSK } else { NIGHT });
        Self([unlit.outlined(SLATE.blend(NAVY, 5)), lit.outlined(INK)])
    }

    /// In the middle of `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, is_lit: bool) {
        let sprite = &self.0[usize::from(is_lit)];
        let place = area.centered(sprite.width, sprite.height);
        canvas.blit(sprite, place.x, place.y);
    }
}

pub fn metal(medal: Medal) -> Ramp {
    MEDALS[Medal::Gold as usize - medal as usize]
}

pub fn on_a_ribbon(medal: Medal) -> &'static Emblem {
    static ALL: LazyLock<[Emblem; 3]> = LazyLock::new(|| in_each_metal("medal"));
    &ALL[medal as usize]
}

pub fn pip(medal: Medal) -> &'static Emblem {
    static ALL: LazyLock<[Emblem; 3]> = LazyLock::new(|| in_each_metal("pip"));
    &ALL[medal as usize]
}

fn in_each_metal(name: &str) -> [Emblem; 3] {
    Medal::ALL.map(|medal| Emblem::new(name, [metal(medal), RIBBONS[medal as usize]]))
}
