//! Bronze, silver and gold, and the results that earn them.

use super::GameResult;

/// What earns each medal in one mode.
pub struct Standard {
    pub mode: &'static str,
    /// The value of the mode's variant, if it has one.
    pub variant: Option<u32>,
    /// Bronze first.
    pub results: [GameResult; 3],
}
