//! The lines that come before a script's steps, in any order.

use std::iter::Peekable;

use super::model::{ConsoleSetup, FORMAT_VERSION, Given, MOST_TICKS, Subject};
use super::source::{Statement, expected};
use super::{ScriptError, keywords};
use crate::engine::{Seat, choose, number_in};
use crate::games::{
    Cartridge, Catalog, OptionChange, OptionKind, Player, Revision, Setup, Unranked,
};

const NEWER: &str = "is newer than this program";
const ONLY_WITH_A_GAME: [&str; 7] = [
    "mode",
    "rules",
    "player",
    "option",
    "option-from",
    "start",
    "unranked",
];

type Parsed<T> = Result<T, ScriptError>;

pub fn parse<'a>(
    statements: &mut Peekable<impl Iterator<Item = Parsed<Statement<'a>>>>,
    catalog: Catalog,
) -> Parsed<Subject> {
    let first_line = check_version(statements.next().transpose()?)?;
    let mut header = Header(Vec::new());
    let is_step = |statement: &Statement| keywords::is_a_step(statement.keyword);
    while let Some(statement) = statements.next_if(|next| !next.as_ref().is_ok_and(is_step)) {
        header.add(statement?)?;
    }

    let seed = header.read("seed", |statement| {
        let [seed] = statement.words("seed N")?;
        number_in("the seed", seed, 0..=u64::MAX)
    })?;
    let seed = seed.unwrap_or(0);
    let is_console = header
        .read("console", |statement| statement.words::<0>("console"))?
        .is_some();
    let game = header.game(catalog, seed, is_console)?;
    if is_console {
        let givens = header.givens()?;
        return Ok(Subject::Console(ConsoleSetup { seed, game, givens }));
    }
    header.refuse(&["given"], "console")?;
    let cause = "the header names no game; add a line such as `game tetris`".to_owned();
    game.map(Subject::Game)
        .ok_or_else(|| ScriptError::at(first_line)(cause))
}

/// Returns the line that the version stands on.
fn check_version(first: Option<Statement>) -> Parsed<u32> {
    let line = first.as_ref().map_or(1, |statement| statement.line);
    let first = first.filter(|statement| statement.keyword.eq_ignore_ascii_case("framecade"));
    match first.and_then(|statement| statement.rest.parse::<u64>().ok()) {
        Some(version) if version == u64::from(FORMAT_VERSION) => Ok(line),
        Some(version @ 1..) => Err(ScriptError::newer(
            line,
            format!("format {version} {NEWER}, which reads {FORMAT_VERSION}"),
        )),
        _ => Err(ScriptError::at(line)(format!(
            "a script begins with the line `framecade {FORMAT_VERSION}`"
        ))),
    }
}

fn option_change(statement: &Statement, setup: &Setup) -> Result<OptionChange, String> {
    let [tick, name, value] = statement.words("option-from TICK NAME VALUE")?;
    let (seat, option) = setup.option_named("handling option", name, |spec| {
        spec.kind == OptionKind::Handling
    })?;
    Ok(OptionChange {
        tick: number_in("the tick", tick, 0..=MOST_TICKS)?,
        value: option.values.parse(option.name, value)?,
        seat,
        option,
    })
}

fn seat_player(statement: &Statement, setup: &mut Setup) -> Result<(), String> {
    let (number, player) = statement.name_and_text("player SEAT KIND")?;
    if setup.mode.for_two.is_none() {
        return Err(format!(
            "`player` needs a mode for two, which {} is not",
            setup.mode.id
        ));
    }
    let seat = choose("seat", number, Seat::ALL, |seat| seat.number().to_string())?;
    if seat == Seat::Second {
        setup.open_second_seat();
    }
    match Player::parse(player)? {
        Player::Person => {}
        bot => setup.seat_bot(seat, bot),
    }
    Ok(())
}

struct Header<'a>(Vec<(&'static str, Statement<'a>)>);

impl<'a> Header<'a> {
    fn add(&mut self, statement: Statement<'a>) -> Parsed<()> {
        /// Far more than there are options and stageable parts, and few enough to search.
        const MOST_LINES: usize = 256;
        let fail = ScriptError::at(statement.line);
        let words = keywords::OF_THE_HEADER
            .into_iter()
            .chain(keywords::of_steps());
        let keyword = choose("word", statement.keyword, words, |word| *word).map_err(&fail)?;
        let name = |statement: &Statement| match keyword {
            "option" | "start" | "player" => {
                statement.rest.split(' ').next().map(str::to_lowercase)
            }
            _ => None,
        };
        let may_repeat = matches!(keyword, "unranked" | "given" | "option-from");
        let is_twin = |other: &&Statement| !may_repeat && name(other) == name(&statement);
        if let Some(twin) = self.all(keyword).find(is_twin) {
            return Err(fail(format!("line {} sets this already", twin.line)));
        }
        if self.0.len() == MOST_LINES {
            return Err(fail(format!("the header has over {MOST_LINES} lines")));
        }
        self.0.push((keyword, statement));
        Ok(())
    }

    fn all(&self, keyword: &str) -> impl Iterator<Item = &Statement<'a>> {
        let matching = self.0.iter().filter(move |(other, _)| *other == keyword);
        matching.map(|(_, statement)| statement)
    }

    /// Calls `read` on each line with this keyword, and returns its last result.
    fn read<'s, T>(
        &'s self,
        keyword: &'s str,
        mut read: impl FnMut(&'s Statement) -> Result<T, String>,
    ) -> Parsed<Option<T>> {
        self.all(keyword).try_fold(None, |_, statement| {
            (read(statement).map(Some)).map_err(ScriptError::at(statement.line))
        })
    }

    fn refuse(&self, keywords: &[&str], missing: &str) -> Parsed<()> {
        for keyword in keywords {
            let cause = || format!("`{keyword}` needs a `{missing}` line in the header");
            self.read::<()>(keyword, |_| Err(cause()))?;
        }
        Ok(())
    }

    fn game(&self, catalog: Catalog, seed: u64, is_console: bool) -> Parsed<Option<Setup>> {
        let cartridge = self.read("game", |s| catalog.named(s.words::<1>("game ID")?[0]))?;
        let Some(cartridge) = cartridge else {
            return self.refuse(&ONLY_WITH_A_GAME, "game").map(|()| None);
        };
        // The window plays the newest rules. A game script keeps its result when new ones come.
        let fixed = (self.revision(cartridge)?).or(is_console.then_some(cartridge.newest_rules));
        let mut oldest = Revision::FIRST;
        let mut need = |name: &str, since: Revision| {
            oldest = oldest.max(since);
            match fixed {
                Some(fixed) if fixed < since => {
                    Err(format!("`{name}` needs `rules {since}` or later"))
                }
                _ => Ok(()),
            }
        };

        let mode = self.read("mode", |statement| {
            let mode = cartridge.mode_named(statement.words::<1>("mode NAME")?[0])?;
            need(mode.id, mode.since).map(|()| mode)
        })?;
        let mut setup = Setup::new(cartridge, mode.unwrap_or(&cartridge.modes[0]), seed);
        self.read("player", |statement| seat_player(statement, &mut setup))?;
        self.read("option", |statement| {
            let [name, value] = statement.words("option NAME VALUE")?;
            let option = setup.set_by_name(name, value)?;
            need(option.name, option.since)
        })?;
        self.read("option-from", |statement| {
            let change = option_change(statement, &setup)?;
            setup.changes.push(change);
            need(change.option.name, change.option.since)
        })?;
        setup.changes.sort_by_key(|change| change.tick);
        setup.revision = fixed.unwrap_or(oldest);
        self.read("unranked", |statement| match &*statement.rest {
            "" => Err(expected("unranked REASON")),
            reason => {
                setup.mark_unranked(Unranked::named(&reason.to_lowercase()));
                Ok(())
            }
        })?;
        self.stage(&mut setup)?;
        Ok(Some(setup))
    }

    fn revision(&self, cartridge: &Cartridge) -> Parsed<Option<Revision>> {
        let named = self.read("rules", |statement| {
            let [number] = statement.words("rules N")?;
            let number = number_in("the rules revision", number, 1..=u32::MAX)?;
            Ok((statement.line, Revision(number)))
        })?;
        let (game, newest) = (cartridge.id, cartridge.newest_rules);
        match named {
            Some((line, newer)) if newer > newest => Err(ScriptError::newer(
                line,
                format!("rules revision {newer} of {game} {NEWER}, which has {newest}"),
            )),
            known => Ok(known.map(|(_, revision)| revision)),
        }
    }

    /// Adds the `start` lines, and starts the game once to see that its position is possible.
    fn stage(&self, setup: &mut Setup) -> Parsed<()> {
        let mut lines = Vec::new();
        self.read("start", |statement| {
            let (name, value) = statement.name_and_value("start NAME VALUE")?;
            let part = choose("part of the start", name, setup.stageable(), |part| *part)?;
            setup.stage.push((part, value.into_owned()));
            lines.push((part, statement.line));
            Ok(())
        })?;
        setup.start().map(drop).map_err(|error| {
            let culprit = lines.iter().find(|(part, _)| *part == error.part);
            ScriptError::at(culprit.map_or(1, |&(_, line)| line))(error.cause)
        })
    }

    fn givens(&self) -> Parsed<Vec<Given>> {
        let mut givens = Vec::new();
        self.read("given", |statement| {
            let (name, text) = statement.name_and_text("given NAME VALUE")?;
            givens.push(Given {
                line: statement.line,
                name: name.to_owned(),
                value: Vec::from_iter(text.split_whitespace()).join(" "),
            });
            Ok(())
        })?;
        Ok(givens)
    }
}
