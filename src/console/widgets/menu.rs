//! A column of choices, for keys and the pointer alike.

use super::keycap::{self, Glow};
use crate::console::controls::{Command, Control, Controls, Gesture};
use crate::engine::palette::{INK, NAVY, NIGHT, SILVER};
use crate::engine::{Canvas, Direction, Pen, Point, Ramp, Rect, neighbour, panel};

const ROW_HEIGHT: i32 = 14;
const ROW_GAP: i32 = 2;

#[derive(Clone)]
pub struct Item<T> {
    pub id: T,
    pub label: String,
    /// A key that does the same from anywhere in the menu. The screen handles it.
    shortcut: Option<Control>,
}

impl<T> Item<T> {
    pub fn new(id: T, label: impl Into<String>) -> Self {
        Self {
            id,
            label: label.into(),
            shortcut: None,
        }
    }

    pub fn or_press(self, control: impl Into<Control>) -> Self {
        let shortcut = Some(control.into());
        Self { shortcut, ..self }
    }
}

#[derive(Clone)]
pub struct Menu<T> {
    items: Vec<Item<T>>,
    selected: usize,
    first_row: Rect,
    gap: i32,
}

impl<T: Copy + PartialEq> Menu<T> {
    /// The height of a menu of `rows`.
    pub const fn height(rows: usize) -> i32 {
        rows as i32 * (ROW_HEIGHT + ROW_GAP) - ROW_GAP
    }

    /// A menu of at least one item, from the top of `area` down. Its rows shrink if they must.
    pub fn new(area: Rect, items: Vec<Item<T>>) -> Self {
        let pitch = ((area.h + ROW_GAP) / items.len() as i32).min(ROW_HEIGHT + ROW_GAP);
        let gap = if pitch < ROW_HEIGHT { 1 } else { ROW_GAP };
        Self {
            items,
            selected: 0,
            gap,
            first_row: area.top_strip(pitch - gap),
        }
    }

    pub fn selected(&self) -> &Item<T> {
        &self.items[self.selected]
    }

    pub fn ids(&self) -> impl Iterator<Item = T> {
        self.items.iter().map(|item| item.id)
    }

    pub fn select(&mut self, id: T) {
        let index = self.items.iter().position(|item| item.id == id);
        self.selected = index.unwrap_or(self.selected);
    }

    /// Returns the item that the gesture chose, if it chose one.
    pub fn handle(&mut self, gesture: Gesture) -> Option<T> {
        let count = self.items.len();
        match (gesture, gesture.direction()) {
            (_, Some(Direction::Up)) => self.selected = neighbour(self.selected, count, false),
            (_, Some(Direction::Down)) => self.selected = neighbour(self.selected, count, true),
            (Gesture::Hover(point), _) => self.selected = self.row_at(point)?,
            (Gesture::Click(point), _) => {
                self.selected = self.row_at(point)?;
                return Some(self.selected().id);
            }
            _ if gesture.is(Command::Confirm) => return Some(self.selected().id),
            _ => {}
        }
        None
    }

    /// Draws the labels alone, for a screen whose hint bar names the keys.
    pub fn draw(&self, canvas: &mut Canvas, accent: Ramp) {
        self.draw_with(canvas, accent, |canvas, item, room, is_selected| {
            canvas.label(
                Pen::bold(if is_selected { INK } else { SILVER }),
                room,
                &item.label,
            );
        });
    }

    /// Draws the rows, and lets `fill` draw into each, telling it whether that is selected.
    /// Without an accent, none is.
    pub fn draw_with(
        &self,
        canvas: &mut Canvas,
        accent: impl Into<Option<Ramp>>,
        fill: impl Fn(&mut Canvas, &Item<T>, Rect, bool),
    ) {
        let accent = accent.into();
        let rows = self.first_row.union(self.row(self.items.len() - 1));
        canvas.fill_rounded(rows.inset(-2), NIGHT);
        for (index, item) in self.items.iter().enumerate() {
            let (row, accent) = (self.row(index), accent.filter(|_| index == self.selected));
            let room = draw_row(canvas, row, accent, self.gap);
            fill(canvas, item, room, accent.is_some());
        }
    }

    /// Adds the key that chooses each item.
    pub fn draw_keys(&self, canvas: &mut Canvas, controls: &Controls) {
        for (index, item) in self.items.iter().enumerate() {
            let first_label = |control: Control| controls.labels(control).next();
            let confirm = first_label(Command::Confirm.into()).filter(|_| index == self.selected);
            let shortcut = item.shortcut.and_then(first_label);
            let mut x = self.row(index).right() - 2;
            for label in [shortcut.filter(|_| shortcut != confirm), confirm]
                .into_iter()
                .flatten()
            {
                x -= keycap::width(label) + keycap::GAP;
                keycap::draw(canvas, x, self.row(index).y + 2, label, Glow::Off);
            }
        }
    }

    fn row(&self, index: usize) -> Rect {
        self.first_row.nth_row(index, self.gap)
    }

    fn row_at(&self, point: Point) -> Option<usize> {
        (0..self.items.len()).find(|&index| self.row(index).inset(-1).contains(point))
    }
}

/// With an accent it is the selected one. Returns the room in it.
pub(super) fn draw_row(canvas: &mut Canvas, row: Rect, accent: Option<Ramp>, depth: i32) -> Rect {
    let room = Rect::new(row.x + 12, row.y, row.w - 14, row.h - 1);
    if let Some(accent) = accent {
        canvas.fill_rounded(row.inset(-1), INK);
        panel::bevel(canvas, row, accent, depth);
        canvas.label(Pen::body(INK), room.shifted(-8, 0), '▶');
    } else {
        canvas.fill_rounded(row, NAVY);
    }
    room
}
