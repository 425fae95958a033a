//! A small opponent that speaks the Tetris Bot Protocol, to start your own from:
//!
//! ```sh
//! cargo build --example tbp_bot
//! framecade play tetris --opponent target/debug/examples/tbp_bot
//! ```

use std::collections::VecDeque;
use std::error::Error;

use serde::{Deserialize, Serialize};
use serde_json::json;

const ORIENTATIONS: [&str; 4] = ["north", "east", "south", "west"];

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Message {
    Rules,
    Start {
        queue: VecDeque<char>,
        board: Vec<[Option<char>; 10]>,
    },
    Suggest,
    Play {
        r#move: Move,
    },
    NewPiece {
        piece: char,
    },
    Quit,
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
struct Move {
    location: Location,
}

#[derive(Deserialize, Serialize)]
struct Location {
    r#type: char,
    orientation: String,
    x: i32,
    y: i32,
}

impl Location {
    fn cells(&self) -> [(i32, i32); 4] {
        let north = match self.r#type {
            'I' => [(-1, 0), (0, 0), (1, 0), (2, 0)],
            'O' => [(0, 0), (1, 0), (0, 1), (1, 1)],
            'T' => [(-1, 0), (0, 0), (1, 0), (0, 1)],
            'L' => [(-1, 0), (0, 0), (1, 0), (1, 1)],
            'J' => [(-1, 0), (0, 0), (1, 0), (-1, 1)],
            'S' => [(-1, 0), (0, 0), (0, 1), (1, 1)],
            _ => [(-1, 1), (0, 1), (0, 0), (1, 0)],
        };
        let turns = ORIENTATIONS
            .iter()
            .take_while(|&&name| name != self.orientation);
        let turned = turns.fold(north, |cells, _| cells.map(|(x, y)| (y, -x)));
        turned.map(|(x, y)| (self.x + x, self.y + y))
    }
}

/// The floor first.
#[derive(Clone, Default)]
struct Board(Vec<[bool; 10]>);

impl Board {
    fn is_free(&self, (x, y): (i32, i32)) -> bool {
        (0..10).contains(&x) && y >= 0 && self.0.get(y as usize).is_none_or(|row| !row[x as usize])
    }

    /// Where the piece lands if it is turned and moved at the top of the field, and let go.
    fn dropped(&self, r#type: char, orientation: &str, x: i32) -> Option<Location> {
        let at = |y| Location {
            r#type,
            orientation: orientation.to_owned(),
            x,
            y,
        };
        let fits = |place: &Location| place.cells().into_iter().all(|cell| self.is_free(cell));
        (0..20).rev().map(at).take_while(fits).last()
    }

    fn after(&self, place: &Location) -> Self {
        let mut rows = self.0.clone();
        rows.resize(40, [false; 10]);
        for (x, y) in place.cells() {
            rows[y as usize][x as usize] = true;
        }
        rows.retain(|row| row.contains(&false));
        Self(rows)
    }

    /// Low, level and without holes is best.
    fn cost(&self) -> usize {
        let top = |x: usize| self.0.iter().rposition(|row| row[x]).map_or(0, |y| y + 1);
        let heights = Vec::from_iter((0..10).map(top));
        let bulk: usize = heights.iter().sum();
        let holes = bulk - self.0.iter().flatten().filter(|&&cell| cell).count();
        let steps: usize = heights
            .windows(2)
            .map(|pair| pair[0].abs_diff(pair[1]))
            .sum();
        3 * bulk + 4 * holes + steps
    }

    fn best_place(&self, piece: char) -> Option<Location> {
        let places = ORIENTATIONS
            .iter()
            .flat_map(|name| (0..10).filter_map(|x| self.dropped(piece, name, x)));
        places.min_by_key(|place| self.after(place).cost())
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut board, mut queue) = (Board::default(), VecDeque::new());
    let info = json!({ "type": "info", "name": "Example", "version": "1", "author": "Framecade", "features": [] });
    println!("{info}");
    for line in std::io::stdin().lines() {
        match serde_json::from_str(&line?)? {
            Message::Rules => println!("{}", json!({ "type": "ready" })),
            Message::Start {
                queue: pieces,
                board: rows,
            } => {
                board = Board(
                    rows.iter()
                        .map(|row| row.map(|cell| cell.is_some()))
                        .collect(),
                );
                queue = pieces;
            }
            Message::Suggest => {
                let best = queue.front().and_then(|&piece| board.best_place(piece));
                let moves =
                    Vec::from_iter(best.map(|place| json!({ "location": place, "spin": "none" })));
                println!("{}", json!({ "type": "suggestion", "moves": moves }));
            }
            Message::Play { r#move } => {
                board = board.after(&r#move.location);
                queue.pop_front();
            }
            Message::NewPiece { piece } => queue.push_back(piece),
            Message::Quit => break,
            Message::Other => {}
        }
    }
    Ok(())
}
