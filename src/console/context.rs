//! What all screens share, and what they may ask of the outside world.

use jiff::civil::Date;

use super::Profile;
use super::controls::Keyboard;
use crate::engine::cue::Cue;
use crate::engine::{Rng, TICKS_PER_SECOND};
use crate::games::{Cartridge, Mode, OptionKind, Setup};
use crate::playthrough::{Playthrough, unranked};

/// Something that only the host can do.
#[derive(Clone)]
pub enum Request {
    Quit,
    ToggleFullscreen,
    SaveBests,
    SaveScreenshot,
    SaveScene(Box<Playthrough>),
}

impl Request {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Quit => "quit",
            Self::ToggleFullscreen => "toggle-fullscreen",
            Self::SaveBests => "save-bests",
            Self::SaveScreenshot => "save-screenshot",
            Self::SaveScene(_) => "save-scene",
        }
    }
}

#[derive(Clone)]
pub struct Context {
    pub profile: Profile,
    pub keyboard: Keyboard,
    /// In UTC.
    pub today: Date,
    pub requests: Vec<Request>,
    pub cues: Vec<Cue>,
    pub last_game: Option<Playthrough>,
    /// Since the player last did anything.
    pub idle_ticks: u32,
    seeds: Rng,
}

impl Context {
    pub fn new(profile: Profile, seed: u64, today: Date) -> Self {
        Self {
            profile,
            keyboard: Keyboard::default(),
            today,
            requests: Vec::new(),
            cues: Vec::new(),
            last_game: None,
            idle_ticks: 0,
            seeds: Rng::new(seed),
        }
    }

    /// Demos come to rest when nobody is there, so that an idle console costs nothing.
    pub fn demos_run(&self) -> bool {
        self.idle_ticks < 30 * TICKS_PER_SECOND
    }

    /// A ranked game with a fresh seed.
    pub fn new_setup(&mut self, cartridge: &'static Cartridge, mode: &'static Mode) -> Setup {
        let seed = self.seeds.next_u64();
        self.setup_with_seed(cartridge, mode, seed)
    }

    /// A ranked game with a fresh seed, of the same kind as `earlier`.
    pub fn setup_like(&mut self, earlier: &Setup) -> Setup {
        let mut setup = self.new_setup(earlier.cartridge, earlier.mode);
        if let Some(choice) = earlier.mode.choice {
            setup.set(choice, earlier.option(choice));
        }
        setup
    }

    /// A game with the player's handling, and their choice for this mode if it has one.
    pub fn setup_with_seed(
        &self,
        cartridge: &'static Cartridge,
        mode: &'static Mode,
        seed: u64,
    ) -> Setup {
        let mut setup = Setup::new(cartridge, mode, seed);
        for spec in cartridge.options {
            let is_offered = mode.choice.is_some_and(|choice| choice.name == spec.name);
            if is_offered || spec.kind == OptionKind::Handling {
                setup.set(spec, self.profile.option(cartridge, spec));
            }
        }
        setup
    }

    /// The game that everyone gets today. Its seed is the date, as in 20261225.
    pub fn daily_setup(&self, cartridge: &'static Cartridge) -> Setup {
        let (year, month, day) = (self.today.year(), self.today.month(), self.today.day());
        let seed = u64::from(year.unsigned_abs()) * 10_000 + month as u64 * 100 + day as u64;
        let mode = &cartridge.modes[cartridge.daily_mode];
        let mut setup = self.setup_with_seed(cartridge, mode, seed);
        if let Some(choice) = mode.choice {
            setup.set(choice, choice.default);
        }
        setup.mark_unranked(unranked::DAILY);
        setup
    }

    /// Keeps the game's result if it is the best so far.
    pub fn keep_best(&mut self, game: &Playthrough) {
        if self.profile.keep_best(game) {
            self.requests.push(Request::SaveBests);
        }
    }
}
