//! The settings screen. Each change applies and is saved at once.

mod handling;
mod remap;
mod row;

use super::{Screen, ScreenId, Transition};
use crate::console::context::Context;
use crate::console::controls::{Command, Gesture};
use crate::console::settings::Setting;
use crate::console::widgets::{Hint, Item, Menu, page};
use crate::engine::palette::{INK, PURPLE, SILVER};
use crate::engine::{Canvas, Pen, Rect, Seat};
use crate::games::{Cartridge, Catalog};
use handling::Handling;
use remap::Remap;

const LIST: Rect = page::BODY.top_strip(page::BODY.h - 12);
const EXPLANATION: Rect = LIST.below(7, 7);

const HINTS: &[Hint] = &[
    Hint(&[Command::Up, Command::Down], "CHOOSE"),
    Hint(&[Command::Left, Command::Right], "CHANGE"),
    Hint::BACK,
];

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Setting(Setting),
    Handling(&'static Cartridge),
    Keys,
}

#[derive(Clone)]
pub struct SettingsMenu {
    menu: Menu<Row>,
}

impl SettingsMenu {
    pub fn new(catalog: Catalog) -> Self {
        let general =
            Setting::GENERAL.map(|setting| Item::new(Row::Setting(setting), setting.texts().0));
        let handled = catalog
            .games()
            .filter(|game| Handling::settings_of(game, Seat::First).next().is_some());
        let items = (general.into_iter())
            .chain(handled.map(|game| Item::new(Row::Handling(game), "Handling")))
            .chain([Item::new(Row::Keys, "Keys and buttons")]);
        Self {
            menu: Menu::new(LIST, items.collect()),
        }
    }
}

impl Screen for SettingsMenu {
    fn id(&self) -> ScreenId {
        ScreenId::Settings
    }

    fn selection(&self) -> Option<&str> {
        Some(&self.menu.selected().label)
    }

    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        if gesture.is(Command::Back) {
            return Transition::Back;
        }
        let is_chosen = self.menu.handle(gesture).is_some();
        let up = match row::step_of(gesture, LIST) {
            // A click counts only if it is on a row.
            Some(up) if is_chosen || gesture.direction().is_some() => up,
            _ if is_chosen => true,
            _ => return Transition::Stay,
        };
        let opens = is_chosen || up;
        match self.menu.selected().id {
            Row::Setting(setting) => context.step(setting, up),
            Row::Handling(game) if opens => {
                return Transition::to(Handling::new(game, Seat::First, context));
            }
            Row::Keys if opens => return Transition::to(Remap::new(context.catalog)),
            Row::Handling(_) | Row::Keys => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        page::draw(canvas, PURPLE, "SETTINGS");
        self.menu.draw_with(
            canvas,
            page::bright(PURPLE),
            |canvas, item, row, is_selected| {
                let setting = if let Row::Setting(setting) = item.id {
                    Some(setting)
                } else {
                    None
                };
                row::draw(
                    canvas,
                    row,
                    &item.label,
                    setting,
                    &context.profile.settings,
                    is_selected,
                );
            },
        );
        let about = match self.menu.selected().id {
            Row::Setting(Setting::Effects | Setting::Music) if context.is_muted => {
                "All sound is muted now. The Mute key brings it back."
            }
            Row::Setting(setting) => setting.texts().1,
            Row::Handling(_) => "DAS, ARR and soft drop, with a well to try them in.",
            Row::Keys => "Choose which key or gamepad button does what.",
        };
        canvas.label(
            Pen::body(SILVER).outlined(INK).centered(),
            EXPLANATION,
            about,
        );
    }

    fn hints(&self, _: &Context) -> &'static [Hint] {
        HINTS
    }
}
