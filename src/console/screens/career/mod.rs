//! The career: an overview, each game's medals, the daily calendar and the kept replays, as pages
//! under one row of tabs.

mod calendar;
mod daily;
mod graph;
mod medals;
mod overview;
mod replays;

use super::{Screen, ScreenId, Start, Transition};
use crate::console::context::Context;
use crate::console::controls::{Command, Gesture};
use crate::console::policy::Right;
use crate::console::settings::{Setting, Value};
use crate::console::widgets::{Hint, Tabs, page};
use crate::console::{sounds, till};
use crate::engine::palette::{ORANGE, PINK, YELLOW};
use crate::engine::{Canvas, Ramp, Seat};
use crate::games::{Setup, Unranked};
use daily::Daily;
use medals::Medals;
use overview::Overview;
use replays::Replays;

const PAGE: Hint = Hint(&[Command::Left, Command::Right], "PAGE");
/// Between two cards.
const GAP: i32 = 4;

#[derive(Clone)]
pub struct Career {
    tabs: Tabs,
    /// One for each tab. Each draws in [`Tabs::CONTENT`] alone.
    pages: Vec<Box<dyn Screen>>,
}

impl Career {
    pub fn new(context: &Context) -> Self {
        let (mut titles, mut pages) = (Vec::new(), Vec::new());
        let mut add = |title: &str, accent: Ramp, page: Box<dyn Screen>| {
            titles.push((title.to_owned(), accent));
            pages.push(page);
        };
        add("Overview", YELLOW, Box::new(Overview::new(context)));
        for game in context.policy.games() {
            if let Some(page) = Medals::new(game) {
                add(game.title, game.accent, Box::new(page));
            }
        }
        if context.policy.allows(Right::Options) {
            add("Daily", ORANGE, Box::new(Daily::new(context)));
        }
        if context.policy.allows(Right::Replays) {
            add("Replays", PINK, Box::new(Replays::new(context)));
        }
        Self {
            tabs: Tabs::new(titles, 0),
            pages,
        }
    }

    fn page(&self) -> &dyn Screen {
        &*self.pages[self.tabs.selected()]
    }
}

impl Screen for Career {
    fn id(&self) -> ScreenId {
        self.page().id()
    }

    fn selection(&self) -> Option<&str> {
        self.page().selection()
    }

    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        let is_asking = self.id() == ScreenId::Delete;
        if !is_asking && gesture.is(Command::Back) {
            Transition::Back
        } else if !is_asking && self.tabs.handle(gesture) {
            context.outbox.play(&sounds::MOVE);
            Transition::Stay
        } else {
            self.pages[self.tabs.selected()].handle(gesture, context)
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        page::draw(canvas, ORANGE, "CAREER");
        self.tabs.draw(canvas);
        self.tabs.draw_neighbours(canvas);
        self.page().draw(canvas, context);
    }

    fn hints(&self, context: &Context) -> &'static [Hint] {
        self.page().hints(context)
    }
}

/// Goes to a game of this category, as the mode menu would with its variant chosen.
fn play(like: &Setup, context: &mut Context) -> Transition {
    // Two people pay as they join.
    if !like.is_for_two() && !till::admit(like, context) {
        return Transition::Stay;
    }
    let is_daily = like.is_marked(Unranked::Daily);
    if let Some(spec) = like.mode.variant().filter(|_| !is_daily) {
        let setting = Setting::Option(like.cartridge, Seat::First, spec);
        context.change(setting, Value::Number(like.option(spec)));
    }
    let (like, seed) = (like.clone().into(), None);
    Transition::Open(Start::Chosen { like, seed })
}
