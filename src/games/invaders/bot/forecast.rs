//! Where the aliens and the saucer will be, going by how they move now and by the shots in
//! flight. Ticks count from the coming one, which is 0.

use crate::engine::{Rect, Seat};
use crate::games::invaders::rules::{
    CANNON_TOP, CANNON_WIDTH, CEILING, Heading, Invaders, Rack, SHOT_STEP,
};

/// Long enough for the slow cannon to cross most of the field and fire.
const HORIZON_TICKS: usize = 180;
/// From the cannon's left edge.
pub const MUZZLE: i32 = CANNON_WIDTH / 2;

/// What a shot meets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Shield,
    Alien,
    Saucer,
    Nothing,
}

/// What shots find in one tick.
pub struct Sky {
    pub rack: Rack,
    pub saucer: Option<Rect>,
    own_shots: usize,
}

pub struct Forecast<'a> {
    game: &'a Invaders,
    pub skies: Vec<Sky>,
    /// The rack as it stands, less those whom the shots in flight will kill.
    pub survivors: Rack,
}

impl<'a> Forecast<'a> {
    pub fn of(game: &'a Invaders, seat: Seat) -> Self {
        let (mut rack, mut saucer) = (game.rack.clone(), game.saucer.clone());
        let mut shots = Vec::from_iter(game.shots());
        let mut survivors = rack.clone();
        let mut halt_ticks = game.halt_ticks;
        let mut skies = Vec::with_capacity(HORIZON_TICKS);
        while skies.len() < HORIZON_TICKS && rack.count() > 0 {
            let sky = Sky {
                rack: rack.clone(),
                saucer: saucer.hit_box(),
                own_shots: shots.iter().filter(|(whose, _)| *whose == seat).count(),
            };
            shots.retain_mut(|(_, shot)| {
                shot.y -= SHOT_STEP;
                if let Some(alien) = rack.hit_by(*shot) {
                    rack.kill(alien);
                    survivors.kill(alien);
                    halt_ticks = game.mode.kill_halt_ticks;
                } else if sky.saucer.is_some_and(|saucer| saucer.overlaps(*shot)) {
                    saucer.remove();
                }
                sky.meeting(game, *shot).is_none()
            });
            skies.push(sky);
            if halt_ticks == 0 && rack.count() > 0 {
                for _ in 0..game.mode.steps_a_tick(&rack) {
                    rack.step();
                }
            }
            halt_ticks = halt_ticks.saturating_sub(1);
            // Told of no aliens, it sends no saucer that a player could not see yet.
            saucer.advance(0, 0);
        }
        Self {
            game,
            skies,
            survivors,
        }
    }

    /// How long until there is room in the air for another shot.
    pub fn ticks_to_reload(&self) -> usize {
        let is_full = |sky: &&Sky| sky.own_shots >= self.game.mode.most_shots;
        self.skies.iter().take_while(is_full).count()
    }

    /// What becomes of a shot from a cannon that stands at `x` in `tick`.
    pub fn fate(&self, x: i32, tick: usize) -> Fate {
        let mut shot = Rect::new(x + MUZZLE, CANNON_TOP, 1, SHOT_STEP);
        let met = self.skies.iter().skip(tick).find_map(|sky| {
            shot.y -= SHOT_STEP;
            sky.meeting(self.game, shot)
        });
        met.unwrap_or(Fate::Nothing)
    }
}

impl Sky {
    /// The shot's fate, if it ends here.
    fn meeting(&self, game: &Invaders, shot: Rect) -> Option<Fate> {
        if game.shields.contact(shot, Heading::Up).is_some() {
            Some(Fate::Shield)
        } else if self.rack.hit_by(shot).is_some() {
            Some(Fate::Alien)
        } else if self.saucer.is_some_and(|saucer| saucer.overlaps(shot)) {
            Some(Fate::Saucer)
        } else {
            (shot.y <= CEILING).then_some(Fate::Nothing)
        }
    }
}
