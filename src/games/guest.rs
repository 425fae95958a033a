//! A program from outside that takes a seat. The front end runs it, and a game talks to it.

use std::sync::Arc;

pub trait Program: Send + Sync {
    /// Each match has a run of its own, which ends when its link is dropped.
    fn run(&self) -> Arc<dyn Link>;
}

/// Lines of text, to a running program and back. No call holds up a window.
pub trait Link: Send + Sync {
    fn send(&self, line: String);

    /// Its next line, if one has come. The error says what it did instead, such as "ended".
    fn receive(&self) -> Result<Option<String>, String>;

    /// Ends a program that has forfeited, and tells its author why.
    fn dismiss(&self, message: &str);
}
