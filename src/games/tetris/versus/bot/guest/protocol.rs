//! The messages of the Tetris Bot Protocol, and the position that they leave a program in.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::games::tetris::bot::field::Field;
use crate::games::tetris::bot::reach::Placement;
use crate::games::tetris::rules::{Block, Facing, Kind, Piece, ROWS, Spin, Tetris};

/// What a program says. The protocol has any other kind ignored.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Answer {
    Info,
    Ready,
    Error {
        #[serde(default)]
        reason: String,
    },
    /// The best first.
    Suggestion {
        moves: Vec<Move>,
    },
    #[serde(other)]
    Other,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Move {
    location: Location,
    #[serde(default)]
    spin: SpinName,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
struct Location {
    r#type: char,
    orientation: Orientation,
    x: i8,
    y: i8,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
enum Orientation {
    North,
    East,
    South,
    West,
}

#[derive(Clone, Copy, Default, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
enum SpinName {
    #[default]
    None,
    Mini,
    Full,
}

impl Move {
    /// A move names the cell that its piece would turn about without kicks, and we a corner of its box.
    pub fn place(self) -> Option<Placement> {
        let Location {
            r#type,
            orientation,
            x,
            y,
        } = self.location;
        let kind = Kind::ALL.into_iter().find(|kind| kind.letter() == r#type)?;
        let (dx, dy) = match kind {
            Kind::I => [(1, 2), (2, 2), (2, 1), (1, 1)][orientation as usize],
            Kind::O => [(0, 0), (0, 1), (1, 1), (1, 0)][orientation as usize],
            _ => (1, 1),
        };
        let facing = Facing::ALL[orientation as usize];
        let x = i32::from(x) - dx;
        let y = i32::from(y) - dy;
        Some(Placement {
            piece: Piece { kind, facing, x, y },
            spin: [Spin::None, Spin::Mini, Spin::Full][self.spin as usize],
        })
    }
}

/// A message that is nothing but its kind.
pub fn bare(kind: &str) -> Value {
    json!({ "type": kind })
}

pub fn rules() -> Value {
    json!({ "type": "rules", "randomizer": "seven_bag" })
}

/// What a program has been told of its well.
#[derive(Clone)]
pub struct Position {
    pub field: Field,
    hold: Option<Kind>,
    /// The piece in play first.
    queue: Vec<Kind>,
}

impl Position {
    pub fn of(game: &Tetris) -> Self {
        Self {
            field: Field::of(game.board.stack()),
            hold: game.hold,
            queue: (game.piece().map(|piece| piece.kind).into_iter())
                .chain(game.previews())
                .collect(),
        }
    }

    /// The piece in play, or the one that a hold brings.
    pub fn offers(&self, kind: Kind) -> bool {
        let by_a_hold = self.hold.or(self.queue.get(1).copied());
        self.queue.first() == Some(&kind) || by_a_hold == Some(kind)
    }

    /// The messages that bring a program from here to `now`, if its move alone has led there.
    pub fn steps_to(mut self, now: &Self, played: Move) -> Option<Vec<Value>> {
        let piece = played.place()?.piece;
        let dealt = self.queue.remove(0);
        if dealt != piece.kind && self.hold.replace(dealt).is_none() {
            self.queue.remove(0);
        }
        self.field.lock(piece);
        let revealed = now.queue.strip_prefix(&self.queue[..])?;
        let news = revealed
            .iter()
            .map(|kind| json!({ "type": "new_piece", "piece": kind.letter() }));
        let play = json!({ "type": "play", "move": played });
        (self.field == now.field && self.hold == now.hold)
            .then(|| [play].into_iter().chain(news).collect())
    }

    pub fn start(&self, game: &Tetris) -> Value {
        let letter = |block| match block {
            Block::Garbage => 'G',
            Block::Of(kind) => kind.letter(),
        };
        json!({
            "type": "start",
            "hold": self.hold.map(Kind::letter),
            "queue": Vec::from_iter(self.queue.iter().map(|kind| kind.letter())),
            "combo": game.streak.clears_in_a_row,
            "back_to_back": game.streak.last_was_difficult,
            "board": game.board.rows_from::<ROWS>(0).map(|row| row.map(|cell| cell.map(letter)))[..],
            "randomizer": {
                "type": "seven_bag",
                "bag_state": Vec::from_iter(game.rest_of_bag().map(Kind::letter)),
            },
        })
    }
}
