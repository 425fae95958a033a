//! The first screen: a cartridge for each game, and a button to continue the last one played.

use super::{Career, ModeMenu, Scores, Screen, ScreenId, SettingsMenu, Start, Transition};
use crate::console::context::Context;
use crate::console::controls::{Command, Gesture};
use crate::console::game::Demo;
use crate::console::policy::Right;
use crate::console::widgets::shelf::{self, DECK, MOST_ON_SHOW, ROW};
use crate::console::widgets::{Hint, medals};
use crate::engine::motion::eased;
use crate::engine::palette::{GREY, INK, ORANGE, SHADE, SILVER, WHITE};
use crate::engine::{Canvas, Direction, Pen, Point, Rect, SCREEN, neighbour, panel};
use crate::games::{Cartridge, Setup, Unranked};

const CONTINUE: Rect = DECK.centered(232, 16);
const STREAK: Rect = Rect::new(1, DECK.y, CONTINUE.x - 2, DECK.h);
/// How far the selected cartridge stands out of the row.
const LIFT: i32 = 5;
const LIFT_TICKS: u32 = 5;

const CHOOSE: Hint = Hint(&[Command::Left, Command::Right], "CHOOSE");
const PLAY: Hint = Hint(&[Command::Confirm], "PLAY");
const SCORES: Hint = Hint(&[Command::Scores], "SCORES");
const SETTINGS: Hint = Hint(&[Command::Settings], "SETTINGS");
const CAREER: Hint = Hint(&[Command::Career], "CAREER");
const HELP: Hint = Hint(&[Command::Help], "HELP");
const QUIT: Hint = Hint(&[Command::Back], "QUIT");

#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    Shelf,
    Continue,
}

#[derive(Clone)]
pub struct Launcher {
    games: Vec<&'static Cartridge>,
    /// One for each game.
    demos: Vec<Demo>,
    focus: Focus,
    selected: usize,
    ticks_selected: u32,
    first_on_show: usize,
}

impl Launcher {
    /// As the console starts: one press continues the last game, if there has been one.
    pub fn new(context: &Context) -> Self {
        match context.last_played() {
            Some(last) => Self {
                focus: Focus::Continue,
                ..Self::showing(last.cartridge, context)
            },
            None => Self::showing(context.policy.games()[0], context),
        }
    }

    pub fn showing(cartridge: &Cartridge, context: &Context) -> Self {
        let games = context.policy.games();
        let index = games.iter().position(|&game| game == cartridge);
        let mut launcher = Self {
            demos: games.iter().copied().map(Demo::showcase).collect(),
            games,
            focus: Focus::Shelf,
            selected: 0,
            ticks_selected: 0,
            first_on_show: 0,
        };
        launcher.select(index.unwrap_or(0));
        Self {
            ticks_selected: LIFT_TICKS,
            ..launcher
        }
    }

    fn select(&mut self, index: usize) {
        if (self.focus, self.selected) != (Focus::Shelf, index) {
            (self.focus, self.selected, self.ticks_selected) = (Focus::Shelf, index, 0);
        }
        let leftmost = (index + 1).saturating_sub(MOST_ON_SHOW);
        self.first_on_show = self.first_on_show.clamp(leftmost, index);
    }

    /// Each cartridge on show: its game's place in the list, and its own on the screen.
    fn cartridges(&self) -> impl Iterator<Item = (usize, Rect)> {
        (self.first_on_show..).zip(shelf::places(self.demos.len().min(MOST_ON_SHOW)))
    }

    /// Moves the focus to what is under the pointer. Returns whether anything is.
    fn point_at(&mut self, point: Point, context: &Context) -> bool {
        let under = self.cartridges().find(|(_, area)| area.contains(point));
        match under {
            Some((index, _)) => self.select(index),
            None if CONTINUE.contains(point) && context.last_played().is_some() => {
                self.focus = Focus::Continue
            }
            None => return false,
        }
        true
    }

    fn choose(&self, context: &mut Context) -> Transition {
        match context
            .last_played()
            .filter(|_| self.focus == Focus::Continue)
        {
            Some(last) => Transition::Open(Start::Chosen {
                like: last.into(),
                seed: None,
            }),
            None => ModeMenu::enter(self.games[self.selected], context),
        }
    }

    fn draw_cartridge(&self, canvas: &mut Canvas, index: usize, area: Rect, context: &Context) {
        let (game, is_lit) = (
            self.games[index],
            (self.focus, self.selected) == (Focus::Shelf, index),
        );
        let lift = match (is_lit, context.demos_run()) {
            (true, true) => eased(LIFT, self.ticks_selected + 1, LIFT_TICKS),
            (true, false) => LIFT,
            (false, _) => 0,
        };
        let foot = shelf::draw_cartridge(
            canvas,
            area.shifted(0, -lift),
            self.demos[index].game(),
            is_lit,
            context.profile.settings.look,
        );
        let pen = Pen::small(if is_lit { INK } else { GREY }).centered();
        match context.profile.best(&usual_game(game, context)) {
            Some(best) => canvas.label(pen, foot, format_args!("BEST {best}")),
            None => match context.policy.modes(game).count() {
                1 => canvas.label(pen, foot, "NO SCORE YET"),
                modes => canvas.label(pen, foot, format_args!("{modes} MODES")),
            },
        }
    }

    fn draw_continue_button(&self, canvas: &mut Canvas, last: &Setup, context: &Context) {
        let (face, ink, arrow) = match self.focus {
            Focus::Continue => (last.cartridge.accent, INK, '▶'),
            Focus::Shelf => (SHADE, WHITE, '▼'),
        };
        canvas.fill_rounded(CONTINUE.inset(-1), INK);
        panel::bevel(canvas, CONTINUE, face, 2);
        let room = CONTINUE.inset(4).shifted(0, -1);
        let verb = match context.profile.has_unfinished(last) {
            true => "CONTINUE",
            false => "PLAY",
        };
        let mode = if last.is_marked(Unranked::Daily) {
            "daily"
        } else {
            last.mode.id
        };
        canvas.label(Pen::body(ink), room, arrow);
        canvas.label(
            Pen::bold(ink).centered(),
            room.centered(room.w - 18, room.h),
            format_args!("{verb} {} {mode}", last.cartridge.title),
        );
    }

    /// Until there is a game to continue, the deck shows what the selected one has to offer.
    fn draw_modes(&self, canvas: &mut Canvas, context: &Context) {
        let game = self.games[self.selected];
        let pen = Pen::small(SILVER).centered();
        let modes = || context.policy.modes(game).map(|(_, mode)| mode);
        let count = modes().count() as i32;
        let names: i32 = modes().map(|mode| canvas.width_of(pen, mode.id)).sum();
        let gap = ((ROW.w - names) / count).min(16);
        let row = DECK.centered(gap * count + names, DECK.h);
        shelf::clear_deck(canvas, row);
        let mut place = row.left_strip(0);
        for mode in modes() {
            (place.x, place.w) = (place.right(), canvas.width_of(pen, mode.id) + gap);
            (mode.icon).draw(canvas, place.center().x - 4, place.y + 4, game.accent.base);
            canvas.label(pen, place.below(-9, 5), mode.id);
        }
    }
}

impl Screen for Launcher {
    fn id(&self) -> ScreenId {
        ScreenId::Launcher
    }

    fn selection(&self) -> Option<&str> {
        Some(match self.focus {
            Focus::Shelf => self.games[self.selected].id,
            Focus::Continue => "continue",
        })
    }

    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        let count = self.demos.len();
        match (gesture, gesture.direction()) {
            (_, Some(Direction::Left)) => self.select(neighbour(self.selected, count, false)),
            (_, Some(Direction::Right)) => self.select(neighbour(self.selected, count, true)),
            (_, Some(Direction::Up)) => self.select(self.selected),
            (_, Some(Direction::Down)) if context.last_played().is_some() => {
                self.focus = Focus::Continue
            }
            (Gesture::Click(point), _) if is_beside_the_shelf(point) && count > MOST_ON_SHOW => {
                let beyond = if point.x < ROW.x {
                    self.first_on_show.saturating_sub(1)
                } else {
                    self.first_on_show + MOST_ON_SHOW
                };
                self.select(beyond.min(count - 1));
            }
            (Gesture::Hover(point), _) => drop(self.point_at(point, context)),
            (Gesture::Click(point), _) if self.point_at(point, context) => {
                return self.choose(context);
            }
            _ if gesture.is(Command::Confirm) => return self.choose(context),
            _ if gesture.is(Command::Back) && context.policy.allows(Right::Quit) => {
                return Transition::Back;
            }
            _ if gesture.is(Command::Settings) => {
                return Transition::to(SettingsMenu::new(context.catalog));
            }
            _ if gesture.is(Command::Career) => return Transition::to(Career::new(context)),
            _ if gesture.is(Command::Scores) => {
                let usual = usual_game(self.games[self.selected], context);
                return Transition::to(Scores::showing(&usual, context));
            }
            _ => {}
        }
        Transition::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        if context.demos_run() {
            self.ticks_selected = LIFT_TICKS.min(self.ticks_selected + 1);
            self.demos.iter_mut().for_each(Demo::tick);
        }
        Transition::Stay
    }

    fn is_still(&self, context: &Context) -> bool {
        !context.demos_run()
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        shelf::draw_logo(canvas, &context.policy);
        for (index, area) in self.cartridges() {
            self.draw_cartridge(canvas, index, area, context);
        }
        let (more, y) = (Pen::body(SILVER).outlined(INK), ROW.center().y);
        if self.first_on_show > 0 {
            canvas.text(more, 0, y, '◀');
        }
        if self.first_on_show + MOST_ON_SHOW < self.demos.len() {
            canvas.text(more.right_aligned(), SCREEN.w, y, '▶');
        }
        shelf::draw_deck(canvas);
        match context.last_played() {
            Some(last) => {
                self.draw_continue_button(canvas, &last, context);
                draw_streak(canvas, context);
            }
            None => self.draw_modes(canvas, context),
        }
    }

    fn hints(&self, context: &Context) -> &'static [Hint] {
        match context.policy.allows(Right::Quit) {
            true => &[CHOOSE, PLAY, SCORES, SETTINGS, CAREER, HELP, QUIT],
            false => &[CHOOSE, PLAY, SCORES, SETTINGS, CAREER, HELP],
        }
    }
}

/// Its flame is out until a challenge has been played today.
fn draw_streak(canvas: &mut Canvas, context: &Context) {
    if let Some(streak) = context.profile.streaks.alive_on(context.today) {
        shelf::clear_deck(canvas, STREAK);
        let flame = STREAK.left_strip(21);
        medals::FLAME.draw(canvas, flame, streak.contains(context.today));
        let figure = STREAK.without_left(flame.w);
        canvas.label(Pen::bold(ORANGE.light).shadowed(INK), figure, streak.days());
    }
}

/// Where the arrows to further games are.
fn is_beside_the_shelf(point: Point) -> bool {
    Rect {
        x: 0,
        w: SCREEN.w,
        ..ROW
    }
    .contains(point)
        && !ROW.contains(point)
}

fn usual_game(cartridge: &'static Cartridge, context: &Context) -> Setup {
    let first = context.policy.modes(cartridge).next();
    context.profile.settings.setup(
        cartridge,
        first.map_or(&cartridge.modes[0], |(_, mode)| mode),
        0,
    )
}
