//! Where a gesture goes during play: to the game, to a dialog, or to one of the console's aids.

use super::results::Results;
use super::{Choice, Phase, Play};
use crate::console::context::Context;
use crate::console::controls::{Command, Control, Gesture, PadQueue};
use crate::engine::{Key, Pad, Point};
use crate::games::Touch;

const SHORTCUTS: [(Command, Choice); 3] = [
    (Command::Restart, Choice::Restart),
    (Command::QuickSave, Choice::QuickSave),
    (Command::QuickLoad, Choice::QuickLoad),
];

impl Play {
    /// Acts on the gesture, or returns the choice that it makes.
    pub(super) fn route(&mut self, gesture: Gesture, context: &mut Context) -> Option<Choice> {
        let gesture = self.with_buttons(gesture, context);
        let shortcut = SHORTCUTS.iter().find(|(command, _)| gesture.is(*command));
        // Space drops a piece, so it comes too slowly to be told from a choice.
        let is_space = gesture.key() == Some(Key::Space);
        match &mut self.phase {
            Phase::Running | Phase::Ended(_) if gesture.is(Command::Rewind) => {
                self.finish_queue(context);
                self.phase = Phase::Rewinding { ticks: 0 };
            }
            Phase::Ended(_) if !Results::is_awake(&self.game) => {}
            _ if shortcut.is_some() => return shortcut.map(|&(_, choice)| choice),
            Phase::Paused(_) | Phase::Ended(_) if is_space => {}
            Phase::Paused(pause) => return pause.handle(gesture),
            Phase::Ended(results) => return results.handle(gesture, &self.game, &context.keyboard),
            _ if gesture.is(Command::Pause) || matches!(gesture, Gesture::Blur) => {
                self.pause(context)
            }
            Phase::Running => self.pass_to_game(gesture, context),
            Phase::CountIn { .. } | Phase::Rewinding { .. } => {}
        }
        None
    }

    /// Keys that are down already count as held, but not as presses that drop or turn.
    pub(super) fn pick_up_held_keys(&mut self, context: &Context) {
        let cartridge = self.cartridge();
        let held = cartridge.each_action().filter(|&(action, spec)| {
            let control = Control::Action(cartridge, action);
            spec.touch == Touch::Hold && context.keyboard.holds_any(control)
        });
        let held = held.fold(Pad::EMPTY, |pad, (action, _)| pad.with(action));
        self.queue = PadQueue::between(self.game.recording().last_pad(), held);
    }

    fn pass_to_game(&mut self, gesture: Gesture, context: &Context) {
        let (cartridge, keyboard) = (self.cartridge(), &context.keyboard);
        match gesture {
            Gesture::Press(key, _) => {
                if let Some(action) = keyboard.action(cartridge, key) {
                    self.queue.press(action);
                }
            }
            Gesture::Release(key) => {
                let is_free = |&action: &_| !keyboard.holds_any(Control::Action(cartridge, action));
                if let Some(action) = keyboard.action(cartridge, key).filter(is_free) {
                    self.queue.release(action);
                }
            }
            Gesture::Drag { swipe, .. } if swipe.is_some() => {
                let mut actions = cartridge.each_action();
                if let Some((action, _)) = actions.find(|(_, spec)| spec.swipe == swipe) {
                    self.queue.tap(action);
                }
            }
            _ => {}
        }
    }

    /// Turns a click on one of the two buttons into its command.
    fn with_buttons(&self, gesture: Gesture, context: &Context) -> Gesture {
        let layout = &self.cartridge().layout;
        match gesture {
            Gesture::Click(point) if self.dialog_covers(point) => gesture,
            Gesture::Click(point) if layout.pause_button.contains(point) => {
                Gesture::Command(Command::Pause)
            }
            Gesture::Click(point)
                if layout.restart_button.contains(point) && context.allows(Command::Restart) =>
            {
                Gesture::Command(Command::Restart)
            }
            _ => gesture,
        }
    }

    fn dialog_covers(&self, point: Point) -> bool {
        match &self.phase {
            Phase::Paused(pause) => pause.area.contains(point),
            Phase::Ended(results) => results.area.contains(point),
            _ => false,
        }
    }
}
