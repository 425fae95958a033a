//! The computer of a match. It thinks a little in each tick, and then taps its way to the place.

mod judge;
mod search;
mod skill;
mod slots;
mod taste;

use super::hands::{self, Hands, PieceId};
use crate::engine::{ActionId, Pad, Rng, Seat};
use crate::games::Strength;
use crate::games::bot::Strategy;
use crate::games::tetris::bot::reach::Placement;
use crate::games::tetris::rules::{Tetris, Versus};
use crate::games::tetris::{HARD_DROP, LEFT, RIGHT};
use search::Search;
use skill::Skill;

#[derive(Clone)]
enum Plan {
    Thinking(Box<Search>),
    /// It has chosen. `slip` is a wrong tap that it is to make first.
    Chosen {
        goal: Placement,
        slip: Option<ActionId>,
    },
}

#[derive(Clone)]
pub struct Rival {
    skill: &'static Skill,
    rng: Rng,
    hands: Hands,
    /// What it makes of the piece in play.
    plan: Option<(PieceId, Plan)>,
    /// How long it stares at this piece before it moves it.
    doubt_ticks: u32,
}

impl Rival {
    pub fn new(strength: Strength, rng: Rng) -> Self {
        Self {
            skill: Skill::of(strength),
            rng,
            hands: Hands::default(),
            plan: None,
            doubt_ticks: 0,
        }
    }

    /// What to press next, once it knows.
    fn decide(&mut self, well: &Tetris) -> Option<ActionId> {
        let (_, plan) = self.plan.as_mut()?;
        let is_hurried = hands::is_about_to_lock(well);
        if let Plan::Thinking(search) = plan {
            if !search.think() && !is_hurried {
                return None;
            }
            let Some(goal) = search.best_place() else {
                return Some(HARD_DROP);
            };
            let slip = self
                .skill
                .slips(&mut self.rng)
                .then(|| [LEFT, RIGHT][self.rng.below(2)]);
            *plan = Plan::Chosen { goal, slip };
        }
        match plan {
            _ if hands::ticks_on_this_piece(well) < self.doubt_ticks && !is_hurried => None,
            Plan::Chosen {
                slip: Some(slip), ..
            } => Some(*slip),
            Plan::Chosen { goal, .. } => {
                let press = hands::next_press(well, *goal);
                if press.is_none() {
                    // The place is out of reach by now, so it thinks again.
                    self.plan = None;
                }
                press
            }
            Plan::Thinking(_) => None,
        }
    }
}

impl Strategy for Rival {
    type Rules = Versus;

    fn respond(&mut self, game: &Versus, seat: Seat) -> Pad {
        let (well, piece) = (&game.wells[seat], PieceId::of(game, seat));
        if game.interval.is_some() {
            return self.hands.rest();
        }
        let has_a_plan = matches!(self.plan, Some((made_for, _)) if made_for == piece);
        if !has_a_plan {
            let search = Search::new(well, &game.wells[seat.other()], self.skill, &mut self.rng);
            self.plan = search.map(|search| (piece, Plan::Thinking(search.into())));
            self.doubt_ticks = self.skill.doubt_ticks(&mut self.rng);
        }
        let pad = match self.decide(well) {
            Some(action) => self.hands.press(action, well, self.skill.pace),
            None => self.hands.rest(),
        };
        if let Some((_, Plan::Chosen { slip, .. })) = &mut self.plan {
            slip.take_if(|&mut slip| pad.has(slip));
        }
        pad
    }
}
