//! Spreads presses and releases over ticks, so that none is lost and none overtakes another.

use std::collections::VecDeque;

use crate::engine::{ActionId, Pad};
use crate::games::{ActionKind, Cartridge, Setup};

#[derive(Clone, Copy)]
enum Edge {
    Press(ActionId),
    Release(ActionId),
}

#[derive(Clone, Default)]
pub struct PadQueue {
    pad: Pad,
    edges: VecDeque<Edge>,
}

impl PadQueue {
    /// Picks up from a game whose last tick held `pad`, and goes on to hold `next`.
    pub fn between(pad: Pad, next: Pad, cartridge: &Cartridge) -> Self {
        let releases = pad.actions().filter(|&action| !next.has(action));
        let mut presses = Vec::from_iter(next.actions().filter(|&action| !pad.has(action)));
        presses.sort_by_key(|&action| cartridge.action(action).step);
        let edges = releases
            .map(Edge::Release)
            .chain(presses.into_iter().map(Edge::Press));
        let edges = edges.collect();
        Self { pad, edges }
    }

    /// An action that another key holds already is let go first, so that this is a press too.
    pub fn press(&mut self, action: ActionId) {
        self.release(action);
        self.edges.push_back(Edge::Press(action));
    }

    pub fn release(&mut self, action: ActionId) {
        self.edges.push_back(Edge::Release(action));
    }

    pub fn tap(&mut self, action: ActionId) {
        self.press(action);
        self.release(action);
    }

    pub fn has_presses(&self) -> bool {
        (self.edges.iter()).any(|edge| matches!(edge, Edge::Press(_)))
    }

    pub fn is_idle(&self) -> bool {
        self.edges.is_empty()
    }

    /// The pad for the next tick: as many changes as one tick can tell apart.
    pub fn next(&mut self, setup: &Setup) -> Pad {
        let (before, cartridge) = (self.pad, setup.cartridge);
        let (mut is_committed, mut latest_step) = (false, None);
        // The steps are those of the cartridge's rules. Other rules read the pad as it is.
        let step =
            |action| (cartridge.action(action).step).filter(|_| setup.mode.own_rules.is_none());
        while let Some(&edge) = self.edges.front() {
            self.pad = match edge {
                Edge::Press(action) if before.has(action) || is_committed => break,
                Edge::Press(action) if step(action).is_some() && step(action) <= latest_step => {
                    break;
                }
                Edge::Release(action) if self.pad.has(action) && !before.has(action) => break,
                Edge::Press(action) => {
                    is_committed = matches!(
                        cartridge.action(action).kind,
                        ActionKind::Commit | ActionKind::Aid
                    );
                    latest_step = latest_step.max(step(action));
                    self.pad.with(action)
                }
                Edge::Release(action) => self.pad.without(action),
            };
            self.edges.pop_front();
        }
        self.pad
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Seat;
    use crate::games::BUILT_IN;

    /// What is held in each tick after these actions were all tapped, or held, within one.
    fn ticks(game: &str, input: fn(&mut PadQueue, ActionId), names: &[&str]) -> Vec<String> {
        let setup = BUILT_IN.setup(game, None, 0).unwrap();
        let cartridge = setup.cartridge;
        let mut queue = PadQueue::default();
        for name in names {
            let pad = setup.pads_named(name).unwrap()[Seat::First];
            pad.actions().for_each(|action| input(&mut queue, action));
        }
        let spell = |pad: Pad| {
            let names: Vec<_> = pad.actions().map(|a| cartridge.action(a).name).collect();
            names.join("+")
        };
        std::iter::from_fn(|| (!queue.is_idle()).then(|| spell(queue.next(&setup)))).collect()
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
