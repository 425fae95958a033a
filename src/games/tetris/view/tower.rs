//! The tower around a well: its pillars, and the boards for hold and next that hang from them.
//!
//! It is drawn with (0, 0) at the top left of the well's twenty rows, so it can stand anywhere.

use std::sync::OnceLock;

use super::blocks::{self, SHEET, Skin};
use super::field::{CELL, WELL};
use super::scenes::Scene;
use crate::engine::palette::{INK, NIGHT, RED, YELLOW};
use crate::engine::texture::{banded, share};
use crate::engine::{Canvas, Color, Look, Painting, Pen, Ramp, Rect, Sprite};
use crate::games::Status;
use crate::games::tetris::place::Place;
use crate::games::tetris::rules::Tetris;

pub const PILLAR_WIDTH: i32 = 6;
/// The well, its pillars and their outline. The foot reaches below the screen, to allow for shaking.
pub const BODY: Rect = Rect::new(
    -PILLAR_WIDTH - 1,
    WELL.y - 6,
    WELL.w + 2 * PILLAR_WIDTH + 2,
    WELL.h + 18,
);
const HOLD: Rect = Rect::new(BODY.x - 44, 2, 42, 33);
const NEXT: Rect = Rect::new(BODY.right() + 2, 2, 42, 121);
const HEADING_HEIGHT: i32 = 9;
const PREVIEW_HEIGHT: i32 = 22;
/// How far a board's beam is above it.
const CHAIN: i32 = 9;

/// The parts that are painted once for each place.
struct Parts {
    body: Sprite,
    hold: Sprite,
    next: Sprite,
}

impl Parts {
    fn of(place: Place) -> &'static Self {
        static PARTS: [OnceLock<Parts>; Place::COUNT] = [const { OnceLock::new() }; Place::COUNT];
        let scene = Scene::of(place);
        PARTS[place as usize].get_or_init(|| Self {
            body: paint_body(scene, |_, _, wall| wall),
            hold: paint_board(scene, HOLD).mirrored(),
            next: paint_board(scene, NEXT),
        })
    }
}

pub fn draw(game: &Tetris, canvas: &mut Canvas, place: Place, look: Look) {
    let (parts, skin) = (Parts::of(place), Skin::of(look));
    canvas.copy(&parts.body, BODY.x, BODY.y);
    for (sprite, board, x) in [(&parts.hold, HOLD, HOLD.x), (&parts.next, NEXT, NEXT.x - 2)] {
        // All but its top and its foot is opaque, and quicker to copy.
        let top = Rect::new(x, board.y - CHAIN, sprite.width, CHAIN + 2);
        let middle = Rect {
            y: top.bottom(),
            h: board.h - 4,
            ..board
        };
        canvas.clipped(middle).copy(sprite, x, top.y);
        for end in [top, middle.below(0, 2)] {
            canvas.clipped(end).blit(sprite, x, top.y);
        }
    }
    let mut slot_under = |board: Rect, heading: &str| {
        let band = Rect::new(board.x, board.y + 1, board.w, HEADING_HEIGHT);
        canvas.label(
            Pen::small(Scene::of(place).trim.light).centered(),
            band,
            heading,
        );
        band.below(-1, PREVIEW_HEIGHT)
    };
    let slots = [slot_under(HOLD, "HOLD"), slot_under(NEXT, "NEXT")];
    blocks::draw_hold_and_previews(game, canvas, slots, &skin.preview);
}

/// Stripes crawl down both pillars, and in danger the line that the stack must not pass is red.
pub fn draw_alarm(game: &Tetris, canvas: &mut Canvas, look: Look) {
    static STRIPES: OnceLock<[Sprite; 2]> = OnceLock::new();
    let [danger, hurry] =
        STRIPES.get_or_init(|| [RED, YELLOW].map(|ramp| SHEET.sprite("hazard", ramp)));
    let stripes = match game.phase.status() {
        Status::Playing if game.is_in_danger() => danger,
        Status::Playing if game.countdown().is_some() => hurry,
        _ => return,
    };
    // Each stripe takes most of a second to pass, which is well within the limit on flashes.
    let crawl = if look.reduced_motion {
        0
    } else {
        (game.clock / 8) as i32 % stripes.height
    };
    if game.is_in_danger() {
        canvas.fill(Rect::new(0, -1, WELL.w, 1), look.hue(RED).base);
    }
    for x in [-PILLAR_WIDTH, WELL.w] {
        let mut pillar = canvas.within(Rect::new(x, 0, PILLAR_WIDTH, WELL.bottom()));
        for y in (crawl - stripes.height..WELL.bottom()).step_by(stripes.height as usize) {
            pillar.copy(stripes, 0, y);
        }
    }
}

/// `glaze` has the last word on each pixel of the back wall.
pub fn paint_body(scene: &Scene, glaze: impl Fn(i32, i32, Color) -> Color) -> Sprite {
    let mut p = Painting::new(BODY);
    let Ramp { light, base, dark } = scene.masonry;
    p.fill(BODY, INK);
    let gloom = [
        INK,
        INK.blend(dark, 1),
        INK.blend(dark, 2),
        INK.blend(dark, 3),
    ];
    p.paint(Rect::new(0, 0, WELL.w, WELL.bottom()), |x, y, _| {
        let wall = glaze(x, y, banded(&gloom, share(y, 0, WELL.bottom()), x, y));
        let lines = u16::from(x % CELL == 0 && x > 0) + u16::from(y % CELL == 0);
        wall.blend(base, lines + lines / 2)
    });
    p.paint(Rect::new(0, -1, WELL.w, 1), |x, _, under| {
        if (3..9).contains(&(x % CELL)) {
            dark
        } else {
            under
        }
    });
    let ramps = [scene.masonry, scene.trim];
    let pillar = SHEET.two_tone(scene.pillar, ramps);
    let lamp = SHEET.two_tone("lamp", ramps);
    for x in [-PILLAR_WIDTH, WELL.w] {
        for y in (-2 * CELL..WELL.bottom()).step_by(CELL as usize) {
            p.blit(&pillar, x, y);
        }
        p.fill(Rect::new(x, BODY.y, PILLAR_WIDTH, -BODY.y - 4), INK);
        p.blit(&lamp, x - 1, -14);
    }
    p.paint(
        Rect::new(-PILLAR_WIDTH, WELL.bottom(), BODY.w - 2, BODY.h),
        |x, y, _| match y - WELL.bottom() {
            0 => light,
            down if down > 3 || x.rem_euclid(CELL) == 0 => dark,
            _ => base,
        },
    );
    p.into_sprite()
}

/// A board on two chains, under a beam that comes from the left.
fn paint_board(scene: &Scene, board: Rect) -> Sprite {
    let Ramp { light, base, dark } = scene.masonry;
    let board = Rect {
        x: 0,
        y: 0,
        ..board
    };
    let mut p = Painting::new(Rect::new(-2, -CHAIN, board.w + 2, board.h + CHAIN));
    let beam = Rect::new(-3, -CHAIN, board.w - 6, 5);
    p.rounded(beam, 1, |_, y, _| {
        [INK, light, base, dark, INK][(y - beam.y) as usize]
    });
    for x in [7, board.w - 14] {
        p.paint(Rect::new(x, beam.bottom(), 2, CHAIN), |_, y, _| {
            if y % 2 == 0 { dark } else { light }
        });
    }
    p.rounded(board, 2, |_, _, _| INK);
    p.rounded(board.inset(1), 1, |_, y, _| {
        if y < 2 { light } else { base.blend(dark, 8) }
    });
    p.paint(board.inset(2), |_, y, _| {
        if y < HEADING_HEIGHT {
            NIGHT.blend(dark, 8)
        } else if y < HEADING_HEIGHT + PREVIEW_HEIGHT {
            INK.blend(dark, 4)
        } else {
            INK
        }
    });
    p.into_sprite()
}
