//! A kiosk's policy, read from its one file. `defaults.toml` explains each line, and is the source
//! of each default. No line grants a right.

mod clashes;
pub mod language;
mod line;
#[cfg(test)]
mod soak;

pub use clashes::{clashes, keys_taken_from_the_second_player};

pub use line::{Files, NO_FILES};

use toml::de::DeTable;

use crate::console::policy::Policy;
use crate::engine::{Face, Filter, Key, Rotation, Scaling, TICKS_PER_SECOND, choose, text_of};
use crate::games::{Cartridge, Catalog, Mode, Ranking};
use crate::script::{ScriptError, line_at, toml_mistake};
use crate::sound::Volumes;
use line::Line;

pub const DEFAULTS: &str = include_str!("defaults.toml");
const FORMAT: u32 = 1;
const LONGEST_TITLE: usize = 24;
const A_DAY: u32 = 24 * 60 * 60;

pub fn defaults(catalog: Catalog) -> Policy {
    let mut policy = Policy::default();
    apply(&mut policy, DEFAULTS, catalog, NO_FILES).expect("the defaults are sound");
    policy
}

/// The defaults, changed by the lines of a file.
pub fn parse(bytes: &[u8], catalog: Catalog, files: Files) -> Result<Policy, ScriptError> {
    let mut policy = defaults(catalog);
    apply(&mut policy, &text_of(bytes), catalog, files)?;
    Ok(policy)
}

pub fn apply(
    policy: &mut Policy,
    text: &str,
    catalog: Catalog,
    files: Files,
) -> Result<(), ScriptError> {
    let at = |offset| ScriptError::at(line_at(text, offset));
    let table = DeTable::parse(text).map_err(|error| {
        let line = line_at(text, error.span().map_or(0, |span| span.start));
        let written = text.lines().nth(line as usize - 1).unwrap_or_default();
        ScriptError::at(line)(toml_mistake(written, &error))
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
        .and_then(|name| set(policy, Line { name, value }, catalog, files))
        .map_err(at(key.span().start))?;
    }
    Ok(())
}

fn set(policy: &mut Policy, line: Line, catalog: Catalog, files: Files) -> Result<(), String> {
    let venue = policy.venue.get_or_insert_default();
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
        "title" => policy.title = title(&line.text()?)?,
        "language" => policy.language = language::read(&line.text()?, files)?.into(),
        "games" => policy.offers = offers(line.list(|text| offer(text, catalog))?.concat())?,
        "cabinet" => policy.is_a_cabinet = line.flag()?,
        "coins-per-play" => policy.price = Some(line.number(0..=99)?),
        "coin-keys" => policy.coin_keys = line.list(Key::named)?,
        "idle-seconds" => policy.idle_ticks = Some(ticks(1..=A_DAY)?),
        "pause-seconds" => policy.pause_ticks = Some(ticks(1..=A_DAY)?),
        "play-seconds" => policy.play_ticks = Some(ticks(0..=A_DAY)?).filter(|&ticks| ticks > 0),
        "volume" => venue.volume = volume()?,
        "attract-volume" => venue.attract_volume = volume()?,
        "monitor" => venue.monitor = line.text()?,
        "rotation" => venue.rotation = Rotation::of_degrees(line.number(0..=u32::MAX)?.into())?,
        "scaling" => venue.scaling = Scaling::named(&line.text()?)?,
        "border" => venue.hides_border = !line.flag()?,
        "filter" => venue.filter = Filter::named(&line.text()?)?,
        "pixel-shift" => venue.pixel_shift = line.flag()?,
        "exit-chords" => policy.exit_chords = line.list(chord)?,
        "operator-chords" => policy.operator_chords = line.list(chord)?,
        "pin" => policy.pin = pin(line.text()?)?,
        "blocked-initials" => policy.blocked_initials = line.list(str::parse)?,
        other => unreachable!("`{other}` has a default and no meaning"),
    }
    Ok(())
}

fn title(text: &str) -> Result<String, String> {
    if !(1..=LONGEST_TITLE).contains(&text.chars().count()) {
        return Err(format!("a title has 1 to {LONGEST_TITLE} characters"));
    }
    let spoils = |&(at, character): &(usize, char)| {
        Face::of_title(&text[..at + character.len_utf8()]).is_none()
    };
    match text.char_indices().find(spoils) {
        None => Ok(text.to_owned()),
        Some((_, character)) => Err(format!(
            "no font of the console has `{}` (U+{:04X}) with the rest of this title",
            character.escape_debug(),
            u32::from(character)
        )),
    }
}

fn offer(text: &str, catalog: Catalog) -> Result<Vec<(&'static Cartridge, &'static str)>, String> {
    if text.eq_ignore_ascii_case("all") {
        let each = catalog.games().map(|game| offer(game.id, catalog));
        return Ok(each.collect::<Result<Vec<_>, _>>()?.concat());
    }
    let (game, mode) = text
        .split_once('/')
        .map_or((text, None), |(g, m)| (g, Some(m)));
    let game = catalog.named(game.trim())?;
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
