//! The console that a console script begins with: an empty profile, and its `given` lines.

use jiff::civil::Date;

use super::high_scores::Entry;
use super::kiosk::Config;
use super::screens::Transition;
use super::settings::Setting;
use super::{Console, Profile};
use crate::engine::{Words, choose, number_in};
use crate::games::{Feat, Ranking, Setup};
use crate::playthrough::Playthrough;
use crate::script::{ConsoleSetup, ScriptError};

const DATE_UNLESS_GIVEN: Date = Date::constant(2000, 1, 1);

type Apply = fn(&mut Console, &str) -> Result<(), String>;
const GIVENS: [(&str, Apply); 6] = [
    ("kiosk", kiosk),
    ("best", best),
    ("score", score),
    ("setting", setting),
    ("date", date),
    ("notice", notice),
];

pub fn console(setup: &ConsoleSetup) -> Result<Console, ScriptError> {
    let mut console = Console::new(Profile::default(), setup.seed, DATE_UNLESS_GIVEN);
    for given in &setup.givens {
        choose("given", &given.name, GIVENS, |(name, _)| *name)
            .and_then(|(_, apply)| apply(&mut console, &given.value))
            .map_err(ScriptError::at(given.line))?;
    }
    console.take_requests();
    console.take_cues();
    if let Some(game) = &setup.game {
        console.follow(Transition::Open(Box::new(Playthrough::begin(game.clone()))));
    }
    Ok(console)
}

fn best(console: &mut Console, text: &str) -> Result<(), String> {
    let [game, mode, number] = text.split(' ').collect::<Vec<_>>()[..] else {
        return Err("expected `given best GAME MODE N`".to_owned());
    };
    let (category, feat) = feat(game, mode, number)?;
    console.context.profile.offer_best(&category, feat);
    Ok(())
}

/// A high score of today, which has no replay.
fn score(console: &mut Console, text: &str) -> Result<(), String> {
    let [game, mode, number, initials] = text.split(' ').collect::<Vec<_>>()[..] else {
        return Err("expected `given score GAME MODE N INITIALS`".to_owned());
    };
    let ((category, feat), context) = (feat(game, mode, number)?, &mut console.context);
    let entry = Entry {
        seed: u64::MAX - feat.number(),
        feat,
        initials: initials.parse()?,
        date: context.today,
        replay: [].into(),
    };
    context.profile.high_scores.insert(&category, entry);
    context.profile.offer_best(&category, feat);
    Ok(())
}

/// A category, and a result in it.
fn feat(game: &str, mode: &str, number: &str) -> Result<(Words, Feat), String> {
    let setup = Setup::named(game, Some(mode), 0)?;
    let feat = match setup.mode.ranking {
        Ranking::Score => Feat::Score(number_in("a score", number, 0..=u64::MAX)?),
        Ranking::Time => Feat::Ticks(number_in("a time in ticks", number, 0..=u32::MAX)?),
        Ranking::Unranked => return Err(format!("{mode} keeps no results")),
    };
    Ok((setup.category(), feat))
}

fn setting(console: &mut Console, text: &str) -> Result<(), String> {
    let (path, value) = text.split_once(' ').unwrap_or((text, ""));
    let setting = Setting::at(path)?;
    console.context.change(setting, setting.parse(value)?);
    Ok(())
}

/// `on`, or a line of a kiosk's file.
fn kiosk(console: &mut Console, text: &str) -> Result<(), String> {
    let mut config = console.kiosk().cloned().unwrap_or_else(Config::defaults);
    if !text.eq_ignore_ascii_case("on") {
        config.apply(text).map_err(|error| error.cause)?;
    }
    console.become_kiosk(config);
    Ok(())
}

fn date(console: &mut Console, text: &str) -> Result<(), String> {
    let date = text.parse();
    console.set_today(date.map_err(|_| format!("a date is YYYY-MM-DD, not `{text}`"))?);
    Ok(())
}

fn notice(console: &mut Console, text: &str) -> Result<(), String> {
    console.notify(text);
    Ok(())
}
