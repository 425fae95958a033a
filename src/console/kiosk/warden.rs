//! What a kiosk does above every screen: coins, chords, the idle timeout and the pixel shift.

use super::config::Chord;
use super::{Config, Kiosk, lock};
use crate::console::controls::{Gesture, Keyboard};
use crate::console::high_scores::Initials;
use crate::console::screens::{Attract, InputTest, Operator};
use crate::console::settings::Settings;
use crate::console::widgets::page;
use crate::console::{Console, Request, sounds};
use crate::engine::palette::{INK, ORANGE, YELLOW};
use crate::engine::{Canvas, Pen, Rect, SCREEN, TICKS_PER_SECOND};
use crate::sound::Volumes;

const CHORD_TICKS: u32 = 3 * TICKS_PER_SECOND;
const COUNTDOWN_TICKS: u32 = 10 * TICKS_PER_SECOND;
const TICKS_A_SHIFT: u64 = 120 * TICKS_PER_SECOND as u64;
/// Never down, since a game may use its lowest row of pixels.
const SHIFTS: [(i32, i32); 6] = [(0, 0), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0)];

impl Console {
    /// Locks the console, and starts attract mode. The player's settings and saves play no part.
    pub fn become_kiosk(&mut self, config: Config) {
        let context = &mut self.context;
        context.profile.saves.clear();
        context.profile.initials = Initials::default();
        context.profile.settings = Settings::default();
        context.profile.settings.filter = config.filter;
        context.keyboard.bindings = lock::bindings();
        context.keyboard.is_a_cabinet = config.cabinet;
        context.kiosk = Some(Kiosk {
            config,
            idle_ticks: 0,
            exit_ticks: 0,
            operator_ticks: 0,
            uptime_ticks: 0,
            is_leaving: false,
        });
        if context.profile.ledger.refund(context.today) {
            context.store_ledger();
        }
        self.await_next_visitor();
    }

    pub fn kiosk(&self) -> Option<&Config> {
        self.context.kiosk_config()
    }

    /// Counts coins and visitors. Returns whether the gesture may go on to the screen.
    pub(in crate::console) fn screen_gesture(&mut self, gesture: Gesture) -> bool {
        let context = &mut self.context;
        let Some(kiosk) = &mut context.kiosk else {
            return true;
        };
        if gesture.is_deliberate() {
            kiosk.idle_ticks = 0;
        }
        if gesture
            .key()
            .is_some_and(|key| kiosk.config.coin_keys.contains(&key))
        {
            context.profile.ledger.insert_coin(context.today);
            context.store_ledger();
            context.cues.push(sounds::COIN.cue());
            context.notice = None;
            // It wakes attract mode and tests its slot, and means nothing else on any screen.
            return [Attract::NAME, InputTest::NAME].contains(&self.top().name());
        }
        true
    }

    pub(in crate::console) fn keep_watch(&mut self) {
        let is_attracting = self.is_attracting();
        let (Some(kiosk), keyboard) = (&mut self.context.kiosk, &self.context.keyboard) else {
            return;
        };
        kiosk.uptime_ticks += 1;
        kiosk.idle_ticks = if is_attracting {
            0
        } else {
            kiosk.idle_ticks + 1
        };
        kiosk.is_leaving |= completes(&kiosk.config.exit_chords, keyboard, &mut kiosk.exit_ticks);
        if completes(
            &kiosk.config.operator_chords,
            keyboard,
            &mut kiosk.operator_ticks,
        ) {
            kiosk.idle_ticks = 0;
            if !self
                .screens
                .iter()
                .any(|screen| Operator::NAMES.contains(&screen.name()))
            {
                self.interrupt_with(Operator::entrance(&self.context));
            }
        } else if kiosk.idle_ticks >= kiosk.config.idle_ticks {
            self.await_next_visitor();
        }
    }

    pub(in crate::console) fn restrict(&mut self, requests: &mut Vec<Request>) {
        if let Some(kiosk) = &mut self.context.kiosk {
            requests.retain(lock::passes);
            requests.extend(std::mem::take(&mut kiosk.is_leaving).then_some(Request::Quit));
        }
    }

    pub(in crate::console) fn kiosk_volumes(&self) -> Option<Volumes> {
        let config = self.kiosk()?;
        let level = match self.is_attracting() {
            true => config.attract_volume,
            false => self.context.kiosk_volume(),
        };
        let (effects, music) = (level, level);
        Some(Volumes { effects, music })
    }

    pub(in crate::console) fn draw_kiosk_overlay(&self, canvas: &mut Canvas) {
        let Some((kiosk, credit)) = self.context.kiosk.as_ref().zip(self.context.credit()) else {
            return;
        };
        if self.game_on_show().is_none() && !self.is_attracting() {
            let pen = Pen::small(YELLOW.base);
            let plate = Rect::new(SCREEN.w - pen.width(credit) - 4, 3, pen.width(credit), 5);
            canvas.fill(plate.inset(-2), INK);
            canvas.label(pen, plate, credit);
        }
        let ticks_left = kiosk.ticks_to_timeout();
        if ticks_left <= COUNTDOWN_TICKS.min(kiosk.config.idle_ticks / 2) {
            let title = format_args!("STILL THERE? {}", ticks_left.div_ceil(TICKS_PER_SECOND));
            page::draw_banner(canvas, ORANGE, title, "Press any button to stay");
        }
        if kiosk.config.pixel_shift {
            let (dx, dy) = SHIFTS[(kiosk.uptime_ticks / TICKS_A_SHIFT) as usize % SHIFTS.len()];
            canvas.nudge(dx, dy);
        }
    }

    fn is_attracting(&self) -> bool {
        self.top().name() == Attract::NAME
    }

    /// Keeps what the last visitor earned, and forgets the rest.
    fn await_next_visitor(&mut self) {
        while let Some(mut screen) = self.screens.pop() {
            screen.leave(&mut self.context);
        }
        let context = &mut self.context;
        context.close_play();
        (context.notice, context.last_game) = (None, None);
        context
            .kiosk
            .iter_mut()
            .for_each(|kiosk| kiosk.idle_ticks = 0);
        self.screens.push(Box::new(Attract::new(context)));
    }
}

/// Counts the ticks for which a chord has been held. True once for each hold that is long enough.
fn completes(chords: &[Chord], keyboard: &Keyboard, ticks: &mut u32) -> bool {
    let is_held = chords
        .iter()
        .any(|chord| chord.iter().all(|&key| keyboard.holds(key)));
    *ticks = if is_held { ticks.saturating_add(1) } else { 0 };
    *ticks == CHORD_TICKS
}
