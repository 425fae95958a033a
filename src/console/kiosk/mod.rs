//! A kiosk's policy, read from its one file. `defaults.toml` explains each line, and is the source
//! of each default. No line grants a right.

mod clashes;
pub mod language;
mod line;
mod pictures;
#[cfg(test)]
mod soak;
#[cfg(test)]
mod tests;

pub use clashes::{clashes, warnings};
pub use line::{Files, NO_FILES};

use jiff::tz::TimeZone;
use toml::de::DeTable;
use unicode_normalization::UnicodeNormalization;

use crate::console::controls::SWITCHES;
use crate::console::hours::time_of_day;
use crate::console::policy::{Offer, Policy, TouchUse};
use crate::engine::{
    Face, Filter, Key, Rotation, Scaling, Seat, TICKS_PER_SECOND, choose, text_of,
};
use crate::games::{Catalog, Mode, Ranking};
use crate::script::{ScriptError, line_at, toml_mistake};
use crate::sound::Volumes;
use line::{Line, lines_of};

const DEFAULTS: &str = include_str!("defaults.toml");
const FORMAT: u32 = 1;
const LONGEST_TITLE: usize = 24;
const MOST_SLIDES: usize = 20;
const A_DAY: u32 = 24 * 60 * 60;

/// With every setting, and its comment.
pub fn default_file(catalog: Catalog) -> String {
    DEFAULTS.replace("FRAMECADE", &catalog.title().to_ascii_uppercase())
}

pub fn defaults(catalog: Catalog) -> Policy {
    let mut policy = Policy::default();
    apply(&mut policy, &default_file(catalog), catalog, NO_FILES).expect("the defaults are sound");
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
    let names = Vec::from_iter(lines_of(known.get_ref()).into_iter().map(|line| line.name));
    let mut lines = lines_of(table.get_ref());
    // A newer format explains any other mistake, so it is looked at first.
    lines.sort_by_key(|line| (line.name != "format", line.offset));
    for line in lines {
        let offset = line.offset;
        choose("setting", &line.name, names.clone(), String::clone)
            .and_then(|name| set(policy, Line { name, ..line }, catalog, files))
            .map_err(at(offset))?;
    }
    Ok(())
}

fn set(policy: &mut Policy, line: Line, catalog: Catalog, files: Files) -> Result<(), String> {
    let venue = policy.venue.get_or_insert_default();
    let (brand, hours) = (&mut policy.brand, &mut policy.hours);
    let ticks = |range| line.number(range).map(|seconds| seconds * TICKS_PER_SECOND);
    let volume = || {
        line.number(0..=Volumes::LOUDEST.into())
            .map(|level| level as u8)
    };
    let chord = |text: &str| text.split('+').map(|key| Key::named(key.trim())).collect();
    match line.name.as_str() {
        "format" if line.number(1..=u32::MAX)? > FORMAT => {
            return Err(format!(
                "this format is newer than this program, which reads {FORMAT}"
            ));
        }
        "format" => {}
        "title" => policy.title = title("title", &line.text()?)?,
        "language" => policy.language = language::read(&line.text()?, files)?.into(),
        "logo" => brand.logo = line.unless_empty(|name| pictures::logo(name, files))?,
        "accent" => brand.accent = line.unless_empty(pictures::accent)?,
        "border-art" => {
            brand.border_art = line.unless_empty(|name| pictures::border_art(name, files))?
        }
        "slides" if line.list(|_| Ok(()))?.len() > MOST_SLIDES => {
            return Err(format!("there can be {MOST_SLIDES} slides at most"));
        }
        "slides" if line.text().is_ok_and(|name| name.is_empty()) => brand.slides.clear(),
        "slides" => brand.slides = line.list(|name| pictures::slide(name, files))?,
        "price-text" => brand.price_text = line.unless_empty(|text| title("price's text", text))?,
        "touch" if line.flag()? => policy.touch = TouchUse::Only,
        "touch" => policy.touch = TouchUse::Pointer,
        "time-zone" => hours.zone = time_zone(&line.text()?)?,
        "opening-hours" => hours.opening = line.list(str::parse)?,
        "quiet-hours" => hours.quiet = line.list(str::parse)?,
        "free-play-hours" => hours.free_play = line.list(str::parse)?,
        "day-turns-at" => hours.day_turns_at = time_of_day(&line.text()?)?,
        "games" => policy.offers = offers(&line, catalog)?,
        "cabinet" => policy.is_a_cabinet = line.flag()?,
        "coins-per-play" => policy.price = Some(line.number(0..=99)?),
        "coin-keys" => policy.coin_keys = line.list(Key::named)?,
        "idle-seconds" => policy.idle_ticks = Some(ticks(1..=A_DAY)?),
        "pause-seconds" => policy.pause_ticks = Some(ticks(1..=A_DAY)?),
        "play-seconds" => policy.play_ticks = Some(ticks(0..=A_DAY)?).filter(|&ticks| ticks > 0),
        "volume" => venue.volume = volume()?,
        "attract-volume" => venue.attract_volume = volume()?,
        "quiet-volume" => venue.quiet_volume = volume()?,
        "monitor" => venue.monitor = line.text()?,
        "rotation" => venue.rotation = Rotation::of_degrees(line.number(0..=u32::MAX)?.into())?,
        "scaling" => venue.scaling = Scaling::named(&line.text()?)?,
        "border" => venue.hides_border = !line.flag()?,
        "marquee" => venue.has_a_marquee = line.flag()?,
        "filter" => venue.filter = Filter::named(&line.text()?)?,
        "pixel-shift" => venue.pixel_shift = line.flag()?,
        "exit-chords" => policy.exit_chords = line.list(chord)?,
        "operator-chords" => policy.operator_chords = line.list(chord)?,
        "pin" => policy.pin = pin(line.text()?)?,
        "initials" => policy.censor.is_anonymous = !line.flag()?,
        "blocked-initials" => policy.censor.blocked = line.list(str::parse)?,
        "also-blocked-initials" => policy.censor.also_blocked = line.list(str::parse)?,
        name => {
            let (seat, switch) = switch_named(name).expect("every default has a meaning");
            policy.panels.0[seat][switch] = panel_key(&line.text()?)?;
        }
    }
    Ok(())
}

/// Such as `player-2.left`.
fn switch_named(name: &str) -> Option<(Seat, usize)> {
    let (player, switch) = name.strip_prefix("player-")?.split_once('.')?;
    let seat = (Seat::ALL.into_iter()).find(|seat| player.parse() == Ok(seat.number()))?;
    Some((seat, SWITCHES.iter().position(|(name, _)| *name == switch)?))
}

fn panel_key(name: &str) -> Result<Key, String> {
    match Key::named(name)? {
        key if key.is_on_a_pad() => Err(format!(
            "the map is of a keyboard's keys, and `{name}` is a gamepad's, which needs none"
        )),
        key => Ok(key),
    }
}

fn time_zone(name: &str) -> Result<TimeZone, String> {
    let advice = "a name is written like \"Europe/Berlin\"";
    TimeZone::get(name).map_err(|_| format!("unknown time zone `{name}`; {advice}"))
}

/// A short text for large letters.
fn title(what: &str, text: &str) -> Result<String, String> {
    // A Mac may write an accent apart from its letter.
    let text = &String::from_iter(text.nfc());
    if !(1..=LONGEST_TITLE).contains(&text.chars().count()) {
        return Err(format!("a {what} has 1 to {LONGEST_TITLE} characters"));
    }
    let spoils = |&(at, character): &(usize, char)| {
        Face::of_title(&text[..at + character.len_utf8()]).is_none()
    };
    match text.char_indices().find(spoils) {
        None => Ok(text.to_owned()),
        Some((_, character)) => Err(format!(
            "no font of the console has `{}` (U+{:04X}) with the rest of this {what}",
            character.escape_debug(),
            u32::from(character)
        )),
    }
}

/// `all`, `tetris` or `tetris/sprint`.
fn offer(text: &str, catalog: Catalog) -> Result<Vec<Offer>, String> {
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

fn offers(line: &Line, catalog: Catalog) -> Result<Vec<Offer>, String> {
    let offers = line.list(|text| offer(text, catalog))?.concat();
    if offers.is_empty() {
        return Err("at least one game must be on offer".to_owned());
    }
    Ok(offers)
}

fn pin(text: String) -> Result<String, String> {
    if !matches!(text.len(), 0 | 4..=6) || !text.bytes().all(|c| c.is_ascii_digit()) {
        return Err("a PIN has four to six digits".to_owned());
    }
    Ok(text)
}
