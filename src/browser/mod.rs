//! The console in a browser's tab. The scripts in `page` pass events to a [`tab::Tab`], and put its
//! pixels, sound and files where the browser wants them.
//!
//! All but `local_storage` is plain Rust, and is compiled and tested on every platform.

mod address;
mod files;
mod gamepads;
mod installed;
#[cfg(target_family = "wasm")]
mod local_storage;
mod saver;
mod stage;
mod tab;
#[cfg(test)]
mod tests;

#[cfg(target_family = "wasm")]
pub use installed::install;
