//! What the page can have made of a script, with no console open.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Map, Value};
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

use super::installed::catalog;
use crate::console::kept::MOST_REPLAY_BYTES;
use crate::headless::export::Export;
use crate::headless::golden::shot;
use crate::headless::{Finding, Scene};

/// No more of a file need be read.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
pub fn most_file_bytes() -> usize {
    MOST_REPLAY_BYTES
}

/// A replay's last moments as a GIF. It takes seconds, so a worker calls it.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
pub fn clip(replay: &str) -> Result<Vec<u8>, String> {
    let export = Export::clip(replay, catalog()).map_err(|error| error.to_string())?;
    export.to_gif().map_err(|error| error.to_string())
}

/// Runs a scene, and returns a JSON object with each shot's name and its PNG file in Base64.
/// The error has the `expect` and `end` lines that failed.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
pub fn shots(script: &str) -> Result<String, String> {
    let scene = Scene::parse("script".as_ref(), script.as_bytes(), catalog());
    let (mut shots, mut failures) = (Map::new(), Vec::new());
    scene
        .map_err(|error| error.to_string())?
        .run(|finding| match finding {
            Finding::Shot { name, playback, .. } => {
                let png = BASE64_STANDARD.encode(shot::take(playback).to_png());
                shots.insert(name.to_owned(), png.into());
            }
            Finding::Failure(failure) => failures.push(failure.message),
            Finding::Print(_) | Finding::Asked(..) => {}
        });
    match failures.is_empty() {
        true => Ok(Value::Object(shots).to_string()),
        false => Err(failures.join("\n")),
    }
}
