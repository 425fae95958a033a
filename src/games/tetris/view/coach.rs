//! The hint after a finesse fault: the piece as it landed, and the fewest presses that put it there.

use std::sync::LazyLock;

use super::blocks::{self, SHEET, Skin};
use crate::engine::palette::{GREY, INK, ORANGE, PEARL};
use crate::engine::{Canvas, Look, Pen, Rect, Sprite, TICKS_PER_SECOND, panel};
use crate::games::tetris::rules::{Fault, Press, Tetris, Turn};

const HINT_TICKS: u32 = 4 * TICKS_PER_SECOND;
const PICTURE_WIDTH: i32 = 22;
const SIGN_PITCH: i32 = 13;

pub fn draw(game: &Tetris, canvas: &mut Canvas, area: Rect, look: Look) {
    let is_due = |fault: &Fault| game.finesse.shows_hints && game.now - fault.tick < HINT_TICKS;
    let Some(fault) = game.finesse.last_fault.filter(is_due) else {
        return;
    };
    panel::edged(canvas, area, ORANGE.base, INK);
    let picture = Rect {
        w: PICTURE_WIDTH,
        ..area
    };
    let block = Skin::of(look).small.of(fault.piece.kind);
    blocks::draw_centered_as_it_faces(canvas, picture.shifted(1, 0), fault.piece, block);

    let left = picture.right() + 3;
    let (fewest, taken) = (fault.shortest.len(), fault.presses);
    let caption = format_args!("NEEDS {fewest}, TOOK {taken}");
    let line = Rect::new(left, area.y + 3, area.right() - left - 2, 5);
    canvas.label(Pen::small(ORANGE.light), line, caption);
    let signs = fault.shortest.iter().map(|&press| SIGNS.of(press));
    for (index, sign) in (0..).zip(signs.chain([&SIGNS.drop])) {
        canvas.blit(sign, left + index * SIGN_PITCH, line.bottom() + 3);
    }
}

/// The pairs are for left and right, and for the two ways to turn.
struct Signs {
    taps: [Sprite; 2],
    holds: [Sprite; 2],
    turns: [Sprite; 2],
    half_turn: Sprite,
    drop: Sprite,
}

static SIGNS: LazyLock<Signs> = LazyLock::new(|| {
    let sign = |name| SHEET.sprite(name, PEARL);
    let both_ways = |name| [sign(name), sign(name).mirrored()];
    Signs {
        taps: both_ways("press-tap"),
        holds: both_ways("press-wall"),
        turns: both_ways("press-turn"),
        half_turn: sign("press-half"),
        drop: sign("press-drop").recolored(|_| GREY),
    }
});

impl Signs {
    fn of(&self, press: Press) -> &Sprite {
        match press {
            Press::TapLeft => &self.taps[0],
            Press::TapRight => &self.taps[1],
            Press::HoldLeft => &self.holds[0],
            Press::HoldRight => &self.holds[1],
            Press::Turn(Turn::Clockwise) => &self.turns[0],
            Press::Turn(Turn::Anticlockwise) => &self.turns[1],
            Press::Turn(Turn::Half) => &self.half_turn,
        }
    }
}
