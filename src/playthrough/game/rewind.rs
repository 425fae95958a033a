//! Going back in time, by replaying the recording from an earlier copy of the game.
//!
//! Copies are made only while going back, each halfway from the last one to the goal. So there are
//! as many as the game's length has binary digits, and a step back costs little on average.

use super::Playthrough;
use crate::games::Unranked;

/// A stretch this short is replayed without making a copy on the way.
const SHORTEST_STRETCH_TICKS: u32 = 64;

impl Playthrough {
    /// Forgets the last `ticks`, or all of them.
    pub fn rewind(&mut self, ticks: u32) {
        let goal = self.recording.ticks().saturating_sub(ticks);
        if goal == self.recording.ticks() {
            return;
        }
        self.mark_unranked(Unranked::Rewind);
        self.recording.truncate(goal);
        // Whoever has taken the game over keeps their own handling.
        (self.setup.changes.iter_mut()).for_each(|change| change.tick = change.tick.min(goal));
        self.earlier.retain(|moment| moment.tick <= goal);
        let start = || Self::begin(self.setup.clone()).now;
        let mut moment = self.earlier.last().cloned().unwrap_or_else(start);

        let mut halfway = moment.tick.midpoint(goal);
        for (pads, ticks) in self.recording.runs_from(moment.tick) {
            for _ in 0..ticks {
                moment.advance(pads, &self.setup);
                if moment.tick == halfway && goal - halfway >= SHORTEST_STRETCH_TICKS {
                    self.earlier.push(moment.clone());
                    halfway = halfway.midpoint(goal);
                }
            }
        }
        self.now = moment;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::{ActionId, Pads};
    use crate::games::trial::alone;
    use crate::games::{BUILT_IN, Setup};

    fn played(setup: &Setup, pads: &[Pads]) -> Playthrough {
        let mut game = Playthrough::begin(setup.clone());
        pads.iter().for_each(|&pad| game.tick(pad));
        game
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 60,
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn a_game_rewound_and_played_again_equals_an_uninterrupted_one(
            cartridge in 0..BUILT_IN.cartridges.len(),
            seed: u64,
            runs in prop::collection::vec((0..6_u8, 1..9_usize), 0..400),
            steps in prop::collection::vec(0..700_u32, 1..6),
        ) {
            let cartridge = BUILT_IN.cartridges[cartridge];
            let setup = Setup::new(cartridge, &cartridge.modes[0], seed);
            let pad = |action: u8| alone(ActionId(action % (cartridge.actions.len() as u8 - 1)));
            let pads = runs.iter().flat_map(|&(action, n)| vec![pad(action); n]);
            let pads: Vec<Pads> = pads.collect();
            let mut game = played(&setup, &pads);
            for ticks in steps {
                game.rewind(ticks);
                let tick = game.recording().ticks() as usize;
                prop_assert_eq!(game.ending(), played(&setup, &pads[..tick]).ending());
                let forward = (tick + ticks as usize / 2).min(pads.len());
                pads[tick..forward].iter().for_each(|&pad| game.tick(pad));
            }
            let tick = game.recording().ticks() as usize;
            pads[tick..].iter().for_each(|&pad| game.tick(pad));
            let straight = played(&setup, &pads);
            prop_assert_eq!(game.ending(), straight.ending());
            prop_assert_eq!(game.presentation().fields(), straight.presentation().fields());
            prop_assert_eq!(game.recording().runs(), straight.recording().runs());
        }
    }

    #[test]
    fn an_hour_rewinds_to_its_start_with_few_copies() {
        let setup = BUILT_IN.setup("tetris", Some("zen"), 1).unwrap();
        let mut game = played(&setup, &vec![Pads::EMPTY; 216_000]);
        while game.recording().ticks() > 0 {
            game.rewind(100);
            assert!(game.earlier.len() <= 18);
        }
        assert_eq!(game.ending(), played(&setup, &[]).ending());
        assert_eq!(game.setup().unranked, [Unranked::Rewind]);
    }
}
