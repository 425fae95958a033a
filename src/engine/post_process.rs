//! What is to be done to a frame after it is drawn: how it is enlarged, filtered and turned.

use super::{Rotation, choose};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PostProcess {
    pub filter: Filter,
    pub scaling: Scaling,
    pub rotation: Rotation,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Filter {
    #[default]
    Sharp,
    Scanlines,
    /// A curved tube, with scanlines, a striped mask and a glow.
    Crt,
}

impl Filter {
    pub const ALL: [Self; 3] = [Self::Sharp, Self::Scanlines, Self::Crt];
    pub const NAMES: [&str; 3] = ["sharp", "scanlines", "crt"];

    pub fn named(name: &str) -> Result<Self, String> {
        choose("filter", name, Self::ALL, |&filter| {
            Self::NAMES[filter as usize]
        })
    }
}

/// How large the picture is in a window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scaling {
    /// The largest whole multiple of the frame.
    #[default]
    Whole,
    /// As large as the window allows.
    Fit,
}

impl Scaling {
    pub const ALL: [Self; 2] = [Self::Whole, Self::Fit];
    pub const NAMES: [&str; 2] = ["whole", "fit"];

    pub fn named(name: &str) -> Result<Self, String> {
        choose("scaling", name, Self::ALL, |&scaling| {
            Self::NAMES[scaling as usize]
        })
    }
}
