//! A retro game console.

pub mod engine;
pub mod games;
