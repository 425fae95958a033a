//! Reading the `start` lines of a script.

use super::board::{Block, Board, COLUMNS, ROWS, Row};
use super::piece::{Cell, Facing, Kind, Piece};
use crate::engine::{choose, number_in};

const MOST_LINES: u32 = 1_000_000;

pub fn lines(text: &str) -> Result<u32, String> {
    number_in("lines", text, 0..=MOST_LINES)
}

pub fn board(text: &str, most_rows: usize) -> Result<Board, String> {
    let rows: Vec<Row> = text.split('/').map(row).collect::<Result<_, _>>()?;
    if rows.len() > most_rows {
        return Err(format!("a board has {most_rows} rows at most"));
    }
    Ok(Board::from_rows(rows.into_iter().rev()))
}

fn row(text: &str) -> Result<Row, String> {
    let cell = |letter| match letter {
        '.' => Ok(None),
        '#' => Ok(Some(Block::Garbage)),
        _ => kind(&letter.to_string()).map(|kind| Some(Block::Of(kind))),
    };
    let cells: Vec<_> = text.chars().map(cell).collect::<Result<_, _>>()?;
    let count = cells.len();
    match Row::try_from(cells) {
        Err(_) => Err(format!("the row `{text}` has {count} cells, not {COLUMNS}")),
        Ok(row) if !row.contains(&None) => Err(format!("the row `{text}` is full already")),
        Ok(row) => Ok(row),
    }
}

pub fn queue(text: &str) -> Result<Vec<Kind>, String> {
    let letters = text.chars().filter(|&letter| letter != ' ');
    letters.map(|letter| kind(&letter.to_string())).collect()
}

pub fn piece(text: &str, board: &Board) -> Result<Piece, String> {
    let [kind_name, facing_name, a, b, c, d] = text.split(' ').collect::<Vec<_>>()[..] else {
        return Err("a piece is written like `T 0 3,0 4,0 5,0 4,1`".to_owned());
    };
    let kind = kind(kind_name)?;
    let facing = choose("facing", facing_name, Facing::ALL, |facing| {
        facing.letter().to_string()
    })?;
    let mut cells = [cell(a)?, cell(b)?, cell(c)?, cell(d)?];
    cells.sort_unstable();

    let mut piece = Piece::centered(kind, 0);
    piece.facing = facing;
    let ((x, y), (wanted_x, wanted_y)) = (piece.sorted_cells()[0], cells[0]);
    let piece = piece.moved(wanted_x - x, wanted_y - y);
    if piece.sorted_cells() != cells {
        let (kind, facing) = (kind.letter(), facing.letter());
        return Err(format!("these are not the cells of {kind} facing {facing}"));
    }
    match cells.iter().find(|&&cell| board.stack().is_filled(cell)) {
        Some((x, y)) => Err(format!("the piece overlaps the board at {x},{y}")),
        None => Ok(piece),
    }
}

fn kind(word: &str) -> Result<Kind, String> {
    choose("piece", word, Kind::ALL, |kind| kind.letter().to_string())
}

fn cell(text: &str) -> Result<Cell, String> {
    let (x, y) = (text.split_once(',')).ok_or_else(|| format!("a cell is `x,y`, not `{text}`"))?;
    let x = number_in("x", x, 0..=COLUMNS - 1)?;
    let y = number_in("y", y, 0..=ROWS as i32 - 1)?;
    Ok((x, y))
}
