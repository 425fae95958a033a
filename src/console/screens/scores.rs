//! The high scores, one category at a time. Each entry's replay can be watched.

use super::{Screen, Transition, Watch};
use crate::console::Playback;
use crate::console::context::Context;
use crate::console::controls::{Command, Gesture};
use crate::console::high_scores::TABLE_LENGTH;
use crate::console::widgets::{Hint, Item, Menu, Tabs, page};
use crate::engine::palette::{GREY, INK, SILVER, SLATE, YELLOW};
use crate::engine::{Canvas, Pen, Rect, Words};
use crate::games::{CARTRIDGES, OptionKind, Ranking, Setup};

const TABLE: Rect = Tabs::CONTENT;
const HINTS: &[Hint] = &[
    Hint(&[Command::Left, Command::Right], "MODE"),
    Hint(&[Command::Up, Command::Down], "ENTRY"),
    Hint(&[Command::Confirm], "WATCH"),
    Hint(&[Command::Back], "BACK"),
];

#[derive(Clone)]
pub struct Scores {
    tabs: Tabs,
    /// The category of each tab.
    categories: Vec<Words>,
    menu: Menu<usize>,
}

impl Scores {
    /// Opens at the table that `setup` belongs in, and at its own entry if it has one.
    pub fn showing(setup: &Setup, context: &Context) -> Self {
        let scores = &context.profile.high_scores;
        let shown = setup.category();
        // Other sizes and the like get a tab once they have been played.
        let has_tab = |(setup, is_usual): &(Setup, bool)| {
            let is_shown = setup.category() == shown;
            is_shown
                || context.kiosk.is_none()
                    && (*is_usual || !scores.table(&setup.category()).is_empty())
        };
        let setups: Vec<Setup> = ranked_setups().filter(has_tab).map(|(s, _)| s).collect();
        let categories: Vec<Words> = setups.iter().map(Setup::category).collect();
        let first_of_its_game = setups.iter().position(|s| s.cartridge == setup.cartridge);
        let tab = categories.iter().position(|category| *category == shown);
        let titles = setups
            .iter()
            .map(|s| (title(s), s.cartridge.accent))
            .collect();
        let rows = (0..TABLE_LENGTH).map(|place| Item::new(place, (place + 1).to_string()));
        let mut menu = Menu::new(TABLE, rows.collect());
        menu.select(scores.place_of(&shown, setup.seed).unwrap_or(0));
        Self {
            tabs: Tabs::new(titles, tab.or(first_of_its_game).unwrap_or(0)),
            categories,
            menu,
        }
    }

    pub fn draw_table(&self, canvas: &mut Canvas, context: &Context, has_cursor: bool) {
        page::draw(canvas, YELLOW, "HIGH SCORES");
        self.tabs.draw(canvas);
        let table = context.profile.high_scores.table(self.category());
        self.menu.draw_with(
            canvas,
            has_cursor.then(|| self.tabs.accent()),
            |canvas, item, row, is_selected| {
                let pen = |color| Pen::bold(if is_selected { INK } else { color });
                let column = |from: i32, w: i32| Rect::new(row.x + from, row.y, w, row.h);
                canvas.label(pen(GREY).right_aligned(), column(0, 16), &item.label);
                let Some(entry) = table.get(item.id) else {
                    return canvas.label(pen(SLATE), column(32, 30), "---");
                };
                canvas.label(pen(SILVER), column(32, 30), entry.initials);
                canvas.label(
                    pen(YELLOW.base).right_aligned(),
                    column(66, 120),
                    entry.feat,
                );
                let date = Pen::body(if is_selected { INK } else { GREY }).right_aligned();
                canvas.label(date, column(0, row.w - 6), entry.date);
            },
        );
    }

    fn category(&self) -> &str {
        &self.categories[self.tabs.selected()]
    }
}

/// A game of every category that keeps scores, and whether its options are the default ones.
fn ranked_setups() -> impl Iterator<Item = (Setup, bool)> {
    let modes = CARTRIDGES
        .iter()
        .flat_map(|&game| game.modes.iter().map(move |mode| (game, mode)));
    let ranked = modes.filter(|(_, mode)| mode.ranking != Ranking::Unranked);
    ranked.flat_map(|(game, mode)| {
        let variant = mode.choice.filter(|spec| spec.kind == OptionKind::Variant);
        variant
            .map_or(0..=0, |spec| spec.range.clone())
            .map(move |value| {
                let mut setup = Setup::new(game, mode, 0);
                variant.inspect(|spec| setup.set(spec, value));
                (setup, variant.is_none_or(|spec| spec.default == value))
            })
    })
}

fn title(setup: &Setup) -> String {
    let mut title = format!("{} - {}", setup.cartridge.title, setup.mode.id);
    for (spec, value) in setup
        .options()
        .filter(|(spec, _)| spec.kind == OptionKind::Variant)
    {
        title += &format!(" - {} {value}", spec.name);
    }
    title
}

impl Screen for Scores {
    fn name(&self) -> &'static str {
        "scores"
    }

    fn selection(&self) -> Option<&str> {
        Some(&self.menu.selected().label)
    }

    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        // A kiosk has no watching, so there this is only a page to look at.
        if context.kiosk.is_some() {
            let is_done = gesture.is_deliberate() || gesture.is(Command::Confirm);
            return if is_done {
                Transition::Back
            } else {
                Transition::Stay
            };
        } else if gesture.is(Command::Back) {
            return Transition::Back;
        } else if self.tabs.handle(gesture, context) {
            self.menu.select(0);
        }
        let chosen = self.menu.handle(gesture);
        let table = context.profile.high_scores.table(self.category());
        match chosen
            .and_then(|place| table.get(place))
            .map(|entry| entry.playthrough())
        {
            Some(Ok(game)) => {
                return Transition::Push(Box::new(Watch::new(Playback::of_game(&game))));
            }
            Some(Err(cause)) => context.notify(format!("This replay is damaged: {cause}")),
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.draw_table(canvas, context, true);
    }

    fn hints(&self, context: &Context) -> (Rect, &'static [Hint]) {
        (
            page::FOOTER,
            if context.kiosk.is_some() {
                &[Hint(&[Command::Confirm], "OK")]
            } else {
                HINTS
            },
        )
    }
}
