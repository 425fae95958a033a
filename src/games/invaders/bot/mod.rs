//! The invaders bot: it drives to where its next shot will meet an alien, by a way that no
//! falling bomb crosses.

mod aim;
mod dodge;
mod forecast;

use super::rules::{Invaders, Phase};
use super::{FIRE, LEFT, RIGHT};
use crate::engine::Pad;
use crate::games::bot::Player;
use aim::{Aim, Quarry};
use dodge::Dangers;
use forecast::{Fate, Forecast};

/// As fast as a finger goes.
const TICKS_A_SHOT: usize = 8;

#[derive(Clone, Default)]
pub struct Gunner {
    /// What it was after in the last tick.
    quarry: Option<Quarry>,
    ticks_to_shot: usize,
}

impl Player for Gunner {
    type Game = Invaders;

    fn respond(&mut self, game: &Invaders) -> Pad {
        if game.phase != Phase::Fighting {
            return Pad::EMPTY;
        }
        self.ticks_to_shot = self.ticks_to_shot.saturating_sub(1);
        let forecast = Forecast::of(game);
        let dangers = Dangers::of(game);
        let ready = forecast.ticks_to_reload().max(self.ticks_to_shot);
        let aim = Aim::choose(game, &forecast, &dangers, ready, self.quarry);
        self.quarry = aim.map(|aim| aim.quarry);

        let destination = aim.map_or_else(|| dangers.refuge(), |aim| aim.x);
        let heading = (destination - game.cannon.x).signum();
        let pad = match heading {
            ..0 => LEFT.into(),
            0 => Pad::EMPTY,
            1.. => RIGHT.into(),
        };
        let is_due = aim.is_some_and(|aim| aim.ticks_to_fire == 0);
        let fate = forecast.fate(game.cannon.x + heading * game.mode.cannon_speed, 0);
        let would_hit = matches!(fate, Fate::Alien | Fate::Saucer);
        if ready == 0 && game.cannon.is_loaded(&game.mode) && (is_due || would_hit) {
            self.ticks_to_shot = TICKS_A_SHOT;
            return pad.with(FIRE);
        }
        pad
    }
}

#[cfg(test)]
mod tests {
    use crate::games::trial::Trial;
    use crate::games::{Setup, Status};

    fn setup(mode: &str, seed: u64) -> Setup {
        Setup::named("invaders", Some(mode), seed).unwrap()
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
