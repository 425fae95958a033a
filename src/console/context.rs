//! What all screens share.

use jiff::civil::Date;

use super::controls::{Gesture, Hammering, Keyboard};
use super::high_scores::Entry;
use super::kiosk::Kiosk;
use super::settings::{Setting, Value};
use super::widgets::Notice;
use super::{Change, Profile, Request, sounds};
use crate::engine::cue::Cue;
use crate::engine::{Rng, TICKS_PER_SECOND};
use crate::games::{CARTRIDGES, Cartridge, Feat, Mode, OptionKind, Setup};
use crate::playthrough::{Playthrough, unranked};

#[derive(Clone)]
pub struct Context {
    pub profile: Profile,
    pub keyboard: Keyboard,
    pub hammering: Option<Hammering>,
    pub kiosk: Option<Kiosk>,
    /// In UTC.
    pub today: Date,
    pub requests: Vec<Request>,
    pub cues: Vec<Cue>,
    pub notice: Option<Notice>,
    pub last_game: Option<Playthrough>,
    /// Since the player last did anything.
    pub idle_ticks: u32,
    seeds: Rng,
}

impl Context {
    pub fn new(profile: Profile, seed: u64, today: Date) -> Self {
        let mut keyboard = Keyboard::default();
        keyboard.bindings = profile.settings.bindings.clone();
        Self {
            profile,
            keyboard,
            today,
            requests: Vec::new(),
            cues: Vec::new(),
            notice: None,
            hammering: None,
            kiosk: None,
            last_game: None,
            idle_ticks: 0,
            seeds: Rng::new(seed),
        }
    }

    /// Demos and music come to rest when nobody is there, so that an idle console costs nothing.
    pub fn is_attended(&self) -> bool {
        self.idle_ticks < 30 * TICKS_PER_SECOND
    }

    pub fn demos_run(&self) -> bool {
        self.is_attended() && !self.profile.settings.look.reduced_motion
    }

    pub fn is_hammered(&mut self, gesture: Gesture) -> bool {
        (self.hammering.as_mut()).is_some_and(|guard| guard.swallows(gesture, &self.keyboard))
    }

    /// The games on offer.
    pub fn games(&self) -> Vec<&'static Cartridge> {
        (self.kiosk_config()).map_or_else(|| CARTRIDGES.to_vec(), |config| config.games())
    }

    /// A game's modes that are on offer, each with its place in the cartridge's list.
    pub fn modes(&self, game: &'static Cartridge) -> impl Iterator<Item = (usize, &'static Mode)> {
        let is_offered = move |mode| {
            self.kiosk_config()
                .is_none_or(|config| config.offers(game, mode))
        };
        game.modes
            .iter()
            .enumerate()
            .filter(move |(_, mode)| is_offered(mode))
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
                setup.set(spec, self.profile.settings.option(cartridge, spec));
            }
        }
        setup
    }

    /// The date, as in 20261225.
    pub fn daily_seed(&self) -> u64 {
        let (year, month, day) = (self.today.year(), self.today.month(), self.today.day());
        u64::from(year.unsigned_abs()) * 10_000 + month as u64 * 100 + day as u64
    }

    /// The game that everyone gets today.
    pub fn daily_setup(&self, cartridge: &'static Cartridge) -> Setup {
        let mode = (cartridge.mode_named(cartridge.daily_mode)).expect("a test sees to it");
        let mut setup = self.setup_with_seed(cartridge, mode, self.daily_seed());
        if let Some(choice) = mode.choice {
            setup.set(choice, choice.default);
        }
        setup.mark_unranked(unranked::DAILY);
        setup
    }

    pub fn notify(&mut self, message: impl Into<String>) {
        self.notice = Some(match self.notice.take() {
            Some(earlier) => earlier.followed_by(message.into()),
            None => Notice::new(message.into()),
        });
    }

    pub fn store(&mut self, change: Change) {
        self.requests.push(Request::Store(change));
    }

    pub fn keep_best(&mut self, setup: &Setup, feat: Feat) {
        if self.profile.offer_best(&Profile::category(setup), feat) {
            self.store(Change::Bests(self.profile.bests.clone()));
        }
    }

    /// Returns whether it made the top ten.
    pub fn enter_high_score(&mut self, category: &str, entry: Entry) -> bool {
        let dropped = self.profile.high_scores.insert(category, entry.clone());
        let is_in = dropped.is_none_or(|dropped| dropped.seed != entry.seed);
        if is_in {
            self.store(Change::Entry(category.to_owned(), entry));
        }
        is_in
    }

    /// Fills a slot, or empties it.
    pub fn save(&mut self, slot: String, game: Option<&Playthrough>) {
        let before = match game {
            Some(game) => self.profile.saves.insert(slot.clone(), game.clone()),
            None => self.profile.saves.remove(&slot),
        };
        if before.is_some() || game.is_some() {
            self.store(Change::Save(slot, game.cloned().map(Box::new)));
        }
    }

    pub fn step(&mut self, setting: Setting, up: bool) {
        self.change(setting, setting.stepped(&self.profile.settings, up));
    }

    pub fn change(&mut self, setting: Setting, value: Value) {
        let settings = &mut self.profile.settings;
        if setting.get(settings) == value {
            return;
        }
        setting.set(settings, value.clone());
        self.keyboard.bindings = settings.bindings.clone();
        if setting == Setting::Fullscreen {
            self.requests
                .push(Request::SetFullscreen(settings.fullscreen));
        }
        self.cues.push(sounds::MOVE.cue());
        self.store(Change::Setting(setting, value));
    }
}
