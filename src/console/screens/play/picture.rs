//! A game's view, with what the console adds to it: keys, buttons and a badge.

use std::fmt::Display;

use super::pace::Lead;
use crate::console::Profile;
use crate::console::controls::{Command, Keyboard};
use crate::console::kiosk::Credit;
use crate::console::widgets::keycap::{self, Glow};
use crate::console::widgets::{legend, page};
use crate::engine::palette::{CYAN, GREEN, GREY, INK, ORANGE, RED, SHADE, SILVER, WHITE, YELLOW};
use crate::engine::{Action, Canvas, Color, Look, Pen, Rect, SCREEN, Stopwatch, panel, words};
use crate::games::{Feat, Hud, Status};
use crate::playthrough::{Playthrough, unranked};

pub const TICKS_A_COUNT: u32 = 40;
pub const COUNT_IN_TICKS: u32 = 3 * TICKS_A_COUNT;
/// A tap lasts one tick, which is too short to see.
const AFTERGLOW_TICKS: u32 = 8;
/// The player knew of these from the start. Any other reason gets a badge.
const EXPECTED_REASONS: [&str; 4] = [
    unranked::SEED,
    unranked::STAGED,
    unranked::BOT,
    unranked::DAILY,
];

/// A kiosk's credit, and the time that is left of a pause or a play.
#[derive(Clone, Copy)]
pub struct Meter {
    pub credit: Credit,
    pub ticks_left: Option<u32>,
}

pub struct Picture<'a> {
    pub game: &'a Playthrough,
    /// The best result before this game.
    pub best: Option<Feat>,
    pub lead: Option<Lead>,
    pub meter: Option<Meter>,
    pub look: Look,
    pub keyboard: &'a Keyboard,
    /// Whether it is being watched, so that the keys of the recorded actions light up.
    pub shows_inputs: bool,
}

impl<'a> Picture<'a> {
    /// As a new player sees it.
    pub fn plain(game: &'a Playthrough, keyboard: &'a Keyboard) -> Self {
        Self {
            game,
            best: None,
            lead: None,
            meter: None,
            look: Look::default(),
            keyboard,
            shows_inputs: false,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let setup = self.game.setup();
        let is_news = |reason: &String| !EXPECTED_REASONS.contains(&reason.as_str());
        let became_unranked = setup.unranked.iter().any(is_news);
        // During play a seeded game looks like any other, so that a window matches its script.
        let is_playing = self.game.game().status() == Status::Playing;
        let looks_ranked = is_playing && !became_unranked && !setup.is_marked(unranked::BOT);
        let may_lead = looks_ranked || Profile::counts(self.game);
        let record = (self.game.feat()).filter(|feat| may_lead && feat.beats(self.best));
        let (best, look) = (record.or(self.best), self.look);
        self.game.game().draw(canvas, &Hud { setup, best, look });

        legend::draw(
            canvas,
            setup.cartridge.layout.controls,
            setup.cartridge,
            self.keyboard,
            |a| self.glow(a),
        );
        if self.shows_inputs {
            let layout = &setup.cartridge.layout;
            let plate = layout.pause_button.union(layout.restart_button);
            let elapsed = Stopwatch(self.game.recording().ticks());
            panel::readout(canvas, plate, "REPLAY", GREY, format_args!("{elapsed:#}"));
        } else {
            self.draw_buttons(canvas, "PAUSE");
        }
        if became_unranked {
            self.draw_badge(canvas, ORANGE.base, "UNRANKED");
        } else if setup.is_marked(unranked::DAILY) {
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

    pub fn draw_count_in(&self, canvas: &mut Canvas, ticks_left: u32) {
        let cartridge = self.game.setup().cartridge;
        let plate = cartridge.layout.field.centered(62, 54);
        page::draw_box(canvas, plate, cartridge.accent);
        let (digit, count) = (Rect { h: 42, ..plate }, ticks_left.div_ceil(TICKS_A_COUNT));
        canvas.label(Pen::title(cartridge.accent, 4), digit, count);
        canvas.label(Pen::body(SILVER).centered(), digit.below(0, 7), "Get ready");
    }

    /// Says that time is not running as usual.
    pub fn draw_tape_sign(&self, canvas: &mut Canvas, text: &str) {
        let pen = Pen::body(WHITE).centered();
        let sign = Rect::new(0, 2, SCREEN.w, 15).centered(76, 15);
        panel::edged(canvas, sign, ORANGE.base, INK);
        canvas.label(pen, sign, text);
    }

    pub fn draw_buttons(&self, canvas: &mut Canvas, pause_label: &str) {
        let layout = &self.game.setup().cartridge.layout;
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

    /// The key stands beside the word, or under it where the button is tall.
    fn draw_button(&self, canvas: &mut Canvas, area: Rect, word: &str, command: Command) {
        panel::bevel(canvas, area, SHADE, 2);
        let key = self.keyboard.labels(command).next();
        let key_width = key.map_or(0, keycap::width);
        let (pen, text, cap) = if area.h > 2 * keycap::HEIGHT {
            let text = Rect::new(area.x + 3, area.y + 2, area.w - 6, keycap::HEIGHT);
            (
                Pen::small(WHITE),
                text,
                text.below(1, text.h).centered(key_width, text.h),
            )
        } else {
            let cap = Rect::new(area.x + 3, area.y + 3, key_width, keycap::HEIGHT);
            let text = Rect::new(cap.right(), area.y, area.right() - cap.right(), area.h - 1);
            (Pen::body(WHITE), text, cap)
        };
        canvas.label(pen.centered(), text, word);
        if let Some(key) = key {
            keycap::draw(canvas, cap.x, cap.y, key, Glow::Off);
        }
    }

    fn draw_badge(&self, canvas: &mut Canvas, color: Color, word: impl Display) {
        let pen = Pen::small(INK).centered();
        let room = self.game.setup().cartridge.layout.badge;
        let area = room.centered((pen.width(&word) + 8).min(room.w), room.h);
        canvas.fill_rounded(area, color);
        canvas.label(pen, area, word);
    }

    fn glow(&self, action: Action) -> Glow {
        if !self.shows_inputs {
            return Glow::Off;
        }
        let mut age = 0;
        for &(pad, ticks) in self.game.recording().runs().iter().rev() {
            match (age, pad.has(action)) {
                (AFTERGLOW_TICKS.., _) => break,
                (0, true) => return Glow::Down,
                (_, true) => return Glow::Fading,
                _ => age += ticks,
            }
        }
        Glow::Off
    }
}
