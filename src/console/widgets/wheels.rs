//! A row of wheels with a character on each, for initials and for a PIN. Where there is only a
//! touch screen, they are small and have a keypad under them.

use super::keypad::{self, Tap};
use super::{Hint, page};
use crate::console::controls::{Command, Gesture};
use crate::console::policy::Policy;
use crate::engine::palette::{DUSK, GREY, INK, PEARL, SILVER, YELLOW};
use crate::engine::{Canvas, Direction, Key, Pen, Rect, SCREEN, Seat, neighbour, panel};

const ROW: Rect = Rect::new(0, 115, SCREEN.w, 52);
const SMALL_ROW: Rect = Rect::new(0, keypad::AREA.y - 34, SCREEN.w, 28);
/// Where a line of text fits under them.
const CAPTION: Rect = ROW.below(ARROW_HEIGHT + 10, 7);
const GAP: i32 = 9;
const ARROW_HEIGHT: i32 = 22;

#[derive(Clone)]
pub struct Wheels {
    alphabet: &'static [u8],
    characters: Vec<u8>,
    /// The wheel in use. Past the last, all have been typed.
    cursor: usize,
    pub has_a_keypad: bool,
    /// Whether what has been typed is crossed out.
    pub is_secret: bool,
    first_button: Key,
}

#[derive(PartialEq)]
pub enum Outcome {
    Ignored,
    Changed,
    Done,
}

impl Wheels {
    const HINTS: &[Hint] = &[
        Hint(&[Command::Up, Command::Down], "TURN"),
        Hint(&[Command::Left, Command::Right], "MOVE"),
        Hint(&[Command::Confirm], "OK"),
    ];

    pub fn new(alphabet: &'static [u8], characters: Vec<u8>, policy: &Policy) -> Self {
        Self {
            alphabet,
            characters,
            cursor: 0,
            has_a_keypad: policy.is_touch_only(),
            is_secret: false,
            first_button: policy.panels.button(Seat::First, 1),
        }
    }

    pub fn hints(&self) -> &'static [Hint] {
        if self.has_a_keypad { &[] } else { Self::HINTS }
    }

    pub fn text(&self) -> &str {
        str::from_utf8(&self.characters).unwrap_or_default()
    }

    pub fn is_typed_in_full(&self) -> bool {
        self.cursor > self.last()
    }

    pub fn type_in(&mut self, character: u8) {
        let index = self.cursor.min(self.last());
        (self.characters[index], self.cursor) = (character, index + 1);
    }

    pub fn handle(&mut self, gesture: Gesture) -> Outcome {
        // A first button steps from wheel to wheel. Enter, Start and a click on OK take all.
        let steps = (gesture.key()).is_some_and(|key| key == Key::PadA || key == self.first_button);
        let goes_back = gesture.is(Command::Back) || gesture.key() == Some(Key::Backspace);
        match (gesture, gesture.direction()) {
            (_, Some(Direction::Up)) => self.turn(true),
            (_, Some(Direction::Down)) => self.turn(false),
            (_, Some(Direction::Right)) => self.cursor = (self.cursor + 1).min(self.last()),
            _ if steps && self.cursor < self.last() => self.cursor += 1,
            _ if gesture.is(Command::Confirm) || gesture.key() == Some(Key::Escape) => {
                return Outcome::Done;
            }
            _ if goes_back || gesture.is(Command::Left) => {
                self.cursor = self.cursor.saturating_sub(1)
            }
            (Gesture::Click(point), _) if self.has_a_keypad => {
                match keypad::tap_at(point, self.alphabet) {
                    Some(Tap::Character(character)) => self.type_in(character),
                    Some(Tap::Erase) => self.cursor = self.cursor.saturating_sub(1),
                    Some(Tap::Done) => return Outcome::Done,
                    None => return Outcome::Ignored,
                }
            }
            (Gesture::Click(point), _) => {
                let is_hit = |&index: &usize| {
                    let wheel = self.wheel(index);
                    (wheel.centered(wheel.w, wheel.h + 2 * ARROW_HEIGHT)).contains(point)
                };
                let Some(index) = (0..=self.last()).find(is_hit) else {
                    return Outcome::Ignored;
                };
                self.cursor = index;
                self.turn(point.y < ROW.center().y);
            }
            _ => return Outcome::Ignored,
        }
        Outcome::Changed
    }

    pub fn draw_caption(&self, canvas: &mut Canvas, caption: &str) {
        let place = if self.has_a_keypad {
            page::FOOTER
        } else {
            CAPTION
        };
        canvas.label(Pen::body(SILVER).centered(), place, caption);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if self.has_a_keypad {
            keypad::draw(canvas, self.alphabet);
        }
        for (index, &character) in self.characters.iter().enumerate() {
            let (wheel, is_in_use) = (self.wheel(index), index == self.cursor);
            let (ramp, edge) = if is_in_use {
                (YELLOW, YELLOW.base)
            } else {
                (PEARL, DUSK)
            };
            panel::edged(canvas, wheel, edge, INK);
            let character = match self.is_secret {
                true if index < self.cursor => '×',
                true => '-',
                false => char::from(character),
            };
            canvas.label(Pen::title(ramp, wheel.h / 13), wheel, character);
            if self.has_a_keypad {
                continue;
            }
            let arrows = Pen::body(if is_in_use { YELLOW.base } else { GREY });
            let below = wheel.below(0, ARROW_HEIGHT);
            canvas.label(arrows.scaled(2).centered(), below, '▼');
            let above = below.shifted(0, -wheel.h - ARROW_HEIGHT);
            canvas.label(arrows.scaled(2).centered(), above, '▲');
        }
    }

    fn last(&self) -> usize {
        self.characters.len() - 1
    }

    fn wheel(&self, index: usize) -> Rect {
        let count = self.characters.len();
        let row = if self.has_a_keypad { SMALL_ROW } else { ROW };
        let width = (count as i32 * (row.h - 4 + GAP) - GAP).min(row.w - 2 * GAP);
        row.centered(width, row.h).nth_column(index, count, GAP)
    }

    fn turn(&mut self, forward: bool) {
        self.cursor = self.cursor.min(self.last());
        let character = &mut self.characters[self.cursor];
        let index = self.alphabet.iter().position(|other| other == character);
        *character = self.alphabet[neighbour(index.unwrap_or(0), self.alphabet.len(), forward)];
    }
}
