//! One setting: its names, its possible values, and where in [`Settings`] it lives.

use std::fmt::{self, Display};

use super::Settings;
use crate::console::controls::Control;
use crate::engine::{Filter, Key, Scaling, Seat, choose, neighbour};
use crate::games::{Cartridge, Catalog, OptionSpec, Unit, Values};
use crate::sound::Volumes;

#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Effects,
    Music,
    Fullscreen,
    Scaling,
    Border,
    Filter,
    ColorBlind,
    Patterns,
    ReducedMotion,
    DimBackdrops,
    Legend,
    Option(&'static Cartridge, Seat, &'static OptionSpec),
    Keys(Control),
}

pub enum Kind {
    Number(Values),
    Flag,
    Word(&'static [&'static str]),
    Keys,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(u32),
    Flag(bool),
    Word(&'static str),
    Keys(Vec<Key>),
}

impl Setting {
    pub const GENERAL: [Self; 11] = [
        Self::Effects,
        Self::Music,
        Self::Fullscreen,
        Self::Scaling,
        Self::Border,
        Self::Filter,
        Self::ColorBlind,
        Self::Patterns,
        Self::ReducedMotion,
        Self::DimBackdrops,
        Self::Legend,
    ];

    pub fn all(catalog: Catalog) -> Vec<Self> {
        let options = catalog.games().flat_map(|cartridge| {
            let of_seat = move |seat| {
                let own = cartridge
                    .options
                    .iter()
                    .filter(move |spec| spec.owner(seat) == seat);
                own.map(move |spec| Self::Option(cartridge, seat, spec))
            };
            Seat::ALL
                .into_iter()
                .take(1 + usize::from(cartridge.has_a_mode_for_two()))
                .flat_map(of_seat)
        });
        let keys = Control::owners(catalog)
            .flat_map(Control::of)
            .map(Self::Keys);
        Self::GENERAL
            .into_iter()
            .chain(options)
            .chain(keys)
            .collect()
    }

    /// Looks a setting up by its [`path`](Self::path).
    pub fn at(path: &str, catalog: Catalog) -> Result<Self, String> {
        choose("setting", path, Self::all(catalog), |setting| {
            setting.path()
        })
    }

    /// Its tables and its name in the settings file, joined by dots.
    pub fn path(self) -> String {
        match self {
            Self::Effects => "sound.effects".into(),
            Self::Music => "sound.music".into(),
            Self::Fullscreen => "picture.fullscreen".into(),
            Self::Scaling => "picture.scaling".into(),
            Self::Border => "picture.border".into(),
            Self::Filter => "picture.filter".into(),
            Self::ColorBlind => "picture.colour-blind".into(),
            Self::Patterns => "picture.patterns".into(),
            Self::ReducedMotion => "picture.reduced-motion".into(),
            Self::DimBackdrops => "picture.dim-backdrops".into(),
            Self::Legend => "picture.show-keys".into(),
            Self::Option(cartridge, seat, spec) => {
                format!("{}.{}{}", cartridge.id, seat.prefix(), spec.name)
            }
            Self::Keys(control) => {
                let owner = control.owner().map_or("console", |cartridge| cartridge.id);
                format!(
                    "keys.{owner}.{}{}",
                    control.key_set().prefix(),
                    control.name()
                )
            }
        }
    }

    /// Its label, and a sentence on what it does.
    pub fn texts(self) -> (&'static str, &'static str) {
        match self {
            Self::Effects => ("Effects", "How loud the sound effects are."),
            Self::Music => ("Music", "How loud the music is."),
            Self::Fullscreen => ("Fullscreen", "Fill the screen, now and at every start."),
            Self::Scaling => (
                "Scaling",
                "Enlarge by a whole number, or to fit the screen.",
            ),
            Self::Border => ("Border", "Art around the picture in fullscreen."),
            Self::Filter => (
                "Filter",
                "Plain pixels, dark lines between them, or an old tube.",
            ),
            Self::ColorBlind => ("Colour-blind hues", "Hues that more people can tell apart."),
            Self::Patterns => ("Patterns", "Give each kind of piece a mark of its own."),
            Self::ReducedMotion => (
                "Reduced motion",
                "No shaking, particles, flashes, slides or demos.",
            ),
            Self::DimBackdrops => ("Dim backdrops", "Darken the scenery, and keep it still."),
            Self::Legend => ("Show keys", "Name the keys on the screen during play."),
            Self::Option(.., spec) => (spec.label, spec.about),
            Self::Keys(control) => (control.name(), ""),
        }
    }

    pub fn kind(self) -> Kind {
        match self {
            Self::Effects | Self::Music => Kind::Number(Values::Range(0..=Volumes::LOUDEST.into())),
            Self::Fullscreen
            | Self::Border
            | Self::ColorBlind
            | Self::Patterns
            | Self::ReducedMotion
            | Self::DimBackdrops
            | Self::Legend => Kind::Flag,
            Self::Scaling => Kind::Word(&Scaling::NAMES),
            Self::Filter => Kind::Word(&Filter::NAMES),
            Self::Option(.., spec) if spec.unit == Unit::Switch => Kind::Flag,
            Self::Option(.., spec) => Kind::Number(spec.values.clone()),
            Self::Keys(_) => Kind::Keys,
        }
    }

    /// Reads a value as people write it. Commas or spaces part the names of keys.
    pub fn parse(self, text: &str) -> Result<Value, String> {
        const FLAGS: [&str; 6] = ["true", "on", "1", "false", "off", "0"];
        let path = &self.path();
        let word = |words: &[&'static str]| {
            let words = words.iter().copied();
            choose(&format!("value of {path}"), text, words, |word| *word)
        };
        match self.kind() {
            Kind::Number(values) => values.parse(path, text).map(Value::Number),
            Kind::Flag => word(&FLAGS).map(|word| Value::Flag(FLAGS[..3].contains(&word))),
            Kind::Word(words) => word(words).map(Value::Word),
            Kind::Keys => {
                let names = text.split([',', ' ']).filter(|name| !name.is_empty());
                names
                    .map(Key::named)
                    .collect::<Result<_, _>>()
                    .map(Value::Keys)
            }
        }
    }

    pub fn get(self, settings: &Settings) -> Value {
        match self {
            Self::Effects => Value::Number(settings.volumes.effects.into()),
            Self::Music => Value::Number(settings.volumes.music.into()),
            Self::Fullscreen => Value::Flag(settings.fullscreen),
            Self::Scaling => Value::Word(Scaling::NAMES[settings.scaling as usize]),
            Self::Border => Value::Flag(!settings.hides_border),
            Self::Filter => Value::Word(Filter::NAMES[settings.filter as usize]),
            Self::ColorBlind => Value::Flag(settings.look.color_blind),
            Self::Patterns => Value::Flag(settings.look.patterns),
            Self::ReducedMotion => Value::Flag(settings.look.reduced_motion),
            Self::DimBackdrops => Value::Flag(settings.look.dim_backdrops),
            Self::Legend => Value::Flag(!settings.look.hides_keys),
            Self::Option(cartridge, seat, spec) if spec.unit == Unit::Switch => {
                Value::Flag(settings.option(cartridge, seat, spec) == 1)
            }
            Self::Option(cartridge, seat, spec) => {
                Value::Number(settings.option(cartridge, seat, spec))
            }
            Self::Keys(control) => Value::Keys(settings.bindings.keys(control).to_vec()),
        }
    }

    /// `value` is of this setting's kind.
    pub fn set(self, settings: &mut Settings, value: Value) {
        match (self, value) {
            (Self::Effects, Value::Number(n)) => settings.volumes.effects = n as u8,
            (Self::Music, Value::Number(n)) => settings.volumes.music = n as u8,
            (Self::Fullscreen, Value::Flag(on)) => settings.fullscreen = on,
            (Self::Scaling, Value::Word(name)) => {
                settings.scaling = Scaling::named(name).unwrap_or_default();
            }
            (Self::Border, Value::Flag(on)) => settings.hides_border = !on,
            (Self::Filter, Value::Word(name)) => {
                settings.filter = Filter::named(name).unwrap_or_default();
            }
            (Self::ColorBlind, Value::Flag(on)) => settings.look.color_blind = on,
            (Self::Patterns, Value::Flag(on)) => settings.look.patterns = on,
            (Self::ReducedMotion, Value::Flag(on)) => settings.look.reduced_motion = on,
            (Self::DimBackdrops, Value::Flag(on)) => settings.look.dim_backdrops = on,
            (Self::Legend, Value::Flag(on)) => settings.look.hides_keys = !on,
            (Self::Option(cartridge, seat, spec), Value::Number(n)) => {
                settings.options.insert((cartridge.id, seat, spec.name), n);
            }
            (Self::Option(..), Value::Flag(on)) => self.set(settings, Value::Number(on.into())),
            (Self::Keys(control), Value::Keys(keys)) => settings.bindings.bind(control, keys),
            (_, value) => unreachable!("{value} is not a value of {}", self.path()),
        }
    }

    /// What is wrong with keys that the player has chosen, if one of them also does something else.
    pub fn conflict(self, settings: &Settings, catalog: Catalog) -> Option<String> {
        let Self::Keys(control) = self else {
            return None;
        };
        let is_chosen = settings.bindings.keys(control) != control.default_keys();
        let conflict = settings
            .bindings
            .conflict(control, catalog)
            .filter(|_| is_chosen);
        conflict.map(|conflict| conflict.to_string())
    }

    /// The value one step up or down. Numbers stop at their ends, and the rest go round.
    pub fn stepped(self, settings: &Settings, up: bool) -> Value {
        match (self.kind(), self.get(settings)) {
            (Kind::Number(list @ Values::OneOf(_)), Value::Number(number)) => {
                Value::Number(list.beyond(number, up).unwrap_or(number))
            }
            (Kind::Number(Values::Range(range)), Value::Number(number)) => {
                // A wide range goes 1, 2 ... 10, 20 ... 100, 200.
                let magnitude = number.saturating_sub((!up).into()).clamp(1, 100).ilog10();
                let step = if *range.end() > 100 {
                    10_u32.pow(magnitude)
                } else {
                    1
                };
                let next = if up {
                    number + step
                } else {
                    number.saturating_sub(step)
                };
                Value::Number(next.clamp(*range.start(), *range.end()))
            }
            (Kind::Word(words), Value::Word(word)) => {
                let index = words.iter().position(|other| *other == word).unwrap_or(0);
                Value::Word(words[neighbour(index, words.len(), up)])
            }
            (_, Value::Flag(on)) => Value::Flag(!on),
            (_, other) => other,
        }
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Flag(on) => f.write_str(if *on { "on" } else { "off" }),
            Self::Word(word) => f.write_str(word),
            Self::Keys(keys) => {
                let names: Vec<_> = keys.iter().map(|key| key.name()).collect();
                f.write_str(&names.join(","))
            }
        }
    }
}
