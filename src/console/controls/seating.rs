//! Which device plays in which seat. It matters only to two people: somebody alone has them all.

use crate::engine::{Device, Seat, Seats};
use crate::games::{KeySet, Player, Setup};

/// What a person plays with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Station {
    /// Where nobody has joined: the keyboard, and the gamepad with the seat's own number.
    #[default]
    Either,
    Joined(Device),
    /// The second half of a cabinet's panel, whose keys differ even against the computer.
    SecondPanel,
    /// A gamepad that has dropped out.
    Unplugged,
}

#[derive(Clone, Copy, Default)]
pub struct Seating(pub Seats<Station>);

impl Seating {
    /// The keys by which `device` plays in `seat`, if it does.
    pub fn key_set(self, game: &Setup, seat: Seat, device: Device) -> Option<KeySet> {
        match seat {
            _ if game.players[seat] != Player::Person => None,
            _ if game.is_for_two()
                && (self.0[seat], device) == (Station::SecondPanel, Device::Keyboard) =>
            {
                Some(KeySet::Second)
            }
            _ if !game.has_two_people() => Some(KeySet::Usual),
            _ if !self.serves(device, seat) => None,
            Seat::Second => Some(KeySet::Second),
            Seat::First if self.serves(device, Seat::Second) => Some(KeySet::LeftHalf),
            Seat::First => Some(KeySet::Usual),
        }
    }

    /// The one whose keys the screen should name.
    pub fn main_device(self, seat: Seat) -> Device {
        match self.0[seat] {
            Station::Either | Station::SecondPanel => Device::Keyboard,
            Station::Joined(device) => device,
            Station::Unplugged => Device::Gamepad(seat as usize),
        }
    }

    pub fn unplug(&mut self, device: Device) {
        for station in &mut self.0.0 {
            if *station == Station::Joined(device) {
                *station = Station::Unplugged;
            }
        }
    }

    pub fn unplugged_seat(self) -> Option<Seat> {
        Seat::ALL
            .into_iter()
            .find(|&seat| self.0[seat] == Station::Unplugged)
    }

    /// A gamepad may come back under another number, so any that has no seat takes an empty one.
    pub fn note_press(&mut self, device: Device) {
        let is_free = device != Device::Keyboard && !self.0.0.contains(&Station::Joined(device));
        if let Some(seat) = self.unplugged_seat().filter(|_| is_free) {
            self.0[seat] = Station::Joined(device);
        }
    }

    fn serves(self, device: Device, seat: Seat) -> bool {
        match self.0[seat] {
            Station::Either => [Device::Keyboard, Device::Gamepad(seat as usize)].contains(&device),
            Station::SecondPanel => device == Device::Keyboard,
            station => station == Station::Joined(device),
        }
    }
}
