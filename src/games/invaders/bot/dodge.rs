//! Which drives are safe from the bombs that are falling. A drive goes straight to its
//! destination and stays there.

use std::cmp::Reverse;

use crate::engine::Rect;
use crate::games::invaders::rules::{Bomb, Bombs, Cannon, Heading, Invaders, TICKS_A_STEP};

/// A bomb that is further off than this can be dodged later.
const HEED_TICKS: u32 = 45;

pub struct Dangers<'a> {
    game: &'a Invaders,
    pub cannon: &'a Cannon,
    /// Each place at the cannon's height where a bomb will be, and after how many ticks.
    strikes: Vec<(u32, Rect)>,
}

impl<'a> Dangers<'a> {
    pub fn of(game: &'a Invaders, cannon: &'a Cannon) -> Self {
        let bombs = game.bombs.falling();
        let strikes = bombs
            .flat_map(|bomb| strikes_of(game, cannon.hit_box(), bomb))
            .collect();
        Self {
            game,
            cannon,
            strikes,
        }
    }

    pub fn is_safe(&self, destination: i32) -> bool {
        self.ticks_to_hit(destination).is_none()
    }

    /// The nearest safe destination, or else the one that puts the hit off longest.
    pub fn refuge(&self) -> i32 {
        let (leftmost, rightmost) = self.game.mode.cannon_range;
        let here = self.cannon.x;
        let merit = |&x: &i32| {
            let ticks_left = self.ticks_to_hit(x).unwrap_or(u32::MAX);
            (ticks_left, Reverse(x.abs_diff(here)))
        };
        let stops = (leftmost..=rightmost).filter(|&x| self.can_stop_at(x));
        stops.max_by_key(merit).unwrap_or(here)
    }

    fn ticks_to_hit(&self, destination: i32) -> Option<u32> {
        let cannon = self.cannon.hit_box();
        let hits = self.strikes.iter().filter(|&&(ticks, bomb)| {
            let range = ticks as i32 * self.game.mode.cannon_speed;
            let driven = (destination - cannon.x).clamp(-range, range);
            cannon.shifted(driven, 0).overlaps(bomb)
        });
        hits.map(|&(ticks, _)| ticks).min()
    }

    /// Whether whole steps of the cannon lead to `x`.
    pub fn can_stop_at(&self, x: i32) -> bool {
        let ((leftmost, rightmost), speed) =
            (self.game.mode.cannon_range, self.game.mode.cannon_speed);
        (leftmost..=rightmost).contains(&x) && (x - self.cannon.x) % speed == 0
    }
}

fn strikes_of(game: &Invaders, cannon: Rect, bomb: Bomb) -> Vec<(u32, Rect)> {
    let step = Bombs::step_for(&game.rack);
    let after = |ticks: u32| {
        let steps = (ticks + TICKS_A_STEP - bomb.ticks_to_step) / TICKS_A_STEP;
        (ticks, bomb.after(steps as i32, step))
    };
    let falls_on = |&(_, area): &(u32, Rect)| {
        area.y < cannon.bottom() && game.shields.contact(area, Heading::Down).is_none()
    };
    let fall = (1..).map(after).take_while(falls_on);
    let strikes = fall.filter(|(_, area)| area.bottom() > cannon.y);
    let mut strikes: Vec<_> = strikes.collect();
    if strikes
        .first()
        .is_some_and(|&(ticks, _)| ticks > HEED_TICKS)
    {
        strikes.clear();
    }
    strikes
}
