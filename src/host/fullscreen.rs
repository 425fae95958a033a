//! Keeps a player's window as the Fullscreen setting says, and the pointer off a fullscreen game.

use winit::window::Window;

use super::window;
use crate::engine::Event;

pub struct Fullscreen {
    pub is_on: bool,
    /// Whether the pointer has moved since the last press of a key.
    is_pointing: bool,
    shows_pointer: bool,
}

impl Fullscreen {
    pub fn new(is_on: bool) -> Self {
        Self {
            is_on,
            is_pointing: false,
            shows_pointer: true,
        }
    }

    pub fn note(&mut self, event: Event) {
        match event {
            Event::KeyDown(..) => self.is_pointing = false,
            Event::PointerMoved(_) => self.is_pointing = true,
            _ => {}
        }
    }

    pub fn follow(&mut self, setting: bool, window: &Window) {
        if std::mem::replace(&mut self.is_on, setting) != setting {
            window.set_fullscreen(window::fullscreen(setting));
        }
        let shows_pointer = self.is_pointing || !self.is_on;
        if std::mem::replace(&mut self.shows_pointer, shows_pointer) != shows_pointer {
            window.set_cursor_visible(shows_pointer);
        }
    }
}
