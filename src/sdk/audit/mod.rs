//! Finds the ways in which a game breaks what the console relies on.

mod picture;
#[cfg(test)]
mod tests;

use std::iter::once;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::engine::cue::Cue;
use crate::engine::{Pad, Pads, Rng, Seats, TICKS_PER_SECOND};
use crate::games::{Cartridge, Field, Setup, Status};
use crate::playthrough::{Bots, Playthrough};
use picture::Pictures;

const MOST_TICKS: usize = 60 * TICKS_PER_SECOND as usize;
const TICKS_AFTER_THE_END: u32 = 2 * TICKS_PER_SECOND;
/// A prime, so that the pictures do not fall in step with a game's own beat.
const TICKS_A_PICTURE: usize = 199;
/// These come after a game's own in a script's state, and would hide them.
const RESERVED_FIELDS: [&str; 2] = ["file", "request"];

#[derive(Clone, Copy)]
enum Hands {
    Bot,
    Random,
}

/// The error says where and what.
pub fn audit(game: &'static Cartridge) -> Result<(), String> {
    for mode in game.modes {
        for (seed, hands) in (1..).zip([Hands::Bot, Hands::Random, Hands::Random]) {
            let setup = Setup::new(game, mode, seed).left_to_computers();
            let place = format!("{} {}, with seed {seed}", game.id, mode.id);
            match catch_unwind(AssertUnwindSafe(|| audit_one(&setup, hands))) {
                Ok(Ok(())) => {}
                Ok(Err((tick, cause))) => return Err(format!("{place}, at tick {tick}: {cause}")),
                Err(_) => return Err(format!("{place}: it panics, as is printed above")),
            }
        }
    }
    Ok(())
}

type Fault = (usize, String);

fn audit_one(setup: &Setup, hands: Hands) -> Result<(), Fault> {
    let new_game = || Playthrough::begin(setup.clone());
    let pads = play(new_game(), hands)?;
    let usual = watch(new_game(), &pads, 0, true)?;
    compare(
        &usual,
        &watch(new_game(), &pads, 0, true)?,
        0,
        "is not deterministic: a second game with the same seed and presses",
    )?;
    compare(
        &usual,
        &watch(new_game(), &pads, 0, false)?,
        0,
        "is changed by being drawn: a game that was never drawn",
    )?;

    // Rewinding goes back to a copy, after the original has gone on.
    let (mut original, half) = (new_game(), pads.len() / 2);
    pads[..half].iter().for_each(|&pads| original.tick(pads));
    let copy = original.clone();
    pads[half..].iter().for_each(|&pads| original.tick(pads));
    compare(
        &usual,
        &watch(copy, &pads, half, true)?,
        half,
        "shares something with its clones: a clone",
    )
}

/// Returns what was held in each tick. Whoever plays, buttons are mashed after the end.
fn play(mut game: Playthrough, hands: Hands) -> Result<Vec<Pads>, Fault> {
    let setup = game.setup().clone();
    let (mut bots, mut rng) = (Bots::in_every_seat(&setup, None), Rng::new(!setup.seed));
    let (mut recorded, mut pads) = (Vec::new(), Pads::EMPTY);
    while recorded.len() < MOST_TICKS
        && !(game.has_ended() && game.ticks_in_status() >= TICKS_AFTER_THE_END)
    {
        let is_final = game.has_ended() && game.rules().continue_action().is_none();
        let before = (game.score(), game.status());
        match hands {
            Hands::Bot if !is_final => bots.play(game.presentation(), &mut pads),
            _ if rng.below(6) == 0 => pads = Seats::from_fn(|_| random_pad(&setup, &mut rng)),
            _ => {}
        }
        game.tick(pads);
        recorded.push(pads);
        if is_final && before != (game.score(), game.status()) {
            let cause = "it goes on after its end: `tick` changed the score or the status";
            return Err((recorded.len(), cause.to_owned()));
        }
    }
    Ok(recorded)
}

/// Only what a person can press.
fn random_pad(setup: &Setup, rng: &mut Rng) -> Pad {
    let actions = setup.cartridge.each_action();
    let held = actions.filter(|(_, spec)| spec.has_keys() && rng.below(3) == 0);
    held.fold(Pad::EMPTY, |pad, (action, _)| pad.with(action))
}

/// All that shows of a game at one tick.
struct Sight {
    fields: Vec<Field>,
    cues: Vec<Cue>,
    pictures: Option<Pictures>,
}

/// The game is at the tick `first`. Returns that tick's sight, and each later one's.
fn watch(
    mut game: Playthrough,
    pads: &[Pads],
    first: usize,
    is_drawn: bool,
) -> Result<Vec<Sight>, Fault> {
    let steps = once(None).chain(pads[first..].iter().map(Some));
    let see = |(tick, step): (usize, Option<&Pads>)| {
        if let Some(&pads) = step {
            game.tick(pads);
        }
        let mut cues = Vec::new();
        game.presentation().cues(&mut |cue| cues.push(cue));
        let fields = game.fields();
        let is_due = tick % TICKS_A_PICTURE == 0 || tick == pads.len();
        let pictures = (is_drawn && is_due).then(|| {
            check_names(&fields)?;
            let pictures = Pictures::of(&game)?;
            check_stillness(&game, &pictures).map(|()| pictures)
        });
        Ok(Sight {
            pictures: pictures.transpose().map_err(|cause| (tick, cause))?,
            fields,
            cues,
        })
    };
    (first..).zip(steps).map(see).collect()
}

/// The console stops ticking a game that says that it is still.
fn check_stillness(game: &Playthrough, pictures: &Pictures) -> Result<(), String> {
    if game.status() != Status::Playing || !game.presentation().is_still() {
        return Ok(());
    }
    let mut later = game.clone();
    // Not a round number, in which something that blinks might come full circle.
    (0..37).for_each(|_| later.tick(Pads::EMPTY));
    let is_released = game.recording().last_pads() == Pads::EMPTY;
    match is_released && Pictures::of(&later)? != *pictures {
        true => Err(
            "`is_still` is true while the picture moves, so the console would freeze it".to_owned(),
        ),
        false => Ok(()),
    }
}

fn check_names(fields: &[Field]) -> Result<(), String> {
    for (index, Field { name, .. }) in fields.iter().enumerate() {
        let mut others = (fields[..index].iter().map(|field| &*field.name)).chain(RESERVED_FIELDS);
        if others.any(|other| other == name) {
            return Err(format!("the field name `{name}` is taken"));
        } else if name.is_empty() || name.contains(|c: char| c.is_uppercase() || c.is_whitespace())
        {
            return Err(format!(
                "the field name `{name}` is not one word in lower case"
            ));
        }
    }
    Ok(())
}

/// `others` begin at the tick `first`.
fn compare(usual: &[Sight], others: &[Sight], first: usize, finding: &str) -> Result<(), Fault> {
    for (tick, (usual, other)) in (first..).zip(usual[first..].iter().zip(others)) {
        if let Some(difference) = difference(usual, other) {
            return Err((tick, format!("it {finding} {difference}")));
        }
    }
    Ok(())
}

fn difference(usual: &Sight, other: &Sight) -> Option<String> {
    let mut fields = usual.fields.iter().zip(&other.fields);
    if let Some((usual, Field { name, value })) = fields.find(|(a, b)| a != b) {
        return Some(format!("has {name} {value}, and not {}", usual.value));
    }
    match usual.pictures.as_ref().zip(other.pictures.as_ref()) {
        _ if usual.fields.len() != other.fields.len() => Some("has other fields".to_owned()),
        _ if usual.cues != other.cues => Some("makes other sounds".to_owned()),
        Some((usual, other)) if usual != other => Some("looks different".to_owned()),
        _ => None,
    }
}
