//! The daily challenges: a calendar, the streak, and what is still to be played today.

use jiff::ToSpan;
use jiff::civil::Date;

use super::calendar::Calendar;
use super::{GAP, PAGE, play};
use crate::console::career::{Streak, Streaks};
use crate::console::context::Context;
use crate::console::controls::{Command, Gesture};
use crate::console::screens::{Screen, ScreenId, Transition};
use crate::console::widgets::{Hint, Tabs, medals};
use crate::engine::palette::{GREY, INK, NAVY, ORANGE, SILVER, SLATE, WHITE};
use crate::engine::{Canvas, Direction, Pen, Rect, Words, panel, words};
use crate::games::Cartridge;

const CALENDAR: Rect = Tabs::CONTENT.left_strip(188);
const STREAK: Rect = Tabs::CONTENT.without_left(CALENDAR.w + GAP).top_strip(66);
const TODAY: Rect = STREAK.below(GAP, CALENDAR.h - STREAK.h - GAP);
const FIRST_GAME: Rect = Rect::new(TODAY.x + 4, TODAY.y + 13, TODAY.w - 8, 23);
const GAMES_ON_SHOW: usize = 3;
const HINTS: &[Hint] = &[
    PAGE,
    Hint(&[Command::Up, Command::Down], "MONTH"),
    Hint(&[Command::Confirm], "PLAY TODAY'S"),
    Hint::BACK,
];

#[derive(Clone)]
pub struct Daily {
    games: Vec<&'static Cartridge>,
    /// The first day of the one on show.
    month: Date,
    month_name: Words,
}

impl Daily {
    pub fn new(context: &Context) -> Self {
        let mut page = Self {
            games: context.policy.games(),
            month: context.today,
            month_name: Words::new(),
        };
        page.show(context.today, context);
        page
    }

    /// No month after today's, and none before the first challenge.
    fn show(&mut self, day: Date, context: &Context) {
        let today = context.today;
        let first = context.profile.streaks.first_day().unwrap_or(today);
        self.month = day.max(first).min(today).first_of_month();
        self.month_name = words(format_args!(
            "{:04}-{:02}",
            self.month.year(),
            self.month.month()
        ));
    }

    /// The first game whose challenge is still to be played.
    fn next(&self, context: &Context) -> usize {
        let is_open = |game: &&Cartridge| context.profile.daily_best(game, context.today).is_none();
        self.games.iter().position(is_open).unwrap_or(0)
    }

    /// Each game's place in the list, and its own on the screen.
    fn rows(&self, context: &Context) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let first = (self.next(context) + 1).saturating_sub(GAMES_ON_SHOW);
        (first..self.games.len()).zip((0..GAMES_ON_SHOW).map(|row| FIRST_GAME.nth_row(row, 3)))
    }

    fn draw_streak(canvas: &mut Canvas, streaks: &Streaks, today: Date) {
        let now = streaks.alive_on(today).map_or(0, Streak::days);
        let longest = streaks.longest().map_or(0, Streak::days);
        let room = STREAK.inset(5);
        panel::card(canvas, STREAK);
        let pen = match now {
            0 => Pen::bold(SLATE).scaled(3).centered(),
            _ => Pen::title(ORANGE, 3),
        };
        let figure = room.top_strip(26).centered(pen.width(now) + 22, 26);
        medals::FLAME.draw(canvas, figure.left_strip(17), now > 0);
        canvas.text(pen.right_aligned(), figure.right(), figure.y + 2, now);
        let line = room.top_strip(26).below(3, 7);
        let caption = if now == 1 {
            "day in a row"
        } else {
            "days in a row"
        };
        canvas.label(Pen::body(WHITE).centered(), line, caption);
        let advice = match now {
            _ if streaks.contain(today) => "COME BACK TOMORROW",
            0 => "PLAY TODAY TO BEGIN ONE",
            _ => "PLAY TODAY TO KEEP IT",
        };
        canvas.label(
            Pen::small(ORANGE.light).centered(),
            line.below(6, 5),
            advice,
        );
        let record = format_args!("LONGEST {longest}");
        canvas.label(Pen::small(GREY).centered(), room.bottom_strip(5), record);
    }

    fn draw_today(&self, canvas: &mut Canvas, context: &Context) {
        panel::card(canvas, TODAY);
        let heading = TODAY.top_strip(14);
        canvas.label(Pen::small(GREY).centered(), heading, "TODAY'S CHALLENGES");
        for (index, row) in self.rows(context) {
            let (game, is_next) = (self.games[index], index == self.next(context));
            let room = row.centered(row.w - 10, 15).shifted(0, -i32::from(is_next));
            let ink = |color| if is_next { INK } else { color };
            match is_next {
                true => panel::bevel(canvas, row, game.accent, 2),
                false => canvas.fill_rounded(row, NAVY),
            }
            canvas.label(
                Pen::bold(ink(game.accent.base)),
                room.top_strip(7),
                game.title,
            );
            let foot = room.bottom_strip(5);
            canvas.label(Pen::small(ink(GREY)), foot, game.daily_mode);
            let best = context
                .profile
                .daily_best(game, context.today)
                .map_or(words("not played"), words);
            canvas.label(Pen::small(ink(SILVER)).right_aligned(), foot, best);
        }
    }
}

impl Screen for Daily {
    fn id(&self) -> ScreenId {
        ScreenId::Daily
    }

    fn selection(&self) -> Option<&str> {
        Some(&self.month_name)
    }

    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        let chosen = match (gesture, gesture.direction()) {
            (_, Some(way @ (Direction::Up | Direction::Down))) => {
                let months = if way == Direction::Up { -1 } else { 1 };
                self.show(self.month.saturating_add(months.months()), context);
                None
            }
            (Gesture::Click(at), _) => {
                let hit = self.rows(context).find(|(_, row)| row.contains(at));
                hit.map(|(index, _)| index)
            }
            _ => gesture.is(Command::Confirm).then(|| self.next(context)),
        };
        let Some(index) = chosen else {
            return Transition::Stay;
        };
        let settings = &context.profile.settings;
        let challenge = settings.daily_setup(self.games[index], context.today);
        play(&challenge, context)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let calendar = Calendar {
            month: self.month,
            today: context.today,
            streaks: &context.profile.streaks,
        };
        calendar.draw(canvas, CALENDAR, |day| {
            let played = (self.games.iter())
                .filter(move |game| context.profile.daily_best(game, day).is_some());
            played.map(|game| game.accent.base)
        });
        Self::draw_streak(canvas, &context.profile.streaks, context.today);
        self.draw_today(canvas, context);
    }

    fn hints(&self, _: &Context) -> &'static [Hint] {
        HINTS
    }
}
