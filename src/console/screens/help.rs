//! Every hotkey, as it is bound now.

use super::{Screen, ScreenId, Transition};
use crate::console::context::Context;
use crate::console::controls::{Command, Controls, Gesture, Scope};
use crate::console::widgets::keycap::{self, Glow};
use crate::console::widgets::{Hint, page};
use crate::engine::palette::{PINK, SILVER};
use crate::engine::{Canvas, Pen, Rect, panel};

const PLAYING: Rect = page::BODY.left_strip(166);
const MENUS: Rect = page::BODY.without_left(PLAYING.w + 5).top_strip(106);
const WATCHING: Rect = MENUS.below(5, PLAYING.h - MENUS.h - 5);

#[derive(Clone)]
pub struct Help;

impl Screen for Help {
    fn id(&self) -> ScreenId {
        ScreenId::Help
    }

    fn handle(&mut self, gesture: Gesture, _: &mut Context) -> Transition {
        if gesture.is(Command::Back) || gesture.is(Command::Confirm) || gesture.is(Command::Help) {
            Transition::Back
        } else {
            Transition::Stay
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        page::draw(canvas, PINK, "HELP");
        let panels = [
            (PLAYING, "WHILE PLAYING", Scope::Playing),
            (MENUS, "IN MENUS", Scope::Menus),
            (WATCHING, "WHILE WATCHING", Scope::Watching),
        ];
        for (area, heading, scope) in panels {
            let room = panel::headed(canvas, area, heading).inset(4);
            draw_commands(canvas, room, scope, &context.controls);
        }
    }

    fn hints(&self, _: &Context) -> &'static [Hint] {
        &[Hint::BACK]
    }
}

/// Each command with its first key and its first gamepad button.
fn draw_commands(canvas: &mut Canvas, room: Rect, scope: Scope, controls: &Controls) {
    const BUTTONS_WIDTH: i32 = 30;
    let commands = Command::within(scope).filter(|command| command.direction().is_none());
    let h = room.h / commands.clone().count() as i32;
    for (index, command) in commands.enumerate() {
        let row = room.top_strip(h).nth_row(index, 0);
        canvas.label(Pen::body(SILVER), row, command.label());
        let y = row.y + (h - keycap::HEIGHT) / 2;
        let first = |is_on_a_pad| {
            let mut keys = controls.keys(command).iter();
            (keys.find(|key| key.is_on_a_pad() == is_on_a_pad)).map(|&key| controls.label(key))
        };
        let divide = row.right() - BUTTONS_WIDTH + if scope == Scope::Playing { 0 } else { 20 };
        if let Some(key) = first(false) {
            keycap::draw(canvas, divide - 4 - keycap::width(key), y, key, Glow::Off);
        }
        if let Some(button) = first(true) {
            keycap::draw(canvas, divide, y, button, Glow::Off);
        }
    }
}
