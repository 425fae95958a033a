//! The `language` line: one that is built in, or an operator's own file.

mod po;
mod room;
mod sources;
mod template;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tour;

pub use sources::{file_to_translate, read};
