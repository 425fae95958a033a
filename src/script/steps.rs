//! The lines that follow a script's header.

use std::collections::HashMap;

use super::source::{Statement, expected};
use super::{Ending, Expectation, Line, MOST_TICKS, Probe, Step, Subject, header};
use crate::engine::{Digest, Event, Grouped, Key, Pad, Point, SCREEN, choose, number_in};
use crate::games::Cartridge;

const FOR_ANY_SCRIPT: [&str; 4] = ["wait", "print", "expect", "shot"];
const FOR_A_GAME: [&str; 3] = ["press", "tap", "end"];
const FOR_THE_CONSOLE: [&str; 8] = [
    "key", "key-down", "key-up", "layout", "point", "click", "drag", "blur",
];
const LONGEST_SHOT_NAME: usize = 100;

pub fn keywords() -> impl Iterator<Item = &'static str> + Clone {
    (FOR_ANY_SCRIPT.into_iter().chain(FOR_A_GAME)).chain(FOR_THE_CONSOLE)
}

pub fn is_keyword(word: &str) -> bool {
    keywords().any(|keyword| keyword.eq_ignore_ascii_case(word))
}

/// The steps read so far.
pub struct Steps {
    /// `None` in a console script.
    cartridge: Option<&'static Cartridge>,
    lines: Vec<Line>,
    line: u32,
    ticks: u32,
    shots: HashMap<String, u32>,
    has_ended: bool,
}

impl Steps {
    pub fn new(subject: &Subject) -> Self {
        Self {
            cartridge: match subject {
                Subject::Game(setup) => Some(setup.cartridge),
                Subject::Console(_) => None,
            },
            lines: Vec::new(),
            line: 0,
            ticks: 0,
            shots: HashMap::new(),
            has_ended: false,
        }
    }

    pub fn finish(self) -> (Vec<Line>, u32) {
        (self.lines, self.ticks)
    }

    pub fn add(&mut self, statement: &Statement) -> Result<(), String> {
        self.line = statement.line;
        let words = keywords().chain(header::KEYWORDS).chain(["framecade"]);
        let keyword = choose("word", statement.keyword, words, |word| *word)?;
        match self.cartridge {
            _ if FOR_ANY_SCRIPT.contains(&keyword) => self.add_common(keyword, statement),
            Some(game) if FOR_A_GAME.contains(&keyword) => self.add_play(keyword, statement, game),
            None if FOR_THE_CONSOLE.contains(&keyword) => self.add_input(keyword, statement),
            _ if !is_keyword(keyword) => Err(format!("`{keyword}` belongs before the first step")),
            Some(_) => Err(format!("`{keyword}` needs a `console` line in the header")),
            None => Err(format!(
                "a console script has no `{keyword}`; it uses `key`"
            )),
        }
    }

    fn add_common(&mut self, keyword: &str, statement: &Statement) -> Result<(), String> {
        let probe = match keyword {
            "wait" => return self.hold(Pad::EMPTY, ticks(statement.words::<1>("wait N")?[0])?),
            "print" => statement.words::<0>("print").map(|_| Probe::Print)?,
            "expect" => {
                let (field, value) = statement.name_and_value("expect FIELD VALUE")?;
                Probe::Expect(Expectation::new(field, &value))
            }
            _ => {
                let name = shot_name(statement.words::<1>("shot NAME")?[0])?;
                if let Some(line) = self.shots.insert(name.clone(), self.line) {
                    return Err(format!("line {line} has a shot called `{name}` already"));
                }
                Probe::Shot(name)
            }
        };
        self.push(Step::Probe(probe.into()));
        Ok(())
    }

    fn add_play(&mut self, word: &str, line: &Statement, game: &Cartridge) -> Result<(), String> {
        match word {
            "press" => {
                let [actions, count] = line.words("press ACTION[+ACTION] N")?;
                self.hold(game.pad_named(actions)?, ticks(count)?)
            }
            "tap" => {
                let [actions] = line.words("tap ACTION[+ACTION]")?;
                self.hold(game.pad_named(actions)?, 1)?;
                self.hold(Pad::EMPTY, 1)
            }
            _ => {
                self.push(Step::Probe(Probe::End(ending(line)?).into()));
                self.has_ended = true;
                Ok(())
            }
        }
    }

    fn add_input(&mut self, keyword: &str, statement: &Statement) -> Result<(), String> {
        use Event::{KeyDown, KeyUp, PointerDown, PointerMoved, PointerUp};
        let keys = || -> Result<Vec<Key>, String> {
            let [names] = statement.words(&format!("{keyword} KEY[+KEY]"))?;
            names.split('+').map(Key::named).collect()
        };
        let place = || point(statement.words::<1>(&format!("{keyword} X,Y"))?[0]);
        match keyword {
            "key" => {
                self.send(keys()?.into_iter().map(KeyDown));
                self.hold(Pad::EMPTY, 1)?;
                self.send(keys()?.into_iter().map(KeyUp));
                self.hold(Pad::EMPTY, 1)?;
            }
            "key-down" => self.send(keys()?.into_iter().map(KeyDown)),
            "key-up" => self.send(keys()?.into_iter().map(KeyUp)),
            "layout" => {
                let usage = "layout KEY CHARACTER";
                let (key, character) = statement.name_and_text(usage)?;
                let character = character.parse().map_err(|_| expected(usage))?;
                self.send([Event::KeyLabel(Key::named(key)?, character)]);
            }
            "point" => self.send([PointerMoved(place()?)]),
            "click" => {
                self.send([PointerMoved(place()?), PointerDown, PointerUp]);
                self.hold(Pad::EMPTY, 2)?;
            }
            "drag" => {
                let [from, to] = statement.words("drag X,Y X,Y")?.map(point);
                self.send([
                    PointerMoved(from?),
                    PointerDown,
                    PointerMoved(to?),
                    PointerUp,
                ]);
                self.hold(Pad::EMPTY, 2)?;
            }
            _ => self.send(statement.words::<0>("blur").map(|_| [Event::FocusLost])?),
        }
        Ok(())
    }

    fn hold(&mut self, pad: Pad, ticks: u32) -> Result<(), String> {
        if self.has_ended {
            return Err("no tick may follow `end`; remove that line to play on".to_owned());
        }
        self.ticks += ticks;
        if self.ticks > MOST_TICKS {
            let most = Grouped(MOST_TICKS.into());
            return Err(format!("the script runs for more than {most} ticks"));
        }
        if ticks > 0 {
            self.push(Step::Hold { pad, ticks });
        }
        Ok(())
    }

    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            self.push(Step::Event(event));
        }
    }

    fn push(&mut self, step: Step) {
        let number = self.line;
        self.lines.push(Line { number, step });
    }
}

fn ticks(word: &str) -> Result<u32, String> {
    number_in("the number of ticks", word, 0..=MOST_TICKS)
}

fn point(word: &str) -> Result<Point, String> {
    let (x, y) = word.split_once(',').ok_or_else(|| expected("X,Y"))?;
    let x = number_in("x", x, 0..=SCREEN.w - 1)?;
    let y = number_in("y", y, 0..=SCREEN.h - 1)?;
    Ok(Point::new(x, y))
}

fn ending(statement: &Statement) -> Result<Ending, String> {
    const USAGE: &str = "end ticks N score N digest HEX";
    let [a, count, b, score, c, digest] = statement.words(USAGE)?;
    if ![a, b, c]
        .join(" ")
        .eq_ignore_ascii_case("ticks score digest")
    {
        return Err(expected(USAGE));
    }
    let digest = u64::from_str_radix(digest, 16)
        .map_err(|_| format!("a digest is 16 hexadecimal digits, not `{digest}`"))?;
    Ok(Ending {
        ticks: ticks(count)?,
        score: number_in("the score", score, 0..=u64::MAX)?,
        digest: Digest(digest),
    })
}

/// A name that is one plain file name on every system, in lower case.
fn shot_name(word: &str) -> Result<String, String> {
    let is_plain = |c: char| c.is_alphanumeric() || matches!(c, '-' | '_' | '.');
    let name = word.to_lowercase();
    if word.is_empty() || word.len() > LONGEST_SHOT_NAME {
        Err(format!("a shot's name has 1 to {LONGEST_SHOT_NAME} bytes"))
    } else if !word.chars().all(is_plain) || word.starts_with('.') {
        let word = word.escape_debug();
        Err(format!(
            "`{word}` cannot name a shot; use letters, digits, `-`, `_` and, after the first, `.`"
        ))
    } else if is_a_windows_device(&name) {
        Err(format!(
            "`{word}` cannot name a shot, since Windows keeps that name for a device"
        ))
    } else {
        Ok(name)
    }
}

fn is_a_windows_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name);
    let port = stem.strip_suffix(|c: char| c.is_ascii_digit());
    matches!(stem, "con" | "prn" | "aux" | "nul") || matches!(port, Some("com" | "lpt"))
}
