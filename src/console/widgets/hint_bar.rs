//! A row of keys and what they do on this screen. Clicking a hint does the same.

use arrayvec::ArrayVec;

use super::keycap::{self, Glow};
use crate::console::controls::{Command, Controls, Gesture, Label};
use crate::engine::palette::SILVER;
use crate::engine::{Canvas, Language, Pen, Rect};

const PEN: Pen = Pen::small(SILVER);
const TEXT_GAP: i32 = 3;
const WIDEST_GAP: i32 = 14;

/// Commands that belong together, and a word for them.
#[derive(Clone, Copy)]
pub struct Hint(pub &'static [Command], pub &'static str);

impl Hint {
    pub const BACK: Self = Self(&[Command::Back], "BACK");
}

/// More than a screen has room for.
pub type Hints = ArrayVec<Hint, 10>;

pub struct HintBar<'a> {
    area: Rect,
    hints: &'static [Hint],
    controls: &'a Controls,
    language: &'a Language,
}

impl<'a> HintBar<'a> {
    pub fn new(area: Rect, hints: &'static [Hint], controls: &'a Controls) -> Self {
        Self {
            area,
            hints,
            controls,
            language: &controls.language,
        }
    }

    pub fn in_language(self, language: &'a Language) -> Self {
        Self { language, ..self }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for (hint, place) in self.places() {
            let mut x = place.x;
            for (_, label) in self.caps(hint) {
                x = keycap::draw(canvas, x, place.y, label, Glow::Off);
            }
            canvas.label(PEN.right_aligned(), place, hint.1);
        }
    }

    /// Turns a click on a hint into its command: that of the cap, or the last for the word.
    pub fn translate(&self, gesture: Gesture) -> Gesture {
        let Gesture::Click(point) = gesture else {
            return gesture;
        };
        let is_hit = |(_, place): &(&Hint, Rect)| place.inset(-3).contains(point);
        let clicked = self.places().find(is_hit).and_then(|(hint, place)| {
            let mut x = place.x;
            let under = self.caps(hint).find(|&(_, label)| {
                x += keycap::width(label) + keycap::GAP;
                point.x < x
            });
            under.or(self.caps(hint).last())
        });
        clicked.map_or(gesture, |(command, _)| Gesture::Command(command))
    }

    fn caps(&self, hint: &Hint) -> impl Iterator<Item = (Command, Label)> {
        let first_key = |&command: &Command| Some((command, self.controls.labels(command).next()?));
        hint.0.iter().filter_map(first_key)
    }

    fn places(&self) -> impl Iterator<Item = (&Hint, Rect)> {
        let width = |hint: &Hint| {
            let labels = self.caps(hint).map(|(_, label)| label);
            keycap::row_width(labels) + TEXT_GAP + PEN.width(self.language.of(&hint.1))
        };
        // A hint for something that no key does is left out.
        let hints = || {
            self.hints
                .iter()
                .filter(|hint| self.caps(hint).next().is_some())
        };
        let (used, count) = (hints().map(width).sum::<i32>(), hints().count());
        let gap = ((self.area.w - used) / (count as i32 + 1)).min(WIDEST_GAP);
        let row = (self.area).centered(used + gap * (count as i32 - 1), keycap::HEIGHT);
        hints().scan(row.x, move |x, hint| {
            let place = Rect::new(*x, row.y, width(hint), row.h);
            *x = place.right() + gap;
            Some((hint, place))
        })
    }
}
