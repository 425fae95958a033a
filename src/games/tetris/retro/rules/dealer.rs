//! The dealer has no bag. It only draws again after a repeat, so any piece may stay away for long.

use std::collections::VecDeque;

use crate::engine::{Digest, Rng};
use crate::games::tetris::rules::Kind;

#[derive(Clone)]
pub struct Dealer {
    rng: Rng,
    /// The preview, and behind it whatever was staged. It is never empty.
    upcoming: VecDeque<Kind>,
}

impl Dealer {
    /// `first` is dealt before any piece is drawn.
    pub fn new(mut rng: Rng, first: Vec<Kind>) -> Self {
        let mut upcoming = VecDeque::from(first);
        if upcoming.is_empty() {
            upcoming.push_back(draw(&mut rng, None));
        }
        Self { rng, upcoming }
    }

    pub fn deal(&mut self) -> Kind {
        let kind = self.upcoming.pop_front().expect("there is a preview");
        if self.upcoming.is_empty() {
            self.upcoming.push_back(draw(&mut self.rng, Some(kind)));
        }
        kind
    }

    pub fn preview(&self) -> Kind {
        self.upcoming[0]
    }

    pub fn add_to(&self, digest: &mut Digest) {
        digest.add_all(self.upcoming.iter().map(|&kind| kind as u8));
        digest.add(self.rng.peek());
    }
}

/// One draw of eight. If that is the eighth, or repeats the last piece, one draw of seven.
fn draw(rng: &mut Rng, last: Option<Kind>) -> Kind {
    let count = Kind::ALL.len();
    match Kind::ALL.get(rng.below(count + 1)) {
        Some(&kind) if Some(kind) != last => kind,
        _ => Kind::ALL[rng.below(count)],
    }
}
