//! One tick of the fight: the cannons, their shots, the march, the saucer and the bombs, in turn.

use super::cannon::Shot;
use super::{
    Burst, CANNON_TOP, CEILING, Casualty, Defender, FIELD, Heading, Invaders, POINTS, Phase,
    SHOT_STEP, saucer,
};
use crate::engine::{Inputs, Point, Rect, Seat, Seats};
use crate::games::Rules;

const GROUND: i32 = 239;
const WRECK_TICKS: u32 = 60;

impl Invaders {
    pub(super) fn fight(&mut self, inputs: Inputs) {
        self.this_tick.fought = true;
        self.this_tick.beat = self.beat.advance(self.rack.count());
        let are_exposed = self.work_cannons(inputs);
        self.raise_shots();
        if self.rack.count() == 0 {
            return self.end_wave();
        }
        let has_landed = self.march();
        if has_landed {
            return self.be_overrun();
        }
        self.fly_saucer();
        self.drop_bombs();
        self.land_bombs(are_exposed);
    }

    /// Returns which can be hit in this tick. Protection holds in the tick in which it runs out.
    fn work_cannons(&mut self, inputs: Inputs) -> Seats<bool> {
        let mut are_exposed = Seats([false; _]);
        for defender in &mut self.defenders {
            defender.wrecked_ticks = defender.wrecked_ticks.saturating_sub(1);
            if defender.is_standing() {
                let (seat, cannon) = (defender.seat, &mut defender.cannon);
                are_exposed[seat] = cannon.protected_ticks == 0;
                cannon.drive(&self.mode);
                defender.has_fired = cannon.pull_trigger(inputs[seat], &self.mode);
                defender.tally.shots += u32::from(defender.has_fired);
            }
        }
        are_exposed
    }

    fn raise_shots(&mut self) {
        for shooter in 0..self.defenders.len() {
            let mut shots = std::mem::take(&mut self.defenders[shooter].cannon.shots);
            shots.retain_mut(|shot| {
                shot.hit_box.y -= SHOT_STEP;
                !self.stops(*shot, shooter)
            });
            self.defenders[shooter].cannon.shots = shots;
        }
    }

    /// Settles what the shot has met, and returns whether it met anything.
    fn stops(&mut self, shot: Shot, shooter: usize) -> bool {
        let (area, shooter) = (shot.hit_box, &mut self.defenders[shooter]);
        let (at, casualty) = if let Some(hit) = self.shields.absorb(area, Heading::Up) {
            (hit, Casualty::Shield)
        } else if let Some(bomb) = self.bombs.falling().find(|b| b.hit_box.overlaps(area)) {
            self.bombs.remove(bomb);
            (area.center(), Casualty::Missile)
        } else if let Some(alien) = self.rack.hit_by(area) {
            self.rack.kill(alien);
            self.halt_ticks = self.mode.kill_halt_ticks;
            shooter.tally.aliens += 1;
            shooter.earn(POINTS[alien.row()], self.clock);
            (alien.hit_box.center(), Casualty::Alien { row: alien.row() })
        } else if let Some(saucer) = self.saucer.hit_box().filter(|s| s.overlaps(area)) {
            let points = saucer::points_for_shot(shot.number);
            self.saucer.remove();
            shooter.tally.saucers += 1;
            shooter.earn(points, self.clock);
            (saucer.center(), Casualty::Saucer { points })
        } else if area.y <= CEILING {
            (Point::new(area.x, CEILING), Casualty::Missile)
        } else {
            return false;
        };
        self.burst(at, casualty);
        true
    }

    /// Returns whether an alien has landed.
    fn march(&mut self) -> bool {
        for _ in 0..self.mode.steps_a_tick(&self.rack) {
            if self.halt_ticks > 0 {
                self.halt_ticks -= 1;
                continue;
            }
            let alien = self.rack.step();
            self.shields.wipe(alien.hit_box);
            if alien.hit_box.bottom() > CANNON_TOP {
                return true;
            }
        }
        false
    }

    fn fly_saucer(&mut self) {
        let shots_of = |defender: &Defender| defender.cannon.shots_this_wave;
        let shots_fired = self.defenders.iter().map(shots_of).sum();
        self.saucer.advance(self.rack.count(), shots_fired);
    }

    fn drop_bombs(&mut self) {
        self.bombs.fall(&self.rack);
        let cannon = self.hunted_cannon();
        let is_cornered = cannon.x.min(FIELD.w - cannon.right()) < self.revision.corner_width;
        let score = self.mode.score_for_bombing(self.total_score());
        (self.bombs).reload(&self.rack, cannon, is_cornered, score, &mut self.rng);
    }

    /// The seekers go after each cannon in turn.
    fn hunted_cannon(&self) -> Rect {
        let first = self.bombs.seekers_dropped % self.defenders.len();
        let mut in_turn = self.defenders[first..].iter().chain(&self.defenders);
        let hunted = in_turn.find(|defender| defender.is_standing());
        hunted.unwrap_or(&self.defenders[first]).cannon.hit_box()
    }

    /// A bomb that hits a cannon is the last to land in its tick.
    fn land_bombs(&mut self, are_exposed: Seats<bool>) {
        for bomb in self.bombs.falling() {
            let area = bomb.hit_box;
            let are_hit = Seats::from_fn(|seat| {
                are_exposed[seat] && area.overlaps(self.defender(seat).cannon.hit_box())
            });
            if are_hit.0.contains(&true) {
                self.bombs.remove(bomb);
                for seat in Seat::ALL {
                    if are_hit[seat] {
                        self.lose_life(seat);
                    }
                }
                return;
            } else if let Some(hit) = self.shields.absorb(area, Heading::Down) {
                self.bombs.remove(bomb);
                self.burst(hit, Casualty::Shield);
            } else if area.bottom() >= GROUND {
                self.bombs.remove(bomb);
                self.burst(Point::new(area.center().x, GROUND - 2), Casualty::Missile);
            }
        }
    }

    /// The fight waits for a lone cannon, and goes on for two.
    fn lose_life(&mut self, seat: Seat) {
        let is_alone = self.defenders.len() == 1;
        self.wreck(seat);
        let defender = &mut self.defenders[seat as usize];
        defender.lives -= 1;
        if defender.lives > 0 {
            defender.cannon.protected_ticks = self.mode.protection_ticks;
        }
        if !is_alone {
            defender.wrecked_ticks = WRECK_TICKS;
        }
        if !self.has_lives_left() {
            self.halt(Phase::Over);
        } else if is_alone {
            self.halt(Phase::Wrecked {
                ticks_left: WRECK_TICKS,
            });
        }
    }

    fn be_overrun(&mut self) {
        for seat in Seat::ALL.into_iter().take(self.defenders.len()) {
            self.wreck(seat);
        }
        self.halt(Phase::Over);
    }

    fn wreck(&mut self, seat: Seat) {
        let cannon = &mut self.defenders[seat as usize].cannon;
        cannon.shots.clear();
        let at = cannon.hit_box().center();
        self.burst(at, Casualty::Cannon(seat));
    }

    fn burst(&mut self, at: Point, of: Casualty) {
        let tick = self.now;
        self.bursts.push(Burst { tick, at, of });
    }
}
