//! A small game, with one fault at a time.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::audit;
use crate::games::BUILT_IN;
use crate::sdk::palette::{NIGHT, WHITE};
use crate::sdk::*;

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    None,
    CountsItsGames,
    IteratesAHashSet,
    HidesItsChance,
    SharesItsScore,
    CountsItsDrawings,
    MissesAPixel,
    OnlyTints,
    MissesItsMiniature,
    ScoresAfterTheEnd,
    TakesAName,
    ClaimsToBeStill,
    Panics,
}

static EVER: AtomicU64 = AtomicU64::new(0);

#[derive(Clone)]
struct Flawed {
    flaw: Flaw,
    ticks: u32,
    score: u64,
    /// It shows in the picture alone.
    place: i32,
    shared: Arc<AtomicU64>,
}

impl Rules for Flawed {
    fn tick(&mut self, inputs: Inputs) {
        self.ticks += 1;
        assert!(self.flaw != Flaw::Panics);
        self.place += i32::from(self.flaw == Flaw::ClaimsToBeStill);
        if self.ticks > 150 && self.flaw != Flaw::ScoresAfterTheEnd || !inputs.is_pressed(Button::A)
        {
            return;
        }
        let chance = || {
            HashSet::<u64>::from_iter(0..200)
                .into_iter()
                .next()
                .unwrap()
        };
        self.score += match self.flaw {
            Flaw::CountsItsGames => EVER.fetch_add(1, Relaxed),
            Flaw::IteratesAHashSet => chance(),
            Flaw::SharesItsScore => self.shared.fetch_add(1, Relaxed),
            _ => 1 + self.shared.load(Relaxed),
        };
        if self.flaw == Flaw::HidesItsChance {
            self.place = chance() as i32;
        }
    }

    fn status(&self) -> Status {
        match self.ticks < 150 {
            true => Status::Playing,
            false => Status::Over,
        }
    }

    fn score(&self) -> u64 {
        self.score
    }
}

impl Presentation for Flawed {
    fn draw(&self, canvas: &mut Canvas, _: &Hud) {
        match self.flaw {
            Flaw::MissesAPixel if self.ticks > 100 => {
                canvas.fill(SCREEN.shifted(0, -1), NIGHT);
                canvas.fill(SCREEN.shifted(-1, 0), NIGHT);
            }
            Flaw::OnlyTints => canvas.tint(SCREEN, NIGHT, 15),
            _ => canvas.clear(NIGHT),
        }
        canvas.plot(self.place, 0, WHITE);
        if self.flaw == Flaw::CountsItsDrawings {
            self.shared.fetch_add(1, Relaxed);
        }
    }

    fn draw_miniature(&self, canvas: &mut Canvas, _: &Hud) {
        if self.flaw != Flaw::MissesItsMiniature {
            canvas.clear(NIGHT);
        }
    }

    fn is_still(&self) -> bool {
        true
    }

    fn fields(&self) -> Vec<Field> {
        let name = if self.flaw == Flaw::TakesAName {
            "score"
        } else {
            "age"
        };
        vec![Field::number(name, self.ticks)]
    }
}

fn finding(flaw: Flaw) -> Result<(), String> {
    const ACTIONS: &[Action] = &[Action::tap(Button::A, "go", "GO")];
    let start = leak(move |_: &Opening| Flawed {
        flaw,
        ticks: 0,
        score: 0,
        place: 0,
        shared: Arc::default(),
    });
    let game = Cartridge::new(
        "flawed",
        "FLAWED",
        ACTIONS,
        leak([Mode::new("classic", "", start)]),
    );
    audit(leak(game))
}

fn leak<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

#[test]
fn each_flaw_is_found_and_named() {
    assert_eq!(finding(Flaw::None), Ok(()));
    for (flaw, words) in [
        (Flaw::CountsItsGames, "not deterministic"),
        (Flaw::IteratesAHashSet, "same seed and presses has score"),
        (
            Flaw::HidesItsChance,
            "same seed and presses looks different",
        ),
        (Flaw::SharesItsScore, "shares something with its clones"),
        (Flaw::CountsItsDrawings, "changed by being drawn"),
        (
            Flaw::MissesAPixel,
            "at tick 199: `draw` leaves pixels unpainted: 1 of them, the first at 319,239",
        ),
        (
            Flaw::OnlyTints,
            "at tick 0: `draw` leaves pixels unpainted: 76799 of them",
        ),
        (
            Flaw::MissesItsMiniature,
            "`draw_miniature` leaves pixels unpainted: 11520 of them",
        ),
        (Flaw::ScoresAfterTheEnd, "goes on after its end"),
        (Flaw::TakesAName, "the field name `score` is taken"),
        (Flaw::ClaimsToBeStill, "`is_still` is true while"),
        (Flaw::Panics, "with seed 1: it panics"),
    ] {
        let found = finding(flaw).expect_err(words);
        assert!(
            found.starts_with("flawed classic, with seed ") && found.contains(words),
            "{found}"
        );
    }
}

#[test]
fn our_own_games_pass() {
    assert_eq!(BUILT_IN.games().try_for_each(audit), Ok(()));
}
