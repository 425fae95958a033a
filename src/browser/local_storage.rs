//! The player's files in the browser's `localStorage`, each under the key `PROGRAM/NAME`.
//!
//! It has written a text by the time that it returns, so a closed tab loses nothing. Every read
//! goes to it afresh, so two tabs add to each other's files as two windows do.

use wasm_bindgen::prelude::*;

use super::installed::catalog;
use crate::storage::Store;

#[wasm_bindgen(js_namespace = localStorage)]
extern "C" {
    #[wasm_bindgen(catch, js_name = getItem)]
    fn get(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = setItem)]
    fn set(key: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = removeItem)]
    fn remove(key: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn key(index: u32) -> Result<Option<String>, JsValue>;
}

#[derive(Clone, Default)]
pub struct LocalStorage;

impl Store for LocalStorage {
    type Lock = ();

    /// Only the tab that has the focus is being played, so none is needed.
    fn lock(&self) -> Result<(), String> {
        Ok(())
    }

    /// Forbidden storage is empty, and the first write will say why.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(get(&key_of(name)).ok().flatten().map(String::into_bytes))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        set(&key_of(name), &String::from_utf8_lossy(bytes)).map_err(refusal)?;
        reorder(name, Some(name));
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        remove(&key_of(name)).map_err(refusal)?;
        reorder(name, None);
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), String> {
        self.write(to, &self.read(from)?.unwrap_or_default())?;
        self.remove(from)
    }

    fn list(&self, name: &str) -> Vec<String> {
        let (own, order) = (key_of(name), order());
        let keys = (0..).map_while(|index| key(index).ok().flatten());
        let keys = keys.filter(|key| {
            (key.strip_prefix(&own)).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        });
        let mut names = Vec::from_iter(keys.map(|key| key[catalog().name.len() + 1..].to_owned()));
        for name in order.lines() {
            if let Some(index) = names.iter().position(|other| other == name) {
                names[index..].rotate_left(1);
            }
        }
        names
    }

    fn locate(&self, name: &str) -> String {
        key_of(name)
    }
}

fn key_of(name: &str) -> String {
    format!("{}/{name}", catalog().name)
}

/// It keeps no dates, so this lists the names in the order in which they were last written.
fn key_of_order() -> String {
    format!("{}:order", catalog().name)
}

fn order() -> String {
    get(&key_of_order()).ok().flatten().unwrap_or_default()
}

/// A wrong order costs no more than whose initials are offered next.
fn reorder(without: &str, last: Option<&str>) {
    let order = order();
    let names = order.lines().filter(|&name| name != without).chain(last);
    let _ = set(&key_of_order(), &Vec::from_iter(names).join("\n"));
}

fn refusal(_: JsValue) -> String {
    let state = get(&key_of_order()).map_or("forbidden", |_| "full");
    format!("This browser's storage is {state}")
}
