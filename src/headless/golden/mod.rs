//! Golden images: comparing pictures with them, blessing new ones, and reporting what changed.
//!
//! A [`Check`] gets its pictures from scenes, and a [`Compare`] from files. Both hand each mismatch
//! to a `Review`, which blesses it or writes its pictures, and at the end makes the [`Report`].

mod assert;
mod bless;
mod check;
mod command;
mod compare;
mod pairs;
mod parallel;
mod picture;
mod report;
mod review;
mod root;
mod scene;
pub mod shot;
mod suite;
mod walk;

pub use assert::{assert_golden, check_golden};
pub use check::Check;
pub use compare::Compare;
pub use report::Report;
pub use review::{DEFAULT_OUT, Options};
pub use root::DEFAULT_SCENES;
