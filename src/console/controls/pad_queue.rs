//! Spreads presses and releases over ticks, so that none is lost and none overtakes another.

use std::collections::VecDeque;

use crate::engine::{Action, Pad};
use crate::games::{Cartridge, Touch};

#[derive(Clone, Copy)]
enum Change {
    Press(Action),
    Release(Action),
}

#[derive(Clone, Default)]
pub struct PadQueue {
    pad: Pad,
    changes: VecDeque<Change>,
}

impl PadQueue {
    /// Picks up from a game whose last tick held `pad`, and goes on to hold `next`.
    pub fn between(pad: Pad, next: Pad) -> Self {
        let releases = pad.actions().filter(|&action| !next.has(action));
        let presses = next.actions().filter(|&action| !pad.has(action));
        let changes = releases
            .map(Change::Release)
            .chain(presses.map(Change::Press));
        let changes = changes.collect();
        Self { pad, changes }
    }

    /// An action that another key holds already is let go first, so that this is a press too.
    pub fn press(&mut self, action: Action) {
        self.release(action);
        self.changes.push_back(Change::Press(action));
    }

    pub fn release(&mut self, action: Action) {
        self.changes.push_back(Change::Release(action));
    }

    pub fn tap(&mut self, action: Action) {
        self.press(action);
        self.release(action);
    }

    pub fn has_presses(&self) -> bool {
        (self.changes.iter()).any(|change| matches!(change, Change::Press(_)))
    }

    pub fn is_idle(&self) -> bool {
        self.changes.is_empty()
    }

    /// The pad for the next tick: as many changes as one tick can tell apart.
    pub fn next(&mut self, cartridge: &Cartridge) -> Pad {
        let before = self.pad;
        let mut is_committed = false;
        while let Some(&change) = self.changes.front() {
            self.pad = match change {
                Change::Press(action) if before.has(action) || is_committed => break,
                Change::Release(action) if self.pad.has(action) && !before.has(action) => break,
                Change::Press(action) => {
                    is_committed =
                        matches!(cartridge.action(action).touch, Touch::Commit | Touch::Aid);
                    self.pad.with(action)
                }
                Change::Release(action) => self.pad.without(action),
            };
            self.changes.pop_front();
        }
        self.pad
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is held in each tick after these actions were all tapped, or held, within one.
    fn ticks(game: &str, input: fn(&mut PadQueue, Action), names: &[&str]) -> Vec<String> {
        let cartridge = Cartridge::named(game).unwrap();
        let mut queue = PadQueue::default();
        for name in names {
            input(&mut queue, cartridge.action_named(name).unwrap());
        }
        let spell = |pad: Pad| {
            let names: Vec<_> = pad.actions().map(|a| cartridge.action(a).name).collect();
            names.join("+")
        };
        std::iter::from_fn(|| (!queue.is_idle()).then(|| spell(queue.next(cartridge)))).collect()
    }

    #[test]
    fn taps_within_one_tick_are_played_in_the_order_typed() {
        let played = ticks("2048", PadQueue::tap, &["down", "left", "left", "up"]);
        assert_eq!(played, ["down", "left", "", "left", "up", ""]);
    }

    #[test]
    fn a_chord_costs_no_tick() {
        let played = ticks("invaders", PadQueue::press, &["left", "fire"]);
        assert_eq!(played, ["left+fire"]);
    }

    #[test]
    fn a_move_typed_after_a_hard_drop_belongs_to_the_next_piece() {
        let played = ticks("tetris", PadQueue::press, &["hard-drop", "left"]);
        assert_eq!(played, ["hard-drop", "left+hard-drop"]);
    }
}
