//! For tests: what a drawing looked up, and where it wrote.

use std::cell::RefCell;
use std::collections::BTreeSet;

use super::Rect;

#[derive(Default)]
pub struct Transcript {
    /// The messages that the language had.
    pub found: BTreeSet<String>,
    /// The texts that it had none for.
    pub not_found: BTreeSet<String>,
    pub written: Vec<Written>,
}

/// A line, or a whole paragraph.
#[derive(Default)]
pub struct Written {
    pub text: String,
    /// What it covers of the screen.
    pub extent: Rect,
    /// Whether it is too large for the area that it was given.
    pub overflows: bool,
    /// Whether it moves over the scenery, and so may pass anything.
    pub floats: bool,
    /// How many texts had been written when a dialog or a banner came over it.
    pub veiled_at: Option<usize>,
}

thread_local! {
    static OPEN: RefCell<Option<Transcript>> = const { RefCell::new(None) };
}

pub fn of(draw: impl FnOnce()) -> Transcript {
    OPEN.set(Some(Transcript::default()));
    draw();
    OPEN.take().unwrap()
}

/// Does nothing unless a transcript is being taken.
pub(super) fn note<T>(add: impl FnOnce(&mut Transcript) -> T) {
    // Writing a text down looks it up once more, which is no news.
    OPEN.with(|open| open.try_borrow_mut().map(|mut open| open.as_mut().map(add)))
        .ok();
}
