//! What the pause and the results offer.

use crate::console::controls::Control;
use crate::console::policy::{Policy, Right};
use crate::engine::ActionId;
use crate::games::{KeySet, Setup, Strength};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Resume,
    /// A new game in the middle of one.
    Restart,
    /// A new game after the results.
    PlayAgain,
    /// The same, against the computer at this strength.
    Challenge(Strength),
    BringBack,
    QuickSave,
    QuickLoad,
    /// Plays on after a win or a loss by one of the game's own actions, such as undo.
    Continue(ActionId),
    Sign,
    Watch,
    Keep,
    Share,
    /// A new game against the ghost of the best.
    Race,
    Settings,
    Help,
    Leave,
}

impl Choice {
    pub fn is_allowed(self, game: &Setup, policy: &Policy) -> bool {
        let right = match self {
            Self::Sign if policy.censor.is_anonymous => return false,
            Self::Resume | Self::PlayAgain | Self::Challenge(_) | Self::Sign | Self::Leave => None,
            Self::Restart => Some(Right::Restart),
            Self::BringBack | Self::QuickSave | Self::QuickLoad => Some(Right::Saves),
            Self::Continue(action) => {
                Right::to(Control::Action(game.cartridge, KeySet::Usual, action))
            }
            Self::Watch | Self::Keep | Self::Race => Some(Right::Replays),
            Self::Share => Some(Right::Share),
            Self::Settings | Self::Help => Some(Right::Settings),
        };
        policy.allows_in(game, right)
    }
}
