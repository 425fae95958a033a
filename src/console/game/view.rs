//! A game's view, with what the console adds to it: keys, buttons and a badge.

use std::fmt::Display;

use super::ghost::Ghost;
use super::splits::{Lead, Splits};
use super::{scoreboard, split_table};
use crate::console::controls::{Command, Controls};
use crate::console::ledger::Credit;
use crate::console::widgets::keycap::{self, Glow};
use crate::console::widgets::{legend, page};
use crate::engine::palette::{CYAN, GREEN, GREY, INK, ORANGE, PEARL, RED, WHITE, YELLOW};
use crate::engine::{
    ActionId, Canvas, Color, Look, Pen, Rect, SCREEN, Seat, Stopwatch, panel, words,
};
use crate::games::{ForTwo, GameResult, Status, Unranked};
use crate::playthrough::Playthrough;

pub const TICKS_A_COUNT: u32 = 40;
pub const COUNT_IN_TICKS: u32 = 3 * TICKS_A_COUNT;
/// A tap lasts one tick, which is too short to see.
const AFTERGLOW_TICKS: u32 = 8;
/// The player knew of these from the start. Any other reason gets a badge.
static EXPECTED_REASONS: [Unranked; 4] = [
    Unranked::Seed,
    Unranked::Staged,
    Unranked::Bot,
    Unranked::Daily,
];

/// The player's credit, and the time that is left of a pause or a play.
#[derive(Clone, Copy)]
pub struct Meter {
    pub credit: Credit,
    pub ticks_left: Option<u32>,
}

pub struct GameView<'a> {
    pub game: &'a Playthrough,
    /// The best result before this game.
    pub best: Option<GameResult>,
    pub lead: Option<Lead>,
    pub splits: Option<&'a Splits>,
    pub ghost: Option<&'a Ghost>,
    pub meter: Option<Meter>,
    pub look: Look,
    pub controls: &'a Controls,
    /// Whether it is being watched, so that the keys of the recorded actions light up.
    pub shows_inputs: bool,
}

impl<'a> GameView<'a> {
    /// As a new player sees it.
    pub fn plain(game: &'a Playthrough, controls: &'a Controls) -> Self {
        Self {
            game,
            best: None,
            lead: None,
            splits: None,
            ghost: None,
            meter: None,
            look: Look::default(),
            controls,
            shows_inputs: false,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let setup = self.game.setup();
        let is_news = |reason| !EXPECTED_REASONS.contains(reason);
        let became_unranked = setup.unranked.iter().any(is_news);
        // During play a seeded game looks like any other, so that a window matches its script.
        let is_playing = self.game.status() == Status::Playing;
        let looks_ranked = is_playing && !became_unranked && !setup.is_marked(Unranked::Bot);
        let may_lead = looks_ranked || self.game.counts();
        let record = (self.game.result()).filter(|result| may_lead && result.beats(self.best));
        let hud = setup.hud(record.or(self.best), self.look);
        self.game.draw(canvas, &hud);

        let layout = setup.layout();
        if let Some(area) = layout.scoreboard {
            scoreboard::draw(canvas, area, self.game, hud.best);
        }
        match setup.for_two() {
            None if self.covers_the_legend() => self.draw_race(canvas),
            None => self.draw_legend(canvas, layout.controls, Seat::First),
            Some(two) if two.legends_are_in_the_way => {}
            Some(two) => self.draw_legends(canvas, two),
        }
        if self.shows_inputs {
            let plate = layout.pause_button.union(layout.restart_button);
            let elapsed = Stopwatch(self.game.recording().ticks());
            panel::frame(canvas, plate);
            // A visitor sees the invitation to play in its place.
            canvas.verbatim().label(
                Pen::small(GREY).centered(),
                plate.inset(2),
                format_args!("Replay {elapsed:#}"),
            );
        } else {
            self.draw_buttons(canvas, "PAUSE");
        }
        if became_unranked {
            self.draw_badge(canvas, ORANGE.base, "UNRANKED");
        } else if setup.is_marked(Unranked::Daily) {
            self.draw_badge(canvas, CYAN.light, "DAILY");
        } else if let Some(lead) = self.lead {
            let color = if lead.is_ahead() {
                GREEN.light
            } else {
                RED.light
            };
            self.draw_badge(canvas, color, lead);
        }
    }

    pub fn covers_the_legend(&self) -> bool {
        self.ghost.is_some() || self.fresh_splits().is_some()
    }

    fn fresh_splits(&self) -> Option<&Splits> {
        let is_playing = self.game.status() == Status::Playing;
        (self.splits).filter(|splits| is_playing && split_table::is_news(splits, self.game.clock()))
    }

    /// The ghost, and the split that has just been passed.
    fn draw_race(&self, canvas: &mut Canvas) {
        let layout = self.game.setup().layout();
        let mut area = layout.controls.inset(-1);
        if let Some(ghost) = self.ghost {
            ghost.draw(canvas, Ghost::place(layout), self.look);
            area = Ghost::place(layout).inset(-1);
            area.h = split_table::LEAST_HEIGHT;
        }
        if let Some(splits) = self.fresh_splits() {
            split_table::draw_latest(canvas, area, splits);
        }
    }

    fn draw_legends(&self, canvas: &mut Canvas, two: &ForTwo) {
        (self.game.setup().people())
            .for_each(|seat| self.draw_legend(canvas, two.legends[seat], seat));
    }

    fn draw_legend(&self, canvas: &mut Canvas, area: Rect, seat: Seat) {
        let (setup, theme) = (self.game.setup(), self.game.setup().layout().theme);
        let grip = self.controls.grip(setup, seat);
        if self.look.hides_keys || grip.is_by_touch && setup.cartridge.swipe_legend().is_none() {
            return;
        } else if setup.layout().scoreboard.is_some() {
            panel::card(canvas, area);
        } else if theme.has_plate {
            canvas.tint(area, INK, 11);
        }
        legend::draw(canvas, area, theme, grip, |action| self.glow(seat, action));
    }

    pub fn cover_field(&self, canvas: &mut Canvas) {
        let field = self.game.setup().layout().field;
        canvas.fill(field, INK);
    }

    /// A fuse under the word burns down to the first tick of play.
    pub fn draw_count_in(&self, canvas: &mut Canvas, ticks_left: u32) {
        let setup = self.game.setup();
        let (cartridge, field) = (setup.cartridge, setup.layout().field);
        if let Some(two) = setup.for_two().filter(|two| two.legends_are_in_the_way) {
            self.draw_legends(canvas, two);
        }
        let band = field.centered(field.w, 36);
        match ticks_left > TICKS_A_COUNT {
            true => page::draw_shout(canvas, band, PEARL, "READY"),
            false => page::draw_shout(canvas, band, cartridge.accent, "GO!"),
        }
        let fuse = band
            .below(1, 2)
            .centered(band.w * ticks_left as i32 / COUNT_IN_TICKS as i32, 2);
        canvas.fill(fuse, cartridge.accent.light);
    }

    /// Says that time is not running as usual.
    pub fn draw_tape_sign(&self, canvas: &mut Canvas, text: &str) {
        let pen = Pen::body(WHITE).centered();
        let sign = Rect::new(0, 2, SCREEN.w, 15).centered(76, 15);
        panel::edged(canvas, sign, ORANGE.base, INK);
        canvas.label(pen, sign, text);
    }

    pub fn draw_buttons(&self, canvas: &mut Canvas, pause_label: &str) {
        let layout = self.game.setup().layout();
        self.draw_button(canvas, layout.pause_button, pause_label, Command::Pause);
        let area = layout.restart_button;
        let Some(Meter { credit, ticks_left }) = self.meter else {
            return self.draw_button(canvas, area, layout.restart_label, Command::Restart);
        };
        panel::frame(canvas, area);
        let (pen, room) = (Pen::small(YELLOW.base).centered(), area.inset(2));
        match ticks_left {
            Some(ticks) => canvas.label(pen, room, format_args!("{:#} LEFT", Stopwatch(ticks))),
            None => canvas.centered_paragraph(pen, room, &words(credit)),
        }
    }

    /// The key stands beside the word.
    fn draw_button(&self, canvas: &mut Canvas, area: Rect, word: &str, command: Command) {
        let theme = self.game.setup().layout().theme;
        canvas.fill_rounded(area, theme.keys.dark);
        panel::bevel(
            canvas,
            Rect {
                h: area.h - 1,
                ..area
            },
            theme.keys,
            1,
        );
        let has_a_key = command != Command::Restart || !self.game.setup().has_two_people();
        let key =
            (self.controls.labels(command).next()).filter(|_| has_a_key && !self.look.hides_keys);
        let after_key = key.map_or(area.x, |key| {
            keycap::draw_in(theme, canvas, (area.x + 2, area.y + 2), key, Glow::Off)
        });
        let text = Rect::new(after_key, area.y, area.right() - after_key - 1, area.h);
        canvas.label(Pen::small(WHITE).centered(), text, word);
    }

    fn draw_badge(&self, canvas: &mut Canvas, color: Color, word: impl Display) {
        let pen = Pen::small(INK).centered();
        let room = self.game.setup().layout().badge;
        let area = room.centered((canvas.width_of(pen, &word) + 8).min(room.w), room.h);
        canvas.fill_rounded(area, color);
        canvas.label(pen, area, word);
    }

    fn glow(&self, seat: Seat, action: ActionId) -> Glow {
        if !self.shows_inputs {
            return Glow::Off;
        }
        let mut age = 0;
        for &(pads, ticks) in self.game.recording().runs().iter().rev() {
            match (age, pads[seat].has(action)) {
                (AFTERGLOW_TICKS.., _) => break,
                (0, true) => return Glow::Down,
                (_, true) => return Glow::Fading,
                _ => age += ticks,
            }
        }
        Glow::Off
    }
}
