//! The computer of a duel. The weaker it is, the longer it takes and the more often it errs.

use crate::engine::{Direction, Pad, Rng, Seat};
use crate::games::Strength;
use crate::games::bot::Strategy;
use crate::games::twenty48::bot::{best_move, pad_for};
use crate::games::twenty48::rules::Duel;

#[derive(Clone, Copy)]
struct Skill {
    /// On average.
    ticks_a_move: usize,
    /// Of a hundred moves, how many it makes without looking.
    blunders: usize,
}

const SKILLS: [Skill; Strength::COUNT] = [
    Skill {
        ticks_a_move: 66,
        blunders: 35,
    },
    Skill {
        ticks_a_move: 42,
        blunders: 8,
    },
    Skill {
        ticks_a_move: 28,
        blunders: 3,
    },
    Skill {
        ticks_a_move: 19,
        blunders: 1,
    },
    Skill {
        ticks_a_move: 12,
        blunders: 0,
    },
];

#[derive(Clone)]
pub struct Duellist {
    skill: Skill,
    rng: Rng,
    ticks_to_move: usize,
}

impl Duellist {
    pub fn new(strength: Strength, rng: Rng) -> Self {
        let skill = strength.row_of(&SKILLS);
        Self {
            skill,
            rng,
            ticks_to_move: skill.ticks_a_move,
        }
    }
}

impl Strategy for Duellist {
    type Rules = Duel;

    fn respond(&mut self, game: &Duel, seat: Seat) -> Pad {
        self.ticks_to_move -= 1;
        if self.ticks_to_move > 0 {
            return Pad::EMPTY;
        }
        let Skill {
            ticks_a_move,
            blunders,
        } = self.skill;
        self.ticks_to_move = ticks_a_move / 2 + self.rng.below(ticks_a_move + 1);
        pad_for(match self.rng.below(100) < blunders {
            true => Some(Direction::ALL[self.rng.below(Direction::ALL.len())]),
            false => best_move(&game.boards[seat].position.board),
        })
    }
}
