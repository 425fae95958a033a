//! The keys that an arcade encoder sends for each player's stick and buttons.

use crate::engine::Key::{self, *};
use crate::engine::{Seat, Seats};

/// What a kiosk's file calls each switch, and what the screen does.
pub const SWITCHES: [(&str, Seats<&str>); 11] = [
    ("left", Seats(["←"; 2])),
    ("right", Seats(["→"; 2])),
    ("up", Seats(["↑"; 2])),
    ("down", Seats(["↓"; 2])),
    ("start", Seats(["START", "START 2"])),
    ("button-1", Seats(["1"; 2])),
    ("button-2", Seats(["2"; 2])),
    ("button-3", Seats(["3"; 2])),
    ("button-4", Seats(["4"; 2])),
    ("button-5", Seats(["5"; 2])),
    ("button-6", Seats(["6"; 2])),
];
const START: usize = 4;

/// A key for each of the [`SWITCHES`].
#[derive(Clone, Copy)]
pub struct Panels(pub Seats<[Key; SWITCHES.len()]>);

impl Panels {
    #[rustfmt::skip]
    pub const MAME: Self = Self(Seats([
        [ArrowLeft, ArrowRight, ArrowUp, ArrowDown, Digit1, ControlLeft, AltLeft, Space, ShiftLeft, KeyZ, KeyX],
        [KeyD, KeyG, KeyR, KeyF, Digit2, KeyA, KeyS, KeyQ, KeyW, KeyI, KeyK],
    ]));

    pub fn start(self, seat: Seat) -> Key {
        self.0[seat][START]
    }

    /// They count from 1.
    pub fn button(self, seat: Seat, number: usize) -> Key {
        self.0[seat][START + number]
    }

    /// Whether it is the first player's stick, Start, OK or Back.
    pub fn works_the_menus(self, key: Key) -> bool {
        self.0[Seat::First][..=START + 2].contains(&key)
    }

    pub fn has(self, seat: Seat, key: Key) -> bool {
        self.0[seat].contains(&key)
    }

    /// The key of the switch that sends `key` on MAME's first panel.
    pub fn in_place_of(self, key: Key, seat: Seat) -> Option<Key> {
        let mut usual = Self::MAME.0[Seat::First].iter();
        (usual.position(|&usual| usual == key)).map(|switch| self.0[seat][switch])
    }

    /// Each key, with what the screen calls it.
    pub fn labelled(self, seat: Seat) -> impl Iterator<Item = (Key, &'static str)> {
        (self.0[seat].into_iter()).zip(SWITCHES.map(|(_, labels)| labels[seat]))
    }
}

impl Default for Panels {
    fn default() -> Self {
        Self::MAME
    }
}
