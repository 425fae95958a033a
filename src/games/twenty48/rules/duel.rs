//! A race on two boards with one seed. There is no undo and no hint.

use super::{Goal, Tile, Twenty48};
use crate::engine::{Digest, Input, Inputs, Seat, Seats};
use crate::games::contest::Decision;
use crate::games::twenty48::{HINT, UNDO};
use crate::games::{Opening, Rules, Started, Status};

#[derive(Clone)]
pub struct Duel {
    pub boards: Seats<Twenty48>,
    pub goal: Tile,
    pub clock: u32,
}

impl Duel {
    pub fn start(opening: &Opening, goal: Tile) -> Started {
        let board = |seat| Twenty48::staged(&opening.of(seat), Goal::Race(goal), |_| None);
        let boards = Seats::try_from_fn(board)?;
        Ok(Box::new(Self {
            boards,
            goal,
            clock: 0,
        }))
    }

    fn decision(&self) -> Option<Decision> {
        Decision::between(self.boards.map(|board| board.status))
    }
}

impl Rules for Duel {
    fn tick(&mut self, inputs: Inputs) {
        let goes_on = self.decision().is_none();
        self.clock += u32::from(goes_on);
        for (seat, board) in self.boards.each_mut() {
            let mut input = Input::default();
            if goes_on {
                input = inputs[seat];
                input.pressed = input.pressed.without(UNDO).without(HINT);
            }
            board.step(input);
        }
    }

    fn status(&self) -> Status {
        self.decision().map_or(Status::Playing, |_| Status::Over)
    }

    fn score(&self) -> u64 {
        self.boards[Seat::First].score()
    }

    fn winner(&self) -> Option<Seat> {
        self.decision()?.winner()
    }

    fn digest(&self, digest: &mut Digest) {
        self.boards.0.iter().for_each(|board| board.digest(digest));
    }
}
