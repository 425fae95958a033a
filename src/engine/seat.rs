//! The places at which people and bots play. One player is the case of one seat.

use std::ops::{Index, IndexMut};

use super::palette::{CYAN, ORANGE};
use super::{Look, Ramp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    /// What stands before its words in scripts and settings.
    pub const fn prefix(self) -> &'static str {
        match self {
            Self::First => "",
            Self::Second => "p2.",
        }
    }

    /// Whose a word is, and the word without its prefix.
    pub fn of_word(word: &str) -> (Self, &str) {
        let prefix = Self::Second.prefix();
        match word.split_at_checked(prefix.len()) {
            Some((start, rest)) if start.eq_ignore_ascii_case(prefix) => (Self::Second, rest),
            _ => (Self::First, word),
        }
    }

    pub const fn number(self) -> usize {
        self as usize + 1
    }

    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// The colour that marks what is this seat's, in every game.
    pub fn hue(self, look: Look) -> Ramp {
        look.hue(Seats([CYAN, ORANGE])[self])
    }
}

/// One `T` for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seats<T>(pub [T; Seat::ALL.len()]);

impl<T> Seats<T> {
    pub fn from_fn(make: impl FnMut(Seat) -> T) -> Self {
        Self(Seat::ALL.map(make))
    }

    pub fn try_from_fn<E>(mut make: impl FnMut(Seat) -> Result<T, E>) -> Result<Self, E> {
        Ok(Self([make(Seat::First)?, make(Seat::Second)?]))
    }

    pub fn map<U>(&self, make: impl FnMut(&T) -> U) -> Seats<U> {
        Seats(self.0.each_ref().map(make))
    }

    pub fn each(&self) -> impl Iterator<Item = (Seat, &T)> + Clone {
        Seat::ALL.into_iter().zip(&self.0)
    }

    pub fn each_mut(&mut self) -> impl Iterator<Item = (Seat, &mut T)> {
        Seat::ALL.into_iter().zip(&mut self.0)
    }
}

impl<T> Index<Seat> for Seats<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat as usize]
    }
}

impl<T> IndexMut<Seat> for Seats<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat as usize]
    }
}
