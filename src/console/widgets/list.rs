//! Rows that scroll. Unlike a menu's they ignore a passing pointer, which may be on its way to a
//! hint that acts on the selected one: a click selects, and a second chooses.

use std::ops::Range;

use super::menu::draw_row;
use crate::console::controls::{Command, Gesture};
use crate::engine::palette::{INK, NAVY, NIGHT, SILVER};
use crate::engine::{Canvas, Direction, Ramp, Rect, neighbour};

const BAR_WIDTH: i32 = 6;

#[derive(Clone)]
pub struct List {
    area: Rect,
    /// How many rows it has room for.
    places: usize,
    count: usize,
    selected: usize,
    first_on_show: usize,
}

impl List {
    pub fn new(area: Rect, places: usize, count: usize) -> Self {
        Self {
            area,
            places: places.max(1),
            count,
            selected: 0,
            first_on_show: 0,
        }
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    pub fn set_count(&mut self, count: usize) {
        self.count = count;
        self.first_on_show = self.first_on_show.min(count.saturating_sub(self.places));
        self.select(self.selected);
    }

    /// Returns whether the gesture chose the selected row.
    pub fn handle(&mut self, gesture: Gesture) -> bool {
        let bar = self.bar().inset(-2);
        match (gesture, gesture.direction()) {
            _ if self.count == 0 => {}
            (_, Some(way @ (Direction::Up | Direction::Down))) => {
                self.select(neighbour(self.selected, self.count, way == Direction::Down))
            }
            (Gesture::Click(from @ to) | Gesture::Drag { from, to, .. }, _)
                if self.scrolls() && bar.contains(from) =>
            {
                self.select((to.y - bar.y).max(0) as usize * self.count / bar.h as usize)
            }
            (Gesture::Click(at), _) => {
                let hit = (self.on_show()).find(|&index| self.row(index).inset(-1).contains(at));
                match hit.filter(|&index| index < self.count) {
                    Some(index) if index == self.selected => return true,
                    Some(index) => self.select(index),
                    None => {}
                }
            }
            _ => return gesture.is(Command::Confirm),
        }
        false
    }

    /// Lets `fill` draw into each row that is taken, telling it whether that is selected.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        accent: Ramp,
        fill: impl Fn(&mut Canvas, usize, Rect, bool),
    ) {
        canvas.fill_rounded(self.area, NIGHT);
        for index in self.on_show() {
            let (row, is_selected) = (self.row(index), index == self.selected);
            if index < self.count {
                let depth = 1 + i32::from(row.h >= 14);
                let room = draw_row(canvas, row, is_selected.then_some(accent), depth);
                fill(canvas, index, room, is_selected);
            } else {
                canvas.fill_rounded(row, NAVY.blend(NIGHT, 8));
            }
        }
        if self.scrolls() {
            let bar = self.bar();
            let along = |index: usize| bar.y + bar.h * index as i32 / self.count as i32;
            let (y, bottom) = (along(self.on_show().start), along(self.on_show().end));
            canvas.fill_rounded(bar, INK);
            canvas.fill_rounded(Rect::new(bar.x, y, bar.w, bottom - y), SILVER);
        }
    }

    fn select(&mut self, index: usize) {
        self.selected = index.min(self.count.saturating_sub(1));
        let highest = (self.selected + 1).saturating_sub(self.places);
        self.first_on_show = self.first_on_show.clamp(highest, self.selected);
    }

    fn scrolls(&self) -> bool {
        self.count > self.places
    }

    fn on_show(&self) -> Range<usize> {
        self.first_on_show..self.first_on_show + self.places
    }

    fn bar(&self) -> Rect {
        self.area.inset(2).right_strip(BAR_WIDTH - 2)
    }

    fn row(&self, index: usize) -> Rect {
        let (room, places) = (self.area.inset(2), self.places as i32);
        let pitch = (room.h + 1) / places;
        let rows = room.centered(room.w, places * pitch - 1);
        let w = room.w - BAR_WIDTH * i32::from(self.scrolls());
        Rect::new(rows.x, rows.y, w, pitch - 1).nth_row(index - self.first_on_show, 1)
    }
}
