//! What is watched above every screen: the operator's chords, and whether anybody is there. Under
//! a policy without chords or an idle limit, it has nothing to do.

use super::controls::Controls;
use super::policy::{Chord, Policy};
use super::widgets::page;
use crate::engine::palette::ORANGE;
use crate::engine::{Canvas, Point, TICKS_PER_SECOND};

const CHORD_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// A finger that rests this near the picture's top left corner, or beyond it, is an operator's chord.
const CORNER_PIXELS: i32 = 32;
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

/// Which of the operator's chords are down.
#[derive(Clone, Copy)]
pub struct Held {
    exit: bool,
    operator: bool,
}

impl Held {
    pub fn of(policy: &Policy, controls: &Controls, resting_finger: Option<Point>) -> Self {
        let is_held = |chord: &Chord| chord.iter().all(|&key| controls.holds(key));
        let is_in_the_corner = resting_finger.is_some_and(|at| at.x.max(at.y) < CORNER_PIXELS);
        Self {
            exit: policy.exit_chords.iter().any(is_held),
            operator: policy.operator_chords.iter().any(is_held)
                || policy.is_touch_only() && is_in_the_corner,
        }
    }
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

    pub fn uptime_ticks(&self) -> u64 {
        self.uptime_ticks
    }

    /// The idle time does not run on a screen that `is_exempt`.
    pub fn tick(&mut self, policy: &Policy, held: Held, is_exempt: bool) -> Option<Call> {
        self.uptime_ticks += 1;
        self.idle_ticks = if is_exempt {
            0
        } else {
            self.idle_ticks.saturating_add(1)
        };
        let call = if completes(held.exit, &mut self.exit_ticks) {
            Call::Exit
        } else if completes(held.operator, &mut self.operator_ticks) {
            Call::OpenOperatorMenu
        } else if self.ticks_to_timeout(policy) == Some(0) {
            Call::AwaitNextVisitor
        } else {
            return None;
        };
        self.restart_idle_time();
        Some(call)
    }

    /// Whether a chord is on its way to counting, or has just been let go.
    pub fn is_counting(&self, held: Held) -> bool {
        let counts = |is_held, ticks| {
            if is_held {
                ticks < CHORD_TICKS
            } else {
                ticks > 0
            }
        };
        counts(held.exit, self.exit_ticks) || counts(held.operator, self.operator_ticks)
    }

    /// Until attract mode returns, unless something is pressed.
    fn ticks_to_timeout(&self, policy: &Policy) -> Option<u32> {
        Some(policy.idle_ticks?.saturating_sub(self.idle_ticks))
    }

    pub fn draw_countdown(&self, canvas: &mut Canvas, policy: &Policy) {
        if let Some((left, limit)) = self.ticks_to_timeout(policy).zip(policy.idle_ticks)
            && left <= COUNTDOWN_TICKS.min(limit / 2)
        {
            let title = format_args!("STILL THERE? {}", left.div_ceil(TICKS_PER_SECOND));
            let advice = match policy.is_touch_only() {
                true => "Touch the screen to stay",
                false => "Press any button to stay",
            };
            page::draw_banner(canvas, ORANGE, title, advice);
        }
    }

    /// Keeps what has been drawn from burning in.
    pub fn shift(&self, canvas: &mut Canvas, policy: &Policy) {
        if policy.venue.as_ref().is_some_and(|venue| venue.pixel_shift) {
            let (dx, dy) = SHIFTS[(self.uptime_ticks / TICKS_A_SHIFT) as usize % SHIFTS.len()];
            canvas.nudge(dx, dy);
        }
    }
}

/// Counts the ticks for which a chord has been held. True once for each hold that is long enough.
fn completes(is_held: bool, ticks: &mut u32) -> bool {
    *ticks = if is_held { ticks.saturating_add(1) } else { 0 };
    *ticks == CHORD_TICKS
}
