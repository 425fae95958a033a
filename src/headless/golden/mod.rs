//! Golden images: comparing frames with them, blessing new ones, and reporting what changed.

mod assert;
mod bless;
mod check;
mod compare;
mod html;
mod junit;
mod report;
mod root;
pub mod shot;
mod suite;

pub use assert::{assert_golden, check_golden};
pub use check::{Check, DEFAULT_OUT};
pub use report::Report;
pub use root::DEFAULT_SCENES;
