//! Framecade as a WebAssembly module. The library's `browser` layer has all that it exports.

#[cfg(target_family = "wasm")]
use framecade as _;
