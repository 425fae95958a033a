//! The 2048 bot: it looks a few moves ahead, and slides once the last move has been seen.

mod line;
mod memo;
mod search;

use super::rules::{Board, MOVES, Twenty48};
use crate::engine::{Direction, Pad, Seat};
use crate::games::bot::Strategy;
use search::choose;

const TICKS_A_MOVE: u32 = 10;

#[derive(Clone, Default)]
pub struct Slider {
    ticks_waited: u32,
}

impl Strategy for Slider {
    type Rules = Twenty48;

    fn respond(&mut self, game: &Twenty48, _: Seat) -> Pad {
        self.ticks_waited = (self.ticks_waited + 1) % TICKS_A_MOVE;
        if self.ticks_waited > 0 {
            return Pad::EMPTY;
        }
        pad_for(best_move(&game.position.board))
    }
}

pub fn pad_for(direction: Option<Direction>) -> Pad {
    let found = MOVES.into_iter().find(|&(_, way)| Some(way) == direction);
    found.map_or(Pad::EMPTY, |(action, _)| action.into())
}

/// The most promising move, unless none is legal.
pub fn best_move(board: &Board) -> Option<Direction> {
    match board.size() {
        3 => choose::<3>(board),
        4 => choose::<4>(board),
        5 => choose::<5>(board),
        _ => choose::<6>(board),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::trial::Trial;
    use crate::games::twenty48::rules::{SIZE, Tile};
    use crate::games::{BUILT_IN, Status};

    fn board_of(size: usize, exponent: impl Fn(usize) -> usize) -> Board {
        let mut board = Board::empty(size);
        (0..size * size).for_each(|cell| board.put(cell, Tile(exponent(cell) as u8)));
        board
    }

    #[test]
    fn there_is_a_best_move_exactly_when_a_move_is_legal() {
        for size in SIZE.values.each().map(|size| size as usize) {
            let stuck = board_of(size, |cell| 40 - cell);
            assert_eq!(best_move(&stuck), None);
            assert_eq!(best_move(&Board::empty(size)), None);

            let top_row = board_of(size, |cell| if cell < size { 40 - cell } else { 0 });
            assert_eq!(best_move(&top_row), Some(Direction::Down));
        }
    }

    #[test]
    fn the_seed_does_not_sway_a_move() {
        let first_move = |seed| {
            let mut setup = BUILT_IN.setup("2048", None, seed).unwrap();
            let board = "64,32,8,2/4,16,2,0/2,4,0,0/0,2,0,0";
            setup.stage.push(("board", board.into()));
            Trial::new(&setup).play_until(|trial| trial.count("moves") == 1)
        };
        assert!((2..8).all(|seed| first_move(seed) == first_move(1)));
    }

    #[test]
    fn it_gathers_a_ladder_of_tiles_into_2048() {
        let mut setup = BUILT_IN.setup("2048", None, 1).unwrap();
        let board = "1024,512,256,128/8,16,32,64/4,2,0,0/2,0,0,0";
        setup.stage.push(("board", board.into()));
        assert_eq!(Trial::new(&setup).play_out(), Status::Won);
    }
}
