//! What every game is made of: a canvas, sprites, text, sounds, input and seeded randomness.
//! Nothing here knows a game.

pub mod artwork;
mod backdrop;
pub mod border;
mod button;
mod canvas;
mod choice;
pub mod cue;
mod decoding;
mod digest;
mod encoding;
mod event;
mod figures;
mod font;
mod geometry;
mod icon;
mod inputs;
mod key;
pub mod landscape;
pub mod language;
mod lettering;
mod look;
pub mod motion;
mod pad;
mod painting;
pub mod palette;
pub mod panel;
mod post_process;
mod projector;
mod reduce;
mod rng;
mod rotation;
mod seat;
mod shapes;
mod simd;
mod span;
mod sprite;
mod strips;
mod text;
pub mod texture;
mod tiles;
#[cfg(test)]
mod transcribing;
#[cfg(test)]
pub mod transcript;

pub use backdrop::Backdrop;
pub use button::{Button, Wiring};
pub use canvas::{Canvas, FRAME_BYTES, HEIGHT, SCREEN, WIDTH};
pub use choice::{choose, neighbour, number_in};
pub use decoding::text_of;
pub use digest::Digest;
pub use encoding::Encoding;
pub use event::{Device, Event, Finger, Spot, Touch};
pub use figures::{Grouped, Stopwatch, TICKS_PER_SECOND, Words, words};
pub use font::Face;
pub use geometry::{Direction, Point, Rect};
pub use icon::Icon;
pub use inputs::{Input, Inputs};
pub use key::Key;
pub use language::Language;
pub use look::Look;
pub use pad::{ActionId, Pad, Pads};
pub use painting::{Painting, flat};
pub use palette::{Color, Pixel, Ramp};
pub use post_process::{Filter, PostProcess, Scaling};
pub use projector::Projector;
#[cfg(feature = "window")]
pub use projector::{Axis, Stretch};
pub use reduce::reduce_colors;
pub use rng::{Rng, scatter};
pub use rotation::Rotation;
pub use seat::{Seat, Seats};
pub use sprite::{Sheet, Sprite};
pub use text::Pen;
pub use tiles::Tiles;
