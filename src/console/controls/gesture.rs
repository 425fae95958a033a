//! What the player did, read from raw events: presses without the system's repeats, repeats of
//! our own for menus, clicks, drags and swipes.

use super::Keyboard;
use super::command::{Command, Commands, Scope};
use crate::engine::{Direction, Event, Key, Point};

const REPEAT_DELAY_TICKS: u32 = 20;
const REPEAT_EVERY_TICKS: u32 = 4;
const SWIPE_PIXELS: i32 = 12;

#[derive(Clone, Copy, Debug)]
pub enum Gesture {
    Press(Key, Commands),
    Release(Key),
    /// A command that no press is behind: a repeat, or a click on its hint.
    Command(Command),
    Hover(Point),
    Click(Point),
    /// The pointer moved while down. The first move that goes far enough is also a swipe.
    Drag {
        from: Point,
        to: Point,
        swipe: Option<Direction>,
    },
    Blur,
}

impl Gesture {
    pub fn is(self, command: Command) -> bool {
        match self {
            Self::Press(_, commands) => commands.has(command),
            Self::Command(given) => given == command,
            _ => false,
        }
    }

    pub fn key(self) -> Option<Key> {
        match self {
            Self::Press(key, _) => Some(key),
            _ => None,
        }
    }

    /// The same press, meaning nothing but its key.
    pub fn without_commands(self) -> Self {
        (self.key()).map_or(self, |key| Self::Press(key, Commands::default()))
    }

    /// A key that steers the menus loses what it was bound to, so that no binding locks a player out.
    pub fn for_a_menu(self) -> Self {
        let steers =
            self.direction().is_some() || self.is(Command::Confirm) || self.is(Command::Back);
        match self {
            Self::Press(key, commands) if steers => {
                let is_usual = |command: &Command| {
                    command.scope() == Scope::Menus || command.default_keys().contains(&key)
                };
                Self::Press(key, commands.each().filter(is_usual).collect())
            }
            _ => self,
        }
    }

    /// Whether somebody must be there: a stuck button, a repeat or a drifting pointer is not.
    pub fn is_deliberate(self) -> bool {
        matches!(
            self,
            Self::Press(..) | Self::Click(_) | Self::Drag { swipe: Some(_), .. }
        )
    }

    pub fn direction(self) -> Option<Direction> {
        let given = Command::each().filter(|&command| self.is(command));
        given.filter_map(Command::direction).next()
    }
}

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
pub struct Gestures {
    /// `None` until the window has said where it is.
    pointer: Option<Point>,
    button: Button,
    /// The key that repeats, its command, and the ticks until it does.
    repeat: Option<(Key, Command, u32)>,
}

impl Gestures {
    pub fn read(&mut self, event: Event, keyboard: &mut Keyboard) -> Option<Gesture> {
        match event {
            Event::KeyDown(key) => keyboard.set_held(key, true).then(|| {
                let commands = keyboard.commands(key);
                let repeating = commands.each().find(|command| command.repeats());
                self.repeat = repeating.map(|command| (key, command, REPEAT_DELAY_TICKS));
                Gesture::Press(key, commands)
            }),
            Event::KeyUp(key) => {
                self.repeat.take_if(|(repeating, ..)| *repeating == key);
                (keyboard.set_held(key, false)).then_some(Gesture::Release(key))
            }
            Event::KeyLabel(key, character) => {
                keyboard.learn(key, character);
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
            Event::PointerCancelled => {
                self.button = Button::Up;
                None
            }
            Event::PadUnplugged => Some(Gesture::Blur),
            Event::FocusLost => {
                keyboard.release_all();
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

    /// A key that was held on one screen should not go on moving the next one's menu.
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
