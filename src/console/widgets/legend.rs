//! The panel that names a game's keys during play.

use super::keycap::{self, Glow};
use crate::console::controls::{Control, Keyboard, Label};
use crate::engine::palette::SILVER;
use crate::engine::{Action, Canvas, Pen, Rect, panel};
use crate::games::Cartridge;

const LINE_HEIGHT: i32 = keycap::HEIGHT + 1;
const MARGIN: i32 = 4;
/// In a panel narrower than this, each legend stands above its keys.
const NARROW: i32 = 64;

/// Neighbouring actions that share a legend.
#[derive(Clone, Copy)]
struct Group<'a> {
    cartridge: &'static Cartridge,
    keyboard: &'a Keyboard,
    first: u8,
    count: u8,
}

impl Group<'_> {
    /// A lone action has two keys on one line; several have their first keys, then their second.
    fn line(self, index: usize) -> impl Iterator<Item = (Action, Label)> {
        let (skip, take) = match (self.count, index) {
            (1, 0) => (0, 2),
            (1, _) => (0, 0),
            _ => (index, 1),
        };
        let actions = (self.first..self.first + self.count).map(Action);
        actions.flat_map(move |action| {
            let labels = (self.keyboard).labels(Control::Action(self.cartridge, action));
            labels
                .skip(skip)
                .take(take)
                .map(move |label| (action, label))
        })
    }

    fn lines(self) -> usize {
        (0..2).filter(|&i| self.line(i).next().is_some()).count()
    }

    fn legend(self) -> &'static str {
        self.cartridge.action(Action(self.first)).legend
    }
}

pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    cartridge: &'static Cartridge,
    keyboard: &Keyboard,
    glow: impl Fn(Action) -> Glow,
) {
    let mut draw_keys = |canvas: &mut Canvas, group: Group, index: usize, room: Rect| {
        let mut x = room.x;
        for (action, label) in group.line(index) {
            if x + keycap::width(label) <= room.right() {
                x = keycap::draw(canvas, x, room.y, label, glow(action));
            }
        }
    };
    if area.w < NARROW {
        let room = panel::headed(canvas, area, "KEYS");
        draw_stacked(canvas, room, groups(cartridge, keyboard), &mut draw_keys);
    } else {
        panel::frame(canvas, area);
        draw_table(canvas, area, groups(cartridge, keyboard), &mut draw_keys);
    }
}

fn groups<'a>(
    cartridge: &'static Cartridge,
    keyboard: &'a Keyboard,
) -> impl Iterator<Item = Group<'a>> + Clone {
    let mut next = 0;
    let chunks = cartridge.actions.chunk_by(|a, b| a.legend == b.legend);
    let groups = chunks.map(move |chunk| {
        let (first, count) = (next, chunk.len() as u8);
        next += count;
        Group {
            cartridge,
            keyboard,
            first,
            count,
        }
    });
    groups.filter(|group| group.lines() > 0)
}

fn draw_table<'a>(
    canvas: &mut Canvas,
    area: Rect,
    groups: impl Iterator<Item = Group<'a>> + Clone,
    draw_keys: &mut impl FnMut(&mut Canvas, Group, usize, Rect),
) {
    let lines: usize = groups.clone().map(Group::lines).sum();
    let pitch = ((area.h - MARGIN) / lines.max(1) as i32).clamp(LINE_HEIGHT, LINE_HEIGHT + 3);
    let block = area.centered(
        area.w - 2 * MARGIN,
        (lines as i32 - 1) * pitch + keycap::HEIGHT,
    );
    let mut line = Rect::new(block.x, block.y, block.w, keycap::HEIGHT);
    for group in groups {
        for index in 0..group.lines() {
            let text = if index == 0 { group.legend() } else { "" };
            let pen = Pen::small(SILVER).right_aligned();
            canvas.label(pen, line, text);
            let w = line.w - pen.width(text) - 2;
            draw_keys(canvas, group, index, Rect { w, ..line });
            line.y += pitch;
        }
    }
}

fn draw_stacked<'a>(
    canvas: &mut Canvas,
    room: Rect,
    groups: impl Iterator<Item = Group<'a>>,
    draw_keys: &mut impl FnMut(&mut Canvas, Group, usize, Rect),
) {
    let mut line = Rect::new(room.x, room.y + 3, room.w, keycap::HEIGHT);
    for group in groups {
        canvas.label(Pen::small(SILVER).centered(), line, group.legend());
        for index in 0..group.lines() {
            line.y += LINE_HEIGHT;
            let caps = |count| group.line(index).take(count).map(|(_, label)| label);
            let widths =
                (1..=group.line(index).count()).map(|count| keycap::row_width(caps(count)));
            let width = widths
                .take_while(|&width| width <= line.w)
                .last()
                .unwrap_or(0);
            draw_keys(canvas, group, index, line.centered(width, line.h));
        }
        line.y += LINE_HEIGHT + 3;
    }
}
