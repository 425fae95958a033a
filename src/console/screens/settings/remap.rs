//! Binding keys and gamepad buttons, for each game and for the console's hotkeys.

use crate::console::context::Context;
use crate::console::controls::{Command, Control, Gesture};
use crate::console::screens::{Screen, Transition};
use crate::console::settings::{Setting, Value};
use crate::console::widgets::keycap::{self, Glow};
use crate::console::widgets::{Hint, Item, Menu, Tabs, page};
use crate::engine::palette::{GREY, INK, PURPLE, RED, SILVER};
use crate::engine::{Canvas, Key, Pen, Ramp, Rect, SCREEN, TICKS_PER_SECOND};

const CONTROLS_A_PAGE: usize = 8;
/// Any key may be the new one, Escape too, so waiting is the way to cancel.
const LISTENING_TICKS: u32 = 4 * TICKS_PER_SECOND;

const LIST: Rect = Rect {
    h: Tabs::CONTENT.h - 13,
    ..Tabs::CONTENT
};
const STATUS: Rect = LIST.below(4, 7);
const KEYS_X: i32 = 124;
const BUTTONS_X: i32 = 240;

const HINTS: &[Hint] = &[
    Hint(&[Command::Left, Command::Right], "PAGE"),
    Hint(&[Command::Up, Command::Down], "CHOOSE"),
    Hint(&[Command::Confirm], "CHANGE"),
    Hint(&[Command::Back], "BACK"),
];

#[derive(Clone)]
pub struct Remap {
    tabs: Tabs,
    /// `None` restores the defaults.
    menu: Menu<Option<Control>>,
    /// The control that the next press goes to, and the ticks left for that.
    listening: Option<(Control, u32)>,
}

impl Remap {
    pub fn new() -> Self {
        let pages = pages();
        Self {
            tabs: Tabs::new(pages.iter().map(|(title, _)| title.clone()).collect(), 0),
            menu: menu_of(&pages[0].1),
            listening: None,
        }
    }

    fn draw_row(canvas: &mut Canvas, control: Control, row: Rect, context: &Context) {
        let (bindings, keyboard) = (&context.profile.settings.bindings, &context.keyboard);
        let y = row.y + (row.h + 1 - keycap::HEIGHT) / 2;
        let mut next_x = [KEYS_X, BUTTONS_X];
        for &key in bindings.keys(control) {
            let glow = bindings
                .rival(control, key)
                .map_or(Glow::Off, |_| Glow::Conflict);
            let limit = if key.is_on_a_pad() {
                row.right()
            } else {
                BUTTONS_X
            };
            let (x, label) = (
                &mut next_x[usize::from(key.is_on_a_pad())],
                keyboard.label(key),
            );
            if *x + keycap::width(label) < limit {
                *x = keycap::draw(canvas, *x, y, label, glow);
            }
            if glow == Glow::Conflict {
                canvas.text(Pen::bold(RED.base), KEYS_X - 7, y + 1, '!');
            }
        }
    }

    /// Names a conflict: the selected row's if it has one, else any on this page.
    fn draw_status(&self, canvas: &mut Canvas, context: &Context) {
        let bindings = &context.profile.settings.bindings;
        let controls = self.menu.selected().id.into_iter();
        let mut controls = controls.chain(self.menu.ids().flatten());
        let advice = "A new key replaces the keys, and a new button the buttons.";
        match controls.find_map(|control| bindings.conflict(control)) {
            Some(conflict) => canvas.label(Pen::body(RED.light).centered(), STATUS, conflict),
            None => canvas.label(Pen::body(GREY).centered(), STATUS, advice),
        }
    }
}

/// Each page's title and controls. A list that is too long for one page is shared out evenly.
fn pages() -> Vec<((String, Ramp), Vec<Control>)> {
    let mut pages = Vec::new();
    for owner in Control::owners() {
        let (name, accent) = owner.map_or(("CONSOLE", page::bright(PURPLE)), |game| {
            (game.title, game.accent)
        });
        let controls: Vec<_> = Control::of(owner).collect();
        let count = controls.len().div_ceil(CONTROLS_A_PAGE);
        for (number, part) in (1..).zip(controls.chunks(controls.len().div_ceil(count))) {
            let title = if count > 1 {
                format!("{name} {number}/{count}")
            } else {
                name.to_owned()
            };
            pages.push(((title, accent), part.to_vec()));
        }
    }
    pages
}

fn menu_of(controls: &[Control]) -> Menu<Option<Control>> {
    let items = controls
        .iter()
        .map(|&control| Item::new(Some(control), &*control.label()));
    let items = items.chain([Item::new(None, "Restore the defaults")]);
    Menu::new(LIST, items.collect())
}

fn rebind(control: Control, key: Key, context: &mut Context) {
    let mut keys = context.keyboard.keys(control).to_vec();
    keys.retain(|other| other.is_on_a_pad() != key.is_on_a_pad());
    keys.push(key);
    context.change(Setting::Keys(control), Value::Keys(keys));
}

impl Screen for Remap {
    fn name(&self) -> &'static str {
        if self.listening.is_some() {
            "listening"
        } else {
            "keys"
        }
    }

    fn selection(&self) -> Option<&str> {
        Some(&self.menu.selected().label)
    }

    fn takes_key(&self, _: Key, _: &Context) -> bool {
        self.listening.is_some()
    }

    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        if let Some((control, _)) = self.listening {
            gesture.key().inspect(|&key| rebind(control, key, context));
            if matches!(
                gesture,
                Gesture::Press(..) | Gesture::Click(_) | Gesture::Blur
            ) {
                self.listening = None;
            }
        } else if gesture.is(Command::Back) {
            return Transition::Back;
        } else if self.tabs.handle(gesture, context) {
            self.menu = menu_of(&pages()[self.tabs.selected()].1);
        } else {
            match self.menu.handle(gesture) {
                Some(Some(control)) => self.listening = Some((control, LISTENING_TICKS)),
                Some(None) => self.menu.ids().flatten().for_each(|control| {
                    context.change(
                        Setting::Keys(control),
                        Value::Keys(control.default_keys().into()),
                    );
                }),
                None => {}
            }
        }
        Transition::Stay
    }

    fn tick(&mut self, _: &mut Context) -> Transition {
        let aged = |(control, ticks): (Control, u32)| (ticks > 1).then(|| (control, ticks - 1));
        self.listening = self.listening.and_then(aged);
        Transition::Stay
    }

    fn is_still(&self, _: &Context) -> bool {
        self.listening.is_none()
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        page::draw(canvas, PURPLE, "KEYS AND BUTTONS");
        self.tabs.draw(canvas);
        self.menu.draw_with(
            canvas,
            self.tabs.accent(),
            |canvas, item, row, is_selected| {
                canvas.label(
                    Pen::body(if is_selected { INK } else { SILVER }),
                    row,
                    &item.label,
                );
                item.id
                    .inspect(|&control| Self::draw_row(canvas, control, row, context));
            },
        );
        self.draw_status(canvas, context);
        if let Some((_, ticks)) = self.listening {
            let seconds = ticks.div_ceil(TICKS_PER_SECOND);
            let line = format_args!("Press a key or button, or wait {seconds} s to cancel");
            canvas.dim(SCREEN);
            page::draw_banner(
                canvas,
                self.tabs.accent(),
                &self.menu.selected().label,
                line,
            );
        }
    }

    fn hints(&self, _: &Context) -> (Rect, &'static [Hint]) {
        (
            page::FOOTER,
            if self.listening.is_some() { &[] } else { HINTS },
        )
    }
}
