//! Everything that decides how a game begins.

use std::borrow::Cow;
use std::fmt;

use arrayvec::ArrayVec;

use super::bot::ButtonBot;
use super::{
    Bot, Cartridge, ForTwo, GameResult, Hud, Layout, Mode, Opening, OptionKind, OptionSpec, Player,
    Ranking, Revision, Started, Unranked,
};
use crate::engine::{ActionId, Look, Pads, Seat, Seats, Words, choose, words};

/// Of one cartridge. With a limit, a setup needs no allocation.
const MOST_OPTIONS: usize = 16;

#[derive(Clone)]
pub struct Setup {
    pub cartridge: &'static Cartridge,
    pub mode: &'static Mode,
    pub revision: Revision,
    pub seed: u64,
    /// No rule depends on them: a bot's presses are recorded like a person's.
    pub players: Seats<Player>,
    /// One value for each of the cartridge's options.
    options: Seats<ArrayVec<u32, MOST_OPTIONS>>,
    /// In the order of their ticks.
    pub changes: Vec<OptionChange>,
    /// The staged parts of the starting position, as a script spells them.
    pub stage: Vec<(&'static str, String)>,
    /// Why this game cannot enter the high scores; empty if it can.
    pub unranked: Vec<Unranked>,
}

/// A handling option that has another value once `tick` ticks have passed.
#[derive(Clone, Copy)]
pub struct OptionChange {
    pub tick: u32,
    pub seat: Seat,
    pub option: &'static OptionSpec,
    pub value: u32,
}

impl Setup {
    /// Under the newest rules, with the default options.
    pub fn new(cartridge: &'static Cartridge, mode: &'static Mode, seed: u64) -> Self {
        Self {
            cartridge,
            mode,
            revision: cartridge.newest_rules,
            seed,
            players: Seats::default(),
            options: Seats::from_fn(|_| {
                cartridge.options.iter().map(|spec| spec.default).collect()
            }),
            changes: Vec::new(),
            stage: Vec::new(),
            unranked: Vec::new(),
        }
    }

    /// A game of each category that the mode has: one for each value of its variant.
    pub fn of_each_variant(
        cartridge: &'static Cartridge,
        mode: &'static Mode,
    ) -> impl Iterator<Item = Self> {
        let with = move |spec, value| {
            let mut setup = Self::new(cartridge, mode, 0);
            setup.set(spec, value);
            setup
        };
        let variants = (mode.variant().into_iter())
            .flat_map(move |spec| spec.values.each().map(move |value| with(spec, value)));
        variants.chain((mode.variant().is_none()).then(|| Self::new(cartridge, mode, 0)))
    }

    /// Under the oldest rules that have its mode, so that what it comes to never changes.
    pub fn under_oldest_rules(self) -> Self {
        let revision = self.mode.since;
        Self { revision, ..self }
    }

    pub fn start(&self) -> Started {
        self.mode.start.start(&self.opening())
    }

    /// With the options that hold once `tick` ticks have passed.
    pub fn at(&self, tick: u32) -> Self {
        let mut setup = self.clone();
        for change in self.changes.iter().filter(|change| change.tick <= tick) {
            setup.set_for(change.seat, change.option, change.value);
        }
        setup
    }

    pub fn opening(&self) -> Opening<'_> {
        Opening {
            revision: self.revision,
            seed: self.seed,
            seat: Seat::First,
            specs: self.cartridge.options,
            values: Seats::from_fn(|seat| &self.options[seat][..]),
            stage: &self.stage,
        }
    }

    /// Those that its revision and its mode have, each with its value.
    pub fn options(&self) -> impl Iterator<Item = (&'static OptionSpec, u32)> {
        self.options_of(Seat::First)
    }

    /// The second seat has only its handling.
    pub fn options_of(&self, seat: Seat) -> impl Iterator<Item = (&'static OptionSpec, u32)> {
        let specs = self.cartridge.options.iter().copied();
        (specs.zip(self.options[seat].iter().copied())).filter(move |(spec, _)| {
            spec.since <= self.revision
                && spec.owner(seat) == seat
                && spec.modes.contains(self.mode.id)
        })
    }

    pub fn option(&self, wanted: &OptionSpec) -> u32 {
        self.opening().option(wanted)
    }

    /// Sets one of the cartridge's options to one of its values.
    pub fn set(&mut self, option: &OptionSpec, value: u32) {
        self.set_for(Seat::First, option, value);
    }

    pub fn set_for(&mut self, seat: Seat, option: &OptionSpec, value: u32) {
        let slots = self.cartridge.options.iter().zip(&mut self.options[seat]);
        for (_, slot) in slots.filter(|(spec, _)| spec.name == option.name) {
            *slot = value;
        }
    }

    /// Returns the option that was set.
    pub fn set_by_name(&mut self, name: &str, value: &str) -> Result<&'static OptionSpec, String> {
        let (seat, spec) = self.option_named("option", name, |_| true)?;
        self.set_for(seat, spec, spec.values.parse(spec.name, value)?);
        Ok(spec)
    }

    /// Looks up a name such as `level` or `p2.das`, among the options that `suit`.
    pub fn option_named(
        &self,
        what: &str,
        name: &str,
        suits: fn(&OptionSpec) -> bool,
    ) -> Result<(Seat, &'static OptionSpec), String> {
        let of_seat = |&seat| self.cartridge.options.iter().map(move |&spec| (seat, spec));
        let options = (self.seats().iter().flat_map(of_seat))
            .filter(|&(seat, spec)| spec.owner(seat) == seat && suits(spec));
        let (seat, spec) = choose(what, name, options, |(seat, spec)| {
            Cow::from(seat.prefix()) + spec.name
        })?;
        match spec.modes.contains(self.mode.id) {
            true => Ok((seat, spec)),
            false => Err(format!("{} has no option `{}`", self.mode.id, spec.name)),
        }
    }

    /// The value of the option that the mode menu offers.
    pub fn choice(&self) -> Option<u32> {
        self.mode.choice.map(|spec| self.option(spec))
    }

    /// The value of its mode's variant, if that has one.
    pub fn variant(&self) -> Option<u32> {
        self.mode.variant().map(|spec| self.option(spec))
    }

    /// `None` if one plays this game alone.
    pub fn for_two(&self) -> Option<&'static ForTwo> {
        let has_both = |two: &&ForTwo| two.headcount.is_none_or(|spec| self.option(spec) == 2);
        self.mode.for_two.filter(has_both)
    }

    pub fn is_for_two(&self) -> bool {
        self.for_two().is_some()
    }

    /// Makes it a game for two, if its mode leaves that open.
    pub fn open_second_seat(&mut self) {
        if let Some(headcount) = self.mode.headcount() {
            self.set(headcount, 2);
        }
    }

    pub fn seats(&self) -> &'static [Seat] {
        &Seat::ALL[..1 + usize::from(self.is_for_two())]
    }

    /// The seats that people sit in.
    pub fn people(&self) -> impl Iterator<Item = Seat> {
        (self.seats().iter().copied()).filter(|&seat| self.players[seat] == Player::Person)
    }

    pub fn has_two_people(&self) -> bool {
        self.people().count() == 2
    }

    /// For a demo. In a game for one, the bot plays with whatever handling there is.
    pub fn left_to_computers(mut self) -> Self {
        if let Some(two) = self.for_two() {
            for seat in Seat::ALL {
                self.seat_bot(seat, Player::Computer(two.demo_strength));
            }
        }
        self
    }

    /// Puts a bot in a seat of a game for two, with the handling that it is used to.
    pub fn seat_bot(&mut self, seat: Seat, bot: Player) {
        self.players[seat] = bot;
        for option in self.cartridge.options {
            if option.kind == OptionKind::Handling {
                self.set_for(seat, option, option.default);
            }
        }
        for (option, value) in self.mode.for_two.map_or(&[][..], |two| two.bot_options) {
            self.set_for(seat, option, *value);
        }
    }

    /// Whether a bot plays on a person's side, or in their place.
    pub fn is_helped_by_a_bot(&self) -> bool {
        match self.mode.ranking {
            Ranking::Contest => self.people().count() == 0,
            _ => self.people().count() < self.seats().len(),
        }
    }

    pub fn layout(&self) -> &'static Layout {
        let alone = (self.mode.own_rules).map_or(&self.cartridge.layout, |own| &own.layout);
        self.for_two().map_or(alone, |two| &two.layout)
    }

    /// The names that `start` lines may use.
    pub fn stageable(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        let first = (self.mode.own_rules).map_or(self.cartridge.stageable, |own| own.stageable);
        let more = self.mode.for_two.map_or(&[][..], |two| two.stageable);
        first.iter().chain(more).copied()
    }

    /// The bot of a game for one.
    pub fn bot(&self) -> Box<dyn Bot> {
        match (self.mode.own_rules.map(|own| own.bot)).or(self.cartridge.bot) {
            Some(bot) => bot(),
            None => Box::new(ButtonBot::new(self.cartridge.wiring)),
        }
    }

    pub fn hud(&self, best: Option<GameResult>, look: Look) -> Hud {
        Hud {
            mode_name: self.mode.id,
            ranking: self.mode.ranking,
            is_timed: self.mode.timed,
            best,
            players: self.players,
            layout: self.layout(),
            look,
        }
    }

    /// Every action of every seat that plays.
    pub fn actions(&self) -> impl Iterator<Item = (Seat, ActionId)> + Clone + use<> {
        let seats = self.seats();
        (self.scripted_actions()).filter(|(seat, _)| seats.contains(seat))
    }

    /// The same, and those of a seat that is still free, which a script takes by pressing.
    pub fn scripted_actions(&self) -> impl Iterator<Item = (Seat, ActionId)> + Clone + use<> {
        let actions = self.cartridge.each_action();
        let of_seat = move |&seat| actions.clone().map(move |(action, _)| (seat, action));
        self.mode.seats().iter().flat_map(of_seat)
    }

    /// The pads that hold these actions, as in `left+p2.fire`.
    pub fn pads_named(&self, names: &str) -> Result<Pads, String> {
        let spell = |&(seat, action): &(Seat, ActionId)| {
            Cow::from(seat.prefix()) + self.cartridge.action(action).name
        };
        let mut names = names.split('+').skip(usize::from(names.is_empty()));
        names.try_fold(Pads::EMPTY, |pads, name| {
            let (seat, action) = choose("action", name.trim(), self.scripted_actions(), spell)?;
            Ok(pads.with(seat, action))
        })
    }

    pub fn is_marked(&self, reason: Unranked) -> bool {
        self.unranked.contains(&reason)
    }

    pub fn mark_unranked(&mut self, reason: Unranked) {
        if !self.unranked.contains(&reason) {
            self.unranked.push(reason);
        }
    }

    /// The name shared by all games whose results compare, such as `2048-classic-size4`. A daily
    /// game competes with that day's alone.
    pub fn category(&self) -> Words {
        if self.is_marked(Unranked::Daily) {
            return words(format_args!("{}-daily-{}", self.cartridge.id, self.seed));
        }
        words(fmt::from_fn(|f| {
            write!(f, "{}-{}", self.cartridge.id, self.mode.id)?;
            // A variant that came after its mode leaves the mode's old table to its default.
            let mut variants = self.options().filter(|&(spec, value)| {
                spec.kind == OptionKind::Variant
                    && (spec.since <= self.mode.since || value != spec.default)
            });
            variants.try_for_each(|(spec, value)| write!(f, "-{}{value}", spec.name))
        }))
    }
}
