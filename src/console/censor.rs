//! Which initials may stand on the screen.

use super::initials::Initials;

#[derive(Clone, Default, PartialEq)]
pub struct Censor {
    pub blocked: Vec<Initials>,
    pub also_blocked: Vec<Initials>,
    /// Whether scores are neither signed nor shown with a name.
    pub is_anonymous: bool,
}

impl Censor {
    pub fn blocks(&self, initials: Initials) -> bool {
        let as_letters = |initials: &Initials| initials.0.map(as_a_letter);
        let mut blocked = self.blocked.iter().chain(&self.also_blocked);
        blocked.any(|blocked| as_letters(blocked) == as_letters(&initials))
    }

    /// A score that is not signed yet stays, whatever the list says.
    pub fn hides(&self, initials: Initials) -> bool {
        initials != Initials::default() && self.blocks(initials)
    }

    pub fn shown(&self, initials: Initials) -> Initials {
        match self.is_anonymous {
            true => Initials(*b"---"),
            false => initials,
        }
    }
}

/// A digit that looks like a letter counts as that letter, so that `B0B` is `BOB`.
fn as_a_letter(character: u8) -> u8 {
    match character {
        b'0' => b'O',
        b'1' => b'I',
        b'3' => b'E',
        b'4' => b'A',
        b'5' => b'S',
        b'7' => b'T',
        other => other,
    }
}
