//! The lines that come before a script's steps, in any order.

use std::iter::Peekable;

use super::source::{Statement, expected};
use super::{ConsoleSetup, FORMAT_VERSION, Given, NEWER, ScriptError, Subject, steps};
use crate::engine::{choose, number_in};
use crate::games::{Cartridge, Setup};

pub const KEYWORDS: [&str; 9] = [
    "game", "mode", "seed", "rules", "option", "start", "unranked", "console", "given",
];
const ONLY_WITH_A_GAME: [&str; 5] = ["mode", "rules", "option", "start", "unranked"];

type Parsed<T> = Result<T, ScriptError>;

pub fn parse<'a>(
    statements: &mut Peekable<impl Iterator<Item = Parsed<Statement<'a>>>>,
) -> Parsed<Subject> {
    let first_line = check_version(statements.next().transpose()?)?;
    let mut header = Header(Vec::new());
    let is_step = |statement: &Statement| steps::is_keyword(statement.keyword);
    while let Some(statement) = statements.next_if(|next| !next.as_ref().is_ok_and(is_step)) {
        header.add(statement?)?;
    }

    let seed = header.read("seed", |statement| {
        let [seed] = statement.words("seed N")?;
        number_in("the seed", seed, 0..=u64::MAX)
    })?;
    let seed = seed.unwrap_or(0);
    let game = header.game(seed)?;
    let is_console = header.read("console", |statement| statement.words::<0>("console"))?;
    if is_console.is_some() {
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
    let cause = match first.and_then(|statement| statement.rest.parse::<u64>().ok()) {
        Some(version) if version == u64::from(FORMAT_VERSION) => return Ok(line),
        Some(version @ 1..) => {
            format!("format {version} {NEWER}, which reads {FORMAT_VERSION}")
        }
        _ => format!("a script begins with the line `framecade {FORMAT_VERSION}`"),
    };
    Err(ScriptError { line, cause })
}

struct Header<'a>(Vec<(&'static str, Statement<'a>)>);

impl<'a> Header<'a> {
    fn add(&mut self, statement: Statement<'a>) -> Parsed<()> {
        /// Far more than there are options and stageable parts, and few enough to search.
        const MOST_LINES: usize = 256;
        let fail = ScriptError::at(statement.line);
        let words = KEYWORDS.into_iter().chain(steps::keywords());
        let keyword = choose("word", statement.keyword, words, |word| *word).map_err(&fail)?;
        let name = |statement: &Statement| match keyword {
            "option" | "start" => statement.rest.split(' ').next().map(str::to_lowercase),
            _ => None,
        };
        let may_repeat = matches!(keyword, "unranked" | "given");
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

    fn game(&self, seed: u64) -> Parsed<Option<Setup>> {
        let cartridge = self.read("game", |s| Cartridge::named(s.words::<1>("game ID")?[0]))?;
        let Some(cartridge) = cartridge else {
            return self.refuse(&ONLY_WITH_A_GAME, "game").map(|()| None);
        };
        let rules = self.read("rules", |statement| rules_revision(statement, cartridge))?;
        let mode = self.read("mode", |s| {
            cartridge.mode_named(s.words::<1>("mode NAME")?[0])
        })?;
        let mut setup = Setup::new(cartridge, mode.unwrap_or(&cartridge.modes[0]), seed);
        setup.rules = rules.unwrap_or(cartridge.rules);
        self.read("option", |statement| {
            let [name, value] = statement.words("option NAME VALUE")?;
            setup.set_by_name(name, value)
        })?;
        self.read("unranked", |statement| match &*statement.rest {
            "" => Err(expected("unranked REASON")),
            reason => {
                setup.mark_unranked(&reason.to_lowercase());
                Ok(())
            }
        })?;
        self.stage(&mut setup)?;
        Ok(Some(setup))
    }

    /// Adds the `start` lines, and starts the game once to see that its position is possible.
    fn stage(&self, setup: &mut Setup) -> Parsed<()> {
        let mut lines = Vec::new();
        self.read("start", |statement| {
            let (name, value) = statement.name_and_value("start NAME VALUE")?;
            let parts = setup.cartridge.stageable.iter().copied();
            let part = choose("part of the start", name, parts, |part| *part)?;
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

fn rules_revision(statement: &Statement, cartridge: &Cartridge) -> Result<u32, String> {
    let [revision] = statement.words("rules N")?;
    let (game, newest) = (cartridge.id, cartridge.rules);
    match number_in("the rules revision", revision, 1..=u32::MAX)? {
        known if known <= newest => Ok(known),
        newer => Err(format!(
            "rules revision {newer} of {game} {NEWER}, which has {newest}"
        )),
    }
}
