//! What a key can mean to the console itself.

use enumflags2::{BitFlags, bitflags};

use crate::engine::Direction;
use crate::engine::Key::{self, *};

/// Where a command works.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// These cannot be bound anew, so that no binding can lock a player out.
    Menus,
    Watching,
    /// The few screens on which these work all name them.
    Replays,
    /// These share the keyboard with a game.
    Playing,
}

macro_rules! commands {
    ($($scope:ident { $($command:ident $name:literal $label:literal $keys:expr,)* })*) => {
        #[bitflags]
        #[repr(u64)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command {
            $($($command,)*)*
        }

        impl Command {
            pub const ALL: &[Self] = &[$($(Self::$command,)*)*];

            /// Its scope, its name in files, its label on the screen, and its default keys.
            const fn facts(self) -> (Scope, &'static str, &'static str, &'static [Key]) {
                match self {
                    $($(Self::$command => (Scope::$scope, $name, $label, &$keys),)*)*
                }
            }
        }
    };
}

commands! {
    Menus {
        Left "left" "Left" [ArrowLeft, KeyA, PadLeft],
        Right "right" "Right" [ArrowRight, KeyD, PadRight],
        Up "up" "Up" [ArrowUp, KeyW, PadUp],
        Down "down" "Down" [ArrowDown, KeyS, PadDown],
        Confirm "confirm" "Choose" [Enter, Space, NumpadEnter, PadA, PadStart],
        Back "back" "Go back" [Escape, PadB],
        NewGame "new-game" "New game" [KeyR, PadY],
        Scores "scores" "High scores" [KeyH, PadX],
        Career "career" "Career" [KeyC, PadR],
        Settings "settings" "Settings" [KeyO, PadY],
        AddKey "add-key" "Add a key" [KeyE, PadX],
        Join "join" "Second player" [ShiftRight, Digit2],
    }
    Watching {
        StepBack "step-back" "Step back" [Comma, PadL],
        StepForward "step-forward" "Step forward" [Period, PadR],
        TakeOver "take-over" "Take over" [KeyT, PadY],
        HideBar "hide-bar" "Hide the bar" [KeyV, PadX],
    }
    Replays {
        Keep "keep" "Keep the replay" [KeyK, PadX],
        Race "race" "Race a ghost" [KeyG, PadR2],
        Delete "delete" "Delete" [KeyX, Key::Delete, PadX],
    }
    Playing {
        Pause "pause" "Pause" [KeyP, Escape, PadStart],
        Restart "restart" "Restart" [KeyR],
        Rewind "rewind" "Rewind (hold)" [Backspace, PadL2],
        SlowMotion "slow-motion" "Slow (hold)" [Tab, PadR2],
        QuickSave "quick-save" "Quick save" [F5],
        QuickLoad "quick-load" "Quick load" [F7],
        Mute "mute" "Mute" [KeyM],
        Help "help" "Help" [F1, PadSelect],
        Gauges "frame-times" "Frame times" [F3],
        Clip "gif" "GIF of 15 s" [F8],
        Scene "scene" "Test scene" [F9],
        Fullscreen "fullscreen" "Fullscreen" [F11],
        Screenshot "screenshot" "Screenshot" [F12],
    }
}

impl Command {
    pub fn each() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied()
    }

    pub fn within(scope: Scope) -> impl Iterator<Item = Self> + Clone {
        Self::each().filter(move |command| command.scope() == scope)
    }

    pub const fn scope(self) -> Scope {
        self.facts().0
    }

    pub const fn name(self) -> &'static str {
        self.facts().1
    }

    pub const fn label(self) -> &'static str {
        self.facts().2
    }

    pub const fn default_keys(self) -> &'static [Key] {
        self.facts().3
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
pub type Commands = BitFlags<Command>;
