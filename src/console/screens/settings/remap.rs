//! Binding keys and gamepad buttons, for each game and for the console's hotkeys.

use crate::console::context::Context;
use crate::console::controls::{Command, Control, Gesture};
use crate::console::screens::{Screen, ScreenId, Transition};
use crate::console::settings::{Setting, Value};
use crate::console::sounds;
use crate::console::widgets::keycap::{self, Glow};
use crate::console::widgets::{Hint, Item, Menu, Tabs, page};
use crate::engine::palette::{GREY, INK, PURPLE, RED, SILVER};
use crate::engine::{Canvas, Key, Pen, Ramp, Rect, SCREEN, TICKS_PER_SECOND};
use crate::games::{Catalog, KeySet};

const CONTROLS_A_PAGE: usize = 8;
/// Any of a gamepad's buttons may be the new one, so waiting cancels too.
const LISTENING_TICKS: u32 = 4 * TICKS_PER_SECOND;

const LIST: Rect = Tabs::CONTENT.top_strip(Tabs::CONTENT.h - 13);
const STATUS: Rect = LIST.below(4, 7);
const KEYS_X: i32 = 124;
const BUTTONS_X: i32 = 240;

const HINTS: &[Hint] = &[
    Hint(&[Command::Left, Command::Right], "PAGE"),
    Hint(&[Command::Up, Command::Down], "CHOOSE"),
    Hint(&[Command::Confirm], "CHANGE"),
    Hint(&[Command::AddKey], "ADD"),
    Hint::BACK,
];

#[derive(Clone)]
pub struct Remap {
    tabs: Tabs,
    /// `None` restores the defaults.
    menu: Menu<Option<Control>>,
    listening: Option<Prompt>,
}

/// The next press goes to this control.
#[derive(Clone, Copy)]
struct Prompt {
    control: Control,
    keeps_others: bool,
    ticks_left: u32,
}

impl Prompt {
    fn new(control: Control, keeps_others: bool) -> Self {
        Self {
            control,
            keeps_others,
            ticks_left: LISTENING_TICKS,
        }
    }

    fn answer(self, key: Key, context: &mut Context) {
        match key {
            Key::Escape => {}
            Key::Other => context.outbox.notify("That key cannot be bound"),
            _ => {
                let mut keys = context.controls.keys(self.control).to_vec();
                keys.retain(|&other| {
                    other != key && (self.keeps_others || other.is_on_a_pad() != key.is_on_a_pad())
                });
                keys.push(key);
                context.change(Setting::Keys(self.control), Value::Keys(keys));
            }
        }
    }
}

impl Remap {
    pub fn new(catalog: Catalog) -> Self {
        let pages = pages(catalog);
        Self {
            tabs: Tabs::new(pages.iter().map(|(title, _)| title.clone()).collect(), 0),
            menu: menu_of(&pages[0].1),
            listening: None,
        }
    }

    fn draw_row(canvas: &mut Canvas, control: Control, row: Rect, context: &Context) {
        let (bindings, controls) = (&context.controls.bindings, &context.controls);
        let y = row.y + (row.h + 1 - keycap::HEIGHT) / 2;
        let mut next_x = [KEYS_X, BUTTONS_X];
        for &key in bindings.keys(control) {
            let glow = bindings
                .rival(control, key, context.catalog)
                .map_or(Glow::Off, |_| Glow::Conflict);
            let limit = if key.is_on_a_pad() {
                row.right()
            } else {
                BUTTONS_X
            };
            let (x, label) = (
                &mut next_x[usize::from(key.is_on_a_pad())],
                controls.label(key),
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
        let bindings = &context.controls.bindings;
        let controls = self.menu.selected().id.into_iter();
        let mut controls = controls.chain(self.menu.ids().flatten());
        let advice = "Change replaces the keys, or the buttons. Add keeps them.";
        match controls.find_map(|control| bindings.conflict(control, context.catalog)) {
            Some(conflict) => canvas.label(Pen::body(RED.light).centered(), STATUS, conflict),
            None => canvas.label(Pen::body(GREY).centered(), STATUS, advice),
        }
    }
}

/// Each page's title and controls. A list that is too long for one page is shared out evenly.
fn pages(catalog: Catalog) -> Vec<((String, Ramp), Vec<Control>)> {
    let mut pages = Vec::new();
    let of_set = |set| Control::owners(catalog).map(move |owner| (set, owner));
    for (set, owner) in KeySet::ALL.into_iter().flat_map(of_set) {
        let (name, accent) = owner.map_or(("CONSOLE", page::bright(PURPLE)), |game| {
            (game.title, game.accent)
        });
        let whose = match set {
            KeySet::Usual => "",
            KeySet::LeftHalf => " - 1P SHARING",
            KeySet::Second => " - 2P",
        };
        let name = format!("{name}{whose}");
        let controls =
            Vec::from_iter(Control::of(owner).filter(|control| control.key_set() == set));
        if controls.is_empty() {
            continue;
        }
        let count = controls.len().div_ceil(CONTROLS_A_PAGE);
        for (number, part) in (1..).zip(controls.chunks(controls.len().div_ceil(count))) {
            let title = if count > 1 {
                format!("{name} {number}/{count}")
            } else {
                name.clone()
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

impl Screen for Remap {
    fn id(&self) -> ScreenId {
        if self.listening.is_some() {
            ScreenId::Listening
        } else {
            ScreenId::Keys
        }
    }

    fn selection(&self) -> Option<&str> {
        Some(&self.menu.selected().label)
    }

    fn takes_key(&self, _: Key, _: &Context) -> bool {
        self.listening.is_some()
    }

    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        if let Some(prompt) = self.listening {
            if let Some(key) = gesture.key() {
                prompt.answer(key, context);
            }
            if matches!(
                gesture,
                Gesture::Press(..) | Gesture::Command(_) | Gesture::Click(_) | Gesture::Blur
            ) {
                self.listening = None;
            }
        } else if gesture.is(Command::Back) {
            return Transition::Back;
        } else if gesture.is(Command::AddKey) {
            self.listening = self
                .menu
                .selected()
                .id
                .map(|control| Prompt::new(control, true));
        } else if self.tabs.handle(gesture) {
            context.outbox.play(&sounds::MOVE);
            self.menu = menu_of(&pages(context.catalog)[self.tabs.selected()].1);
        } else {
            match self.menu.handle(gesture) {
                Some(Some(control)) => self.listening = Some(Prompt::new(control, false)),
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
        let aged = self.listening.map(|prompt| Prompt {
            ticks_left: prompt.ticks_left - 1,
            ..prompt
        });
        self.listening = aged.filter(|prompt| prompt.ticks_left > 0);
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
                if let Some(control) = item.id {
                    Self::draw_row(canvas, control, row, context);
                }
            },
        );
        self.draw_status(canvas, context);
        if let Some(prompt) = self.listening {
            let seconds = prompt.ticks_left.div_ceil(TICKS_PER_SECOND);
            let line = format_args!("Press a key or button. Esc cancels, or wait {seconds} s");
            canvas.dim(SCREEN);
            page::draw_banner(
                canvas,
                self.tabs.accent(),
                &self.menu.selected().label,
                line,
            );
        }
    }

    fn hints(&self, _: &Context) -> &'static [Hint] {
        if self.listening.is_some() { &[] } else { HINTS }
    }
}
