//! Reads gestures from raw events: presses without the system's repeats, repeats of our own for
//! menus, clicks, drags and swipes.

use super::fingers::{Button, Role, button_at};
use super::{Command, Controls, Gesture};
use crate::engine::{Direction, Event, Finger, Key, Point, SCREEN, Touch};

const REPEAT_DELAY_TICKS: u32 = 20;
const REPEAT_EVERY_TICKS: u32 = 4;
const SWIPE_PIXELS: i32 = 12;

#[derive(Clone, Copy, Default)]
enum Contact {
    #[default]
    Up,
    Down {
        from: Point,
        has_swiped: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
enum Holder {
    Key(Key),
    Finger(Finger),
}

#[derive(Clone, Default)]
pub struct GestureReader {
    /// `None` until the window has said where it is.
    pointer: Option<Point>,
    contact: Contact,
    /// What is held, the command that it repeats, and the ticks until it does.
    repeat: Option<(Holder, Command, u32)>,
}

impl GestureReader {
    /// `buttons` are those of the touchpad. Only a finger that rolls over makes two gestures.
    pub fn read(
        &mut self,
        event: Event,
        buttons: &[Button],
        controls: &mut Controls,
    ) -> impl Iterator<Item = Gesture> + use<> {
        let mut lifted = None;
        let gesture = match event {
            Event::KeyDown(device, key) => controls.set_held(device, key, true).then(|| {
                let commands = controls.commands(key);
                let repeating = commands.iter().find(|command| command.repeats());
                self.repeat =
                    repeating.map(|command| (Holder::Key(key), command, REPEAT_DELAY_TICKS));
                Gesture::Press(device, key, commands)
            }),
            Event::KeyUp(device, key) => {
                self.repeat
                    .take_if(|(holder, ..)| *holder == Holder::Key(key));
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
                self.press_pointer();
                None
            }
            Event::PointerUp => self.release_pointer(),
            Event::Finger(finger, Touch::Moved(spot))
                if controls.fingers.pointer != Some(finger) =>
            {
                (controls.fingers.roll(finger, spot.touchpad, buttons)).map(|next| {
                    lifted = self.lift(finger, controls);
                    self.press(finger, next, controls)
                })
            }
            Event::Finger(finger, touch) => self.touch(finger, touch, buttons, controls),
            Event::PadUnplugged(device) => {
                controls.seating.unplug(device);
                Some(Gesture::Blur)
            }
            Event::FocusLost => {
                controls.release_all();
                (self.contact, self.repeat) = (Contact::Up, None);
                Some(Gesture::Blur)
            }
        };
        lifted.into_iter().chain(gesture)
    }

    pub fn tick(&mut self) -> Option<Gesture> {
        let (_, command, ticks_left) = self.repeat.as_mut()?;
        *ticks_left -= 1;
        (*ticks_left == 0).then(|| {
            *ticks_left = REPEAT_EVERY_TICKS;
            Gesture::Command(*command)
        })
    }

    /// Where the pointer is down, unless it has swiped.
    pub fn resting_place(&self) -> Option<Point> {
        match self.contact {
            Contact::Down { from, has_swiped } if !has_swiped => Some(from),
            _ => None,
        }
    }

    pub fn is_repeating(&self) -> bool {
        self.repeat.is_some()
    }

    pub fn stop_repeating(&mut self) {
        self.repeat = None;
    }

    fn touch(
        &mut self,
        finger: Finger,
        touch: Touch,
        buttons: &[Button],
        controls: &mut Controls,
    ) -> Option<Gesture> {
        match touch {
            Touch::Down(spot) => match button_at(spot.touchpad, buttons) {
                Some(button) => Some(self.press(finger, button, controls)),
                None => {
                    (controls.fingers.pointer, self.contact) = (Some(finger), Contact::Up);
                    let hover = self.move_pointer(spot.picture);
                    self.press_pointer();
                    hover
                }
            },
            Touch::Moved(spot) => self.move_pointer(spot.picture),
            _ if controls.fingers.pointer != Some(finger) => self.lift(finger, controls),
            Touch::Up | Touch::Cancelled => {
                controls.fingers.pointer = None;
                let click = self.release_pointer()?;
                // A thumb that has missed a button did not mean the picture.
                let is_a_miss = controls.is_by_touch
                    && matches!(click, Gesture::Click(at) if !SCREEN.contains(at));
                (touch == Touch::Up && !is_a_miss).then_some(click)
            }
        }
    }

    fn press(&mut self, finger: Finger, button: Button, controls: &mut Controls) -> Gesture {
        controls.fingers.press(finger, button);
        match button.role {
            Role::Action(action) => Gesture::Touch(action),
            Role::Command(command) => {
                let repeat = (Holder::Finger(finger), command, REPEAT_DELAY_TICKS);
                self.repeat = command.repeats().then_some(repeat);
                Gesture::Command(command)
            }
        }
    }

    fn lift(&mut self, finger: Finger, controls: &mut Controls) -> Option<Gesture> {
        self.repeat
            .take_if(|(holder, ..)| *holder == Holder::Finger(finger));
        match controls.fingers.lift(finger)?.role {
            Role::Action(action) => Some(Gesture::Lift(action)),
            Role::Command(_) => None,
        }
    }

    fn press_pointer(&mut self) {
        if let Some(from) = self.pointer {
            let has_swiped = false;
            self.contact = Contact::Down { from, has_swiped };
        }
    }

    fn release_pointer(&mut self) -> Option<Gesture> {
        let place = self.resting_place();
        self.contact = Contact::Up;
        place.map(Gesture::Click)
    }

    fn move_pointer(&mut self, to: Point) -> Option<Gesture> {
        // A pointer that merely lies where the window opened has not chosen anything.
        if self.pointer.replace(to)? == to {
            return None;
        }
        let Contact::Down { from, has_swiped } = &mut self.contact else {
            return Some(Gesture::Hover(to));
        };
        let swipe = swipe_along(to - *from).filter(|_| !*has_swiped);
        *has_swiped |= swipe.is_some();
        let from = *from;
        Some(Gesture::Drag { from, to, swipe })
    }
}

/// The way in which a drag mostly goes, once it is long enough to be a swipe.
fn swipe_along(Point { x, y }: Point) -> Option<Direction> {
    let is_sideways = x.abs() >= y.abs();
    match is_sideways {
        _ if x.abs().max(y.abs()) < SWIPE_PIXELS => None,
        true if x < 0 => Some(Direction::Left),
        true => Some(Direction::Right),
        false if y < 0 => Some(Direction::Up),
        false => Some(Direction::Down),
    }
}
