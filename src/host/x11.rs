//! What winit does not tell of an X server, asked over a connection of our own.

use std::env;

use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;

use super::input;
use crate::engine::Event;

/// X numbers a key this much higher than the kernel does.
const KEYCODE_OFFSET: u8 = 8;

pub fn connect() -> Option<RustConnection> {
    // Under Wayland, connecting could start a whole X server for nothing.
    if env::var_os("WAYLAND_DISPLAY").is_some_and(|name| !name.is_empty()) {
        return None;
    }
    RustConnection::connect(None).ok().map(|(server, _)| server)
}

/// What the layout prints on each key, where that is in Latin-1, whose keysyms are its characters.
pub fn key_labels() -> Option<Vec<Event>> {
    let server = connect()?;
    let (first, last) = (server.setup().min_keycode, server.setup().max_keycode);
    let mapping = server
        .get_keyboard_mapping(first, last - first + 1)
        .ok()?
        .reply()
        .ok()?;
    let keys = (first..=last).zip(
        mapping
            .keysyms
            .chunks(mapping.keysyms_per_keycode.max(1).into()),
    );
    let label = |(keycode, keysyms): (u8, &[u32])| {
        let place = PhysicalKey::from_scancode(keycode.checked_sub(KEYCODE_OFFSET)?.into());
        Some(Event::KeyLabel(
            input::key_at(place),
            u8::try_from(keysyms[0]).ok()?.into(),
        ))
    };
    Some(keys.filter_map(label).collect())
}
