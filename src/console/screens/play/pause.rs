//! The pause dialog.

use super::Choice;
use crate::console::controls::{Command, Gesture};
use crate::console::game::GameView;
use crate::console::policy::Policy;
use crate::console::widgets::page::{self, DIALOG_HEADING_HEIGHT, DIALOG_MARGIN};
use crate::console::widgets::{Item, Menu};
use crate::engine::palette::{GREY, INK};
use crate::engine::{Canvas, Pen, Rect, SCREEN};
use crate::games::Unranked;
use crate::playthrough::Playthrough;

const WIDTH: i32 = 168;
/// A tall dialog moves up, to stay clear of the game's own buttons.
const LOWEST: i32 = 196;
const NOTE_HEIGHT: i32 = 14;

#[derive(Clone)]
pub(super) struct Pause {
    pub area: Rect,
    pub menu: Menu<Choice>,
    note: String,
}

impl Pause {
    pub fn new(game: &Playthrough, can_bring_back: bool, policy: &Policy) -> Self {
        let setup = game.setup();
        let restart = setup.layout().restart_label;
        let mut items = vec![
            Item::new(Choice::Resume, "Resume").or_press(Command::Pause),
            Item::new(Choice::Restart, restart).or_press(Command::Restart),
        ];
        if can_bring_back {
            items.push(Item::new(Choice::BringBack, "Previous game"));
        }
        items.extend([
            Item::new(Choice::QuickSave, "Quick save").or_press(Command::QuickSave),
            Item::new(Choice::QuickLoad, "Quick load").or_press(Command::QuickLoad),
            Item::new(Choice::Settings, "Settings"),
            Item::new(Choice::Help, "Help").or_press(Command::Help),
            Item::new(Choice::Leave, "Menu"),
        ]);

        items.retain(|item| item.id.is_allowed(setup, policy));
        let menu_height = Menu::<Choice>::height(items.len());
        let area = SCREEN.centered(WIDTH, DIALOG_HEADING_HEIGHT + menu_height + NOTE_HEIGHT + 3);
        let area = area.shifted(0, (LOWEST - area.bottom()).min(0));
        let inside = area.inset(DIALOG_MARGIN);
        let rows = Rect::new(
            inside.x,
            area.y + DIALOG_HEADING_HEIGHT,
            inside.w,
            menu_height,
        );
        Self {
            area,
            menu: Menu::new(rows, items),
            note: match game.is_ranked() {
                true => format!("{} · {}", setup.cartridge.title, setup.mode.id),
                false => format!("Unranked: {}", Unranked::listed(&setup.unranked)),
            },
        }
    }

    pub fn handle(&mut self, gesture: Gesture) -> Option<Choice> {
        // Start both pauses and confirms, and here it does what is selected.
        let resumes = gesture.is(Command::Pause) || gesture.is(Command::Back);
        (self.menu.handle(gesture)).or(resumes.then_some(Choice::Resume))
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &GameView) {
        let accent = view.game.setup().cartridge.accent;
        canvas.tint(SCREEN, INK, 8);
        view.draw_buttons(canvas, "RESUME");
        page::draw_dialog(canvas, self.area, accent, "PAUSED");
        self.menu.draw(canvas, accent);
        self.menu.draw_keys(canvas, view.controls);
        let foot = self.area.below(-NOTE_HEIGHT - 2, NOTE_HEIGHT).inset(2);
        let pen = Pen::small(GREY).centered();
        let first_line = pen.wrap(&self.note, foot.w).next().unwrap_or_default();
        match view
            .controls
            .seating
            .unplugged_seat()
            .filter(|_| view.game.setup().has_two_people())
        {
            Some(seat) => {
                let advice = format_args!("{}P: PLUG IN, AND PRESS A BUTTON", seat.number());
                canvas.label(
                    Pen::small(seat.hue(view.look).light).centered(),
                    foot,
                    advice,
                );
            }
            None => canvas.label(pen, foot, first_line),
        }
    }
}
