//! The first screen: a card with a picture for each game.

use super::{ModeMenu, Scores, Screen, SettingsMenu, Transition};
use crate::console::context::Context;
use crate::console::controls::{Command, Gesture};
use crate::console::demo::Demo;
use crate::console::widgets::{Hint, page};
use crate::engine::palette::{
    CYAN, DUSK, GREEN, GREY, INK, NAVY, ORANGE, PEARL, PINK, PURPLE, RED, SILVER, YELLOW,
};
use crate::engine::{Canvas, Direction, Face, Pen, Point, Rect, SCREEN, neighbour, panel};
use crate::games::{Cartridge, MINIATURE, Setup};

const CARDS_ON_SHOW: usize = 3;
const LOGO: Rect = Rect::new(0, 0, SCREEN.w, 47);
const SHELF: Rect = Rect::new(5, 58, SCREEN.w - 10, 156);
const CARD_GAP: i32 = 5;
/// How far the selected card stands out of the row.
const LIFT: i32 = 3;

const HINTS: &[Hint] = &[
    Hint(&[Command::Left, Command::Right], "CHOOSE"),
    Hint(&[Command::Confirm], "PLAY"),
    Hint(&[Command::Scores], "SCORES"),
    Hint(&[Command::Settings], "SETTINGS"),
    Hint(&[Command::Help], "HELP"),
    Hint(&[Command::Back], "QUIT"),
];

#[derive(Clone)]
pub struct Launcher {
    games: Vec<&'static Cartridge>,
    /// One for each game.
    demos: Vec<Demo>,
    selected: usize,
    first_on_show: usize,
}

impl Launcher {
    pub fn showing(cartridge: &Cartridge, context: &Context) -> Self {
        let games = context.games();
        let index = games.iter().position(|&game| game == cartridge);
        let mut launcher = Self {
            demos: games.iter().copied().map(Demo::showcase).collect(),
            games,
            selected: 0,
            first_on_show: 0,
        };
        launcher.select(index.unwrap_or(0));
        launcher
    }

    fn select(&mut self, index: usize) {
        self.selected = index;
        let leftmost = (index + 1).saturating_sub(CARDS_ON_SHOW);
        self.first_on_show = self.first_on_show.clamp(leftmost, index);
    }

    /// Each card on show: its game's place in the list, and its own on the screen.
    fn cards(&self) -> impl Iterator<Item = (usize, Rect)> {
        let count = self.demos.len().min(CARDS_ON_SHOW);
        let width = SHELF.nth_column(0, CARDS_ON_SHOW, CARD_GAP).w;
        let shelf = SHELF.centered(count as i32 * (width + CARD_GAP) - CARD_GAP, SHELF.h);
        (self.first_on_show..).zip((0..count).map(move |i| shelf.nth_column(i, count, CARD_GAP)))
    }

    fn card_at(&self, point: Point) -> Option<usize> {
        let card = self.cards().find(|(_, area)| area.contains(point));
        card.map(|(index, _)| index)
    }

    fn draw_card(&self, canvas: &mut Canvas, index: usize, area: Rect, context: &Context) {
        let (cartridge, is_selected) = (self.games[index], index == self.selected);
        let accent = cartridge.accent;
        let area = area.shifted(0, if is_selected { -LIFT } else { 0 });
        let title = Rect::new(area.x + 2, area.y + 2 + MINIATURE.h, area.w - 4, 18);
        let foot = title.below(0, area.bottom() - title.bottom() - 2);
        if is_selected {
            canvas.fill_rounded(area.inset(-2), accent.dark);
            canvas.fill_rounded(area.inset(-1), accent.base);
            canvas.fill(area.inset(1), INK);
            canvas.fill(title, accent.base);
            canvas.label(Pen::bold(INK).centered(), title, cartridge.title);
        } else {
            panel::edged(canvas, area, DUSK, INK);
            canvas.fill(title, NAVY);
            canvas.label(Pen::title(accent, 1), title, cartridge.title);
        }
        self.demos[index].draw(
            canvas,
            Point::new(area.x + 2, area.y + 2),
            context.profile.settings.look,
        );

        let pen = Pen::small(if is_selected { SILVER } else { GREY }).centered();
        match context.profile.best(&usual_game(cartridge, context)) {
            Some(best) => canvas.label(pen, foot, format_args!("BEST {best}")),
            None => match context.modes(cartridge).count() {
                1 => canvas.label(pen, foot, "NO SCORE YET"),
                modes => canvas.label(pen, foot, format_args!("{modes} MODES")),
            },
        }
    }
}

impl Screen for Launcher {
    fn name(&self) -> &'static str {
        "launcher"
    }

    fn selection(&self) -> Option<&str> {
        Some(self.games[self.selected].id)
    }

    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        let count = self.demos.len();
        let mut is_chosen = gesture.is(Command::Confirm);
        match (gesture, gesture.direction()) {
            (_, Some(Direction::Left)) => self.select(neighbour(self.selected, count, false)),
            (_, Some(Direction::Right)) => self.select(neighbour(self.selected, count, true)),
            (Gesture::Click(point), _) if is_beside_the_shelf(point) && count > CARDS_ON_SHOW => {
                let beyond = if point.x < SHELF.x {
                    self.first_on_show.saturating_sub(1)
                } else {
                    self.first_on_show + CARDS_ON_SHOW
                };
                self.select(beyond.min(count - 1));
            }
            (Gesture::Hover(point) | Gesture::Click(point), _) => {
                if let Some(index) = self.card_at(point) {
                    self.select(index);
                    is_chosen = matches!(gesture, Gesture::Click(_));
                }
            }
            _ if gesture.is(Command::Back) && context.kiosk.is_none() => return Transition::Back,
            _ if gesture.is(Command::Settings) => return Transition::to(SettingsMenu::new()),
            _ if gesture.is(Command::Scores) => {
                let usual = usual_game(self.games[self.selected], context);
                return Transition::to(Scores::showing(&usual, context));
            }
            _ => {}
        }
        match is_chosen {
            true => Transition::to(ModeMenu::new(self.games[self.selected], context)),
            false => Transition::Stay,
        }
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        if context.demos_run() {
            self.demos.iter_mut().for_each(Demo::tick);
        }
        Transition::Stay
    }

    fn is_still(&self, context: &Context) -> bool {
        !context.demos_run()
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        panel::backdrop(canvas);
        draw_logo(canvas, context);
        for (index, area) in self.cards() {
            self.draw_card(canvas, index, area, context);
        }
        let (more, y) = (Pen::body(SILVER), SHELF.center().y);
        if self.first_on_show > 0 {
            canvas.text(more, 0, y, '◀');
        }
        if self.first_on_show + CARDS_ON_SHOW < self.demos.len() {
            canvas.text(more.right_aligned(), SCREEN.w, y, '▶');
        }
        page::draw_footer(canvas);
    }

    fn hints(&self, context: &Context) -> (Rect, &'static [Hint]) {
        (
            page::FOOTER,
            if context.kiosk.is_some() {
                &HINTS[..2]
            } else {
                HINTS
            },
        )
    }
}

/// Where the arrows to further games are.
fn is_beside_the_shelf(point: Point) -> bool {
    Rect {
        x: 0,
        w: SCREEN.w,
        ..SHELF
    }
    .contains(point)
        && !SHELF.contains(point)
}

fn usual_game(cartridge: &'static Cartridge, context: &Context) -> Setup {
    let first = context.modes(cartridge).next();
    context.setup_with_seed(
        cartridge,
        first.map_or(&cartridge.modes[0], |(_, mode)| mode),
        0,
    )
}

/// The name between two bands of stripes.
pub fn draw_logo(canvas: &mut Canvas, context: &Context) {
    let title = (context.kiosk_config()).map_or("FRAMECADE", |config| &config.title);
    let face = Face::of_title(title).unwrap_or(Face::Body);
    let pen = Pen::title(PEARL, 3)
        .in_face(face)
        .fitted(LOGO.w - 16, title);
    let name = LOGO.centered(pen.width(title), Pen::title(PEARL, 3).height());
    canvas.fill(LOGO, INK);
    canvas.fill(LOGO.below(0, 1), DUSK);
    for (index, ramp) in [RED, ORANGE, YELLOW, GREEN, CYAN, PURPLE]
        .iter()
        .enumerate()
    {
        let slant = 2 * index as i32;
        let stripe = Rect::new(0, name.y, name.x - 8 - slant, 3).nth_row(index, 1);
        canvas.fill(stripe, ramp.base);
        canvas.fill(stripe.shifted(SCREEN.w - stripe.w, 0), ramp.base);
    }
    canvas.label(pen.shadowed(PINK.dark), name, title);
}
