//! What every game is made of: a canvas, sprites, text, sounds, input and seeded randomness.
//! Nothing here knows a game.

mod canvas;
mod choice;
pub mod cue;
mod digest;
mod event;
mod figures;
mod filter;
mod finish;
mod font;
mod geometry;
mod key;
mod look;
mod pad;
pub mod palette;
pub mod panel;
mod rng;
mod rotation;
mod span;
mod sprite;
mod text;

pub use canvas::{Canvas, FRAME_BYTES, HEIGHT, SCREEN, WIDTH};
pub use choice::{choose, neighbour, number_in};
pub use digest::Digest;
pub use event::Event;
pub use figures::{Grouped, Stopwatch, TICKS_PER_SECOND, Words, words};
pub use filter::{Encoding, Filter};
pub use finish::Finish;
pub use font::Face;
pub use geometry::{Direction, Point, Rect};
pub use key::Key;
pub use look::Look;
pub use pad::{Action, Input, Pad};
pub use palette::{Color, Pixel, Ramp};
pub use rng::{Rng, scatter};
pub use rotation::Rotation;
pub use sprite::{Sheet, Sprite};
pub use text::Pen;
