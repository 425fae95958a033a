//! What is watched above every screen: the operator's chords, and whether anybody is there. Under
//! a policy without chords or an idle limit, it has nothing to do.

use super::controls::Controls;
use super::policy::{Chord, Policy};
use super::widgets::page;
use crate::engine::palette::ORANGE;
use crate::engine::{Canvas, TICKS_PER_SECOND};

const CHORD_TICKS: u32 = 3 * TICKS_PER_SECOND;
const COUNTDOWN_TICKS: u32 = 10 * TICKS_PER_SECOND;
const TICKS_A_SHIFT: u64 = 120 * TICKS_PER_SECOND as u64;
/// Never down, since a game may use its lowest row of pixels.
const SHIFTS: [(i32, i32); 6] = [(0, 0), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0)];

/// What the console is to do.
pub enum Call {
    Exit,
    OpenOperatorMenu,
    AwaitNextVisitor,
}

#[derive(Clone, Default)]
pub struct Attendant {
    /// Since a visitor last pressed something. A button that stays down is no visitor.
    idle_ticks: u32,
    /// How long an exit chord and an operator's chord have been held.
    exit_ticks: u32,
    operator_ticks: u32,
    uptime_ticks: u64,
}

impl Attendant {
    pub fn restart_idle_time(&mut self) {
        self.idle_ticks = 0;
    }

    /// The idle time does not run on a screen that `is_exempt`.
    pub fn tick(&mut self, policy: &Policy, controls: &Controls, is_exempt: bool) -> Option<Call> {
        self.uptime_ticks += 1;
        self.idle_ticks = if is_exempt {
            0
        } else {
            self.idle_ticks.saturating_add(1)
        };
        let call = if completes(&policy.exit_chords, controls, &mut self.exit_ticks) {
            Call::Exit
        } else if completes(&policy.operator_chords, controls, &mut self.operator_ticks) {
            Call::OpenOperatorMenu
        } else if self.ticks_to_timeout(policy) == Some(0) {
            Call::AwaitNextVisitor
        } else {
            return None;
        };
        self.restart_idle_time();
        Some(call)
    }

    /// Until attract mode returns, unless something is pressed.
    fn ticks_to_timeout(&self, policy: &Policy) -> Option<u32> {
        Some(policy.idle_ticks?.saturating_sub(self.idle_ticks))
    }

    /// The countdown to attract mode, and the shift that keeps the picture from burning in.
    pub fn draw(&self, canvas: &mut Canvas, policy: &Policy) {
        if let Some((left, limit)) = self.ticks_to_timeout(policy).zip(policy.idle_ticks)
            && left <= COUNTDOWN_TICKS.min(limit / 2)
        {
            let title = format_args!("STILL THERE? {}", left.div_ceil(TICKS_PER_SECOND));
            page::draw_banner(canvas, ORANGE, title, "Press any button to stay");
        }
        if policy.venue.as_ref().is_some_and(|venue| venue.pixel_shift) {
            let (dx, dy) = SHIFTS[(self.uptime_ticks / TICKS_A_SHIFT) as usize % SHIFTS.len()];
            canvas.nudge(dx, dy);
        }
    }
}

/// Counts the ticks for which a chord has been held. True once for each hold that is long enough.
fn completes(chords: &[Chord], controls: &Controls, ticks: &mut u32) -> bool {
    let is_held = (chords.iter()).any(|chord| chord.iter().all(|&key| controls.holds(key)));
    *ticks = if is_held { ticks.saturating_add(1) } else { 0 };
    *ticks == CHORD_TICKS
}
