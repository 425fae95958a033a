//! Framecade as a WebAssembly module. The library's `browser` layer has all that it exports.
//!
//! A program's own `main` would do, but a second program would make `cargo install --git` ask which.

#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    framecade::main();
}
