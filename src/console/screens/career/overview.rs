//! The career at a glance: medals, lifetime totals, and the medal that is nearest.

use std::cmp::Reverse;
use std::fmt::{self, Display};

use super::{GAP, PAGE, play};
use crate::console::career::Totals;
use crate::console::context::Context;
use crate::console::controls::{Command, Gesture};
use crate::console::profile::Profile;
use crate::console::screens::{Screen, ScreenId, Transition};
use crate::console::widgets::{Hint, Tabs, medals};
use crate::engine::palette::{GREY, INK, ORANGE, SILVER, SLATE, WHITE, YELLOW};
use crate::engine::{Canvas, Grouped, Pen, Rect, TICKS_PER_SECOND, Words, panel, words};
use crate::games::{Cartridge, GameResult, Medal, Setup};

const CASE: Rect = Rect {
    w: 152,
    h: 72,
    ..Tabs::CONTENT
};
const LIFETIME: Rect = CASE.shifted(CASE.w + GAP, 0);
const GAMES: Rect = Rect::new(CASE.x, CASE.bottom() + GAP, Tabs::CONTENT.w, 56);
const GOAL: Rect = GAMES.below(GAP, Tabs::CONTENT.bottom() - GAMES.bottom() - GAP);
/// The most played.
const GAMES_ON_SHOW: usize = 3;
const PLAY: Hint = Hint(&[Command::Confirm], "PLAY");

#[derive(Clone)]
pub struct Overview {
    games: Vec<(&'static Cartridge, Totals, MedalCount)>,
    totals: Totals,
    won: MedalCount,
    streak: u32,
    longest_streak: u32,
    goal: Option<Goal>,
}

/// A gold medal brings the two below it.
#[derive(Clone, Default)]
struct MedalCount {
    /// Bronze first.
    earned: [u32; 3],
    categories: u32,
}

/// The medal to go for next.
#[derive(Clone)]
struct Goal {
    setup: Setup,
    category: Words,
    medal: Medal,
    wanted: GameResult,
    best: Option<GameResult>,
}

impl Overview {
    pub fn new(context: &Context) -> Self {
        let (profile, offered) = (&context.profile, context.policy.games());
        let of_game = |&game: &&'static Cartridge| {
            let is_its = |slot: &str| {
                slot.strip_prefix(game.id)
                    .is_some_and(|s| s.starts_with('-'))
            };
            (
                game,
                profile.career.sum(is_its),
                MedalCount::of(game.categories(), profile),
            )
        };
        let mut games = Vec::from_iter(offered.iter().map(of_game));
        if games.len() > GAMES_ON_SHOW {
            games.sort_by_key(|(_, totals, _)| Reverse(totals.ticks));
            games.truncate(GAMES_ON_SHOW);
        }
        let categories = || offered.iter().flat_map(|game| game.categories());
        let goals = categories().filter_map(|setup| Goal::of(setup, profile));
        let streaks = &profile.streaks;
        Self {
            games,
            totals: profile.career.sum(|_| true),
            won: MedalCount::of(categories(), profile),
            streak: streaks.alive_on(context.today).map_or(0, |s| s.days()),
            longest_streak: streaks.longest().map_or(0, |s| s.days()),
            goal: goals.min_by_key(|goal| Reverse(goal.nearness())),
        }
    }

    fn draw_case(&self, canvas: &mut Canvas) {
        let won = &self.won;
        panel::card(canvas, CASE);
        let room = CASE.inset(5);
        for (column, medal) in Medal::ALL.into_iter().enumerate() {
            let (place, count) = (room.nth_column(column, 3, 0), won.earned[medal as usize]);
            let picture = place.top_strip(medals::HEIGHT);
            medals::on_a_ribbon(medal).draw(canvas, picture, count > 0);
            let pen = match count {
                0 => Pen::bold(SLATE).scaled(2).centered(),
                _ => Pen::title(medals::metal(medal), 2),
            };
            canvas.label(pen, picture.below(3, 16), count);
        }
        won.draw(canvas, room.bottom_strip(5));
    }

    fn draw_lifetime(&self, canvas: &mut Canvas) {
        let totals = &self.totals;
        let figures: [(_, _, &dyn Display); 4] = [
            ("GAMES PLAYED", WHITE, &Grouped(totals.games)),
            ("TIME PLAYED", WHITE, &PlayTime(totals.ticks)),
            ("DAILY STREAK", ORANGE.light, &self.streak),
            ("LONGEST STREAK", ORANGE.light, &self.longest_streak),
        ];
        let row = LIFETIME.top_strip((LIFETIME.h - GAP) / 2);
        for (index, (label, color, value)) in figures.into_iter().enumerate() {
            let card = row.nth_row(index / 2, GAP).nth_column(index % 2, 2, GAP);
            panel::card(canvas, card);
            let pens = [Pen::small(GREY), Pen::bold(color).scaled(2)].map(Pen::centered);
            panel::figure(canvas, card.centered(card.w - 6, 24), pens, label, value);
        }
    }

    fn draw_games(&self, canvas: &mut Canvas) {
        for (index, (game, totals, won)) in self.games.iter().enumerate() {
            let card = GAMES.nth_column(index, self.games.len(), GAP);
            panel::card(canvas, card);
            let room = card.inset(5);
            let title = room.top_strip(7);
            canvas.label(Pen::bold(game.accent.base), title, game.title);
            let tally = totals.tallies.iter().next();
            let (name, count) = tally.map_or(("points", 0), |(name, &count)| (name, count));
            let lines: [(_, &dyn Display); 3] = [
                ("games", &Grouped(totals.games)),
                ("time", &PlayTime(totals.ticks)),
                (name, &Grouped(count)),
            ];
            for (row, (label, value)) in lines.into_iter().enumerate() {
                let line = title.below(3, 7).nth_row(row, 3);
                canvas.label(Pen::small(GREY), line, label);
                canvas.label(Pen::body(WHITE).right_aligned(), line, value);
            }
            won.draw(canvas, room.bottom_strip(5));
        }
    }

    fn draw_goal(&self, canvas: &mut Canvas) {
        let Some(goal) = &self.goal else {
            panel::card(canvas, GOAL);
            return match self.won.categories {
                0 => canvas.label(Pen::body(GREY).centered(), GOAL, "No mode here has medals"),
                _ => canvas.label(Pen::title(YELLOW, 1), GOAL, "EVERY MEDAL IS YOURS!"),
            };
        };
        let (setup, room) = (&goal.setup, GOAL.centered(GOAL.w - 30, 15).shifted(8, -1));
        canvas.fill_rounded(GOAL.inset(-1), INK);
        panel::bevel(canvas, GOAL, setup.cartridge.accent, 2);
        medals::pip(goal.medal).draw(canvas, GOAL.left_strip(23).shifted(0, -1), true);
        let pens = [Pen::small(INK), Pen::bold(INK)];
        let caption = words(format_args!("NEXT MEDAL: {}", goal.medal.name()));
        let name = format_args!("{} {}", setup.cartridge.title, setup.caption());
        panel::figure(canvas, room, pens, &caption, name);
        let best = goal.best.map_or(words("NO RESULT YET"), |best| {
            words(format_args!("BEST {best}"))
        });
        panel::figure(
            canvas,
            room,
            pens.map(Pen::right_aligned),
            &best,
            goal.wanted,
        );
    }
}

impl MedalCount {
    fn of(categories: impl Iterator<Item = Setup>, profile: &Profile) -> Self {
        let mut won = Self::default();
        for setup in categories.filter(|setup| setup.standard().is_some()) {
            won.categories += 1;
            for medal in Medal::ALL {
                won.earned[medal as usize] += u32::from(profile.medal(&setup) >= Some(medal));
            }
        }
        won
    }

    /// A bar with a part in each metal, and the count beside it.
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if self.categories == 0 {
            return;
        }
        let (mut earned, all) = (self.earned.iter().sum::<u32>(), 3 * self.categories);
        let (pen, count) = (Pen::small(SILVER), words(format_args!("{earned}/{all}")));
        canvas.label(pen.right_aligned(), area, count);
        let bar = Rect::new(area.x, area.y + 1, area.w - pen.width(count) - 4, 3);
        panel::meter(canvas, bar, SLATE, 0, all);
        for medal in Medal::ALL.into_iter().rev() {
            let w = (bar.w as u32 * earned).div_ceil(all) as i32;
            canvas.fill(bar.left_strip(w), medals::metal(medal).base);
            earned -= self.earned[medal as usize];
        }
    }
}

impl Goal {
    fn of(setup: Setup, profile: &Profile) -> Option<Self> {
        let (standard, best) = (setup.standard()?, profile.best(&setup));
        let medal = standard.next_medal(best)?;
        Some(Self {
            category: setup.category(),
            wanted: standard.result_for(medal),
            setup,
            medal,
            best,
        })
    }

    /// How much of the way the best has come, in thousandths.
    fn nearness(&self) -> u128 {
        let Some(best) = self.best else {
            return 0;
        };
        let [best, wanted] = [best, self.wanted].map(|result| u128::from(result.number()));
        // A score rises towards its goal, and a time falls.
        1000 * best.min(wanted) / best.max(wanted).max(1)
    }
}

/// Ticks as seconds, minutes or hours, whichever suits.
pub struct PlayTime(pub u64);

impl Display for PlayTime {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let seconds = self.0 / u64::from(TICKS_PER_SECOND);
        match (seconds / 3600, seconds / 60 % 60) {
            (0, 0) => write!(f, "{seconds} sec"),
            (0, minutes) => write!(f, "{minutes} min"),
            (hours @ ..100, minutes) => write!(f, "{hours}.{} h", minutes / 6),
            (hours, _) => write!(f, "{} h", Grouped(hours)),
        }
    }
}

impl Screen for Overview {
    fn id(&self) -> ScreenId {
        ScreenId::Career
    }

    fn selection(&self) -> Option<&str> {
        self.goal.as_ref().map(|goal| &*goal.category)
    }

    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        let is_clicked = matches!(gesture, Gesture::Click(at) if GOAL.contains(at));
        match &self.goal {
            Some(goal) if is_clicked || gesture.is(Command::Confirm) => play(&goal.setup, context),
            _ => Transition::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.draw_case(canvas);
        self.draw_lifetime(canvas);
        self.draw_games(canvas);
        self.draw_goal(canvas);
    }

    fn hints(&self, _: &Context) -> &'static [Hint] {
        match self.goal {
            Some(_) => &[PAGE, PLAY, Hint::BACK],
            None => &[PAGE, Hint::BACK],
        }
    }
}
