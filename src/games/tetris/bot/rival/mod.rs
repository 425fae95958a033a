//! The computer of a match. It thinks a little in each tick, and then taps its way to the place.

mod judge;
mod search;
mod skill;
mod slots;
mod taste;

use super::hands::{self, Hands, Turn};
use super::reach::Place;
use crate::engine::{Action, Pad, Rng, Seat};
use crate::games::Strength;
use crate::games::bot::Strategy;
use crate::games::tetris::rules::{Tetris, Versus};
use crate::games::tetris::{HARD_DROP, LEFT, RIGHT};
use search::Search;
use skill::Skill;

#[derive(Clone)]
enum Mind {
    Thinking(Box<Search>),
    /// A finger may have other ideas at first.
    Made {
        goal: Place,
        slip: Option<Action>,
    },
}

#[derive(Clone)]
pub struct Rival {
    skill: &'static Skill,
    rng: Rng,
    hands: Hands,
    /// What it makes of the piece in play.
    mind: Option<(Turn, Mind)>,
    /// How long it stares at this piece before it moves it.
    doubt_ticks: u32,
}

impl Rival {
    pub fn new(strength: Strength, rng: Rng) -> Self {
        Self {
            skill: Skill::of(strength),
            rng,
            hands: Hands::default(),
            mind: None,
            doubt_ticks: 0,
        }
    }

    /// What to press next, once it knows.
    fn decide(&mut self, well: &Tetris) -> Option<Action> {
        let (_, mind) = self.mind.as_mut()?;
        let is_hurried = hands::is_about_to_lock(well);
        if let Mind::Thinking(search) = mind {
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
            *mind = Mind::Made { goal, slip };
        }
        match mind {
            _ if hands::ticks_on_this_piece(well) < self.doubt_ticks && !is_hurried => None,
            Mind::Made {
                slip: Some(slip), ..
            } => Some(*slip),
            Mind::Made { goal, .. } => {
                hands::next_press(well, *goal).or_else(|| self.mind.take().and(None))
            }
            Mind::Thinking(_) => None,
        }
    }
}

impl Strategy for Rival {
    type Rules = Versus;

    fn respond(&mut self, game: &Versus, seat: Seat) -> Pad {
        let (well, turn) = (&game.wells[seat], Turn::of(game, seat));
        if game.interval.is_some() {
            return self.hands.rest();
        }
        if self
            .mind
            .as_ref()
            .is_none_or(|(made_for, _)| *made_for != turn)
        {
            let search = Search::new(well, &game.wells[seat.other()], self.skill, &mut self.rng);
            self.mind = search.map(|search| (turn, Mind::Thinking(search.into())));
            self.doubt_ticks = self.skill.doubt_ticks(&mut self.rng);
        }
        let pad = match self.decide(well) {
            Some(action) => self.hands.press(action, well, self.skill.pace),
            None => self.hands.rest(),
        };
        if let Some((_, Mind::Made { slip, .. })) = &mut self.mind {
            slip.take_if(|&mut slip| pad.has(slip));
        }
        pad
    }
}
