//! The parts that screens are built from.

pub mod confetti;
mod gauges;
mod hint_bar;
pub mod keycap;
mod keypad;
pub mod ladder;
pub mod legend;
mod list;
pub mod medals;
mod menu;
mod night;
mod notice;
pub mod page;
pub mod podium;
pub mod shelf;
mod tabs;
pub mod wheels;

pub use gauges::Gauges;
pub use hint_bar::{Hint, HintBar, Hints};
pub use list::List;
pub use menu::{Item, Menu};
pub use notice::Notice;
pub use tabs::Tabs;
