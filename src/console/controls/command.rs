//! What a key can mean to the console itself.

use crate::engine::{Direction, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    // In menus.
    Left,
    Right,
    Up,
    Down,
    Confirm,
    Back,
    // While watching a replay.
    StepBack,
    StepForward,
    TakeOver,
    HideBar,
    // During play.
    Pause,
    Restart,
    Scene,
    Fullscreen,
    Screenshot,
}

impl Command {
    pub const ALL: [Self; 15] = [
        Self::Left,
        Self::Right,
        Self::Up,
        Self::Down,
        Self::Confirm,
        Self::Back,
        Self::StepBack,
        Self::StepForward,
        Self::TakeOver,
        Self::HideBar,
        Self::Pause,
        Self::Restart,
        Self::Scene,
        Self::Fullscreen,
        Self::Screenshot,
    ];

    pub const fn default_keys(self) -> &'static [Key] {
        match self {
            Self::Left => &[Key::ArrowLeft, Key::KeyA],
            Self::Right => &[Key::ArrowRight, Key::KeyD],
            Self::Up => &[Key::ArrowUp, Key::KeyW],
            Self::Down => &[Key::ArrowDown, Key::KeyS],
            Self::Confirm => &[Key::Enter, Key::Space, Key::NumpadEnter],
            Self::Back => &[Key::Escape],
            Self::StepBack => &[Key::Comma],
            Self::StepForward => &[Key::Period],
            Self::TakeOver => &[Key::KeyT],
            Self::HideBar => &[Key::KeyV],
            Self::Pause => &[Key::KeyP, Key::Escape],
            Self::Restart => &[Key::KeyR],
            Self::Scene => &[Key::F9],
            Self::Fullscreen => &[Key::F11],
            Self::Screenshot => &[Key::F12],
        }
    }

    pub const fn direction(self) -> Option<Direction> {
        match self {
            Self::Left => Some(Direction::Left),
            Self::Right => Some(Direction::Right),
            Self::Up => Some(Direction::Up),
            Self::Down => Some(Direction::Down),
            _ => None,
        }
    }

    /// Whether holding its key gives it again and again.
    pub const fn repeats(self) -> bool {
        self.direction().is_some() || matches!(self, Self::StepBack | Self::StepForward)
    }
}

/// A set of commands: one key may mean several, of which each screen heeds its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Commands(u64);

impl Commands {
    pub fn has(self, command: Command) -> bool {
        self.0 >> command as u8 & 1 == 1
    }

    pub fn each(self) -> impl Iterator<Item = Command> {
        Command::ALL.into_iter().filter(move |&c| self.has(c))
    }
}

impl FromIterator<Command> for Commands {
    fn from_iter<I: IntoIterator<Item = Command>>(commands: I) -> Self {
        Self((commands.into_iter()).fold(0, |set, command| set | 1 << command as u8))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::CARTRIDGES;

    #[test]
    fn no_key_has_two_meanings_during_play() {
        let during_play = (Command::ALL.into_iter()).skip_while(|&c| c != Command::Pause);
        for cartridge in CARTRIDGES {
            let actions = cartridge.actions.iter().flat_map(|action| action.keys);
            let commands = during_play.clone().flat_map(Command::default_keys);
            let mut keys: Vec<_> = actions.chain(commands).collect();
            keys.sort();
            let twice = keys.windows(2).find(|pair| pair[0] == pair[1]);
            assert_eq!(twice, None, "in {}", cartridge.id);
        }
    }
}
