//! The settings screen. Each change applies and is saved at once.

mod remap;

use super::{Screen, Transition};
use crate::console::context::Context;
use crate::console::controls::{Command, Gesture};
use crate::console::settings::{Setting, Value};
use crate::console::widgets::{Hint, Item, Menu, page};
use crate::engine::palette::{GREY, INK, PURPLE, SILVER, WHITE};
use crate::engine::{Canvas, Direction, Pen, Rect, panel};
use crate::games::OptionKind;
use crate::sound::Volumes;
use remap::Remap;

const LIST: Rect = Rect {
    h: page::BODY.h - 12,
    ..page::BODY
};
const EXPLANATION: Rect = LIST.below(7, 7);
/// Where each row has its value, between two arrows.
const VALUES: Rect = Rect::new(LIST.right() - 108, LIST.y, 104, LIST.h);

const HINTS: &[Hint] = &[
    Hint(&[Command::Up, Command::Down], "CHOOSE"),
    Hint(&[Command::Left, Command::Right], "CHANGE"),
    Hint(&[Command::Back], "BACK"),
];

#[derive(Clone)]
pub struct SettingsMenu {
    /// `None` leads to the keys.
    menu: Menu<Option<Setting>>,
}

impl SettingsMenu {
    pub fn new() -> Self {
        let is_listed = |setting: &Setting| match setting {
            Setting::Option(_, spec) => spec.kind == OptionKind::Handling,
            other => !matches!(other, Setting::Keys(_)),
        };
        let settings = Setting::all().into_iter().filter(is_listed);
        let items = settings.map(|setting| Item::new(Some(setting), setting.texts().0));
        let items = items.chain([Item::new(None, "Keys and buttons")]);
        Self {
            menu: Menu::new(LIST, items.collect()),
        }
    }
}

impl Screen for SettingsMenu {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn selection(&self) -> Option<&str> {
        Some(&self.menu.selected().label)
    }

    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        let is_chosen = self.menu.handle(gesture).is_some();
        let up = match (gesture, gesture.direction()) {
            _ if gesture.is(Command::Back) => return Transition::Back,
            (_, Some(Direction::Left)) => false,
            (_, Some(Direction::Right)) => true,
            (Gesture::Click(at), _) if is_chosen => !VALUES.nth_column(0, 2, 0).contains(at),
            _ if is_chosen => true,
            _ => return Transition::Stay,
        };
        match self.menu.selected().id {
            Some(setting) => context.step(setting, up),
            None if is_chosen || up => return Transition::Push(Box::new(Remap::new())),
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        page::draw(canvas, PURPLE, "SETTINGS");
        self.menu.draw_with(
            canvas,
            page::bright(PURPLE),
            |canvas, item, row, is_selected| {
                let color = |usual| if is_selected { INK } else { usual };
                canvas.label(Pen::body(color(SILVER)), row, &item.label);
                let place = Rect::new(VALUES.x, row.y, VALUES.w, row.h);
                canvas.label(Pen::body(color(GREY)).right_aligned(), place, '▶');
                let Some(setting) = item.id else { return };
                canvas.label(Pen::body(color(GREY)), place, '◀');
                match (setting, setting.get(&context.profile.settings)) {
                    (Setting::Effects | Setting::Music, Value::Number(level)) => {
                        panel::steps(
                            canvas,
                            place.centered(79, 5),
                            color(WHITE),
                            level,
                            Volumes::LOUDEST.into(),
                        );
                    }
                    (_, value) => canvas.label(Pen::bold(color(WHITE)).centered(), place, value),
                }
            },
        );
        let about = self.menu.selected().id.map(|setting| setting.texts().1);
        let about = about.unwrap_or("Choose which key or gamepad button does what.");
        canvas.label(Pen::body(GREY).centered(), EXPLANATION, about);
    }

    fn hints(&self, _: &Context) -> (Rect, &'static [Hint]) {
        (page::FOOTER, HINTS)
    }
}
