//! The operator's menu: input test, volume, takings, and clearing the scores.

mod input_test;
mod pin;
mod takings;

use super::{Audience, Screen, ScreenId, Transition};
use crate::console::context::Context;
use crate::console::controls::{Command, Gesture};
use crate::console::policy::Policy;
use crate::console::sounds;
use crate::console::widgets::{Hint, Item, Menu, page};
use crate::engine::palette::{GREY, INK, ORANGE, RED, SILVER};
use crate::engine::{Canvas, Direction, Pen, Rect, panel};
use crate::sound::Volumes;
use input_test::InputTest;
use pin::Pin;
use takings::Takings;

const LIST: Rect = page::BODY
    .centered(200, Menu::<Task>::height(5))
    .shifted(0, -30);
const EXPLANATION: Rect = Rect::new(page::BODY.x, LIST.bottom() + 16, page::BODY.w, 7);

const FAULT: Rect = EXPLANATION.below(5, page::FOOTER.y - EXPLANATION.bottom() - 7);

const HINTS: &[Hint] = &[
    Hint(&[Command::Up, Command::Down], "CHOOSE"),
    Hint(&[Command::Left, Command::Right], "VOLUME"),
    Hint(&[Command::Confirm], "OK"),
    Hint(&[Command::Back], "BACK"),
];

#[derive(Clone, Copy, PartialEq)]
enum Task {
    InputTest,
    Volume,
    Takings,
    ClearScores,
    Leave,
}

#[derive(Clone)]
pub struct Operator {
    menu: Menu<Task>,
    /// Whether clearing the scores has been chosen once, and waits to be chosen again.
    is_armed: bool,
}

impl Operator {
    /// The menu, or the PIN that guards it.
    pub fn entrance(policy: &Policy) -> Box<dyn Screen> {
        match policy.pin.len() {
            0 => Box::new(Self::new()),
            digits => Box::new(Pin::new(digits)),
        }
    }

    fn new() -> Self {
        let items = vec![
            Item::new(Task::InputTest, "Input test"),
            Item::new(Task::Volume, "Volume"),
            Item::new(Task::Takings, "Plays and coins"),
            Item::new(Task::ClearScores, "Clear the scores"),
            Item::new(Task::Leave, "Back to the games"),
        ];
        Self {
            menu: Menu::new(LIST, items),
            is_armed: false,
        }
    }
}

fn set_volume(level: u8, context: &mut Context) {
    context.profile.ledger.volume = Some(level.min(Volumes::LOUDEST));
    context.profile.store_ledger();
    context.outbox.play(&sounds::COIN);
}

impl Screen for Operator {
    fn id(&self) -> ScreenId {
        ScreenId::Operator
    }

    fn audience(&self) -> Audience {
        Audience::Operator
    }

    fn selection(&self) -> Option<&str> {
        Some(&self.menu.selected().label)
    }

    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        let chosen = self.menu.handle(gesture);
        self.is_armed &= self.menu.selected().id == Task::ClearScores;
        match (chosen, gesture.direction()) {
            _ if gesture.is(Command::Back) => return Transition::Back,
            (_, Some(Direction::Left)) => {
                set_volume(context.venue_volume().saturating_sub(1), context)
            }
            (_, Some(Direction::Right)) => set_volume(context.venue_volume() + 1, context),
            (Some(Task::Volume), _) => set_volume(
                (context.venue_volume() + 1) % (Volumes::LOUDEST + 1),
                context,
            ),
            (Some(Task::InputTest), _) => return Transition::to(InputTest::default()),
            (Some(Task::Takings), _) => return Transition::to(Takings::default()),
            (Some(Task::ClearScores), _) => {
                self.is_armed = !self.is_armed;
                if !self.is_armed {
                    context.profile.clear_scores(context.today);
                    context.outbox.notify("The scores are cleared");
                }
            }
            (Some(Task::Leave), _) => return Transition::Back,
            (None, _) => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        page::draw(canvas, ORANGE, "OPERATOR");
        self.menu
            .draw_with(canvas, ORANGE, |canvas, item, row, is_selected| {
                let color = if is_selected { INK } else { SILVER };
                let pen = Pen::bold(color);
                canvas.label(pen, row, &item.label);
                let value = row.shifted(-3, 0);
                match item.id {
                    Task::Volume => {
                        let blocks = Rect::new(value.right() - 79, row.y + 4, 79, 5);
                        let [level, total] =
                            [context.venue_volume(), Volumes::LOUDEST].map(u32::from);
                        panel::steps(canvas, blocks, color, level, total);
                    }
                    Task::ClearScores if self.is_armed => {
                        canvas.label(pen.right_aligned(), value, "SURE?")
                    }
                    _ => {}
                }
            });
        let about = match self.menu.selected().id {
            Task::InputTest => "See that every button and coin slot works.",
            Task::Volume => "How loud the games are.",
            Task::Takings => "For each game and day.",
            Task::ClearScores => "Choose it twice. The scores go to a backup folder.",
            Task::Leave => "",
        };
        canvas.label(Pen::body(GREY).centered(), EXPLANATION, about);
        if let Some(fault) = &context.fault {
            canvas.within(FAULT).paragraph(
                Pen::body(RED.light),
                Rect {
                    x: 0,
                    y: 0,
                    ..FAULT
                },
                fault,
            );
        }
    }

    fn hints(&self, _: &Context) -> (Rect, &'static [Hint]) {
        (page::FOOTER, HINTS)
    }
}
