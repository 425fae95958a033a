//! A title between two arrows, which turns the pages of a screen.

use super::page;

use crate::console::controls::Gesture;

use crate::engine::palette::{GREY, SILVER};
use crate::engine::{Canvas, Direction, Pen, Ramp, Rect, neighbour, panel};

const BAR: Rect = Rect::new(page::BODY.x, page::BODY.y - 2, page::BODY.w, 16);

#[derive(Clone)]
pub struct Tabs {
    titles: Vec<(String, Ramp)>,
    selected: usize,
}

impl Tabs {
    /// What the bar leaves of a page's body.
    pub const CONTENT: Rect = BAR.below(4, page::BODY.h - BAR.h);

    pub fn new(titles: Vec<(String, Ramp)>, selected: usize) -> Self {
        Self { titles, selected }
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    pub fn accent(&self) -> Ramp {
        self.titles[self.selected].1
    }

    /// Returns whether the gesture turned the page.
    pub fn handle(&mut self, gesture: Gesture) -> bool {
        let forward = match (gesture, gesture.direction()) {
            (_, Some(Direction::Left)) => false,
            (_, Some(Direction::Right)) => true,
            (Gesture::Click(point), _) if BAR.contains(point) => point.x >= BAR.center().x,
            _ => return false,
        };
        self.selected = neighbour(self.selected, self.titles.len(), forward);

        true
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        panel::frame(canvas, BAR);
        let (inside, arrows) = (BAR.inset(4), Pen::body(SILVER));
        if self.titles.len() > 1 {
            canvas.label(arrows, inside, '◀');
            canvas.label(arrows.right_aligned(), inside, '▶');
        }
        canvas.label(
            Pen::title(self.accent(), 1),
            inside,
            &self.titles[self.selected].0,
        );
    }

    /// Says where each arrow leads.
    pub fn draw_neighbours(&self, canvas: &mut Canvas) {
        let (room, pen) = (BAR.centered(BAR.w - 26, BAR.h), Pen::small(GREY));
        for (pen, forward) in [(pen, false), (pen.right_aligned(), true)] {
            let index = neighbour(self.selected, self.titles.len(), forward);
            canvas.label(pen, room, &self.titles[index].0);
        }
    }
}
