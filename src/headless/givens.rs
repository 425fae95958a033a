//! What a console script's header tells the console before the first step.

use jiff::civil::Date;

use crate::console::career::Totals;
use crate::console::high_scores::Entry;
use crate::console::kept::{Kept, MOST_KEPT};
use crate::console::settings::Setting;
use crate::console::{Console, LastPlayed, Policy, Start};
use crate::engine::{Seat, TICKS_PER_SECOND, Words, choose, number_in};
use crate::games::{GameResult, Player, Ranking, Setup, Strength};
use crate::playthrough::{Autoplay, Playthrough};
use crate::script::{ConsoleSetup, ScriptError};

/// What each game of a `given played` line is taken to have lasted, unless it is a race.
const TICKS_A_GIVEN_GAME: u32 = 180 * TICKS_PER_SECOND;
/// The bot of a `given replay` line stops then, if its game has not ended.
const MOST_BOT_TICKS: u32 = 200 * TICKS_PER_SECOND;

type Apply = fn(&mut Console, &str) -> Result<(), String>;
const GIVENS: &[(&str, Apply)] = &[
    ("browser", browser),
    #[cfg(not(target_family = "wasm"))]
    ("kiosk", kiosk),
    #[cfg(not(target_family = "wasm"))]
    ("time", time),
    ("best", best),
    ("score", score),
    ("played", played),
    ("daily", daily),
    ("replay", replay),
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
    let (category, result) = result(&setup_of(console, game, mode)?, number)?;
    console.profile_mut().offer_best(&category, result);
    Ok(())
}

/// A high score of today, which has no replay.
fn score(console: &mut Console, text: &str) -> Result<(), String> {
    let [game, mode, number, initials] = text.split(' ').collect::<Vec<_>>()[..] else {
        return Err("expected `given score GAME MODE N INITIALS`".to_owned());
    };
    let (category, result) = result(&setup_of(console, game, mode)?, number)?;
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

/// Finished games, the oldest first.
fn played(console: &mut Console, text: &str) -> Result<(), String> {
    let [game, mode, numbers] = text.split(' ').collect::<Vec<_>>()[..] else {
        return Err("expected `given played GAME MODE N[,N...]`".to_owned());
    };
    let setup = setup_of(console, game, mode)?;
    for number in numbers.split(',') {
        let (category, result) = result(&setup, number)?;
        let mut totals = Totals {
            games: 1,
            ticks: TICKS_A_GIVEN_GAME.into(),
            recent: vec![result.number()],
            ..Totals::default()
        };
        match result {
            GameResult::Ticks(ticks) => totals.ticks = ticks.into(),
            GameResult::Score(points) => totals.tallies = [("points".to_owned(), points)].into(),
            GameResult::Beat(_) => {}
        }
        console.profile_mut().offer_best(&category, result);
        console.profile_mut().add_totals(&setup, totals);
    }
    Ok(())
}

/// The best of a day's challenge, or of each of several days in a row.
fn daily(console: &mut Console, text: &str) -> Result<(), String> {
    let [game, first, numbers] = text.split(' ').collect::<Vec<_>>()[..] else {
        return Err("expected `given daily GAME YYYY-MM-DD N[,N...]`".to_owned());
    };
    let game = console.catalog().named(game)?;
    for (day, number) in day(first)?
        .series(jiff::Span::new().days(1))
        .zip(numbers.split(','))
    {
        let setup = console.profile().settings.daily_setup(game, day);
        let (_, result) = result(&setup, number)?;
        console.profile_mut().keep_best(&setup, result);
    }
    Ok(())
}

/// A game of the bot's, kept today.
fn replay(console: &mut Console, text: &str) -> Result<(), String> {
    let [game, mode, seed, initials] = text.split(' ').collect::<Vec<_>>()[..] else {
        return Err("expected `given replay GAME MODE SEED INITIALS`".to_owned());
    };
    if console.profile().kept.len() >= MOST_KEPT {
        return Err(format!("at most {MOST_KEPT} replays can be kept"));
    }
    let mut setup = setup_of(console, game, mode)?;
    setup.seed = number_in("the seed", seed, 0..=u64::MAX)?;
    if setup.is_for_two() {
        setup.seat_bot(Seat::Second, Player::Computer(Strength::REGULAR));
    }
    let mut bot = Autoplay::new(Playthrough::begin(setup));
    while !bot.playthrough().has_ended() && bot.playthrough().recording().ticks() < MOST_BOT_TICKS {
        bot.tick();
    }
    let kept = Kept::new(bot.playthrough(), initials.parse()?, console.today())?;
    console.profile_mut().keep_replay(kept);
    Ok(())
}

/// A mode's variant may follow its name, as in `sprint/20`.
fn setup_of(console: &Console, game: &str, mode: &str) -> Result<Setup, String> {
    let (id, value) = mode.split_once('/').unzip();
    let mut setup = console.catalog().setup(game, id.or(Some(mode)), 0)?;
    if let Some(value) = value {
        let variant = setup.mode.variant();
        let spec = variant.ok_or_else(|| format!("{} has no variants", setup.mode.id))?;
        setup.set_by_name(spec.name, value)?;
    }
    Ok(setup)
}

fn day(text: &str) -> Result<Date, String> {
    (text.parse()).map_err(|_| format!("a date is YYYY-MM-DD, not `{text}`"))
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

fn browser(console: &mut Console, text: &str) -> Result<(), String> {
    let device = choose("device", text, ["desktop", "phone"], |name| *name)?;
    console.set_policy(Policy::browser(console.catalog()));
    if device == "phone" {
        console.offer_touchpad();
    }
    Ok(())
}

/// `on`, or a line of a kiosk's file.
#[cfg(not(target_family = "wasm"))]
fn kiosk(console: &mut Console, text: &str) -> Result<(), String> {
    use crate::console::kiosk;
    let (catalog, so_far) = (console.catalog(), console.policy());
    let mut policy = match so_far.venue {
        Some(_) => so_far.clone(),
        None => kiosk::defaults(catalog),
    };
    if !text.eq_ignore_ascii_case("on") {
        kiosk::apply(&mut policy, text, catalog, kiosk::NO_FILES).map_err(|error| error.cause)?;
    }
    console.set_policy(policy);
    Ok(())
}

/// By the clock of the kiosk that the lines before it describe.
#[cfg(not(target_family = "wasm"))]
fn time(console: &mut Console, text: &str) -> Result<(), String> {
    let local = text.parse::<jiff::civil::DateTime>();
    let now = local.and_then(|local| console.policy().hours.zone.to_timestamp(local));
    console.set_time(now.map_err(|_| format!("a time is YYYY-MM-DD HH:MM, not `{text}`"))?);
    console.open(Start::Home);
    Ok(())
}

fn date(console: &mut Console, text: &str) -> Result<(), String> {
    console.set_today(day(text)?);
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
