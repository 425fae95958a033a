//! Seeded randomness that never changes, since every replay depends on it.
//!
//! Only the generator comes from `rand`: its distributions may differ between releases.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

/// A stream of random numbers that is the same for one seed, on every machine and in every release.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// The stream of this seed. A game's own comes from its [`Opening`](crate::sdk::Opening).
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub(crate) fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// The next number, without using it up.
    pub(crate) fn peek(&self) -> u64 {
        self.clone().next_u64()
    }

    /// A number in `0..bound`, or 0 if that is empty.
    pub fn below(&mut self, bound: usize) -> usize {
        // Scaling 64 bits leaves a bias too small to ever show.
        ((u128::from(self.next_u64()) * bound as u128) >> 64) as usize
    }

    /// A number from `least` to `most`, both included. If `most` is the lesser, it is `least`.
    pub fn between(&mut self, least: i32, most: i32) -> i32 {
        let count = (i128::from(most) - i128::from(least) + 1).max(0);
        (i128::from(least) + ((i128::from(self.next_u64()) * count) >> 64)) as i32
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A stream for stars and particles, picked by two numbers. It shares nothing with a game's own.
pub fn scatter(a: i32, b: i32) -> Rng {
    Rng::new(u64::from(a.cast_unsigned()) << 32 | u64::from(b.cast_unsigned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    // The values come from a separate implementation of SplitMix64 and xoshiro256++.
    #[test]
    fn the_stream_of_a_seed_is_pinned() {
        let mut rng = Rng::new(7);
        assert_eq!(rng.next_u64(), 0x0e2c1a002aae913d);
        assert_eq!(rng.next_u64(), 0x2c0fc8ddfa4e9e14);

        let mut rng = Rng::new(7);
        assert_eq!([(); 8].map(|()| rng.below(10)), [0, 1, 7, 4, 9, 4, 7, 3]);

        let mut rng = Rng::new(7);
        assert_eq!([(); 5].map(|()| rng.between(-3, 6)), [-3, -2, 4, 1, 6]);

        let mut items = [0, 1, 2, 3, 4, 5, 6];
        Rng::new(7).shuffle(&mut items);
        assert_eq!(items, [4, 6, 2, 5, 3, 1, 0]);
    }
}
