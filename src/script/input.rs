//! The steps of a console script that work its keys, its pointer and its touch screen.

use super::model::Step;
use super::source::{Statement, expected};
use crate::engine::{
    Device, Event, Finger, Key, Pads, Point, SCREEN, Seat, Spot, Touch, number_in,
};

const MOST_FINGERS: u64 = 10;

/// Whether each finger is on the screen.
pub type Fingers = [bool; MOST_FINGERS as usize];

/// What a line with one of the console's keywords stands for.
pub fn steps_of(
    keyword: &str,
    statement: &Statement,
    fingers: &mut Fingers,
) -> Result<Vec<Step>, String> {
    use Event::{KeyDown, KeyUp, PointerDown, PointerMoved, PointerUp};
    let keys = |event: fn(Device, Key) -> Event| -> Result<Vec<Step>, String> {
        let [names] = statement.words(&format!("{keyword} KEY[+KEY]"))?;
        let step = |name| key_on_its_device(name).map(|(on, key)| Step::Event(event(on, key)));
        names.split('+').map(step).collect()
    };
    let place = || point(statement.words::<1>(&format!("{keyword} X,Y"))?[0]);
    let sent = |events: &[Event]| Vec::from_iter(events.iter().copied().map(Step::Event));
    let then_wait = |mut steps: Vec<Step>, ticks| {
        let pads = Pads::EMPTY;
        steps.push(Step::Hold { pads, ticks });
        steps
    };
    Ok(match keyword {
        "key" => {
            let mut steps = then_wait(keys(KeyDown)?, 1);
            steps.append(&mut then_wait(keys(KeyUp)?, 1));
            steps
        }
        "key-down" => keys(KeyDown)?,
        "key-up" => keys(KeyUp)?,
        "layout" => {
            let usage = "layout KEY CHARACTER";
            let (key, character) = statement.name_and_text(usage)?;
            let character = character.parse().map_err(|_| expected(usage))?;
            sent(&[Event::KeyLabel(Key::named(key)?, character)])
        }
        "point" => sent(&[PointerMoved(place()?)]),
        "click" => then_wait(sent(&[PointerMoved(place()?), PointerDown, PointerUp]), 2),
        "drag" => {
            let [from, to] = statement.words("drag X,Y X,Y")?.map(point);
            let (from, to) = (PointerMoved(from?), PointerMoved(to?));
            then_wait(sent(&[from, PointerDown, to, PointerUp]), 2)
        }
        "touch" => {
            let [number, place] = statement.words("touch FINGER X,Y")?;
            let (finger, spot) = (finger(number)?, spot(place)?);
            let touch = match set_down(fingers, finger, true) {
                false => Touch::Down(spot),
                true => Touch::Moved(spot),
            };
            sent(&[Event::Finger(finger, touch)])
        }
        "lift" => {
            let finger = finger(statement.words::<1>("lift FINGER")?[0])?;
            if !set_down(fingers, finger, false) {
                return Err(format!("finger {} is not on the screen", finger.0));
            }
            sent(&[Event::Finger(finger, Touch::Up)])
        }
        "unplug" => {
            let [number] = statement.words("unplug GAMEPAD")?;
            let device = Device::Gamepad(number_in("a gamepad", number, 1..=Seat::ALL.len())? - 1);
            let buttons = Key::bindable().filter(|key| key.is_on_a_pad());
            let mut steps = Vec::from_iter(buttons.map(|key| Step::Event(KeyUp(device, key))));
            steps.push(Step::Event(Event::PadUnplugged(device)));
            steps
        }
        _ => {
            statement.words::<0>("blur")?;
            sent(&[Event::FocusLost])
        }
    })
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

fn finger(word: &str) -> Result<Finger, String> {
    number_in("a finger", word, 1..=MOST_FINGERS).map(Finger)
}

/// Returns whether it was down before.
fn set_down(fingers: &mut Fingers, finger: Finger, is_down: bool) -> bool {
    std::mem::replace(&mut fingers[finger.0 as usize - 1], is_down)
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
