//! The parts that screens are built from.

mod gauges;
mod hint_bar;
pub mod keycap;
pub mod legend;
mod menu;
mod notice;
pub mod page;
mod tabs;
pub mod wheels;

pub use gauges::Gauges;
pub use hint_bar::{Hint, HintBar};
pub use menu::{Item, Menu};
pub use notice::Notice;
pub use tabs::Tabs;
