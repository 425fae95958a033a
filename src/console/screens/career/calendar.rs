//! A month, with the days of the daily challenge alight.

use jiff::ToSpan;
use jiff::civil::Date;

use crate::console::career::Streaks;
use crate::engine::palette::{GREY, INK, NAVY, NIGHT, ORANGE, SILVER, SLATE, WHITE};
use crate::engine::{Canvas, Color, Pen, Rect, panel};

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
const WEEKDAYS: [&str; 7] = ["MON", "TUE", "WED", "THU", "FRI", "SAT", "SUN"];
const WEEKS: usize = 6;
const PIP: i32 = 4;

pub struct Calendar<'a> {
    /// Its first day.
    pub month: Date,
    pub today: Date,
    pub streaks: &'a Streaks,
}

impl Calendar<'_> {
    /// `pips` gives a colour for each challenge that was played on a day.
    pub fn draw<I: Iterator<Item = Color> + Clone>(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        pips: impl Fn(Date) -> I,
    ) {
        panel::card(canvas, area);
        let room = area.inset(4);
        let heading = room.top_strip(9);
        let (name, year) = (MONTHS[self.month.month() as usize - 1], self.month.year());
        canvas.label(
            Pen::bold(WHITE).centered(),
            heading,
            format_args!("{name} {year}"),
        );
        let weekdays = heading.below(3, 5);
        for (column, name) in WEEKDAYS.into_iter().enumerate() {
            canvas.label(
                Pen::small(GREY).centered(),
                weekdays.nth_column(column, 7, 2),
                name,
            );
        }
        let week = weekdays.shifted(0, 1).below(
            3,
            (room.bottom() - weekdays.bottom() - 1) / WEEKS as i32 - 2,
        );
        let before = self.month.weekday().to_monday_zero_offset();
        let days = self.month.saturating_sub(before.days()).series(1.day());
        for (index, day) in days.take(7 * WEEKS).enumerate() {
            let cell = week.nth_row(index / 7, 2).nth_column(index % 7, 7, 2);
            self.draw_day(canvas, cell, day, index % 7 > 0, pips(day));
        }
    }

    fn draw_day(
        &self,
        canvas: &mut Canvas,
        cell: Rect,
        day: Date,
        follows_another: bool,
        pips: impl Iterator<Item = Color> + Clone,
    ) {
        let (is_played, number) = (self.streaks.contain(day), cell.top_strip(13));
        if is_played {
            // The days of a streak are links of a chain.
            if follows_another && day.yesterday().is_ok_and(|eve| self.streaks.contain(eve)) {
                canvas.fill(Rect::new(cell.x - 2, cell.y + 5, 2, 4), ORANGE.dark);
            }
            panel::bevel(canvas, cell, ORANGE, 7);
            canvas.label(Pen::bold(INK).centered(), number, day.day());
            let count = (pips.clone().count() as i32).min(cell.w / (PIP + 2));
            let rail = cell
                .below(-PIP - 2, PIP - 1)
                .centered(count * (PIP + 2) - 2, PIP - 1);
            for (index, color) in pips.take(count as usize).enumerate() {
                let pip = rail.nth_column(index, count as usize, 2);
                canvas.fill(pip.inset(-1), INK);
                canvas.fill(pip, color);
            }
        } else {
            canvas.fill_rounded(cell, NAVY);
            let color = if day > self.today { SLATE } else { SILVER };
            canvas.label(Pen::body(color).centered(), cell, day.day());
        }
        if day.month() != self.month.month() {
            canvas.tint(cell, NIGHT, 10);
        } else if day == self.today {
            canvas.outline(cell.inset(-1), WHITE);
        }
    }
}
