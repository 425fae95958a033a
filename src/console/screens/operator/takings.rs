//! Plays and coins by game and day, the latest day first.

use crate::console::context::Context;
use crate::console::controls::{Command, Gesture};
use crate::console::screens::{Screen, Transition};
use crate::console::widgets::{Hint, page};
use crate::engine::palette::{GREY, NAVY, ORANGE, SILVER, WHITE, YELLOW};
use crate::engine::{Canvas, Pen, Rect, panel};
use crate::games::CARTRIDGES;

const DAYS_A_PAGE: usize = 12;
const HEADINGS: Rect = Rect::new(page::BODY.x + 4, page::BODY.y + 3, page::BODY.w - 8, 12);
const KEY: Rect = Rect::new(HEADINGS.x, page::BODY.bottom() - 11, HEADINGS.w, 7);

const HINTS: &[Hint] = &[
    Hint(&[Command::Up, Command::Down], "LATER, EARLIER"),
    Hint(&[Command::Back], "BACK"),
];

#[derive(Clone, Default)]
pub struct Takings {
    page: usize,
}

impl Screen for Takings {
    fn name(&self) -> &'static str {
        "takings"
    }

    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        let last_page = context.profile.ledger.days.len().saturating_sub(1) / DAYS_A_PAGE;
        if gesture.is(Command::Back) || gesture.is(Command::Confirm) {
            return Transition::Back;
        } else if gesture.is(Command::Down) {
            self.page = (self.page + 1).min(last_page);
        } else if gesture.is(Command::Up) {
            self.page = self.page.saturating_sub(1);
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        page::draw(canvas, ORANGE, "PLAYS AND COINS");
        panel::frame(canvas, page::BODY);
        let columns = CARTRIDGES.len() + 2;
        let cell = |row: Rect, column| row.nth_column(column, columns, 2);
        let heading = Pen::small(GREY).centered();
        let titles = CARTRIDGES.iter().map(|game| game.title);
        for (column, title) in ["DAY (UTC)"]
            .into_iter()
            .chain(titles)
            .chain(["COINS IN"])
            .enumerate()
        {
            canvas.label(heading, cell(HEADINGS, column), title);
        }
        let days = context
            .profile
            .ledger
            .days
            .iter()
            .rev()
            .skip(self.page * DAYS_A_PAGE);
        for (index, (date, day)) in days.take(DAYS_A_PAGE).enumerate() {
            let row = HEADINGS.nth_row(index + 1, 0);
            if index % 2 == 0 {
                canvas.fill(row, NAVY);
            }
            canvas.label(Pen::body(SILVER).centered(), cell(row, 0), date);
            for (column, game) in (1..).zip(CARTRIDGES) {
                let takings = day.games.get(game.id).copied().unwrap_or_default();
                let figures = format_args!("{} / {}", takings.plays, takings.coins);
                canvas.label(Pen::body(WHITE).centered(), cell(row, column), figures);
            }
            canvas.label(
                Pen::body(YELLOW.base).centered(),
                cell(row, columns - 1),
                day.inserted,
            );
        }
        canvas.label(heading, KEY, "FOR EACH GAME: PLAYS / COINS SPENT");
    }

    fn hints(&self, _: &Context) -> (Rect, &'static [Hint]) {
        (page::FOOTER, HINTS)
    }
}
