//! What a console script's header tells the console before the first step.

use crate::console::high_scores::Entry;
use crate::console::settings::Setting;
use crate::console::{Console, LastPlayed, Start, kiosk};
use crate::engine::{Words, choose, number_in};
use crate::games::{GameResult, Ranking, Setup, Strength};
use crate::playthrough::Playthrough;
use crate::script::{ConsoleSetup, ScriptError};

type Apply = fn(&mut Console, &str) -> Result<(), String>;
const GIVENS: [(&str, Apply); 7] = [
    ("kiosk", kiosk),
    ("best", best),
    ("score", score),
    ("setting", setting),
    ("date", date),
    ("last-played", last_played),
    ("notice", notice),
];

pub fn apply(setup: &ConsoleSetup, console: &mut Console) -> Result<(), ScriptError> {
    for given in &setup.givens {
        choose("given", &given.name, GIVENS, |(name, _)| *name)
            .and_then(|(_, apply)| apply(console, &given.value))
            .map_err(ScriptError::at(given.line))?;
    }
    if let Some(game) = &setup.game {
        let (cartridge, mode) = (game.cartridge, game.mode.id);
        if !console.policy().offers.contains(&(cartridge, mode)) {
            let culprit =
                (setup.givens.iter()).rfind(|given| given.name.eq_ignore_ascii_case("kiosk"));
            let cause = format!("this kiosk does not offer {}/{mode}", cartridge.id);
            return Err(ScriptError::at(culprit.map_or(1, |given| given.line))(
                cause,
            ));
        }
        console.open(Start::Game(Playthrough::begin(game.clone()).into()));
    }
    Ok(())
}

fn best(console: &mut Console, text: &str) -> Result<(), String> {
    let [game, mode, number] = text.split(' ').collect::<Vec<_>>()[..] else {
        return Err("expected `given best GAME MODE N`".to_owned());
    };
    let (category, result) = result(&console.catalog().setup(game, Some(mode), 0)?, number)?;
    console.profile_mut().offer_best(&category, result);
    Ok(())
}

/// A high score of today, which has no replay.
fn score(console: &mut Console, text: &str) -> Result<(), String> {
    let [game, mode, number, initials] = text.split(' ').collect::<Vec<_>>()[..] else {
        return Err("expected `given score GAME MODE N INITIALS`".to_owned());
    };
    let (category, result) = result(&console.catalog().setup(game, Some(mode), 0)?, number)?;
    if let GameResult::Beat(_) = result {
        return Err(format!(
            "{mode} has no high scores; `given best` sets the strength beaten"
        ));
    }
    let entry = Entry {
        seed: u64::MAX - result.number(),
        result,
        initials: initials.parse()?,
        date: console.today(),
        replay: [].into(),
    };
    console.profile_mut().high_scores.insert(&category, entry);
    console.profile_mut().offer_best(&category, result);
    Ok(())
}

/// A category, and a result in it.
fn result(setup: &Setup, number: &str) -> Result<(Words, GameResult), String> {
    let result = match setup.mode.ranking {
        Ranking::Score => GameResult::Score(number_in("a score", number, 0..=u64::MAX)?),
        Ranking::Time => GameResult::Ticks(number_in("a time in ticks", number, 0..=u32::MAX)?),
        Ranking::Contest => GameResult::Beat(Strength::parse(number)?),
        Ranking::Unranked => return Err(format!("{} keeps no results", setup.mode.id)),
    };
    Ok((setup.category(), result))
}

fn setting(console: &mut Console, text: &str) -> Result<(), String> {
    let (path, value) = text.split_once(' ').unwrap_or((text, ""));
    let setting = Setting::at(path, console.catalog())?;
    console.set(setting, setting.parse(value)?);
    Ok(())
}

/// `on`, or a line of a kiosk's file.
fn kiosk(console: &mut Console, text: &str) -> Result<(), String> {
    let (catalog, so_far) = (console.catalog(), console.policy());
    let mut policy = match so_far.venue {
        Some(_) => so_far.clone(),
        None => kiosk::defaults(catalog),
    };
    if !text.eq_ignore_ascii_case("on") {
        kiosk::apply(&mut policy, text, catalog).map_err(|error| error.cause)?;
    }
    console.set_policy(policy);
    Ok(())
}

fn date(console: &mut Console, text: &str) -> Result<(), String> {
    let date = text.parse();
    console.set_today(date.map_err(|_| format!("a date is YYYY-MM-DD, not `{text}`"))?);
    Ok(())
}

fn last_played(console: &mut Console, text: &str) -> Result<(), String> {
    let (game, mode) = text
        .split_once(' ')
        .ok_or("expected `given last-played GAME MODE`")?;
    console.profile_mut().last_played =
        LastPlayed::of(&console.catalog().setup(game, Some(mode), 0)?);
    console.open(Start::Home);
    Ok(())
}

fn notice(console: &mut Console, text: &str) -> Result<(), String> {
    console.notify(text);
    Ok(())
}
