//! A retro game console.

pub mod engine;
pub mod games;
pub mod playthrough;
pub mod script;
pub mod console;
