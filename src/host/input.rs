//! winit's events as the console's.

use winit::event::{ElementState, KeyEvent, MouseButton, TouchPhase, WindowEvent};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use crate::engine::{Device, Event, Finger, Key, Touch};
use crate::machine::ScreenPlan;

/// What one of winit's events means to the console, in order.
pub fn translate(event: &WindowEvent, plan: &ScreenPlan) -> Vec<Event> {
    match *event {
        // Gaining focus makes up a press for each key that is down, such as Alt-Tab's own.
        WindowEvent::KeyboardInput {
            ref event,
            is_synthetic,
            ..
        } if !(event.repeat || is_synthetic && event.state.is_pressed()) => translate_key(event),
        WindowEvent::CursorMoved { position, .. } => {
            vec![Event::PointerMoved(plan.viewport.pixel_at(position.into()))]
        }
        WindowEvent::MouseInput {
            state,
            button: MouseButton::Left,
            ..
        } => match state {
            ElementState::Pressed => vec![Event::PointerDown],
            ElementState::Released => vec![Event::PointerUp],
        },
        WindowEvent::Touch(touch) => {
            let spot = plan.spot_at(touch.location.into());
            let step = match touch.phase {
                TouchPhase::Started => Touch::Down(spot),
                TouchPhase::Moved => Touch::Moved(spot),
                TouchPhase::Ended => Touch::Up,
                TouchPhase::Cancelled => Touch::Cancelled,
            };
            vec![Event::Finger(Finger(touch.id), step)]
        }
        _ => Vec::new(),
    }
}

/// Many touch screens pass for a mouse.
#[derive(Default)]
pub struct MouseAsFinger {
    at: (f64, f64),
    is_down: bool,
}

impl MouseAsFinger {
    /// As [`translate`], but for the mouse.
    pub fn translate(&mut self, event: &WindowEvent, plan: &ScreenPlan) -> Vec<Event> {
        let touch = match *event {
            WindowEvent::CursorMoved { position, .. } => {
                self.at = position.into();
                self.is_down.then(|| Touch::Moved(plan.spot_at(self.at)))
            }
            WindowEvent::MouseInput {
                state,
                button: MouseButton::Left,
                ..
            } => {
                self.is_down = state.is_pressed();
                Some(match self.is_down {
                    true => Touch::Down(plan.spot_at(self.at)),
                    false => Touch::Up,
                })
            }
            _ => return translate(event, plan),
        };
        Vec::from_iter(touch.map(|touch| Event::Finger(Finger(u64::MAX), touch)))
    }
}

fn translate_key(event: &KeyEvent) -> Vec<Event> {
    let key = key_at(event.physical_key);
    if !event.state.is_pressed() {
        return vec![Event::KeyUp(Device::Keyboard, key)];
    }
    let printed = event.key_without_modifiers();
    let character = printed.to_text().and_then(|text| text.parse().ok());
    let label = character.map(|character| Event::KeyLabel(key, character));
    label
        .into_iter()
        .chain([Event::KeyDown(Device::Keyboard, key)])
        .collect()
}

pub fn key_at(place: PhysicalKey) -> Key {
    macro_rules! same_names {
        ($($name:ident)*) => {
            match place { $(PhysicalKey::Code(KeyCode::$name) => Key::$name,)* _ => Key::Other, }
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
        F13 F14 F15 F16 F17 F18 F19 F20 F21 F22 F23 F24
        NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadEqual NumpadComma
        CapsLock NumLock ScrollLock Pause PrintScreen ContextMenu SuperLeft SuperRight IntlRo IntlYen
    }
}

#[cfg(test)]
mod tests {
    use TouchPhase::{Cancelled, Ended, Moved, Started};
    use winit::event::{DeviceId, Touch};

    use super::*;
    use crate::console::{Boot, Console, Profile, ScreenId, Start};
    use crate::engine::PostProcess;
    use crate::games::BUILT_IN;

    const PAUSE_BUTTON: (f64, f64) = (48.0, 207.0);

    /// The screen that a game of 2048 shows after these touches, and whether a tile moves.
    fn after(touches: &[(u64, TouchPhase, (f64, f64))]) -> (ScreenId, bool) {
        let (like, seed) = (BUILT_IN.setup("2048", None, 0).unwrap(), Some(7));
        let mut console = Console::new(
            Boot::plain(
                BUILT_IN,
                Start::Chosen {
                    like: like.into(),
                    seed,
                },
            ),
            Profile::default(),
        );
        let plan = ScreenPlan::new((320, 240), PostProcess::default(), Default::default());
        for &(id, phase, place) in touches {
            let touch = Touch {
                device_id: DeviceId::dummy(),
                phase,
                location: place.into(),
                force: None,
                id,
            };
            let events = translate(&WindowEvent::Touch(touch), &plan);
            events.into_iter().for_each(|event| console.handle(event));
        }
        (console.screen(), !console.is_still())
    }

    #[test]
    fn a_key_without_a_name_is_refused_aloud_at_the_prompt_for_a_new_key() {
        let mut console = Console::new(Boot::plain(BUILT_IN, Start::Home), Profile::default());
        let unnamed = key_at(PhysicalKey::Code(KeyCode::MediaStop));
        for key in [Key::KeyO, Key::ArrowUp, Key::Enter, Key::Enter, unnamed] {
            console.handle(Event::key_down(key));
            console.handle(Event::key_up(key));
        }
        // Only a notice keeps this screen from being still.
        assert!(console.screen() == ScreenId::Keys && !console.is_still());
        assert!(console.take_changes().is_empty());
    }

    #[test]
    fn a_touch_clicks_unless_it_is_cancelled() {
        for (end, screen) in [(Ended, ScreenId::Pause), (Cancelled, ScreenId::Play)] {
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
