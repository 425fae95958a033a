//! The kiosk's one file. `defaults.toml` explains each line, and is the source of each default.

use std::ops::RangeInclusive;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::console::high_scores::Initials;
use crate::engine::{Face, Filter, Key, Rotation, TICKS_PER_SECOND, choose, number_in};
use crate::games::{CARTRIDGES, Cartridge, Mode, Ranking};
use crate::script::{ScriptError, line_at};
use crate::sound::Volumes;

pub const DEFAULTS: &str = include_str!("defaults.toml");
const FORMAT: u32 = 1;
const LONGEST_TITLE: usize = 24;
const A_DAY: u32 = 24 * 60 * 60;

/// Keys that count only when all are held.
pub type Chord = Vec<Key>;

#[derive(Clone, Default)]
pub struct Config {
    pub title: String,
    /// Each a game and the id of a mode, in the order of the file.
    offers: Vec<(&'static Cartridge, &'static str)>,
    pub cabinet: bool,
    pub price: u32,
    pub coin_keys: Vec<Key>,
    pub idle_ticks: u32,
    pub pause_ticks: u32,
    pub play_ticks: Option<u32>,
    pub volume: u8,
    pub attract_volume: u8,
    pub monitor: String,
    pub rotation: Rotation,
    pub filter: Filter,
    pub pixel_shift: bool,
    pub exit_chords: Vec<Chord>,
    pub operator_chords: Vec<Chord>,
    pub pin: String,
    blocked_initials: Vec<Initials>,
}

impl Config {
    pub fn defaults() -> Self {
        let mut config = Self::default();
        config.apply(DEFAULTS).expect("the defaults are sound");
        config
    }

    /// The defaults, changed by the lines of a file.
    pub fn parse(bytes: &[u8]) -> Result<Self, ScriptError> {
        let mut config = Self::defaults();
        config.apply(&encoding_rs::UTF_8.decode(bytes).0)?;
        Ok(config)
    }

    pub fn apply(&mut self, text: &str) -> Result<(), ScriptError> {
        let at = |offset| ScriptError::at(line_at(text, offset));
        let table = DeTable::parse(text).map_err(|error| {
            at(error.span().map_or(0, |span| span.start))(error.message().trim().to_owned())
        })?;
        let known = DeTable::parse(DEFAULTS).expect("the defaults are TOML");
        let mut lines: Vec<_> = table.get_ref().iter().collect();
        // A newer format explains any other mistake, so it is looked at first.
        lines.sort_by_key(|(key, _)| (key.get_ref() != "format", key.span().start));
        for (key, value) in lines {
            let names = known.get_ref().keys().map(|name| &**name.get_ref());
            choose(
                "setting",
                key.get_ref(),
                names.collect::<Vec<_>>(),
                |name| *name,
            )
            .and_then(|name| self.set(Line { name, value }))
            .map_err(at(key.span().start))?;
        }
        Ok(())
    }

    /// The games on offer, each once.
    pub fn games(&self) -> Vec<&'static Cartridge> {
        let mut games = Vec::new();
        for (game, _) in &self.offers {
            if !games.contains(game) {
                games.push(*game);
            }
        }
        games
    }

    pub fn offers(&self, game: &'static Cartridge, mode: &Mode) -> bool {
        self.offers.contains(&(game, mode.id))
    }

    pub fn blocks(&self, initials: Initials) -> bool {
        let as_letters = |initials: &Initials| {
            let twin = |&c: &u8| b"013457".iter().position(|&digit| digit == c);
            initials
                .0
                .map(|c| twin(&c).map_or(c, |index| b"OIEAST"[index]))
        };
        (self.blocked_initials.iter()).any(|blocked| as_letters(blocked) == as_letters(&initials))
    }

    fn set(&mut self, line: Line) -> Result<(), String> {
        let ticks = |range| line.number(range).map(|seconds| seconds * TICKS_PER_SECOND);
        let volume = || {
            line.number(0..=Volumes::LOUDEST.into())
                .map(|level| level as u8)
        };
        let chord = |text: &str| text.split('+').map(|key| Key::named(key.trim())).collect();
        match line.name {
            "format" if line.number(1..=u32::MAX)? > FORMAT => {
                return Err(format!(
                    "this format is newer than this program, which reads {FORMAT}"
                ));
            }
            "format" => {}
            "title" => self.title = title(&line.text()?)?,
            "games" => self.offers = offers(line.list(offer)?.concat())?,
            "cabinet" => self.cabinet = line.flag()?,
            "coins-per-play" => self.price = line.number(0..=99)?,
            "coin-keys" => self.coin_keys = line.list(Key::named)?,
            "idle-seconds" => self.idle_ticks = ticks(1..=A_DAY)?,
            "pause-seconds" => self.pause_ticks = ticks(1..=A_DAY)?,
            "play-seconds" => self.play_ticks = Some(ticks(0..=A_DAY)?).filter(|&ticks| ticks > 0),
            "volume" => self.volume = volume()?,
            "attract-volume" => self.attract_volume = volume()?,
            "monitor" => self.monitor = line.text()?,
            "rotation" => self.rotation = Rotation::of_degrees(line.number(0..=u32::MAX)?.into())?,
            "filter" => self.filter = Filter::named(&line.text()?)?,
            "pixel-shift" => self.pixel_shift = line.flag()?,
            "exit-chords" => self.exit_chords = line.list(chord)?,
            "operator-chords" => self.operator_chords = line.list(chord)?,
            "pin" => self.pin = pin(line.text()?)?,
            "blocked-initials" => self.blocked_initials = line.list(str::parse)?,
            other => unreachable!("`{other}` has a default and no meaning"),
        }
        Ok(())
    }
}

struct Line<'a> {
    name: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

impl Line<'_> {
    fn text(&self) -> Result<String, String> {
        self.text_of(self.value.get_ref())
    }

    /// Quotes make no difference, so `2048` and `"5"` both do.
    fn text_of(&self, value: &DeValue) -> Result<String, String> {
        match value {
            DeValue::String(text) => Ok(text.trim().to_owned()),
            DeValue::Integer(number) => Ok(number.to_string()),
            DeValue::Float(number) => Ok(number.to_string()),
            DeValue::Boolean(flag) => Ok(flag.to_string()),
            other => Err(format!("{} takes no {}", self.name, other.type_str())),
        }
    }

    fn number(&self, range: RangeInclusive<u32>) -> Result<u32, String> {
        number_in(self.name, &self.text()?, range)
    }

    fn flag(&self) -> Result<bool, String> {
        let what = format!("value of {}", self.name);
        choose(&what, &self.text()?, [true, false], bool::to_string)
    }

    /// A lone value is a list of one.
    fn list<T>(&self, read: impl Fn(&str) -> Result<T, String>) -> Result<Vec<T>, String> {
        let items = match self.value.get_ref() {
            DeValue::Array(items) => items,
            _ => std::slice::from_ref(self.value),
        };
        items
            .iter()
            .map(|item| read(&self.text_of(item.get_ref())?))
            .collect()
    }
}

fn title(text: &str) -> Result<String, String> {
    if !(1..=LONGEST_TITLE).contains(&text.chars().count()) {
        return Err(format!("a title has 1 to {LONGEST_TITLE} characters"));
    }
    match Face::of_title(text) {
        Some(_) => Ok(text.to_owned()),
        None => Err(format!(
            "no font of the console has every character of `{text}`"
        )),
    }
}

fn offer(text: &str) -> Result<Vec<(&'static Cartridge, &'static str)>, String> {
    if text.eq_ignore_ascii_case("all") {
        let each = CARTRIDGES.iter().map(|game| offer(game.id));
        return Ok(each.collect::<Result<Vec<_>, _>>()?.concat());
    }
    let (game, mode) = text
        .split_once('/')
        .map_or((text, None), |(g, m)| (g, Some(m)));
    let game = Cartridge::named(game.trim())?;
    let ends = |mode: &&Mode| mode.ranking != Ranking::Unranked;
    match mode.map(|mode| game.mode_named(mode.trim())).transpose()? {
        None => Ok(game
            .modes
            .iter()
            .filter(ends)
            .map(|mode| (game, mode.id))
            .collect()),
        Some(mode) if ends(&mode) => Ok(vec![(game, mode.id)]),
        Some(mode) => Err(format!(
            "{} never ends, so a kiosk cannot offer it",
            mode.id
        )),
    }
}

fn offers<T>(offers: Vec<T>) -> Result<Vec<T>, String> {
    let is_any = !offers.is_empty();
    is_any
        .then_some(offers)
        .ok_or_else(|| "at least one game must be on offer".to_owned())
}

fn pin(text: String) -> Result<String, String> {
    let is_sound = matches!(text.len(), 0 | 4..=6) && text.bytes().all(|c| c.is_ascii_digit());
    is_sound
        .then_some(text)
        .ok_or_else(|| "a PIN has four to six digits".to_owned())
}
