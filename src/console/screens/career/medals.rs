//! One game's categories: the medals of each, what they take, and how the latest games went.

use super::overview::PlayTime;
use super::{GAP, PAGE, graph, play};
use crate::console::context::Context;
use crate::console::controls::{Command, Gesture};
use crate::console::game::Ghost;
use crate::console::policy::Right;
use crate::console::screens::{Screen, ScreenId, Transition};
use crate::console::widgets::{Hint, List, Tabs, medals};
use crate::engine::palette::{GREY, INK, SILVER, SLATE, WHITE};
use crate::engine::{Canvas, Grouped, Pen, Rect, Words, panel, words};
use crate::games::{Cartridge, Medal, Setup};

const LIST: Rect = Tabs::CONTENT.left_strip(124);
const STANDING: Rect = Tabs::CONTENT.without_left(LIST.w + GAP).top_strip(76);
const GRAPH: Rect = STANDING.below(GAP, LIST.h - STANDING.h - GAP);
const FEWEST_ROWS: usize = 5;
const MOST_ROWS: usize = 13;
/// A row that is this tall has a second line.
const TALL_ROW: i32 = 22;

const MODE: Hint = Hint(&[Command::Up, Command::Down], "MODE");
const PLAY: Hint = Hint(&[Command::Confirm], "PLAY");
const RACE: Hint = Hint(&[Command::Race], "RACE YOUR BEST");

#[derive(Clone)]
pub struct Medals {
    /// A game of each category, and its name.
    rows: Vec<(Setup, Words)>,
    list: List,
}

impl Medals {
    /// Unless the game keeps no results.
    pub fn new(game: &'static Cartridge) -> Option<Self> {
        let rows = Vec::from_iter(
            game.categories()
                .map(|setup| (setup.clone(), setup.category())),
        );
        let list = List::new(LIST, rows.len().clamp(FEWEST_ROWS, MOST_ROWS), rows.len());
        (!rows.is_empty()).then_some(Self { rows, list })
    }

    fn selected(&self) -> &Setup {
        &self.rows[self.list.selected()].0
    }

    fn may_race(&self, context: &Context) -> bool {
        context.policy.allows(Right::Replays)
            && Ghost::best_entry(self.selected(), context).is_some()
    }

    fn draw_list(&self, canvas: &mut Canvas, context: &Context) {
        let (profile, accent) = (&context.profile, self.selected().cartridge.accent);
        self.list
            .draw(canvas, accent, |canvas, index, room, is_selected| {
                let (setup, ink) = (
                    &self.rows[index].0,
                    |color| if is_selected { INK } else { color },
                );
                let mut line = room.centered(room.w, 7).shifted(0, room.h % 2);
                if room.h >= TALL_ROW {
                    line.y -= 5;
                    let best = profile.best(setup).map_or(words("no result yet"), words);
                    canvas.label(Pen::small(ink(GREY)), line.below(4, 5), best);
                }
                let pips = 3 * medals::PIP_WIDTH;
                let name = line.left_strip(line.w - pips - 2);
                canvas.label(Pen::bold(ink(SILVER)), name, setup.caption());
                let rail = room.right_strip(pips).shifted(0, room.h % 2);
                for medal in Medal::ALL
                    .into_iter()
                    .filter(|_| setup.standard().is_some())
                {
                    let place = rail.nth_column(medal as usize, 3, 0);
                    medals::pip(medal).draw(canvas, place, profile.medal(setup) >= Some(medal));
                }
            });
    }

    fn draw_standing(&self, canvas: &mut Canvas, context: &Context) {
        let (setup, room) = (self.selected(), STANDING.inset(5));
        let (best, heading) = (context.profile.best(setup), room.top_strip(15));
        panel::card(canvas, STANDING);
        let variant = match setup.mode.variant() {
            Some(spec) => words(format_args!("{}: {}", spec.label, setup.option(spec))),
            None => words(setup.cartridge.title),
        };
        let pens = [Pen::small(GREY), Pen::bold(setup.cartridge.accent.light)];
        panel::figure(canvas, heading, pens, &variant, setup.mode.id);
        let figure = heading.without_left(64);
        let pen = |color| Pen::bold(color).scaled(2).right_aligned();
        match best {
            Some(best) => canvas.label(pen(WHITE), figure, best),
            None => canvas.label(pen(SLATE), figure, "- - -"),
        }
        let Some(standard) = setup.standard() else {
            let rest = heading.below(0, room.h - heading.h);
            return canvas.label(Pen::body(GREY).centered(), rest, "This mode has no medals");
        };
        for medal in Medal::ALL {
            let place = heading
                .below(7, medals::HEIGHT)
                .nth_column(medal as usize, 3, 0);
            let is_earned = standard.medal(best) >= Some(medal);
            medals::on_a_ribbon(medal).draw(canvas, place, is_earned);
            let metal = medals::metal(medal);
            let pen = Pen::body(if is_earned { metal.light } else { GREY }).centered();
            canvas.label(pen, place.below(5, 7), standard.result_for(medal));
        }
    }

    fn draw_graph(&self, canvas: &mut Canvas, context: &Context) {
        let (setup, category) = &self.rows[self.list.selected()];
        let (totals, room) = (
            context.profile.career.played.get(&**category),
            GRAPH.inset(5),
        );
        let (heading, pen) = (room.top_strip(5), Pen::small(GREY));
        panel::card(canvas, GRAPH);
        canvas.label(pen, heading, "RECENT RESULTS");
        if let Some(totals) = totals {
            let (games, time) = (Grouped(totals.games), PlayTime(totals.ticks));
            let sum = format_args!("{games} PLAYED · {time}");
            canvas.label(pen.right_aligned(), heading, sum);
        }
        let recent = totals.map_or(&[][..], |totals| &totals.recent);
        graph::draw(canvas, heading.below(4, room.h - 9), setup, recent);
    }
}

impl Screen for Medals {
    fn id(&self) -> ScreenId {
        ScreenId::Medals
    }

    fn selection(&self) -> Option<&str> {
        Some(&self.rows[self.list.selected()].1)
    }

    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        if self.list.handle(gesture) {
            return play(self.selected(), context);
        } else if gesture.is(Command::Race) && self.may_race(context) {
            match Ghost::of_best(self.selected(), context) {
                Ok(ghost) => return Transition::race(ghost, context),
                Err(cause) => context.outbox.notify(cause),
            }
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.draw_list(canvas, context);
        self.draw_standing(canvas, context);
        self.draw_graph(canvas, context);
    }

    fn hints(&self, context: &Context) -> &'static [Hint] {
        match self.may_race(context) {
            true => &[PAGE, MODE, PLAY, RACE, Hint::BACK],
            false => &[PAGE, MODE, PLAY, Hint::BACK],
        }
    }
}
