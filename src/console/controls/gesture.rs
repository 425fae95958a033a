//! What the player did, as the screens hear of it.

use super::command::{Command, Commands, Scope};
use crate::engine::{ActionId, Device, Direction, Key, Point};

#[derive(Clone, Copy, Debug)]
pub enum Gesture {
    Press(Device, Key, Commands),
    Release(Device, Key),
    /// A command that no press is behind: a repeat, a click on its hint, or the touchpad.
    Command(Command),
    /// One of a game's buttons on the touchpad.
    Touch(ActionId),
    Lift(ActionId),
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
            Self::Press(.., commands) => commands.contains(command),
            Self::Command(given) => given == command,
            _ => false,
        }
    }

    pub fn key(self) -> Option<Key> {
        match self {
            Self::Press(_, key, _) => Some(key),
            _ => None,
        }
    }

    /// The same press, meaning nothing but its key.
    pub fn without_commands(self) -> Self {
        match self {
            Self::Press(device, key, _) => Self::Press(device, key, Commands::empty()),
            other => other,
        }
    }

    /// A key that steers the menus loses what it was bound to, so that no binding locks a player out.
    pub fn for_a_menu(self) -> Self {
        let steers =
            self.direction().is_some() || self.is(Command::Confirm) || self.is(Command::Back);
        match self {
            Self::Press(device, key, commands) if steers => {
                let is_usual = |command: &Command| {
                    command.scope() == Scope::Menus || command.default_keys().contains(&key)
                };
                Self::Press(device, key, commands.iter().filter(is_usual).collect())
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
