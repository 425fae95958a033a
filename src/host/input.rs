//! winit's events as the console's.

use winit::event::{ElementState, KeyEvent, MouseButton, TouchPhase, WindowEvent};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use super::viewport::Viewport;
use crate::engine::{Event, Key};

/// What one of winit's events means to the console: up to two events, in order.
pub fn translate(event: &WindowEvent, viewport: Viewport) -> [Option<Event>; 2] {
    let moved = |position| Some(Event::PointerMoved(viewport.pixel_at(position)));
    match *event {
        // Gaining focus makes up a press for each key that is down, such as Alt-Tab's own.
        WindowEvent::KeyboardInput {
            ref event,
            is_synthetic,
            ..
        } if !(event.repeat || is_synthetic && event.state.is_pressed()) => translate_key(event),
        WindowEvent::CursorMoved { position, .. } => [moved(position), None],
        WindowEvent::MouseInput {
            state,
            button: MouseButton::Left,
            ..
        } => match state {
            ElementState::Pressed => [Some(Event::PointerDown), None],
            ElementState::Released => [Some(Event::PointerUp), None],
        },
        WindowEvent::Touch(touch) => match touch.phase {
            TouchPhase::Started => [moved(touch.location), Some(Event::PointerDown)],
            TouchPhase::Moved => [moved(touch.location), None],
            TouchPhase::Ended | TouchPhase::Cancelled => [Some(Event::PointerUp), None],
        },
        _ => [None, None],
    }
}

fn translate_key(event: &KeyEvent) -> [Option<Event>; 2] {
    let key = match event.physical_key {
        PhysicalKey::Code(code) => key_at(code),
        PhysicalKey::Unidentified(_) => None,
    };
    if !event.state.is_pressed() {
        return [key.map(Event::KeyUp), None];
    }
    let printed = event.key_without_modifiers();
    let character = printed.to_text().and_then(|text| text.parse().ok());
    let label = key.zip(character).map(|(key, c)| Event::KeyLabel(key, c));
    [label, key.map(Event::KeyDown)]
}

fn key_at(code: KeyCode) -> Option<Key> {
    macro_rules! same_names {
        ($($name:ident)*) => {
            match code {
                $(KeyCode::$name => Some(Key::$name),)*
                _ => None,
            }
        };
    }
    same_names! {
        KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM KeyN KeyO KeyP KeyQ KeyR
        KeyS KeyT KeyU KeyV KeyW KeyX KeyY KeyZ Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6
        Digit7 Digit8 Digit9 Backquote Minus Equal BracketLeft BracketRight Backslash Semicolon
        Quote Comma Period Slash IntlBackslash ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter
        Escape Tab Backspace ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight Insert
        Delete Home End PageUp PageDown Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6
        Numpad7 Numpad8 Numpad9 NumpadEnter F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
    }
}
