//! Reads gestures from raw events: presses without the system's repeats, repeats of our own for
//! menus, clicks, drags and swipes.

use super::{Command, Controls, Gesture};
use crate::engine::{Direction, Event, Key, Point};

const REPEAT_DELAY_TICKS: u32 = 20;
const REPEAT_EVERY_TICKS: u32 = 4;
const SWIPE_PIXELS: i32 = 12;

#[derive(Clone, Copy, Default)]
enum Button {
    #[default]
    Up,
    Down {
        from: Point,
        has_swiped: bool,
    },
}

#[derive(Clone, Default)]
pub struct GestureReader {
    /// `None` until the window has said where it is.
    pointer: Option<Point>,
    button: Button,
    /// The key that repeats, its command, and the ticks until it does.
    repeat: Option<(Key, Command, u32)>,
}

impl GestureReader {
    pub fn read(&mut self, event: Event, controls: &mut Controls) -> Option<Gesture> {
        match event {
            Event::KeyDown(device, key) => controls.set_held(device, key, true).then(|| {
                let commands = controls.commands(key);
                let repeating = commands.iter().find(|command| command.repeats());
                self.repeat = repeating.map(|command| (key, command, REPEAT_DELAY_TICKS));
                Gesture::Press(device, key, commands)
            }),
            Event::KeyUp(device, key) => {
                self.repeat.take_if(|(repeating, ..)| *repeating == key);
                (controls.set_held(device, key, false)).then_some(Gesture::Release(device, key))
            }
            Event::Hold(pads) => {
                controls.scripted = pads;
                None
            }
            Event::KeyLabel(key, character) => {
                controls.learn(key, character);
                None
            }
            Event::PointerMoved(to) => self.move_pointer(to),
            Event::PointerDown => {
                let (from, has_swiped) = (self.pointer?, false);
                self.button = Button::Down { from, has_swiped };
                None
            }
            Event::PointerUp => match std::mem::take(&mut self.button) {
                Button::Down { from, has_swiped } if !has_swiped => Some(Gesture::Click(from)),
                _ => None,
            },
            #[cfg(feature = "window")]
            Event::PointerCancelled => {
                self.button = Button::Up;
                None
            }
            Event::PadUnplugged(device) => {
                controls.seating.unplug(device);
                Some(Gesture::Blur)
            }
            Event::FocusLost => {
                controls.release_all();
                (self.button, self.repeat) = (Button::Up, None);
                Some(Gesture::Blur)
            }
        }
    }

    pub fn tick(&mut self) -> Option<Gesture> {
        let (_, command, ticks_left) = self.repeat.as_mut()?;
        *ticks_left -= 1;
        (*ticks_left == 0).then(|| {
            *ticks_left = REPEAT_EVERY_TICKS;
            Gesture::Command(*command)
        })
    }

    pub fn is_repeating(&self) -> bool {
        self.repeat.is_some()
    }

    pub fn stop_repeating(&mut self) {
        self.repeat = None;
    }

    fn move_pointer(&mut self, to: Point) -> Option<Gesture> {
        // A pointer that merely lies where the window opened has not chosen anything.
        if self.pointer.replace(to)? == to {
            return None;
        }
        let Button::Down { from, has_swiped } = &mut self.button else {
            return Some(Gesture::Hover(to));
        };
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let swipe = match (dx.abs() >= dy.abs(), dx < 0, dy < 0) {
            _ if *has_swiped || dx.abs().max(dy.abs()) < SWIPE_PIXELS => None,
            (true, true, _) => Some(Direction::Left),
            (true, false, _) => Some(Direction::Right),
            (false, _, true) => Some(Direction::Up),
            (false, _, false) => Some(Direction::Down),
        };
        *has_swiped |= swipe.is_some();
        let from = *from;
        Some(Gesture::Drag { from, to, swipe })
    }
}
