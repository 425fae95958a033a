//! Plays and coins by game and day, the latest day first.

use crate::console::context::Context;
use crate::console::controls::{Command, Gesture};
use crate::console::ledger::Day;
use crate::console::screens::{Audience, Screen, ScreenId, Transition};
use crate::console::widgets::{Hint, page};
use crate::engine::palette::{DUSK, GREY, INK, NIGHT, ORANGE, SLATE, WHITE, YELLOW};
use crate::engine::{Canvas, Color, Pen, Rect, panel};
use crate::games::Catalog;

const DAYS_A_PAGE: usize = 11;
const TABLE: Rect = page::BODY.top_strip(page::BODY.h - 12);
const HEADINGS: Rect = Rect::new(TABLE.x + 1, TABLE.y + 1, TABLE.w - 2, 9);
const FIRST_ROW: Rect = HEADINGS.below(1, 12);
const TOTALS: Rect = TABLE.inset(1).bottom_strip(19);
const KEY: Rect = TABLE.below(6, 7);
const DAY_WIDTH: i32 = 68;

const HINTS: &[Hint] = &[
    Hint(&[Command::Up, Command::Down], "LATER, EARLIER"),
    Hint::BACK,
];

#[derive(Clone, Default)]
pub struct Takings {
    page: usize,
}

impl Screen for Takings {
    fn id(&self) -> ScreenId {
        ScreenId::Takings
    }

    fn audience(&self) -> Audience {
        Audience::Operator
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
        panel::headed(canvas, TABLE, "");
        let heading = Pen::small(GREY).centered();
        let catalog = context.catalog;
        let titles = catalog.games().map(|game| game.title);
        let titles = ["DAY"].into_iter().chain(titles).chain(["COINS IN"]);
        for (column, title) in titles.enumerate() {
            canvas.label(heading, cell(HEADINGS, column, catalog), title);
        }

        let all = &context.profile.ledger.days;
        let mut days = all.iter().rev().skip(self.page * DAYS_A_PAGE);
        for index in 0..DAYS_A_PAGE {
            let row = FIRST_ROW.nth_row(index, 0);
            canvas.fill(row, if index % 2 == 0 { INK } else { NIGHT });
            match days.next() {
                Some((date, day)) => {
                    draw_sums(canvas, row, WHITE, date, [day].into_iter(), catalog)
                }
                None => canvas.label(Pen::body(SLATE).centered(), cell(row, 0, catalog), "-"),
            }
        }
        canvas.fill(TOTALS.top_strip(1), DUSK);
        draw_sums(
            canvas,
            TOTALS,
            YELLOW.base,
            "All days",
            all.values(),
            catalog,
        );
        let key = match all.values().any(|day| day.given() > 0) {
            true => "Plays / coins spent. A + is refunds and service credits.",
            false => "Each game shows its plays / the coins spent on them.",
        };
        canvas.label(Pen::body(GREY).centered(), KEY, key);
    }

    fn hints(&self, _: &Context) -> &'static [Hint] {
        HINTS
    }
}

/// The day's, each game's, and then that of the coins.
fn cell(row: Rect, column: usize, catalog: Catalog) -> Rect {
    let figures = row.without_left(DAY_WIDTH);
    match column.checked_sub(1) {
        Some(index) => figures.nth_column(index, catalog.cartridges.len() + 1, 2),
        None => row.left_strip(DAY_WIDTH),
    }
}

fn draw_sums<'a>(
    canvas: &mut Canvas,
    row: Rect,
    color: Color,
    name: &str,
    days: impl Iterator<Item = &'a Day> + Clone,
    catalog: Catalog,
) {
    let pen = Pen::body(color).centered();
    let sum =
        |part: &dyn Fn(&Day) -> u32| days.clone().map(|day| u64::from(part(day))).sum::<u64>();
    canvas.label(pen, cell(row, 0, catalog), name);
    for (column, game) in (1..).zip(catalog.games()) {
        let takings = |day: &Day| day.games.get(game.id).copied().unwrap_or_default();
        let (plays, coins) = (
            sum(&|day| takings(day).plays),
            sum(&|day| takings(day).coins),
        );
        canvas.label(
            pen,
            cell(row, column, catalog),
            format_args!("{plays} / {coins}"),
        );
    }
    let coins = cell(row, catalog.cartridges.len() + 1, catalog);
    match (sum(&|day| day.inserted), sum(&Day::given)) {
        (inserted, 0) => canvas.label(pen, coins, inserted),
        (inserted, given) => canvas.label(pen, coins, format_args!("{inserted} +{given}")),
    }
}
