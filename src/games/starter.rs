//! How a mode makes the first position of a game.

use super::{Opening, Playable, Presentation, StageError};

pub type Started = Result<Box<dyn Playable>, StageError>;

pub enum Starter {
    /// It reads a script's `start` lines, which may ask for the impossible.
    Staged(fn(&Opening) -> Started),
    Plain(&'static dyn Constructor),
}

impl Starter {
    pub fn start(&self, opening: &Opening) -> Started {
        match self {
            Self::Staged(start) => start(opening),
            Self::Plain(constructor) => Ok(constructor.construct(opening)),
        }
    }
}

/// A function that returns a game, of whatever type.
pub trait Constructor: Sync {
    fn construct(&self, opening: &Opening) -> Box<dyn Playable>;
}

impl<G: Presentation + Clone, F: Fn(&Opening) -> G + Sync> Constructor for F {
    fn construct(&self, opening: &Opening) -> Box<dyn Playable> {
        Box::new(self(opening))
    }
}
