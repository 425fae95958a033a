//! The operator's menu: input test, volume, credit, takings and the scores.

mod input_test;
mod pin;
mod remove_score;
mod takings;

use super::{Audience, Screen, ScreenId, Transition};
use crate::console::context::Context;
use crate::console::controls::{Command, Gesture};
use crate::console::policy::Policy;
use crate::console::widgets::{Hint, Item, Menu, page};
use crate::console::{sounds, till};
use crate::engine::palette::{GREY, INK, ORANGE, RED, SILVER};
use crate::engine::{Canvas, Direction, Pen, Rect, panel};
use crate::sound::Volumes;
use input_test::InputTest;
use pin::Pin;
use remove_score::RemoveScore;
use takings::Takings;

const LIST: Rect = Rect {
    y: page::BODY.y,
    ..page::BODY.centered(220, Menu::<Task>::height(8))
};
const EXPLANATION: Rect = Rect::new(page::BODY.x, LIST.bottom() + 8, page::BODY.w, 7);

const FAULT: Rect = EXPLANATION.below(5, page::FOOTER.y - EXPLANATION.bottom() - 7);

const HINTS: &[Hint] = &[
    Hint(&[Command::Up, Command::Down], "CHOOSE"),
    Hint(&[Command::Left, Command::Right], "VOLUME"),
    Hint(&[Command::Confirm], "OK"),
    Hint::BACK,
];

#[derive(Clone, Copy, PartialEq)]
enum Task {
    InputTest,
    Volume,
    Takings,
    Collect,
    ServiceCredit,
    RemoveScore,
    ClearScores,
    Leave,
}

#[derive(Clone)]
pub struct Operator {
    menu: Menu<Task>,
    /// What has been chosen once, and waits to be chosen again.
    armed: Option<Task>,
}

impl Operator {
    /// The menu, or the PIN that guards it.
    pub fn entrance(policy: &Policy) -> Box<dyn Screen> {
        match policy.pin.is_empty() {
            true => Box::new(Self::new()),
            false => Box::new(Pin::new(policy)),
        }
    }

    fn new() -> Self {
        let items = vec![
            Item::new(Task::InputTest, "Input test"),
            Item::new(Task::Volume, "Volume"),
            Item::new(Task::Takings, "Plays and coins"),
            Item::new(Task::Collect, "Collect the coins"),
            Item::new(Task::ServiceCredit, "Service credit"),
            Item::new(Task::RemoveScore, "Remove a score"),
            Item::new(Task::ClearScores, "Clear the scores"),
            Item::new(Task::Leave, "Back to the games"),
        ];
        Self {
            menu: Menu::new(LIST, items),
            armed: None,
        }
    }

    fn perform(&mut self, task: Task, context: &mut Context) -> Transition {
        match task {
            Task::Collect | Task::ClearScores if self.armed.take().is_none() => {
                self.armed = Some(task)
            }
            Task::InputTest => return Transition::to(InputTest::default()),
            Task::Volume => {
                let louder = (context.venue_volume() + 1) % (Volumes::LOUDEST + 1);
                set_volume(louder, context);
            }
            Task::Takings => return Transition::to(Takings::default()),
            Task::Collect => {
                context.profile.ledger.collect(context.today);
                context.profile.store_ledger();
                context.outbox.notify("The collection is booked");
            }
            Task::ServiceCredit => till::give_service_credit(context),
            Task::RemoveScore => match RemoveScore::new(context) {
                Some(screen) => return Transition::to(screen),
                None => context.outbox.notify("There are no scores"),
            },
            Task::ClearScores => {
                context.profile.clear_scores(context.today);
                context.outbox.notify("The scores are cleared");
            }
            Task::Leave => return Transition::Back,
        }
        Transition::Stay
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
        self.armed.take_if(|task| *task != self.menu.selected().id);
        match (chosen, gesture.direction()) {
            _ if gesture.is(Command::Back) => return Transition::Back,
            (_, Some(Direction::Left)) => {
                set_volume(context.venue_volume().saturating_sub(1), context)
            }
            (_, Some(Direction::Right)) => set_volume(context.venue_volume() + 1, context),
            (Some(task), _) => return self.perform(task, context),
            (None, _) => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let ledger = &context.profile.ledger;
        page::draw(canvas, ORANGE, "OPERATOR");
        self.menu
            .draw_with(canvas, ORANGE, |canvas, item, row, is_selected| {
                let color = if is_selected { INK } else { SILVER };
                let pen = Pen::bold(color);
                canvas.label(pen, row, &item.label);
                let value = row.shifted(-3, 0);
                let is_armed = self.armed == Some(item.id);
                let question = if is_armed { " SURE?" } else { "" };
                match item.id {
                    Task::Volume => {
                        let blocks = Rect::new(value.right() - 79, row.y + 4, 79, 5);
                        let [level, total] =
                            [context.venue_volume(), Volumes::LOUDEST].map(u32::from);
                        panel::steps(canvas, blocks, color, level, total);
                    }
                    Task::Collect => {
                        let line = format_args!("{}{question}", ledger.cash_box());
                        canvas.label(pen.right_aligned(), value, line);
                    }
                    Task::ClearScores => canvas.label(pen.right_aligned(), value, question),
                    _ => {}
                }
            });
        let about = match self.menu.selected().id {
            Task::InputTest => "See that every button and coin slot works.",
            Task::Volume => "How loud the games are.",
            Task::Takings => "For each game and day.",
            Task::Collect => "Choose it twice as you empty the cash box.",
            Task::ServiceCredit => "Gives one play, which is not takings.",
            Task::RemoveScore => "It goes to a backup folder.",
            Task::ClearScores => "Choose it twice. The scores go to a backup folder.",
            Task::Leave => "",
        };
        let pen = Pen::body(GREY).centered();
        match (self.menu.selected().id, &ledger.last_collection) {
            (Task::Collect, Some(day)) => {
                let line = format_args!("Since {day}. Choose it twice as you empty the box.");
                canvas.label(pen, EXPLANATION, line);
            }
            _ => canvas.label(pen, EXPLANATION, about),
        }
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

    fn hints(&self, _: &Context) -> &'static [Hint] {
        HINTS
    }
}
