//! Effects and tunes as constant data, in a [notation] that the compiler checks.

mod chord;
mod effect;
mod instrument;
pub mod instruments;
mod key;
mod notation;
mod track;
mod tune;

pub use chord::{Chord, Chords};
pub use effect::{Cue, Effect};
pub use instrument::{Decay, Instrument, Wave};
pub use key::{Key, Scale};
pub use notation::{Drum, Note, Notes, Pitch, STEPS_A_BAR, Sound};
pub use track::{Pan, Player, Track};
pub use tune::{Danger, Section, Tune};
