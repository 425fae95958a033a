//! Expectimax: the best of our moves, over the average of the tiles that may appear. It looks
//! further for as long as its budget lasts, so it sees deepest when the board is crowded.

use std::array::from_fn;

use super::line::{Facts, Line, pack, unpack};
use super::memo::Memo;
use crate::engine::Direction;
use crate::games::twenty48::rules::{Board, FOUR_ODDS};

/// The work of one choice, in cells of the boards that it visits.
const BUDGET_CELLS: usize = 480_000;
const MOST_MOVES_AHEAD: u8 = 8;
/// A line of play that is less likely than this is not followed further.
const LEAST_CHANCE: f32 = 0.0005;
/// A 4 that is less likely than this is left out, which halves the branches.
const LEAST_FOUR_CHANCE: f32 = 0.002;
/// How much worse than the present board a lost game is.
const LOSS_COST: f32 = 1_000_000.0;

const FOUR_CHANCE: f32 = 1.0 / FOUR_ODDS as f32;
/// The exponent and the chance of each tile that may appear.
const NEW_TILES: &[(Line, f32)] = &[(1, 1.0 - FOUR_CHANCE), (2, FOUR_CHANCE)];
const ONLY_TWOS: &[(Line, f32)] = &[(1, 1.0)];

/// A board's rows, or just as well its columns: its worth is the same either way.
type Grid<const SIZE: usize> = [Line; SIZE];

pub fn choose<const SIZE: usize>(board: &Board) -> Option<Direction> {
    let tile = |row, column| board.cells()[row * SIZE + column];
    let grid = from_fn(|row| pack::<SIZE>(from_fn(|column| tile(row, column).0)));
    let mut search = Search::<SIZE>::new(grid);
    let mut best = None;
    for moves_ahead in 0..MOST_MOVES_AHEAD {
        let work_before = search.cells_visited;
        let choice = search.best_move(grid, moves_ahead, 1.0);
        if search.cells_visited > BUDGET_CELLS {
            break;
        }
        best = choice;
        // The next look will outgrow this one about as much as this one outgrew the last.
        let growth = search.cells_visited / work_before.max(1);
        if search.cells_visited * growth > BUDGET_CELLS {
            break;
        }
    }
    best.map(|(direction, _)| direction)
}

struct Search<const SIZE: usize> {
    lines: Memo<1, Facts>,
    /// Each board's prospects, and how many moves ahead they were judged.
    prospects: Memo<SIZE, (f32, u8)>,
    loss_worth: f32,
    cells_visited: usize,
}

impl<const SIZE: usize> Search<SIZE> {
    fn new(grid: Grid<SIZE>) -> Self {
        let mut search = Self {
            lines: Memo::new(),
            prospects: Memo::new(),
            loss_worth: 0.0,
            cells_visited: 0,
        };
        search.loss_worth = search.prospects(grid, 0, 1.0) - LOSS_COST;
        search
    }

    /// `chance` is how likely play is to come here.
    fn best_move(
        &mut self,
        rows: Grid<SIZE>,
        moves_ahead: u8,
        chance: f32,
    ) -> Option<(Direction, f32)> {
        let mut best = None;
        for (grid, directions) in [
            (rows, [Direction::Left, Direction::Right]),
            (transposed(rows), [Direction::Up, Direction::Down]),
        ] {
            for (after, direction) in self.slid(grid).into_iter().zip(directions) {
                if after == grid {
                    continue;
                }
                let prospects = self.prospects(after, moves_ahead, chance);
                if best.is_none_or(|(_, most)| prospects > most) {
                    best = Some((direction, prospects));
                }
            }
        }
        best
    }

    /// The worth to expect from a board that has slid and awaits its new tile.
    fn prospects(&mut self, grid: Grid<SIZE>, moves_ahead: u8, chance: f32) -> f32 {
        self.cells_visited += SIZE * SIZE;
        if moves_ahead == 0 || chance < LEAST_CHANCE || self.cells_visited > BUDGET_CELLS {
            return self.worth(grid);
        }
        match self.prospects.get(grid) {
            Some((prospects, judged_ahead)) if judged_ahead >= moves_ahead => prospects,
            _ => {
                let prospects = self.average_over_new_tiles(grid, moves_ahead, chance);
                self.prospects.insert(grid, (prospects, moves_ahead));
                prospects
            }
        }
    }

    fn average_over_new_tiles(&mut self, grid: Grid<SIZE>, moves_ahead: u8, chance: f32) -> f32 {
        let cells = grid.map(unpack::<SIZE>);
        let gaps = (0..SIZE * SIZE).filter(|&cell| cells.as_flattened()[cell] == 0);
        let gap_chance = 1.0 / gaps.clone().count() as f32;
        let new_tiles = match chance * gap_chance * FOUR_CHANCE < LEAST_FOUR_CHANCE {
            true => ONLY_TWOS,
            false => NEW_TILES,
        };
        let mut average = 0.0;
        for cell in gaps {
            for &(tile, tile_chance) in new_tiles {
                let mut next = grid;
                next[cell / SIZE] |= tile << (cell % SIZE * 8);
                let share = gap_chance * tile_chance;
                let best = self.best_move(next, moves_ahead - 1, chance * share);
                average += share * best.map_or(self.loss_worth, |(_, prospects)| prospects);
            }
        }
        average
    }

    /// The grid after sliding its lines one way, and the other.
    fn slid(&mut self, grid: Grid<SIZE>) -> [Grid<SIZE>; 2] {
        let (mut back, mut forth) = (grid, grid);
        for index in 0..SIZE {
            [back[index], forth[index]] = self.facts(grid[index]).slid;
        }
        [back, forth]
    }

    fn worth(&mut self, grid: Grid<SIZE>) -> f32 {
        let columns = transposed(grid);
        let mut worth = 0.0;
        for index in 0..SIZE {
            worth += self.facts(grid[index]).worth + self.facts(columns[index]).worth;
        }
        worth
    }

    /// The search spends most of its time here.
    #[inline(always)]
    fn facts(&mut self, line: Line) -> Facts {
        match self.lines.get([line]) {
            Some(facts) => facts,
            None => self.lines.insert([line], Facts::of::<SIZE>(line)),
        }
    }
}

fn transposed<const SIZE: usize>(rows: Grid<SIZE>) -> Grid<SIZE> {
    let mut columns = [0; SIZE];
    for (y, row) in rows.iter().enumerate() {
        for (x, column) in columns.iter_mut().enumerate() {
            *column |= (row >> (x * 8) & 0xff) << (y * 8);
        }
    }
    columns
}
