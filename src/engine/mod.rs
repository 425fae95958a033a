//! What every game is made of: a canvas, sprites, text, sounds, input and seeded randomness.
//! Nothing here knows a game.

mod backdrop;
#[cfg_attr(
    not(feature = "window"),
    allow(dead_code, reason = "only a window has a border")
)]
pub mod border;
mod canvas;
mod choice;
pub mod cue;
mod digest;
mod encoding;
mod event;
mod figures;
mod font;
mod geometry;
mod icon;
mod key;
pub mod landscape;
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
mod span;
mod sprite;
mod text;
pub mod texture;
mod tiles;

pub use backdrop::Backdrop;
pub use canvas::{Canvas, FRAME_BYTES, HEIGHT, SCREEN, WIDTH};
pub use choice::{choose, neighbour, number_in};
pub use digest::Digest;
pub use encoding::Encoding;
pub use event::{Device, Event};
pub use figures::{Grouped, Stopwatch, TICKS_PER_SECOND, Words, words};
pub use font::Face;
pub use geometry::{Direction, Point, Rect};
pub use icon::Icon;
pub use key::Key;
pub use look::Look;
pub use pad::{Action, Input, Inputs, Pad, Pads};
pub use painting::{Painting, flat};
pub use palette::{Color, Pixel, Ramp};
pub use post_process::{Filter, PostProcess, Scaling};
pub use projector::Projector;
pub use reduce::reduce_colors;
pub use rng::{Rng, scatter};
pub use rotation::Rotation;
pub use seat::{Seat, Seats};
pub use sprite::{Sheet, Sprite};
pub use text::Pen;
pub use tiles::Tiles;
