//! What a console shows first, or starts over with.

use crate::console::game::{Footage, Ghost};
use crate::games::Setup;
use crate::playthrough::Playthrough;

pub enum Start {
    /// The launcher, or attract mode where the policy has an idle limit.
    Home,
    /// This game, with its mode menu and the launcher underneath.
    Game(Box<Playthrough>),
    /// The unfinished game of this kind, or a new one. A chosen seed always starts a new one. A game
    /// for two asks who plays, unless a guest has a seat already.
    Chosen { like: Box<Setup>, seed: Option<u64> },
    /// A new game with this setup, against this ghost.
    Race(Box<(Setup, Ghost)>),
    /// The replay viewer alone, so that leaving it leaves the program.
    Watch(Box<dyn Footage>),
    /// This game alone, in the hands of a game script.
    Scripted(Box<Playthrough>),
}
