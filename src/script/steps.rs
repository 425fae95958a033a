//! The lines that follow a script's header.

use std::collections::{BTreeSet, HashMap};

use super::keywords::{self, FOR_A_GAME, FOR_ANY_SCRIPT, FOR_THE_CONSOLE, OF_THE_HEADER};
use super::model::{Line, MOST_TICKS, Probe, Script, Step, Subject};
use super::source::{Statement, expected};
use super::{Ending, Expectation};
use crate::engine::{
    Device, Digest, Event, Finger, Grouped, Key, Pads, Point, SCREEN, Seat, Spot, Touch, choose,
    number_in,
};

const LONGEST_SHOT_NAME: usize = 100;

/// Adds steps to a script, one statement at a time.
pub struct Steps {
    pub script: Script,
    line: u32,
    shots: HashMap<String, u32>,
    fingers_down: BTreeSet<u64>,
    has_ended: bool,
}

impl Steps {
    pub fn of(subject: Subject) -> Self {
        Self {
            script: Script {
                subject,
                lines: Vec::new(),
                ticks: 0,
            },
            line: 0,
            shots: HashMap::new(),
            fingers_down: BTreeSet::new(),
            has_ended: false,
        }
    }

    pub fn add(&mut self, statement: &Statement) -> Result<(), String> {
        self.line = statement.line;
        let words = keywords::of_steps()
            .chain(OF_THE_HEADER)
            .chain(["framecade"]);
        let keyword = choose("word", statement.keyword, words, |word| *word)?;
        match &self.script.subject {
            _ if FOR_ANY_SCRIPT.contains(&keyword) => self.add_common(keyword, statement),
            Subject::Game(setup) if FOR_A_GAME.contains(&keyword) => match keyword {
                "press" => {
                    let [actions, count] = statement.words("press ACTION[+ACTION] N")?;
                    self.hold(setup.pads_named(actions)?, ticks(count)?)
                }
                "tap" => {
                    let [actions] = statement.words("tap ACTION[+ACTION]")?;
                    self.hold(setup.pads_named(actions)?, 1)?;
                    self.hold(Pads::EMPTY, 1)
                }
                _ => self.add_end(statement),
            },
            Subject::Console(_) if FOR_THE_CONSOLE.contains(&keyword) => {
                self.add_input(keyword, statement)
            }
            _ if !keywords::is_a_step(keyword) => {
                Err(format!("`{keyword}` belongs before the first step"))
            }
            Subject::Game(_) => Err(format!("`{keyword}` needs a `console` line in the header")),
            Subject::Console(_) => Err(format!(
                "a console script has no `{keyword}`; it uses `key`"
            )),
        }
    }

    fn add_common(&mut self, keyword: &str, statement: &Statement) -> Result<(), String> {
        let probe = match keyword {
            "wait" => return self.hold(Pads::EMPTY, ticks(statement.words::<1>("wait N")?[0])?),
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

    fn add_end(&mut self, statement: &Statement) -> Result<(), String> {
        self.push(Step::Probe(Probe::End(ending(statement)?).into()));
        self.has_ended = true;
        Ok(())
    }

    fn add_input(&mut self, keyword: &str, statement: &Statement) -> Result<(), String> {
        use Event::{PointerDown, PointerMoved, PointerUp};
        let keys = || -> Result<Vec<(Device, Key)>, String> {
            let [names] = statement.words(&format!("{keyword} KEY[+KEY]"))?;
            names.split('+').map(key_on_its_device).collect()
        };
        let down = |(device, key)| Event::KeyDown(device, key);
        let up = |(device, key)| Event::KeyUp(device, key);
        let place = || point(statement.words::<1>(&format!("{keyword} X,Y"))?[0]);
        match keyword {
            "key" => {
                self.send(keys()?.into_iter().map(down));
                self.hold(Pads::EMPTY, 1)?;
                self.send(keys()?.into_iter().map(up));
                self.hold(Pads::EMPTY, 1)?;
            }
            "key-down" => self.send(keys()?.into_iter().map(down)),
            "key-up" => self.send(keys()?.into_iter().map(up)),
            "layout" => {
                let usage = "layout KEY CHARACTER";
                let (key, character) = statement.name_and_text(usage)?;
                let character = character.parse().map_err(|_| expected(usage))?;
                self.send([Event::KeyLabel(Key::named(key)?, character)]);
            }
            "point" => self.send([PointerMoved(place()?)]),
            "click" => {
                self.send([PointerMoved(place()?), PointerDown, PointerUp]);
                self.hold(Pads::EMPTY, 2)?;
            }
            "drag" => {
                let [from, to] = statement.words("drag X,Y X,Y")?.map(point);
                self.send([
                    PointerMoved(from?),
                    PointerDown,
                    PointerMoved(to?),
                    PointerUp,
                ]);
                self.hold(Pads::EMPTY, 2)?;
            }
            "touch" => {
                let [number, place] = statement.words("touch FINGER X,Y")?;
                let (finger, spot) = (finger(number)?, spot(place)?);
                let touch = match self.fingers_down.insert(finger.0) {
                    true => Touch::Down(spot),
                    false => Touch::Moved(spot),
                };
                self.send([Event::Finger(finger, touch)]);
            }
            "lift" => {
                let finger = finger(statement.words::<1>("lift FINGER")?[0])?;
                if !self.fingers_down.remove(&finger.0) {
                    return Err(format!("finger {} is not on the screen", finger.0));
                }
                self.send([Event::Finger(finger, Touch::Up)]);
            }
            "unplug" => {
                let [number] = statement.words("unplug GAMEPAD")?;
                let device =
                    Device::Gamepad(number_in("a gamepad", number, 1..=Seat::ALL.len())? - 1);
                let buttons = Key::bindable().filter(|key| key.is_on_a_pad());
                self.send(buttons.map(|key| up((device, key))));
                self.send([Event::PadUnplugged(device)]);
            }
            _ => self.send(statement.words::<0>("blur").map(|_| [Event::FocusLost])?),
        }
        Ok(())
    }

    fn hold(&mut self, pads: Pads, ticks: u32) -> Result<(), String> {
        if self.has_ended {
            return Err("no tick may follow `end`; remove that line to play on".to_owned());
        }
        self.script.ticks += ticks;
        if self.script.ticks > MOST_TICKS {
            let most = Grouped(MOST_TICKS.into());
            return Err(format!("the script runs for more than {most} ticks"));
        }
        if ticks > 0 {
            self.push(Step::Hold { pads, ticks });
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
        self.script.lines.push(Line { number, step });
    }
}

/// `pad-a` is on the first gamepad, and `p2.pad-a` on the second.
fn key_on_its_device(word: &str) -> Result<(Device, Key), String> {
    let (seat, name) = Seat::of_word(word);
    match (Key::named(name)?, seat) {
        (button, _) if button.is_on_a_pad() => Ok((Device::Gamepad(seat as usize), button)),
        (key, Seat::First) => Ok((Device::Keyboard, key)),
        (_, Seat::Second) => Err(format!("there is one keyboard, so `{name}` takes no `p2.`")),
    }
}

fn ticks(word: &str) -> Result<u32, String> {
    number_in("the number of ticks", word, 0..=MOST_TICKS)
}

fn finger(word: &str) -> Result<Finger, String> {
    number_in("a finger", word, 1..=10).map(Finger)
}

/// The touchpad lies under the picture, as on an upright phone.
fn spot(word: &str) -> Result<Spot, String> {
    let picture = point_within(word, 2 * SCREEN.h)?;
    let touchpad = Point::new(picture.x, picture.y - SCREEN.h);
    Ok(Spot {
        picture,
        touchpad: SCREEN.contains(touchpad).then_some(touchpad),
    })
}

fn point(word: &str) -> Result<Point, String> {
    point_within(word, SCREEN.h)
}

fn point_within(word: &str, height: i32) -> Result<Point, String> {
    let (x, y) = word.split_once(',').ok_or_else(|| expected("X,Y"))?;
    let x = number_in("x", x, 0..=SCREEN.w - 1)?;
    let y = number_in("y", y, 0..=height - 1)?;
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
