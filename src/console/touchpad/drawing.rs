//! The touchpad's look: raised buttons that sink under a finger.

use super::Touchpad;
use crate::console::controls::{Button, Command, Role};
use crate::engine::palette::{DUSK, GREY, INK, NIGHT, SHADE, SILVER, SLATE, STEEL, WHITE};
use crate::engine::{Canvas, Color, Icon, Pen, Point, Ramp, Rect};
use crate::games::touch::{THUMB_ROOM, TOUCHPAD_HALVES};

/// How far a button stands out.
const DEPTH: i32 = 4;
/// A button at least this high has the larger icon and word.
const TALL: i32 = 64;
/// What each row of a round corner leaves out, from the edge inward.
const CORNER: [i32; 5] = [5, 3, 2, 1, 1];

impl Touchpad {
    /// Leaves what is between the buttons as it is.
    pub fn draw(&self, canvas: &mut Canvas) {
        let canvas = &mut canvas.in_language(&self.language);
        for room in THUMB_ROOM.into_iter().filter(|_| self.invites_swipes) {
            draw_swipe_plate(canvas, room.bottom_strip(164));
        }
        for button in &self.buttons {
            let (ramp, ink) = self.colors_of(button);
            match self.fingers.holds(button.role) {
                true => draw_button(canvas, button, ramp.blend(WHITE, 5), ink, DEPTH - 1),
                false => draw_button(canvas, button, ramp, ink, 0),
            }
        }
    }

    /// The large buttons are lit: those of the right thumb in the game's colour.
    fn colors_of(&self, button: &Button) -> (Ramp, Color) {
        let is_large = button.area.h >= TALL;
        match button.role {
            _ if is_large && TOUCHPAD_HALVES[1].overlaps(button.area) => (self.accent, INK),
            _ if is_large => (STEEL, INK),
            Role::Command(command) if command.direction().is_some() => (STEEL, INK),
            Role::Command(Command::Pause | Command::Rewind) => (SHADE, SILVER),
            _ => (Ramp::new(GREY, SLATE, DUSK), WHITE),
        }
    }
}

fn draw_button(canvas: &mut Canvas, button: &Button, ramp: Ramp, ink: Color, sunk: i32) {
    let Rect { x, y, w, h } = button.area;
    let body = Rect::new(x, y + sunk, w, h - sunk);
    let top = body.top_strip(h - DEPTH);
    fill_round(canvas, body.inset(-1), INK);
    fill_round(canvas, body, ramp.dark);
    fill_round(canvas, top, ramp.light);
    fill_round(canvas, top.bottom_strip(top.h - 2), ramp.base);

    let scale = if h >= TALL { 3 } else { 2 };
    let room = top.inset(3);
    match (button.icon, button.word) {
        (Some(icon), "") => icon.draw_enlarged(canvas, top.center(), scale, ink),
        (Some(icon), word) => {
            let block = room.centered(room.w, scale * Icon::SIZE + 12);
            let middle = Point::new(top.center().x, block.y + scale * Icon::SIZE / 2);
            icon.draw_enlarged(canvas, middle, scale, ink);
            canvas.label(Pen::body(ink).centered(), block.bottom_strip(7), word);
        }
        (None, word) if h >= TALL => canvas.label(Pen::bold(ink).scaled(2).centered(), room, word),
        (None, word) => canvas.centered_paragraph(Pen::bold(ink), room, word),
    }
}

fn draw_swipe_plate(canvas: &mut Canvas, area: Rect) {
    const REACH: i32 = 42;
    fill_round(canvas, area, DUSK);
    fill_round(canvas, area.inset(1), NIGHT);
    let arrows = [
        (Icon::Left, -REACH, 0),
        (Icon::Right, REACH, 0),
        (Icon::Up, 0, -REACH),
        (Icon::Down, 0, REACH),
    ];
    for (icon, dx, dy) in arrows {
        icon.draw_enlarged(canvas, area.shifted(dx, dy).center(), 2, SLATE);
    }
    canvas.label(Pen::bold(GREY).centered(), area, "SWIPE");
}

fn fill_round(canvas: &mut Canvas, area: Rect, color: Color) {
    for (row, cut) in (0..).zip(CORNER.into_iter().chain([0])) {
        canvas.fill(area.centered(area.w - 2 * cut, area.h - 2 * row), color);
    }
}
