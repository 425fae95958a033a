//! Reading PNG files, and finding how two pictures differ.

mod file;
mod fingerprint;
mod mismatch;
mod raster;
mod tolerance;

pub use file::{Png, Unreadable};
pub use mismatch::{Difference, Mismatch, Pictures};
pub use tolerance::{Mask, Tolerance};
