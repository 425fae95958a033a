//! Who sits in a seat.

use std::fmt::{self, Display};

use crate::engine::{Seat, number_in};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Player {
    #[default]
    Person,
    Computer(Strength),
    /// A program from outside.
    Guest,
}

impl Player {
    /// Reads what [`Display`] writes.
    pub fn parse(text: &str) -> Result<Self, String> {
        match text.to_lowercase().split(' ').collect::<Vec<_>>()[..] {
            ["person"] => Ok(Self::Person),
            ["computer", strength] => Strength::parse(strength).map(Self::Computer),
            ["guest"] => Ok(Self::Guest),
            _ => Err(format!(
                "a player is `person`, `computer STRENGTH` or `guest`, not `{text}`"
            )),
        }
    }

    /// What the screen calls it.
    pub fn name(self, seat: Seat) -> impl Display + Copy {
        Name(self, seat)
    }
}

impl Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Person => f.write_str("person"),
            Self::Computer(strength) => write!(f, "computer {strength}"),
            Self::Guest => f.write_str("guest"),
        }
    }
}

#[derive(Clone, Copy)]
struct Name(Player, Seat);

impl Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Player::Person => write!(f, "{}P", self.1.number()),
            Player::Computer(strength) => write!(f, "CPU {strength}"),
            Player::Guest => f.write_str("GUEST"),
        }
    }
}

/// How well the computer plays, from 1 to [`Strength::COUNT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength(u8);

impl Strength {
    pub const COUNT: usize = 5;
    pub const WEAKEST: Self = Self(1);
    pub const REGULAR: Self = Self(3);
    pub const EXPERT: Self = Self(4);
    pub const STRONGEST: Self = Self(Self::COUNT as u8);

    pub fn new(number: u8) -> Option<Self> {
        Self::each().find(|strength| strength.0 == number)
    }

    pub fn parse(word: &str) -> Result<Self, String> {
        number_in("a strength", word, Self::WEAKEST.0..=Self::STRONGEST.0).map(Self)
    }

    pub fn each() -> impl Iterator<Item = Self> {
        (Self::WEAKEST.0..=Self::STRONGEST.0).map(Self)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    pub fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    pub fn previous(self) -> Option<Self> {
        Self::new(self.0 - 1)
    }

    pub fn title(self) -> &'static str {
        self.row_of(&["NOVICE", "AMATEUR", "REGULAR", "EXPERT", "MASTER"])
    }

    pub fn row_of<T: Copy>(self, table: &[T; Self::COUNT]) -> T {
        table[usize::from(self.0) - 1]
    }
}

impl Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
