//! Entering initials for a high score: turn three wheels, or just type.

use super::{Scores, Screen, Transition};
use crate::console::context::Context;
use crate::console::controls::{Command, Gesture};
use crate::console::high_scores::{Entry, Initials};
use crate::console::sounds;
use crate::console::widgets::{Hint, page};
use crate::engine::palette::{DUSK, GREY, INK, PEARL, SILVER, YELLOW};
use crate::engine::{Canvas, Direction, Key, Pen, Rect, SCREEN, neighbour, panel};
use crate::games::Setup;

const FIGURES: Rect = Rect::new(60, page::BODY.y + 4, 200, 38);
const WHEELS: Rect = Rect::new(79, FIGURES.bottom() + 34, 162, 52);
const ARROW_HEIGHT: i32 = 22;
const CAPTION: Rect = Rect::new(0, WHEELS.bottom() + ARROW_HEIGHT + 10, SCREEN.w, 7);

const HINTS: &[Hint] = &[
    Hint(&[Command::Up, Command::Down], "LETTER"),
    Hint(&[Command::Left, Command::Right], "MOVE"),
    Hint(&[Command::Confirm], "OK"),
];

#[derive(Clone)]
pub struct Signing {
    setup: Setup,
    place: usize,
    entry: Entry,
    /// The wheel in use. Past the last, all three have been typed.
    cursor: usize,
}

impl Signing {
    /// For the game with this setup, if it is in its table.
    pub fn new(setup: &Setup, context: &Context) -> Option<Self> {
        let (scores, category) = (&context.profile.high_scores, &setup.category());
        let place = scores.place_of(category, setup.seed)?;
        Some(Self {
            setup: setup.clone(),
            place,
            entry: scores.table(category)[place].clone(),
            cursor: 0,
        })
    }

    fn wheel(index: usize) -> Rect {
        WHEELS.nth_column(index, 3, 9)
    }

    fn turn(&mut self, forward: bool) {
        let alphabet = Initials::ALPHABET;
        self.cursor = self.cursor.min(2);
        let letter = &mut self.entry.initials.0[self.cursor];
        let index = alphabet
            .iter()
            .position(|other| other == letter)
            .unwrap_or(0);
        *letter = alphabet[neighbour(index, alphabet.len(), forward)];
    }
}

impl Screen for Signing {
    fn name(&self) -> &'static str {
        "initials"
    }

    fn selection(&self) -> Option<&str> {
        str::from_utf8(&self.entry.initials.0).ok()
    }

    fn takes_key(&self, key: Key) -> bool {
        key.prints_a_character()
    }

    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        let typed = gesture
            .key()
            .and_then(|key| context.keyboard.letter_on(key));
        // A pad's button steps from wheel to wheel; Enter and a click on OK take all three.
        let steps = gesture.key() == Some(Key::PadA) && self.cursor < 2;
        match (gesture, typed, gesture.direction()) {
            (_, Some(letter), _) => {
                self.entry.initials.0[self.cursor.min(2)] = letter;
                self.cursor = (self.cursor + 1).min(3);
            }
            (.., Some(Direction::Up)) => self.turn(true),
            (.., Some(Direction::Down)) => self.turn(false),
            (.., Some(Direction::Right)) => self.cursor = (self.cursor + 1).min(2),
            _ if steps => self.cursor += 1,
            _ if gesture.is(Command::Confirm) || gesture.key() == Some(Key::Escape) => {
                self.leave(context);
                return Transition::Replace(Box::new(Scores::showing(&self.setup, context)));
            }
            _ if gesture.is(Command::Left) || gesture.is(Command::Back) => {
                self.cursor = self.cursor.saturating_sub(1);
            }
            (Gesture::Press(Key::Backspace, _), ..) => self.cursor = self.cursor.saturating_sub(1),
            (Gesture::Click(point), ..) => {
                let reach = |index| Self::wheel(index).centered(48, WHEELS.h + 2 * ARROW_HEIGHT);
                if let Some(index) = (0..3).find(|&index| reach(index).contains(point)) {
                    self.cursor = index;
                    self.turn(point.y < WHEELS.center().y);
                }
            }
            _ => return Transition::Stay,
        }
        context.cues.push(sounds::MOVE.cue());
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        page::draw(canvas, YELLOW, "HIGH SCORE!");
        let [left, right] = [
            Rect { w: 56, ..FIGURES },
            Rect { w: 140, ..FIGURES }.shifted(60, 0),
        ];
        panel::readout(canvas, left, "PLACE", PEARL.light, self.place + 1);
        panel::readout(
            canvas,
            right,
            self.setup.mode.id,
            YELLOW.base,
            self.entry.feat,
        );
        for (index, &letter) in self.entry.initials.0.iter().enumerate() {
            let (wheel, is_in_use) = (Self::wheel(index), index == self.cursor);
            let (ramp, edge) = if is_in_use {
                (YELLOW, YELLOW.base)
            } else {
                (PEARL, DUSK)
            };
            panel::edged(canvas, wheel, edge, INK);
            canvas.label(Pen::title(ramp, 4), wheel, char::from(letter));
            let arrows = Pen::body(if is_in_use { YELLOW.base } else { GREY });
            let below = wheel.below(0, ARROW_HEIGHT);
            canvas.label(arrows.scaled(2).centered(), below, '▼');
            let above = below.shifted(0, -wheel.h - ARROW_HEIGHT);
            canvas.label(arrows.scaled(2).centered(), above, '▲');
        }
        canvas.label(
            Pen::body(SILVER).centered(),
            CAPTION,
            "Type your initials, or turn the wheels",
        );
    }

    fn hints(&self, _: &Context) -> (Rect, &'static [Hint]) {
        (page::FOOTER, HINTS)
    }

    fn leave(&mut self, context: &mut Context) {
        context.profile.initials = self.entry.initials;
        context.enter_high_score(self.setup.category(), self.entry.clone());
    }
}
