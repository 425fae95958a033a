//! Keys by their position, named after what a US keyboard prints there, and gamepad buttons.

use super::choose;

macro_rules! keys {
    ($($key:ident $name:literal $label:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Key {
            $($key,)*
        }

        impl Key {
            pub const ALL: &[Self] = &[$(Self::$key,)*];

            /// What scripts and files call it.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$key => $name,)*
                }
            }

            /// What browsers call it.
            pub const fn code(self) -> &'static str {
                match self {
                    $(Self::$key => stringify!($key),)*
                }
            }

            /// What its cap shows until the layout is known.
            pub const fn label(self) -> &'static str {
                match self {
                    $(Self::$key => $label,)*
                }
            }
        }
    };
}

keys! {
    KeyA "a" "A", KeyB "b" "B", KeyC "c" "C", KeyD "d" "D", KeyE "e" "E", KeyF "f" "F",
    KeyG "g" "G", KeyH "h" "H", KeyI "i" "I", KeyJ "j" "J", KeyK "k" "K", KeyL "l" "L",
    KeyM "m" "M", KeyN "n" "N", KeyO "o" "O", KeyP "p" "P", KeyQ "q" "Q", KeyR "r" "R",
    KeyS "s" "S", KeyT "t" "T", KeyU "u" "U", KeyV "v" "V", KeyW "w" "W", KeyX "x" "X",
    KeyY "y" "Y", KeyZ "z" "Z",

    Digit0 "0" "0", Digit1 "1" "1", Digit2 "2" "2", Digit3 "3" "3", Digit4 "4" "4", Digit5 "5" "5",
    Digit6 "6" "6", Digit7 "7" "7", Digit8 "8" "8", Digit9 "9" "9", Backquote "backquote" "`",
    Minus "minus" "-", Equal "equal" "=", BracketLeft "bracket-left" "[",
    BracketRight "bracket-right" "]", Backslash "backslash" "\\", Semicolon "semicolon" ";",
    Quote "quote" "'", Comma "comma" ",", Period "period" ".", Slash "slash" "/",
    IntlRo "intl-ro" "RO", IntlYen "intl-yen" "YEN", IntlBackslash "intl-backslash" "<",

    ArrowLeft "left" "←", ArrowRight "right" "→", ArrowUp "up" "↑", ArrowDown "down" "↓",
    Space "space" "SPACE", Enter "enter" "ENTER", Escape "escape" "ESC", Tab "tab" "TAB",
    Backspace "backspace" "BKSP", ShiftLeft "shift" "SHIFT", ShiftRight "right-shift" "RSHIFT",
    ControlLeft "ctrl" "CTRL", ControlRight "right-ctrl" "RCTRL", AltLeft "alt" "ALT",
    AltRight "right-alt" "RALT", Insert "insert" "INS", Delete "delete" "DEL", Home "home" "HOME",
    End "end" "END", PageUp "page-up" "PGUP", PageDown "page-down" "PGDN",
    Numpad0 "numpad-0" "NUM0", Numpad1 "numpad-1" "NUM1", Numpad2 "numpad-2" "NUM2",
    Numpad3 "numpad-3" "NUM3", Numpad4 "numpad-4" "NUM4", Numpad5 "numpad-5" "NUM5",
    Numpad6 "numpad-6" "NUM6", Numpad7 "numpad-7" "NUM7", Numpad8 "numpad-8" "NUM8",
    Numpad9 "numpad-9" "NUM9", NumpadEnter "numpad-enter" "NUMENT", F1 "f1" "F1", F2 "f2" "F2",
    F3 "f3" "F3", F4 "f4" "F4", F5 "f5" "F5", F6 "f6" "F6", F7 "f7" "F7", F8 "f8" "F8",
    F9 "f9" "F9", F10 "f10" "F10", F11 "f11" "F11", F12 "f12" "F12",
    F13 "f13" "F13", F14 "f14" "F14", F15 "f15" "F15", F16 "f16" "F16", F17 "f17" "F17",
    F18 "f18" "F18", F19 "f19" "F19", F20 "f20" "F20", F21 "f21" "F21", F22 "f22" "F22",
    F23 "f23" "F23", F24 "f24" "F24",
    NumpadAdd "numpad-add" "NUM+", NumpadSubtract "numpad-subtract" "NUM-",
    NumpadMultiply "numpad-multiply" "NUM*", NumpadDivide "numpad-divide" "NUM/",
    NumpadDecimal "numpad-decimal" "NUM.", NumpadEqual "numpad-equal" "NUM=",
    NumpadComma "numpad-comma" "NUM,", CapsLock "caps-lock" "CAPS", NumLock "num-lock" "NUMLK",
    ScrollLock "scroll-lock" "SCRLK", Pause "pause" "PAUSE", PrintScreen "print-screen" "PRTSC",
    ContextMenu "menu" "MENU", SuperLeft "super" "SUPER", SuperRight "right-super" "RSUPER",
    // Any of the rest, such as the media keys.
    Other "other" "?",

    // A gamepad's face buttons are named as on an Xbox pad: A is the bottom one.
    PadLeft "pad-left" "←", PadRight "pad-right" "→", PadUp "pad-up" "↑", PadDown "pad-down" "↓",
    PadA "pad-a" "A", PadB "pad-b" "B", PadX "pad-x" "X", PadY "pad-y" "Y",
    PadL "pad-l" "L", PadR "pad-r" "R", PadL2 "pad-l2" "L2", PadR2 "pad-r2" "R2",
    PadSelect "pad-select" "SELECT", PadStart "pad-start" "START",
}

impl Key {
    pub fn named(name: &str) -> Result<Self, String> {
        choose("key", name, Self::bindable(), |key| key.name())
    }

    pub fn bindable() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied().filter(|&key| key != Self::Other)
    }

    pub fn is_a_digit(self) -> bool {
        (Self::Digit0..=Self::Digit9).contains(&self)
    }

    /// In the top row or on the numeric keypad, as ASCII.
    pub fn digit(self) -> Option<u8> {
        let rows = [Self::Digit0, Self::Numpad0].into_iter();
        let mut values = rows.map(|zero| (self as u8).wrapping_sub(zero as u8));
        values.find(|&value| value < 10).map(|value| b'0' + value)
    }

    pub fn is_on_a_pad(self) -> bool {
        self >= Self::PadLeft
    }

    /// Whether the keyboard layout decides what is printed on it.
    pub fn prints_a_character(self) -> bool {
        self <= Self::IntlBackslash
    }
}
