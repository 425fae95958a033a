//! The invaders bot: it drives to where its next shot will meet an alien, by a way that no
//! falling bomb crosses.

mod aim;
mod dodge;
mod forecast;

use super::rules::{Cannon, Invaders, Phase};
use super::{FIRE, LEFT, RIGHT};
use crate::engine::{Pad, Seat};
use crate::games::Strength;
use crate::games::bot::Strategy;
use aim::{Aim, Target};
use dodge::Dangers;
use forecast::{Fate, Forecast};

#[derive(Clone, Copy)]
struct Reflexes {
    ticks_a_shot: usize,
    /// It looks up only this often, and in between its hand stays as it was.
    ticks_a_look: u32,
}

/// The best is as fast as a finger goes.
const REFLEXES: [Reflexes; Strength::COUNT] = [
    Reflexes {
        ticks_a_shot: 70,
        ticks_a_look: 14,
    },
    Reflexes {
        ticks_a_shot: 50,
        ticks_a_look: 8,
    },
    Reflexes {
        ticks_a_shot: 36,
        ticks_a_look: 4,
    },
    Reflexes {
        ticks_a_shot: 26,
        ticks_a_look: 2,
    },
    Reflexes {
        ticks_a_shot: 8,
        ticks_a_look: 1,
    },
];

#[derive(Clone)]
pub struct Gunner {
    reflexes: Reflexes,
    /// What it was after at its last look, and where it is driving.
    target: Option<Target>,
    destination: Option<i32>,
    ticks_to_shot: usize,
}

impl Gunner {
    pub fn new(strength: Strength) -> Self {
        Self {
            reflexes: strength.row_of(&REFLEXES),
            target: None,
            destination: None,
            ticks_to_shot: 0,
        }
    }

    /// Chooses where to drive, and returns whether to fire now.
    fn look(&mut self, game: &Invaders, seat: Seat) -> bool {
        let cannon = &game.defender(seat).cannon;
        let partner = game
            .defenders
            .iter()
            .find(|other| other.seat != seat && other.is_standing());
        let (forecast, dangers) = (Forecast::of(game, seat), Dangers::of(game, cannon));
        let ready = forecast.ticks_to_reload().max(self.ticks_to_shot);
        let aim = Aim::choose(
            game,
            &forecast,
            &dangers,
            ready,
            self.target,
            partner.map(|partner| &partner.cannon),
        );
        self.target = aim.map(|aim| aim.target);
        self.destination = Some(aim.map_or_else(|| dangers.refuge(), |aim| aim.x));

        let is_due = aim.is_some_and(|aim| aim.ticks_to_fire < self.reflexes.ticks_a_look as usize);
        let fate = forecast.fate(cannon.x + self.heading(cannon) * game.mode.cannon_speed, 0);
        let would_hit = matches!(fate, Fate::Alien | Fate::Saucer);
        ready == 0 && cannon.is_loaded(&game.mode) && (is_due || would_hit)
    }

    fn heading(&self, cannon: &Cannon) -> i32 {
        self.destination.map_or(0, |x| (x - cannon.x).signum())
    }
}

impl Strategy for Gunner {
    type Rules = Invaders;

    fn respond(&mut self, game: &Invaders, seat: Seat) -> Pad {
        if game.phase != Phase::Fighting || !game.defender(seat).is_standing() {
            return Pad::EMPTY;
        }
        self.ticks_to_shot = self.ticks_to_shot.saturating_sub(1);
        let fires = game.clock.is_multiple_of(self.reflexes.ticks_a_look) && self.look(game, seat);
        let pad = match self.heading(&game.defender(seat).cannon) {
            ..0 => LEFT.into(),
            0 => Pad::EMPTY,
            1.. => RIGHT.into(),
        };
        if fires {
            self.ticks_to_shot = self.reflexes.ticks_a_shot;
            return pad.with(FIRE);
        }
        pad
    }
}

#[cfg(test)]
mod tests {
    use crate::games::trial::Trial;
    use crate::games::{BUILT_IN, Setup, Status};

    fn setup(mode: &str, seed: u64) -> Setup {
        BUILT_IN.setup("invaders", Some(mode), seed).unwrap()
    }

    #[test]
    fn the_seed_does_not_sway_it_before_a_random_bomb_shows() {
        // The first bomb is aimed, so the second is the first that the seed places.
        let presses = |seed| {
            let mut trial = Trial::new(&setup("arcade", seed));
            trial.play_until(|trial| trial.count("bombs") == 1);
            trial.play_until(|trial| trial.count("bombs") != 1)
        };
        assert!(!presses(1).is_empty());
        assert!((2..6).all(|seed| presses(seed) == presses(1)));
    }

    #[test]
    fn it_wins_the_first_wave_unharmed() {
        let mut trial = Trial::new(&setup("classic", 1));
        assert_eq!(trial.play_out(), Status::Won);
        assert!(trial.count("lives") >= 3);
    }

    #[test]
    fn it_leads_the_last_alien_which_outruns_the_cannon() {
        let mut setup = setup("arcade", 1);
        let rack = format!("#..........{}", "/...........".repeat(4));
        setup.stage.push(("aliens", rack));
        let mut trial = Trial::new(&setup);
        trial.play_until(|trial| trial.count("wave") == 2);
        assert_eq!(trial.game.status(), Status::Playing);
    }
}
