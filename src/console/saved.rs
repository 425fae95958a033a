//! A game in a slot. It is stored as a replay, and playing a long one back takes a moment, so that
//! can wait until somebody asks for the game.

use std::sync::{Arc, LazyLock};

use crate::playthrough::Playthrough;

type Resume = Box<dyn FnOnce() -> Option<Playthrough> + Send>;

/// Its copies share the work.
#[derive(Clone)]
pub struct Saved(Arc<LazyLock<Option<Playthrough>, Resume>>);

impl Saved {
    pub fn resumed_by(resume: impl FnOnce() -> Option<Playthrough> + Send + 'static) -> Self {
        Self(Arc::new(LazyLock::new(Box::new(resume))))
    }

    /// `None` if its file turns out to be unusable.
    pub fn game(&self) -> Option<&Playthrough> {
        (**self.0).as_ref()
    }
}

impl From<Playthrough> for Saved {
    fn from(game: Playthrough) -> Self {
        Self::resumed_by(|| Some(game))
    }
}
