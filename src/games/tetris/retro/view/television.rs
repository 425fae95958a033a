//! The television: a wooden cabinet with its dials, and the boxes that are laid out on its tube.

use super::SHEET;
use super::cast::Cells;
use crate::engine::landscape::circle;
use crate::engine::palette::{INK, RED, WHITE, ramp, rgb, tones};
use crate::engine::texture::{banded, crags, length, share};
use crate::engine::{Canvas, Color, Painting, Pen, Point, Ramp, Rect, Sprite, flat, panel};
use crate::games::tetris::retro::rules::spawned;
use crate::games::tetris::rules::{Block, COLUMNS, Kind, VISIBLE_ROWS};
use crate::games::tetris::view::blocks::draw_centered_as_it_faces;

pub const CELL: i32 = 9;

pub const CABINET: Rect = Rect::new(1, 11, 247, 208);
pub const TUBE: Rect = Rect::new(8, 17, 212, 196);
const TUBE_RADIUS: i32 = 7;
/// The runs of pixels in which the glass mirrors the lamp, from the tube's top left corner.
const GLARE: [(i32, i32, i32); 5] = [
    (188, 1, 18),
    (204, 2, 4),
    (207, 3, 2),
    (208, 4, 2),
    (209, 5, 1),
];
const FASCIA: Rect = Rect::new(TUBE.right() + 4, TUBE.y - 2, 20, TUBE.h + 4);
const DIAL: Point = Point::new(FASCIA.center().x, FASCIA.y + 14);
/// Where the dial's pointer ends for each of its ten channels.
const CHANNELS: [(i32, i32); 10] = [
    (0, -5),
    (3, -4),
    (5, -2),
    (5, 2),
    (3, 4),
    (0, 5),
    (-3, 4),
    (-5, 2),
    (-5, -2),
    (-3, -4),
];

pub const WELL: Rect = Rect::new(55, 23, COLUMNS * CELL, VISIBLE_ROWS * CELL);
pub const CHARGE: Rect = WELL.below(3, 2);
const STATISTICS: Rect = Rect::new(14, WELL.y - 2, 36, 188);
pub const SCORE: Rect = Rect::new(WELL.right() + 5, STATISTICS.y, 64, 39);
pub const NEXT: Rect = SCORE.below(3, 36);
pub const LEVEL: Rect = NEXT.below(3, 28);
pub const LINES: Rect = LEVEL.below(3, 22);
pub const QUAD_RATE: Rect = LINES.below(3, 26);
pub const DROUGHT: Rect = QUAD_RATE.below(3, 22);
const BOXES: [(Rect, &str); 7] = [
    (STATISTICS, "PIECES"),
    (SCORE, "SCORE"),
    (NEXT, "NEXT"),
    (LEVEL, "LEVEL"),
    (LINES, "LINES"),
    (QUAD_RATE, "QUAD RATE"),
    (DROUGHT, "DROUGHT"),
];
const HEADING_HEIGHT: i32 = 10;

pub const WOOD: [Color; 4] = tones([0x4a2820, 0x683a26, 0x84502e, 0xa06c3c]);
pub const PLASTIC: Ramp = ramp(0x4c4454, 0x2a2432, 0x16121e);
const POINTER: Color = rgb(0xc03028);
const CHROME: Ramp = ramp(0xe8e0d8, 0xa8a0a8, 0x625a6c);

/// The part of a box under its heading.
pub const fn inside(area: Rect) -> Rect {
    let h = area.h - HEADING_HEIGHT - 3;
    Rect::new(area.x + 3, area.y + HEADING_HEIGHT, area.w - 6, h)
}

/// The place in the statistics for one kind's picture, and under that its count.
pub const fn statistic(kind: Kind) -> [Rect; 2] {
    let picture = Rect {
        h: 12,
        ..inside(STATISTICS)
    }
    .nth_row(kind as usize, 13);
    [picture.shifted(0, 2), picture.below(2, 5)]
}

pub fn paint(p: &mut Painting) {
    p.paint(CABINET.below(0, 5), |_, y, under| {
        under.blend(INK, (12 - 2 * (y - CABINET.bottom())) as u16)
    });
    paint_aerial(p);
    paint_cabinet(p, CABINET, TUBE);
    paint_fascia(p);
}

pub fn paint_cabinet(p: &mut Painting, cabinet: Rect, tube: Rect) {
    p.rounded(cabinet, 4, flat(INK));
    p.rounded(cabinet.inset(1), 3, |x, y, _| match y - cabinet.y {
        1 => WOOD[3],
        _ if y == cabinet.bottom() - 2 => WOOD[0],
        _ => banded(&WOOD[..3], 0.15 + crags(x, y, (40, 2)), 0, 2),
    });
    p.rounded(tube.inset(-3), TUBE_RADIUS, |_, y, _| {
        if y < tube.bottom() {
            PLASTIC.dark
        } else {
            PLASTIC.light
        }
    });
    p.rounded(tube.inset(-2), TUBE_RADIUS, flat(PLASTIC.base));
    p.rounded(tube, TUBE_RADIUS, flat(INK));
}

fn paint_aerial(p: &mut Painting) {
    let (x, y) = (CABINET.x + 100, CABINET.y);
    p.line((x - 2, y - 4), (x - 14, -2), CHROME.base);
    p.line((x + 2, y - 4), (x + 20, -2), CHROME.light);
    p.oval(Rect::new(x - 10, y - 6, 20, 14), |_, _, _| INK);
    p.oval(Rect::new(x - 9, y - 5, 18, 12), |at, [dx, dy], _| {
        banded(&CHROME.shades(), 1.2 + 0.3 * dx + dy, at.x, at.y)
    });
}

/// Two dials, the loudspeaker's slats and a lamp.
fn paint_fascia(p: &mut Painting) {
    p.rounded(FASCIA, 2, flat(PLASTIC.dark));
    p.rounded(FASCIA.inset(1), 1, flat(PLASTIC.base));
    for (y, radius) in [(DIAL.y, 8), (DIAL.y + 21, 6)] {
        p.oval(circle(DIAL.x, y + 1, radius), |_, _, _| INK);
        p.oval(circle(DIAL.x, y, radius), |_, [dx, dy], _| {
            match length(dx, dy) {
                ..0.75 => CHROME.base,
                _ if dx + dy < 0.0 => CHROME.light,
                _ => CHROME.dark,
            }
        });
    }
    p.line(
        (DIAL.x, DIAL.y + 21),
        (DIAL.x - 3, DIAL.y + 18),
        PLASTIC.dark,
    );
    let speaker = Rect::new(FASCIA.x + 3, DIAL.y + 35, FASCIA.w - 6, 123);
    p.paint(speaker, |_, y, _| {
        [INK, PLASTIC.light, PLASTIC.base][(y - speaker.y) as usize % 3]
    });
    let switch = speaker.below(14, 7).inset(1);
    p.paint(switch, |_, y, _| {
        CHROME.shades()[(y - switch.y + 2) as usize / 3]
    });
    let lamp = speaker.below(6, 2).centered(4, 2);
    p.glow(lamp.inset(-4), RED.base, 8);
    p.fill(lamp, rgb(0xff7060));
}

/// Each level is a channel.
pub fn draw_dial(canvas: &mut Canvas, level: u32) {
    let (dx, dy) = CHANNELS[level as usize % CHANNELS.len()];
    for fifths in -2..=5 {
        let color = if fifths > 3 { POINTER } else { PLASTIC.dark };
        let (x, y) = (DIAL.x + dx * fifths / 5, DIAL.y + dy * fifths / 5);
        canvas.fill(Rect::new(x - 1, y - 1, 2, 2), color);
    }
}

/// All on the tube that stands still for a level: a glowing weave, the boxes and their headings.
pub fn paint_picture([first, second]: [Ramp; 2], cells: &Cells) -> Sprite {
    let weave = SHEET.sprite("weave", first);
    let mut p = Painting::new(TUBE);
    p.fill(TUBE, PLASTIC.base);
    p.rounded(TUBE, TUBE_RADIUS, |x, y, _| {
        let thread = weave.at(x % weave.width, y % weave.height);
        let from_the_middle = |at, middle, half| share(at, middle, middle + half);
        let dx = from_the_middle(x, TUBE.center().x, TUBE.w / 2);
        let dy = from_the_middle(y, TUBE.center().y, TUBE.h / 2);
        let gloom = 6 + (3.0 * (dx * dx + dy * dy)) as u16 + 2 * (y % 2) as u16;
        thread.unwrap_or(first.dark).blend(INK, gloom)
    });
    let background = p.into_sprite();
    Canvas::sketch(TUBE.w, TUBE.h, |canvas| {
        canvas.copy(&background, 0, 0);
        let canvas = &mut canvas.shifted(-TUBE.x, -TUBE.y);
        draw_box(canvas, WELL.union(CHARGE).inset(-2), first.light);
        canvas.fill(WELL.below(1, 1), first.dark);
        (BOXES.iter()).for_each(|&(area, _)| draw_box(canvas, area, first.base));
        draw_headings(canvas, second);
        for (x, y, w) in GLARE {
            canvas.tint(Rect::new(TUBE.x + x, TUBE.y + y, w, 1), WHITE, 7);
        }
        for kind in Kind::ALL {
            let cell = cells.of(Block::Of(kind));
            draw_centered_as_it_faces(canvas, statistic(kind)[0], spawned(kind), cell);
        }
    })
}

fn draw_box(canvas: &mut Canvas, area: Rect, edge: Color) {
    canvas.fill_rounded(area.inset(-1), INK);
    panel::edged(canvas, area, edge, INK);
}

/// Each covers the one that was there.
pub fn draw_headings(canvas: &mut Canvas, hue: Ramp) {
    for (area, heading) in BOXES {
        let line = Rect::new(area.x + 4, area.y + 3, area.w - 8, 5);
        canvas.fill(line, INK);
        canvas.label(Pen::small(hue.light.blend(WHITE, 2)), line, heading);
    }
}

pub fn draw_picture(canvas: &mut Canvas, picture: &Sprite) {
    canvas.copy(picture, TUBE.x, TUBE.y);
}
