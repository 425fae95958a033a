//! What a screen is handed: the console's parts, and the few steps that take several of them.

use std::sync::Arc;

use jiff::civil::Date;

use super::attendant::Attendant;
use super::career::Career;
use super::controls::{Controls, MashGuard};
use super::hours::Moment;
use super::initials::Initials;
use super::last_played::LastPlayed;
use super::outbox::Outbox;
use super::policy::{Policy, Right, TouchUse};
use super::profile::Profile;
use super::settings::{Setting, Settings, Value};
use super::{fixed_keys, sounds};
use crate::engine::{Rng, TICKS_PER_SECOND};
use crate::games::{Cartridge, Catalog, Mode, Program, Setup, Unranked};
use crate::playthrough::Playthrough;
use crate::sound::Volumes;

#[derive(Clone)]
pub struct Context {
    pub catalog: Catalog,
    pub policy: Arc<Policy>,
    pub profile: Profile,
    pub controls: Controls,
    pub mash_guard: Option<MashGuard>,
    pub attendant: Attendant,
    pub outbox: Outbox,
    /// By the policy's hours.
    pub today: Date,
    pub moment: Moment,
    pub is_muted: bool,
    /// The latest trouble with the files, where it is the operator's to know.
    pub fault: Option<String>,
    /// Since the player last did anything, if only move the pointer.
    pub quiet_ticks: u32,
    /// The outside program that may be played against.
    pub guest: Option<Arc<dyn Program>>,
    seeds: Rng,
}

impl Context {
    pub fn new(catalog: Catalog, policy: Policy, profile: Profile, seed: u64, today: Date) -> Self {
        let mut context = Self {
            catalog,
            policy: Arc::new(policy),
            profile,
            controls: Controls::default(),
            mash_guard: None,
            attendant: Attendant::default(),
            outbox: Outbox::default(),
            today,
            moment: Moment::default(),
            is_muted: false,
            fault: None,
            quiet_ticks: 0,
            guest: None,
            seeds: Rng::new(seed),
        };
        context.conform_to_policy();
        context
    }

    /// Puts aside what the player has no right to.
    pub fn conform_to_policy(&mut self) {
        let (policy, profile) = (&self.policy, &mut self.profile);
        if !policy.allows(Right::Saves) {
            profile.saves.clear();
            profile.last_played = LastPlayed::default();
            profile.initials = Initials::default();
        }
        match policy.allows(Right::Career) {
            true => profile.count_streaks(),
            false => profile.career = Career::default(),
        }
        if !policy.allows(Right::Replays) {
            profile.kept.clear();
        }
        if !policy.allows(Right::Settings) {
            profile.settings = Settings::default();
        }
        if let Some(venue) = &policy.venue {
            profile.settings.filter = venue.filter;
            profile.settings.scaling = venue.scaling;
            profile.settings.hides_border = venue.hides_border;
        }
        profile.conform_to(&policy.censor);
        self.controls.is_a_cabinet = policy.is_a_cabinet;
        self.controls.language = policy.language.clone();
        self.controls.panels = policy.panels;
        match policy.touch {
            TouchUse::Pointer => self.controls.is_by_touch = false,
            TouchUse::Touchpad => {}
            TouchUse::Only => self.controls.take_up_touchpad(),
        }
        self.bind_keys();
    }

    pub fn is_closed(&self) -> bool {
        self.moment.closed_until.is_some()
    }

    /// Demos and music come to rest when nobody is there, so that an idle console costs nothing.
    pub fn is_attended(&self) -> bool {
        self.quiet_ticks < 30 * TICKS_PER_SECOND
    }

    pub fn demos_run(&self) -> bool {
        self.is_attended() && !self.profile.settings.look.reduced_motion
    }

    /// What the operator has chosen in their menu, or else in their file.
    pub fn venue_volume(&self) -> u8 {
        let in_the_file = self.policy.venue.as_ref().map_or(0, |venue| venue.volume);
        (self.profile.ledger.volume.unwrap_or(in_the_file)).min(Volumes::LOUDEST)
    }

    /// The game that the launcher offers to continue, but for its seed.
    pub fn last_played(&self) -> Option<Setup> {
        let Profile {
            last_played,
            settings,
            ..
        } = &self.profile;
        last_played
            .setup(self.catalog, settings, self.today)
            .filter(|_| self.policy.allows(Right::Saves))
    }

    /// The unfinished game of this kind, or else a new one with the same players. A chosen seed
    /// always makes a new one.
    pub fn resume_or_begin(&mut self, like: &Setup, seed: Option<u64>) -> Playthrough {
        let mut setup = match like.is_marked(Unranked::Daily) {
            true => like.clone(),
            false => self.new_setup(like.cartridge, like.mode),
        };
        if let Some(players) = like.mode.headcount() {
            setup.set(players, like.option(players));
        }
        self.profile.settings.seat(like.players, &mut setup);
        if let Some(seed) = seed {
            setup.seed = seed;
            setup.mark_unranked(Unranked::Seed);
            return Playthrough::begin(setup);
        }
        self.profile.note_played(&setup);
        self.profile
            .unfinished(&setup)
            .cloned()
            .unwrap_or_else(|| Playthrough::begin(setup))
    }

    /// A ranked game with a fresh seed.
    pub fn new_setup(&mut self, cartridge: &'static Cartridge, mode: &'static Mode) -> Setup {
        self.profile
            .settings
            .setup(cartridge, mode, self.seeds.next_u64())
    }

    /// Another game like this one: with the same players and the same choice, and a fresh seed.
    pub fn next_setup(&mut self, earlier: &Setup) -> Setup {
        if earlier.is_marked(Unranked::Daily) {
            return (self.profile.settings).daily_setup(earlier.cartridge, self.today);
        }
        let mut next = self.new_setup(earlier.cartridge, earlier.mode);
        if let Some(choice) = earlier.mode.choice {
            next.set(choice, earlier.option(choice));
        }
        self.profile.settings.seat(earlier.players, &mut next);
        next
    }

    pub fn change(&mut self, setting: Setting, value: Value) {
        if setting.get(&self.profile.settings) == value {
            return;
        }
        self.profile.set(setting, value);
        self.bind_keys();
        self.outbox.play(&sounds::MOVE);
    }

    pub fn step(&mut self, setting: Setting, up: bool) {
        self.change(setting, setting.stepped(&self.profile.settings, up));
    }

    fn bind_keys(&mut self) {
        self.controls.bindings = if self.policy.has_fixed_keys() {
            fixed_keys::bindings(&self.policy, self.catalog)
        } else {
            let own = self.profile.settings.bindings.clone();
            own.with_stand_ins(self.policy.stand_ins, self.catalog)
        };
    }
}
