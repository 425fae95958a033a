//! winit's events as the console's.

use winit::event::{ElementState, KeyEvent, MouseButton, TouchPhase, WindowEvent};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use super::viewport::Viewport;
use crate::engine::Event::{PointerCancelled, PointerDown, PointerMoved, PointerUp};
use crate::engine::{Event, Key};

#[derive(Default)]
pub struct Input {
    /// Only the latest is the pointer, so that a resting hand neither swipes nor blocks it.
    finger: Option<u64>,
}

impl Input {
    /// What one of winit's events means to the console, in order.
    pub fn translate(&mut self, event: &WindowEvent, viewport: Viewport) -> Vec<Event> {
        let moved = |position| PointerMoved(viewport.pixel_at(position));
        match *event {
            // Gaining focus makes up a press for each key that is down, such as Alt-Tab's own.
            WindowEvent::KeyboardInput {
                ref event,
                is_synthetic,
                ..
            } if !(event.repeat || is_synthetic && event.state.is_pressed()) => {
                translate_key(event)
            }
            WindowEvent::CursorMoved { position, .. } => vec![moved(position)],
            WindowEvent::MouseInput {
                state,
                button: MouseButton::Left,
                ..
            } => match state {
                ElementState::Pressed => vec![PointerDown],
                ElementState::Released => vec![PointerUp],
            },
            WindowEvent::Touch(touch) => match touch.phase {
                TouchPhase::Started => {
                    self.finger = Some(touch.id);
                    vec![PointerCancelled, moved(touch.location), PointerDown]
                }
                _ if self.finger != Some(touch.id) => Vec::new(),
                TouchPhase::Moved => vec![moved(touch.location)],
                TouchPhase::Ended => vec![PointerUp],
                TouchPhase::Cancelled => vec![PointerCancelled],
            },
            _ => Vec::new(),
        }
    }
}

fn translate_key(event: &KeyEvent) -> Vec<Event> {
    let key = match event.physical_key {
        PhysicalKey::Code(code) => key_at(code),
        PhysicalKey::Unidentified(_) => None,
    };
    if !event.state.is_pressed() {
        return Vec::from_iter(key.map(Event::KeyUp));
    }
    let printed = event.key_without_modifiers();
    let character = printed.to_text().and_then(|text| text.parse().ok());
    let label = key.zip(character).map(|(key, c)| Event::KeyLabel(key, c));
    label.into_iter().chain(key.map(Event::KeyDown)).collect()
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

#[cfg(test)]
mod tests {
    use TouchPhase::{Cancelled, Ended, Moved, Started};
    use winit::event::{DeviceId, Touch};

    use super::*;
    use crate::console::{Console, Profile};
    use crate::engine::Rotation;
    use crate::games::Setup;
    use crate::host::viewport::FRAME;

    const PAUSE_BUTTON: (f64, f64) = (48.0, 207.0);

    /// The screen that a game of 2048 shows after these touches, and whether a tile moves.
    fn after(touches: &[(u64, TouchPhase, (f64, f64))]) -> (&'static str, bool) {
        let mut console = Console::new(Profile::default(), 0, Default::default());
        console.open_game(&Setup::named("2048", None, 0).unwrap(), Some(7));
        let (mut input, viewport) = (Input::default(), Viewport::within(FRAME, Rotation::None));
        for &(id, phase, place) in touches {
            let touch = Touch {
                device_id: DeviceId::dummy(),
                phase,
                location: place.into(),
                force: None,
                id,
            };
            let events = input.translate(&WindowEvent::Touch(touch), viewport);
            events.into_iter().for_each(|event| console.handle(event));
        }
        (console.screen_name(), !console.is_still())
    }

    #[test]
    fn a_touch_clicks_unless_it_is_cancelled() {
        for (end, screen) in [(Ended, "pause"), (Cancelled, "play")] {
            assert_eq!(
                after(&[(1, Started, PAUSE_BUTTON), (1, end, PAUSE_BUTTON)]).0,
                screen
            );
        }
    }

    #[test]
    fn one_finger_swipes_and_two_that_rest_do_not() {
        let (here, there) = ((150.0, 100.0), (250.0, 100.0));
        assert!(after(&[(1, Started, here), (1, Moved, there)]).1);
        assert!(!after(&[(1, Started, here), (2, Started, there), (1, Moved, here)]).1);
    }
}
