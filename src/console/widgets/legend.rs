//! The list that names a game's keys during play.

use arrayvec::ArrayVec;

use super::keycap::{self, Glow};
use crate::console::controls::{Grip, Label};
use crate::engine::{ActionId, Canvas, Pad, Pen, Point, Rect, words};
use crate::games::{ActionKind, Theme};

const LINE_HEIGHT: i32 = keycap::HEIGHT + 1;
const MARGIN: i32 = 4;
/// Between the keys and their word.
const GUTTER: i32 = 3;
/// In a panel narrower than this, each word stands above its keys.
const NARROW: i32 = 64;
/// No panel is wide enough for more.
const MOST_CAPS_A_LINE: usize = 6;

#[derive(Clone, Copy)]
struct Cap {
    action: ActionId,
    label: Label,
    width: i32,
}

struct Line {
    /// Empty on the second line of actions that share it.
    word: &'static str,
    caps: ArrayVec<Cap, MOST_CAPS_A_LINE>,
}

type Lines = ArrayVec<Line, { 2 * Pad::MOST_ACTIONS }>;

impl Line {
    /// As many caps as fit, and their width.
    fn within(&self, room: i32) -> (&[Cap], i32) {
        let (mut count, mut width) = (0, -keycap::GAP);
        while let Some(cap) = self
            .caps
            .get(count)
            .filter(|cap| width + keycap::GAP + cap.width <= room)
        {
            (count, width) = (count + 1, width + keycap::GAP + cap.width);
        }
        (&self.caps[..count], width.max(0))
    }
}

/// A lone action has two keys on one line. Neighbours that share a word have their first keys on
/// one, and their second on the next.
fn lines_of(grip: Grip) -> Lines {
    let (mut lines, mut actions) = (Lines::new(), (0..).map(ActionId));
    for group in grip.cartridge.actions.chunk_by(|a, b| a.legend == b.legend) {
        let mut pair = [group[0].legend, ""].map(|word| Line {
            word,
            caps: ArrayVec::new(),
        });
        for action in actions.by_ref().take(group.len()) {
            for (index, label) in grip.labels(action).take(2).enumerate() {
                let line = &mut pair[if group.len() == 1 { 0 } else { index }];
                let _ = line.caps.try_push(Cap {
                    action,
                    label,
                    width: keycap::width(label),
                });
            }
        }
        lines.extend(pair.into_iter().filter(|line| !line.caps.is_empty()));
    }
    lines
}

/// On one of the console's own pages, where no key lights up.
pub fn draw_plain(canvas: &mut Canvas, area: Rect, grip: Grip) {
    draw(canvas, area, Theme::NIGHT, grip, |_| Glow::Off);
}

pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    theme: Theme,
    grip: Grip,
    glow: impl Fn(ActionId) -> Glow,
) {
    if grip.is_by_touch {
        let advice = match grip.cartridge.swipe_legend() {
            Some(legend) => words(format_args!("SWIPE TO {legend}")),
            None => words("USE THE BUTTONS"),
        };
        return canvas.centered_paragraph(Pen::small(theme.ink), area.inset(MARGIN), &advice);
    }
    let draw_caps = |canvas: &mut Canvas, caps: &[Cap], mut x: i32, y: i32| {
        for cap in caps {
            keycap::draw_over(
                theme,
                canvas,
                Rect::new(x, y, cap.width, keycap::HEIGHT),
                cap.label,
                glow(cap.action),
            );
            x += cap.width + keycap::GAP;
        }
    };
    let layout = if area.w < NARROW {
        draw_stacked
    } else {
        draw_table
    };
    layout(
        canvas,
        area,
        Pen::small(theme.ink),
        &lines_of(grip),
        &draw_caps,
    );
}

/// The aid whose line is at this point, for the pointer to press.
pub fn aid_at(point: Point, area: Rect, grip: Grip) -> Option<ActionId> {
    let (area, lines) = (Some(area).filter(|area| area.w >= NARROW)?, lines_of(grip));
    let (line, _) = lines
        .iter()
        .zip(rows(area, lines.len()))
        .find(|(_, row)| row.inset(-2).contains(point))?;
    Some(line.caps[0].action)
        .filter(|&action| grip.cartridge.action(action).kind == ActionKind::Aid)
}

/// The places of a table's lines.
fn rows(area: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let pitch = ((area.h - MARGIN) / count.max(1) as i32).clamp(LINE_HEIGHT, LINE_HEIGHT + 3);
    let block = area.centered(
        area.w - 2 * MARGIN,
        (count as i32 - 1) * pitch + keycap::HEIGHT,
    );
    (0..).map(move |row| block.top_strip(keycap::HEIGHT).shifted(0, row * pitch))
}

type DrawCaps<'a> = &'a dyn Fn(&mut Canvas, &[Cap], i32, i32);

/// The keys stand close to the left of a column of words.
fn draw_table(canvas: &mut Canvas, area: Rect, pen: Pen, lines: &[Line], draw_caps: DrawCaps) {
    let words_width = lines
        .iter()
        .map(|line| pen.width_of_str(&canvas.language().passage(line.word)))
        .fold(0, i32::max);
    let room = area.w - 2 * MARGIN - words_width - GUTTER;
    let slack = room
        - lines
            .iter()
            .map(|line| line.within(room).1)
            .fold(0, i32::max);
    for (line, row) in lines.iter().zip(rows(area, lines.len())) {
        let x = row.right() - words_width - slack / 2;
        canvas.label(
            pen,
            Rect {
                x,
                w: words_width,
                ..row
            },
            line.word,
        );
        let (caps, width) = line.within(room);
        draw_caps(canvas, caps, x - GUTTER - width, row.y);
    }
}

fn draw_stacked(canvas: &mut Canvas, area: Rect, pen: Pen, lines: &[Line], draw_caps: DrawCaps) {
    let mut row = Rect::new(area.x, area.y - LINE_HEIGHT, area.w, keycap::HEIGHT);
    for line in lines {
        if !line.word.is_empty() {
            row.y += LINE_HEIGHT + 3;
            canvas.label(pen.centered(), row, line.word);
        }
        row.y += LINE_HEIGHT;
        let (caps, width) = line.within(row.w);
        draw_caps(canvas, caps, row.centered(width, row.h).x, row.y);
    }
}
