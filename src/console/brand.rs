//! What makes a cabinet look like its venue's own.

use crate::engine::artwork::Artwork;
use crate::engine::{Ramp, Sprite};

/// The default leaves all as the console has it.
#[derive(Clone, Default)]
pub struct Brand {
    /// In place of the title: for the top of the screen, and larger for the marquee.
    pub logo: Option<[Sprite; 2]>,
    pub accent: Option<Ramp>,
    pub border_art: Option<Artwork>,
    /// For attract mode. Each is opaque.
    pub slides: Vec<Sprite>,
    pub price_text: Option<String>,
}

impl Brand {
    /// The most room that each picture has.
    pub const LOGOS: [(u32, u32); 2] = [(288, 36), (288, 90)];
    pub const SLIDE: (u32, u32) = (320, 222);

    pub fn accent_or(&self, usual: Ramp) -> Ramp {
        self.accent.unwrap_or(usual)
    }
}
