//! The screens, and the stack that they lie on.

mod attract;
mod career;
mod closed;
mod help;
mod join;
mod keeping;
mod launcher;
mod mode_menu;
mod operator;
mod play;
mod scores;
mod screen;
mod settings;
mod signing;
mod stack;
mod start;
mod watch;

pub use help::Help;
pub use operator::Operator;
pub use screen::{Audience, Screen, ScreenId};
pub use stack::Stack;
pub use start::Start;

use attract::Attract;
use career::Career;
use closed::Closed;
use join::Join;
use keeping::Keeping;
use launcher::Launcher;
use mode_menu::ModeMenu;
use play::{Play, Scripted};
use scores::Scores;
use screen::Transition;
use settings::SettingsMenu;
use signing::Signing;
use watch::Watch;
