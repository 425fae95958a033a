//! The high scores, one category at a time. Each entry's replay can be watched.

use jiff::civil::Date;

use super::{Screen, ScreenId, Transition, Watch};
use crate::console::context::Context;
use crate::console::controls::{Command, Gesture};
use crate::console::game::Rerun;
use crate::console::high_scores::{Entry, HighScores, TABLE_LENGTH};
use crate::console::policy::Right;
use crate::console::profile::Profile;
use crate::console::settings::Settings;
use crate::console::sounds;
use crate::console::widgets::{Hint, Item, Menu, Tabs, page, podium};
use crate::engine::palette::{GREY, INK, SILVER, SLATE, YELLOW};
use crate::engine::{Canvas, Pen, Rect};
use crate::games::{Cartridge, OptionKind, Setup, Unranked};

const PODIUM: Rect = Tabs::CONTENT.left_strip(128);
const TABLE: Rect = Tabs::CONTENT.without_left(PODIUM.w + 5);
const HINTS: &[Hint] = &[
    Hint(&[Command::Left, Command::Right], "MODE"),
    Hint(&[Command::Up, Command::Down], "ENTRY"),
    Hint(&[Command::Confirm], "WATCH"),
    Hint::BACK,
];

#[derive(Clone)]
pub struct Scores {
    tabs: Tabs,
    /// One for each tab.
    tables: Vec<(Setup, Vec<Entry>)>,
    menu: Menu<usize>,
}

impl Scores {
    /// Opens at the table that `setup` belongs in, and at its own entry if it has one.
    pub fn showing(setup: &Setup, context: &Context) -> Self {
        let scores = &context.profile.high_scores;
        let shown = Profile::slot(setup);
        // Other sizes and the like get a tab once they have been played.
        let has_tab = |(setup, is_usual): &(Setup, bool)| {
            let is_shown = Profile::slot(setup) == shown;
            is_shown
                || context.policy.allows(Right::Replays)
                    && (*is_usual || !table_of(setup, scores).is_empty())
        };
        let setups = context.catalog.games().flat_map(ranked_setups);
        let setups = setups.filter(has_tab).map(|(setup, _)| setup);
        Self::among(setups.collect(), setup, scores)
    }

    /// Those that have entries, if any do, but for the daily games'.
    pub fn of_every_table(first: Option<&Setup>, context: &Context) -> Option<Self> {
        let scores = &context.profile.high_scores;
        let setups = context.catalog.games().flat_map(ranked_setups);
        let mut setups = Vec::from_iter(setups.map(|(setup, _)| setup));
        setups.retain(|setup| !scores.table(&setup.category()).is_empty());
        let first = first.unwrap_or(setups.first()?).clone();
        Some(Self::among(setups, &first, scores))
    }

    fn among(setups: Vec<Setup>, setup: &Setup, scores: &HighScores) -> Self {
        let shown = Profile::slot(setup);
        let tables = (setups.iter().map(|it| (it.clone(), table_of(it, scores)))).collect();
        let first_of_its_game = setups.iter().position(|s| s.cartridge == setup.cartridge);
        let tab = setups
            .iter()
            .position(|other| Profile::slot(other) == shown);
        let titles = setups
            .iter()
            .map(|s| (title(s), s.cartridge.accent))
            .collect();
        let rows = (0..TABLE_LENGTH).map(|place| Item::new(place, (place + 1).to_string()));
        let mut menu = Menu::new(TABLE, rows.collect());
        menu.select(scores.place_of(&shown, setup.seed).unwrap_or(0));
        Self {
            tabs: Tabs::new(titles, tab.or(first_of_its_game).unwrap_or(0)),
            tables,
            menu,
        }
    }

    /// Returns whether the gesture chose the selected row.
    pub fn browse(&mut self, gesture: Gesture, context: &mut Context) -> bool {
        if self.tabs.handle(gesture) {
            context.outbox.play(&sounds::MOVE);
            self.menu.select(0);
        }
        self.menu.handle(gesture).is_some()
    }

    /// The selected entry, and a game of its table.
    pub fn selected(&self) -> Option<(&Setup, &Entry)> {
        let (setup, table) = &self.tables[self.tabs.selected()];
        Some((setup, table.get(self.menu.selected().id)?))
    }

    pub fn draw_table(&self, canvas: &mut Canvas, has_cursor: bool) {
        page::draw(canvas, YELLOW, "HIGH SCORES");
        self.tabs.draw(canvas);
        let (_, table) = &self.tables[self.tabs.selected()];
        podium::draw(canvas, PODIUM, table);
        self.menu.draw_with(
            canvas,
            has_cursor.then(|| self.tabs.accent()),
            |canvas, item, row, is_selected| {
                let pen = |color| Pen::bold(if is_selected { INK } else { color });
                let column = |from: i32, w: i32| Rect::new(row.x + from, row.y, w, row.h);
                canvas.label(pen(GREY).right_aligned(), column(-2, 14), &item.label);
                let Some(entry) = table.get(item.id) else {
                    return canvas.label(pen(SLATE), column(18, 30), "---");
                };
                (canvas.verbatim()).label(pen(SILVER), column(18, 24), entry.initials);
                canvas.label(
                    pen(YELLOW.base).right_aligned(),
                    column(44, 70),
                    entry.result,
                );
                let date = Pen::small(if is_selected { INK } else { GREY }).right_aligned();
                canvas.label(date, column(0, row.w - 1), entry.date);
            },
        );
    }
}

/// A daily game's table has a row for each day.
fn table_of(setup: &Setup, scores: &HighScores) -> Vec<Entry> {
    let mut table: Vec<_> = match setup.is_marked(Unranked::Daily) {
        true => scores
            .days(setup.cartridge)
            .take(TABLE_LENGTH)
            .cloned()
            .collect(),
        false => scores.table(&setup.category()).to_vec(),
    };
    for entry in &mut table {
        entry.initials = scores.censor().shown(entry.initials);
    }
    table
}

/// A game of every table, and whether that has a tab even while it is empty.
fn ranked_setups(game: &'static Cartridge) -> impl Iterator<Item = (Setup, bool)> {
    let ranked = game.modes.iter().filter(|mode| mode.ranking.has_a_table());
    let setups = ranked.flat_map(move |mode| Setup::of_each_variant(game, mode));
    let setups = setups.map(|setup| {
        let is_usual = setup.variant() == setup.mode.variant().map(|spec| spec.default);
        (setup, is_usual)
    });
    setups.chain([(Settings::default().daily_setup(game, Date::ZERO), false)])
}

fn title(setup: &Setup) -> String {
    if setup.is_marked(Unranked::Daily) {
        return format!("{} - daily", setup.cartridge.title);
    }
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
    fn id(&self) -> ScreenId {
        ScreenId::Scores
    }

    fn is_paid_for(&self) -> bool {
        true
    }

    fn selection(&self) -> Option<&str> {
        Some(&self.menu.selected().label)
    }

    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        // Without replays, this is only a page to look at.
        if !context.policy.allows(Right::Replays) {
            let is_done = gesture.is_deliberate() || gesture.is(Command::Confirm);
            return if is_done {
                Transition::Back
            } else {
                Transition::Stay
            };
        } else if gesture.is(Command::Back) {
            return Transition::Back;
        }
        let is_chosen = self.browse(gesture, context);
        let chosen = self.selected().filter(|_| is_chosen);
        match chosen.map(|(_, entry)| entry.playthrough(context.catalog)) {
            Some(Ok(game)) => {
                return Transition::to(Watch::new(Box::new(Rerun::of(&game))));
            }
            Some(Err(cause)) => context
                .outbox
                .notify(format!("This replay is damaged: {cause}")),
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.draw_table(canvas, true);
    }

    fn hints(&self, context: &Context) -> &'static [Hint] {
        match context.policy.allows(Right::Replays) {
            true => HINTS,
            false => &[Hint(&[Command::Confirm], "OK")],
        }
    }
}
