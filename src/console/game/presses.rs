//! People's presses on their way to a game.

use crate::console::controls::{Controls, Gesture, PadQueue};
use crate::engine::{ActionId, Pad, Pads, Seat, Seats};
use crate::games::{ActionKind, Setup};
use crate::playthrough::Playthrough;

/// An aid that is held, such as undo, repeats.
const REPEAT_DELAY_TICKS: u32 = 20;
const REPEAT_EVERY_TICKS: u32 = 6;

#[derive(Clone)]
pub struct Presses {
    queues: Seats<PadQueue>,
    /// Whose the menus are.
    first_person: Seat,
    /// How long each action has been held in a count-in.
    early_ticks: Seats<[u32; Pad::MOST_ACTIONS]>,
    /// The aid that is held, and the ticks until it repeats.
    repeat: Option<(Seat, ActionId, u32)>,
}

impl Presses {
    /// Releases whatever the game has held.
    pub fn none(game: &Playthrough) -> Self {
        Self::toward(Pads::EMPTY, game)
    }

    fn toward(held: Pads, game: &Playthrough) -> Self {
        let (before, cartridge) = (game.recording().last_pads(), game.setup().cartridge);
        Self {
            queues: Seats::from_fn(|seat| PadQueue::between(before[seat], held[seat], cartridge)),
            first_person: game.setup().people().next().unwrap_or(Seat::First),
            early_ticks: Seats::default(),
            repeat: None,
        }
    }

    /// Queues the action that the gesture stands for, if it stands for one.
    pub fn handle(&mut self, gesture: Gesture, setup: &Setup, controls: &Controls) {
        if let Some((seat, action)) = controls.pressed(setup, gesture) {
            if !setup.mode.lacks().contains(&action) {
                self.queues[seat].press(action);
                let is_aid = setup.cartridge.action(action).kind == ActionKind::Aid;
                self.repeat = is_aid.then_some((seat, action, REPEAT_DELAY_TICKS));
            }
        } else if let Some((seat, action)) = controls.released(setup, gesture) {
            self.queues[seat].release(action);
            self.repeat
                .take_if(|(whose, which, _)| (*whose, *which) == (seat, action));
        } else if let Gesture::Drag {
            swipe: swipe @ Some(_),
            ..
        } = gesture
        {
            let mut actions = setup.cartridge.each_action();
            if let Some((action, _)) = actions.find(|(_, spec)| spec.swipe == swipe) {
                let seat = controls.seat_of_fingers(setup).unwrap_or(self.first_person);
                self.queues[seat].tap(action);
            }
        }
    }

    pub fn tap(&mut self, action: ActionId) {
        self.queues[self.first_person].tap(action);
    }

    /// To be called in each tick of a count-in.
    pub fn note_early(&mut self, setup: &Setup, controls: &Controls) {
        for (seat, action) in setup.actions() {
            let is_held = setup.cartridge.action(action).may_be_early
                && controls.holds_action(setup, seat, action);
            let ticks = &mut self.early_ticks[seat][usize::from(action.0)];
            *ticks = if is_held { *ticks + 1 } else { 0 };
        }
    }

    /// As play goes on, a key that is down counts as held. After a count-in it is a press too.
    pub fn pick_up(&mut self, game: &Playthrough, controls: &Controls) {
        let (setup, mut held, mut head_starts) = (game.setup(), Pads::EMPTY, Vec::new());
        for (seat, action) in setup.actions() {
            let ticks = self.early_ticks[seat][usize::from(action.0)];
            let lasts = setup.cartridge.action(action).kind == ActionKind::Hold;
            if ticks > 0 || lasts && controls.holds_action(setup, seat, action) {
                held = held.with(seat, action);
            }
            if let Some(extra) = game
                .rules()
                .head_start(seat, action, ticks)
                .filter(|_| ticks > 0)
            {
                held = held.with(seat, extra);
                head_starts.push((seat, extra));
            }
        }
        *self = Self::toward(held, game);
        for (seat, extra) in head_starts {
            self.queues[seat].release(extra);
        }
    }

    pub fn are_waiting(&self) -> bool {
        self.queues.0.iter().any(PadQueue::has_presses)
    }

    pub fn are_at_rest(&self) -> bool {
        self.queues.0.iter().all(PadQueue::is_idle) && self.repeat.is_none()
    }

    /// The pads for the next tick.
    pub fn next(&mut self, setup: &Setup) -> Pads {
        if let Some((seat, action, ticks_left)) = &mut self.repeat {
            *ticks_left -= 1;
            if *ticks_left == 0 {
                *ticks_left = REPEAT_EVERY_TICKS;
                self.queues[*seat].press(*action);
            }
        }
        Seats::from_fn(|seat| self.queues[seat].next(setup))
    }
}
