//! The dealer: shuffled bags of all seven pieces, one after another.

use std::collections::VecDeque;

use super::piece::Kind;
use crate::engine::{Digest, Rng};

const PREVIEWS: usize = 5;

#[derive(Clone)]
pub struct Bag {
    rng: Rng,
    /// Always longer than the previews.
    upcoming: VecDeque<Kind>,
}

impl Bag {
    /// `first` is dealt before the first bag.
    pub fn new(rng: Rng, first: Vec<Kind>) -> Self {
        let upcoming = first.into();
        let mut bag = Self { rng, upcoming };
        bag.top_up();
        bag
    }

    pub fn deal(&mut self) -> Kind {
        let kind = self.upcoming.pop_front().expect("the bag is topped up");
        self.top_up();
        kind
    }

    pub fn previews(&self) -> impl Iterator<Item = Kind> {
        self.upcoming.iter().copied().take(PREVIEWS)
    }

    /// Whether it has been shuffled in, and is not among the previews yet.
    pub fn hides(&self, kind: Kind) -> bool {
        self.upcoming.range(PREVIEWS..).any(|&other| other == kind)
    }

    pub fn add_to(&self, digest: &mut Digest) {
        digest.add_all(self.upcoming.iter().map(|&kind| kind as u8));
        digest.add(self.rng.peek());
    }

    fn top_up(&mut self) {
        if self.upcoming.len() <= PREVIEWS {
            let mut seven = Kind::ALL;
            self.rng.shuffle(&mut seven);
            self.upcoming.extend(seven);
        }
    }
}
