//! Every position in which one kind of piece fits a field, worked out at once.

use super::field::{Field, WIDTH};
use crate::games::tetris::rules::{Facing, Kind, Piece};

/// How far the corner of a piece's box can lie outside the field.
const OVERHANG: i32 = 2;
const CORNERS_ACROSS: usize = WIDTH + OVERHANG as usize;

/// A set of one piece's positions: for each facing and column, a bit a row.
#[derive(Default)]
pub struct Positions([[u64; CORNERS_ACROSS]; Facing::ALL.len()]);

impl Positions {
    /// Those in which it fits.
    pub fn of(kind: Kind, field: &Field) -> Self {
        // With a wall on either side, and with the floor.
        let mut free = [0; CORNERS_ACROSS + 3];
        for (free, &column) in free[OVERHANG as usize..].iter_mut().zip(&field.0) {
            *free = !u64::from(column) << OVERHANG;
        }
        Self(Facing::ALL.map(|facing| {
            let mut fits = [u64::MAX; CORNERS_ACROSS];
            let at_the_origin = Piece {
                kind,
                facing,
                x: 0,
                y: 0,
            };
            for (x, y) in at_the_origin.cells() {
                for (fits, free) in fits.iter_mut().zip(&free[x as usize..]) {
                    *fits &= free >> y;
                }
            }
            fits
        }))
    }

    pub fn contains(&self, piece: Piece) -> bool {
        self.rows(piece).unbounded_shr((piece.y + OVERHANG) as u32) & 1 == 1
    }

    /// Returns whether the position is new.
    pub fn insert(&mut self, piece: Piece) -> bool {
        let rows = &mut self.0[piece.facing as usize][(piece.x + OVERHANG) as usize];
        let before = *rows;
        *rows |= 1 << (piece.y + OVERHANG);
        *rows != before
    }

    /// As far straight down as the set goes on.
    pub fn landed(&self, piece: Piece) -> Piece {
        let blocked_below = !self.rows(piece) & ((1 << (piece.y + OVERHANG)) - 1);
        let y = (u64::BITS - blocked_below.leading_zeros()) as i32 - OVERHANG;
        Piece { y, ..piece }
    }

    /// Where it lands from each column and facing at this height, and where it can slide from there
    /// under a roof.
    pub fn for_each_drop_and_tuck(&self, high: Piece, mut found: impl FnMut(Piece)) {
        let facings = match high.kind {
            Kind::O => 1,
            Kind::I | Kind::S | Kind::Z => 2,
            Kind::J | Kind::L | Kind::T => 4,
        };
        for &facing in &Facing::ALL[..facings] {
            let mut neighbour: Option<Piece> = None;
            let starts = (-OVERHANG..WIDTH as i32).map(|x| Piece { facing, x, ..high });
            for drop in starts
                .filter(|&start| self.contains(start))
                .map(|start| self.landed(start))
            {
                found(drop);
                let tuck = match neighbour.replace(drop) {
                    Some(left) if left.y < drop.y => left.moved(1, 0),
                    Some(left) if left.y > drop.y => drop.moved(-1, 0),
                    _ => continue,
                };
                if self.contains(tuck) {
                    found(self.landed(tuck));
                }
            }
        }
    }

    fn rows(&self, piece: Piece) -> u64 {
        let rows = self.0[piece.facing as usize].get((piece.x + OVERHANG) as usize);
        rows.copied().unwrap_or(0)
    }
}
