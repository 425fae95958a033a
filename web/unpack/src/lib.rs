//! A small module that unpacks the large one. LZMA makes that a fifth smaller than gzip does, and
//! a third of what a server without gzip would send.
#![cfg(target_family = "wasm")]

use std::io;

use lzma_rust2::LzmaReader;
use wasm_bindgen::prelude::wasm_bindgen;

/// `None` if the file is damaged.
#[wasm_bindgen]
pub fn unpack(packed: &[u8]) -> Option<Vec<u8>> {
    let (mut reader, mut module) = (
        LzmaReader::new_mem_limit(packed, u32::MAX, None).ok()?,
        Vec::new(),
    );
    io::copy(&mut reader, &mut module).ok().map(|_| module)
}
