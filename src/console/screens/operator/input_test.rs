//! Shows which keys and buttons are down, so that wiring can be checked.

use crate::console::context::Context;
use crate::console::controls::Gesture;
use crate::console::screens::{Audience, Screen, ScreenId, Transition};
use crate::console::widgets::page;
use crate::engine::palette::{GREY, INK, ORANGE, SHADE, SILVER, YELLOW};
use crate::engine::{Canvas, Key, Pen, Point, Rect, Seat, TICKS_PER_SECOND, panel};

/// Every key is under test, so none can be the way out.
const QUIET_TICKS: u32 = 8 * TICKS_PER_SECOND;
const COLUMNS: usize = 7;
const ARROWS: [(&str, &str); 4] = [("←", "◀"), ("→", "▶"), ("↑", "▲"), ("↓", "▼")];

const CABINET: Rect = page::BODY.top_strip(46);
const SECOND_PANEL: Rect = CABINET.below(3, CABINET.h);
const GAMEPAD: Rect = SECOND_PANEL.below(3, CABINET.h);
const HELD: Rect = GAMEPAD.below(3, page::BODY.h - 3 * (CABINET.h + 3));

#[derive(Clone, Default)]
pub struct InputTest {
    quiet_ticks: u32,
    touched: Option<Point>,
}

impl Screen for InputTest {
    fn id(&self) -> ScreenId {
        ScreenId::InputTest
    }

    fn audience(&self) -> Audience {
        Audience::Operator
    }

    fn books_coin(&self, _: Key) -> bool {
        false
    }

    fn handle(&mut self, gesture: Gesture, _: &mut Context) -> Transition {
        if gesture.is_deliberate() {
            self.quiet_ticks = 0;
        }
        if let Gesture::Click(point) | Gesture::Drag { to: point, .. } = gesture {
            self.touched = Some(point);
        }
        Transition::Stay
    }

    fn tick(&mut self, _: &mut Context) -> Transition {
        self.quiet_ticks += 1;
        if self.quiet_ticks < QUIET_TICKS {
            Transition::Stay
        } else {
            Transition::Back
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        page::draw(canvas, ORANGE, "INPUT TEST");
        let keys = || Key::ALL.iter().copied();
        let coins = context.policy.coin_keys.iter();
        let panels = context.controls.panels;
        let cabinet = panels
            .labelled(Seat::First)
            .chain(coins.map(|&key| (key, "COIN")));
        draw_lamps(canvas, CABINET, "CABINET", cabinet, context);
        draw_lamps(
            canvas,
            SECOND_PANEL,
            "SECOND PLAYER",
            panels.labelled(Seat::Second),
            context,
        );
        let buttons = keys()
            .filter(|key| key.is_on_a_pad())
            .map(|key| (key, key.label()));
        draw_lamps(canvas, GAMEPAD, "GAMEPAD", buttons, context);

        let room = panel::headed(canvas, HELD, "DOWN NOW").inset(2);
        let held = keys().filter(|&key| context.controls.holds(key));
        let mut x = room.x;
        for name in held.map(Key::name) {
            let cap = Rect::new(x, room.y + 1, Pen::body(INK).width(name) + 10, 14);
            if cap.right() <= room.right() {
                draw_lamp(canvas, cap, name, true);
            }
            x = cap.right() + 3;
        }
        if let Some(Point { x, y }) = self.touched {
            canvas.fill(Rect::new(x - 4, y, 9, 1), YELLOW.base);
            canvas.fill(Rect::new(x, y - 4, 1, 9), YELLOW.base);
        }
        let seconds = (QUIET_TICKS - self.quiet_ticks).div_ceil(TICKS_PER_SECOND);
        let line = format_args!("PRESS NOTHING FOR {seconds} SECONDS TO GO BACK");
        canvas.label(Pen::small(GREY).centered(), page::FOOTER, line);
    }
}

fn draw_lamps(
    canvas: &mut Canvas,
    area: Rect,
    heading: &str,
    lamps: impl Iterator<Item = (Key, &'static str)>,
    context: &Context,
) {
    let first_row = panel::headed(canvas, area, heading).inset(2).top_strip(14);
    for (index, (key, label)) in lamps.take(2 * COLUMNS).enumerate() {
        let lamp = first_row
            .nth_row(index / COLUMNS, 3)
            .nth_column(index % COLUMNS, COLUMNS, 3);
        let label = ARROWS
            .iter()
            .find(|(thin, _)| *thin == label)
            .map_or(label, |(_, solid)| solid);
        draw_lamp(canvas, lamp, label, context.controls.holds(key));
    }
}

fn draw_lamp(canvas: &mut Canvas, area: Rect, label: &str, is_lit: bool) {
    let (ramp, ink) = if is_lit {
        (YELLOW, INK)
    } else {
        (SHADE, SILVER)
    };
    panel::bevel(canvas, area, ramp, 2);
    canvas.label(Pen::body(ink).centered(), area.shifted(0, -1), label);
}
