//! The lines that come before a script's steps, in any order.

use std::iter::Peekable;

use super::model::{ConsoleSetup, FORMAT_VERSION, Given, MOST_TICKS, Subject};
use super::source::{Statement, expected, first_word};
use super::{ScriptError, keywords};
use crate::engine::{Seat, choose, number_in};
use crate::games::{
    Cartridge, Catalog, Mode, OptionChange, OptionKind, Player, Revision, Setup, Unranked,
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
    let mut header = Header::default();
    let is_step = |statement: &Statement| keywords::is_a_step(statement.keyword);
    while let Some(statement) = statements.next_if(|next| !next.as_ref().is_ok_and(is_step)) {
        header.add(statement?)?;
    }
    header.subject(catalog)?.ok_or_else(|| no_game(first_line))
}

pub fn no_game(line: u32) -> ScriptError {
    ScriptError::at(line)("the header names no game; add a line such as `game tetris`".to_owned())
}

/// Returns the line that the version stands on.
pub fn check_version(first: Option<Statement>) -> Parsed<u32> {
    let line = first.as_ref().map_or(1, |statement| statement.line);
    let first = first.filter(|statement| statement.is("framecade"));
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

#[derive(Default)]
pub struct Header<'a>(Vec<(&'static str, Statement<'a>)>);

impl<'a> Header<'a> {
    pub fn add(&mut self, statement: Statement<'a>) -> Parsed<()> {
        /// Far more than there are options and stageable parts, and few enough to search.
        const MOST_LINES: usize = 256;
        let fail = ScriptError::at(statement.line);
        let words = keywords::OF_THE_HEADER
            .into_iter()
            .chain(keywords::of_steps());
        let keyword = choose("word", statement.keyword, words, |word| *word).map_err(&fail)?;
        if let Some(twin) = self.twin_of(&statement) {
            return Err(fail(format!("line {twin} sets this already")));
        }
        if self.0.len() == MOST_LINES {
            return Err(fail(format!("the header has over {MOST_LINES} lines")));
        }
        self.0.push((keyword, statement));
        Ok(())
    }

    /// The line that sets the same thing, if there is one.
    pub fn twin_of(&self, statement: &Statement) -> Option<u32> {
        let name = |of: &Statement| first_word(&of.rest).0.to_lowercase();
        let twin = self.0.iter().find(|(keyword, other)| match *keyword {
            _ if !statement.is(keyword) => false,
            "unranked" | "given" | "option-from" => false,
            "option" | "start" | "player" => name(other) == name(statement),
            _ => true,
        });
        twin.map(|(_, twin)| twin.line)
    }

    /// `None` if it names neither a game nor the console.
    pub fn subject(&self, catalog: Catalog) -> Parsed<Option<Subject>> {
        let (seed, is_console) = (self.seed()?, self.is_console()?);
        let game = match self.cartridge(catalog)? {
            Some(cartridge) => Some(self.stage(self.setup(cartridge, &cartridge.modes[0])?)?),
            None => self.refuse(&ONLY_WITH_A_GAME, "game").map(|()| None)?,
        };
        if is_console {
            let givens = self.givens()?;
            return Ok(Some(Subject::Console(ConsoleSetup { seed, game, givens })));
        }
        self.refuse(&["given"], "console")?;
        Ok(game.map(Subject::Game))
    }

    /// Finds a fault that no further line could mend. So it tries each mode, and leaves the
    /// `start` and `given` lines for later.
    pub fn check_so_far(&self, catalog: Catalog) -> Parsed<()> {
        self.seed().and(self.is_console())?;
        let Some(cartridge) = self.cartridge(catalog)? else {
            return Ok(());
        };
        let tries = (cartridge.modes.iter()).map(|mode| self.setup(cartridge, mode).err());
        let faults: Option<Vec<ScriptError>> = tries.collect();
        // The mode that got furthest is the one that is meant.
        let fault = faults.and_then(|all| all.into_iter().rev().max_by_key(|fault| fault.line));
        fault.map_or(Ok(()), Err)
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

    fn seed(&self) -> Parsed<u64> {
        let seed = self.read("seed", |statement| {
            let [seed] = statement.words("seed N")?;
            number_in("the seed", seed, 0..=u64::MAX)
        })?;
        Ok(seed.unwrap_or(0))
    }

    fn is_console(&self) -> Parsed<bool> {
        let line = self.read("console", |statement| statement.words::<0>("console"))?;
        Ok(line.is_some())
    }

    fn cartridge(&self, catalog: Catalog) -> Parsed<Option<&'static Cartridge>> {
        self.read("game", |s| catalog.named(s.words::<1>("game ID")?[0]))
    }

    /// All but the staged position.
    fn setup(&self, cartridge: &'static Cartridge, default_mode: &'static Mode) -> Parsed<Setup> {
        let (seed, is_console) = (self.seed()?, self.is_console()?);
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
        let mut setup = Setup::new(cartridge, mode.unwrap_or(default_mode), seed);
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
        Ok(setup)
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
    fn stage(&self, mut setup: Setup) -> Parsed<Setup> {
        let mut lines = Vec::new();
        self.read("start", |statement| {
            let (name, value) = statement.name_and_value("start NAME VALUE")?;
            let part = choose("part of the start", name, setup.stageable(), |part| *part)?;
            setup.stage.push((part, value.into_owned()));
            lines.push((part, statement.line));
            Ok(())
        })?;
        setup.start().map(|_| setup).map_err(|error| {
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
