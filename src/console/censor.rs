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
        let as_letters = |initials: &Initials| {
            let twin = |&c: &u8| b"013457".iter().position(|&digit| digit == c);
            (initials.0).map(|c| twin(&c).map_or(c, |index| b"OIEAST"[index]))
        };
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
