//! Everything that decides how a game begins.

use std::fmt;

use arrayvec::ArrayVec;

use super::{Cartridge, Game, Mode, OptionKind, OptionSpec};
use crate::engine::{Words, choose, number_in, words};

/// Of one cartridge. With a limit, a setup needs no allocation.
const MOST_OPTIONS: usize = 8;

pub type Started = Result<Box<dyn Game>, StageError>;

/// Why a staged position is impossible.
#[derive(Debug)]
pub struct StageError {
    /// The staged part that is at fault.
    pub part: &'static str,
    pub cause: String,
}

#[derive(Clone)]
pub struct Setup {
    pub cartridge: &'static Cartridge,
    pub mode: &'static Mode,
    pub rules: u32,
    pub seed: u64,
    /// One value for each of the cartridge's options.
    options: ArrayVec<u32, MOST_OPTIONS>,
    /// The staged parts of the starting position, as a script spells them.
    pub stage: Vec<(&'static str, String)>,
    /// Why this game cannot enter the high scores; empty if it can.
    pub unranked: Vec<String>,
}

impl Setup {
    pub fn new(cartridge: &'static Cartridge, mode: &'static Mode, seed: u64) -> Self {
        Self {
            cartridge,
            mode,
            rules: cartridge.rules,
            seed,
            options: cartridge.options.iter().map(|spec| spec.default).collect(),
            stage: Vec::new(),
            unranked: Vec::new(),
        }
    }

    /// Looks a game and its mode up by name. No mode means the default one.
    pub fn named(game: &str, mode: Option<&str>, seed: u64) -> Result<Self, String> {
        let cartridge = Cartridge::named(game)?;
        let mode = mode.map_or(Ok(&cartridge.modes[0]), |id| cartridge.mode_named(id))?;
        Ok(Self::new(cartridge, mode, seed))
    }

    pub fn start(&self) -> Started {
        (self.mode.start)(self)
    }

    pub fn options(&self) -> impl Iterator<Item = (&'static OptionSpec, u32)> {
        let specs = self.cartridge.options.iter().copied();
        specs.zip(self.options.iter().copied())
    }

    pub fn option(&self, wanted: &OptionSpec) -> u32 {
        let found = self.options().find(|(spec, _)| spec.name == wanted.name);
        found.map_or(wanted.default, |(_, value)| value)
    }

    /// Sets one of the cartridge's options to a value in its range.
    pub fn set(&mut self, option: &OptionSpec, value: u32) {
        let specs = self.cartridge.options.iter();
        for (_, slot) in (specs.zip(&mut self.options)).filter(|(s, _)| s.name == option.name) {
            *slot = value;
        }
    }

    pub fn set_by_name(&mut self, name: &str, value: &str) -> Result<(), String> {
        let spec = choose("option", name, self.cartridge.options, |spec| spec.name)?;
        self.set(spec, number_in(spec.name, value, spec.range.clone())?);
        Ok(())
    }

    /// Reads one staged part with `parse`, if it is there.
    pub fn staged<T>(
        &self,
        part: &'static str,
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<Option<T>, StageError> {
        let value = self.stage.iter().find(|(name, _)| *name == part);
        let parsed = value.map(|(_, text)| parse(text)).transpose();
        parsed.map_err(|cause| StageError { part, cause })
    }

    pub fn is_marked(&self, reason: &str) -> bool {
        self.unranked.iter().any(|known| known == reason)
    }

    pub fn mark_unranked(&mut self, reason: &str) {
        if !self.is_marked(reason) {
            self.unranked.push(reason.to_owned());
        }
    }

    /// The name shared by all games whose results compare, such as `2048-classic-size4`.
    pub fn category(&self) -> Words {
        words(fmt::from_fn(|f| {
            write!(f, "{}-{}", self.cartridge.id, self.mode.id)?;
            let mut variants = self
                .options()
                .filter(|(spec, _)| spec.kind == OptionKind::Variant);
            variants.try_for_each(|(spec, value)| write!(f, "-{}{value}", spec.name))
        }))
    }
}
