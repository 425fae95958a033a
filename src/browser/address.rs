//! `?game=G&mode=M&seed=N`, which opens a game as `framecade play` does.

use crate::console::Start;
use crate::engine::number_in;
use crate::games::Catalog;

/// What the page's query has under these names. Sites add others of their own to a link.
#[derive(Default)]
pub struct Query {
    pub game: Option<String>,
    pub mode: Option<String>,
    pub seed: Option<String>,
}

impl Query {
    pub fn start(&self, catalog: Catalog) -> Result<Start, String> {
        let Some(game) = &self.game else {
            return match self.mode.is_some() || self.seed.is_some() {
                true => Err(format!(
                    "it names no game; add one, as in game={}",
                    catalog.cartridges[0].id
                )),
                false => Ok(Start::Home),
            };
        };
        let read = |seed| number_in("the seed", seed, 0..=u64::MAX);
        let seed = self.seed.as_deref().map(read).transpose()?;
        let like = catalog.setup(game, self.mode.as_deref(), seed.unwrap_or(0))?;
        let like = like.into();
        Ok(Start::Chosen { like, seed })
    }
}
