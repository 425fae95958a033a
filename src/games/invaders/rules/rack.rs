//! The formation. One alien steps each tick, so it ripples, and speeds up as it thins.

use super::SHOT_STEP;
use crate::engine::{Point, Rect};

pub const ROWS: usize = 5;
pub const COLUMNS: usize = 11;
const PITCH: i32 = 16;
const FIRST_X: i32 = 24;
/// Every alien is centred in a cell of this width.
const CELL_WIDTH: i32 = 12;
const HEIGHT: i32 = 8;
/// By row, from the top.
const WIDTHS: [i32; ROWS] = [8, 11, 11, 12, 12];
pub const POINTS: [u64; ROWS] = [30, 20, 20, 10, 10];

const STEP: i32 = 2;
const LAST_ALIEN_STEP_RIGHT: i32 = 3;
const DROP: i32 = 8;
const LEFT_EDGE: i32 = 9;
const RIGHT_EDGE: i32 = 213;

/// The top row's y in waves 1 to 9. After that, 2 to 9 repeat.
const WAVE_TOPS: [i32; 9] = [64, 88, 104, 112, 112, 112, 120, 120, 120];

/// One bit for each place in the rack, in marching order: the bottom row first, from the left.
pub type Places = u64;
pub const EVERY_PLACE: Places = (1 << (ROWS * COLUMNS)) - 1;

pub const fn place(row: usize, column: usize) -> usize {
    (ROWS - 1 - row) * COLUMNS + column
}

#[derive(Clone, Copy)]
pub struct Alien {
    place: usize,
    pub hit_box: Rect,
    /// Alternates with every step.
    pub pose: bool,
}

impl Alien {
    /// Counted from the top.
    pub const fn row(self) -> usize {
        ROWS - 1 - self.place / COLUMNS
    }

    pub const fn column(self) -> usize {
        self.place % COLUMNS
    }
}

#[derive(Clone)]
pub struct Rack {
    living: Places,
    /// Those who have not stepped in this pass yet.
    waiting: Places,
    /// The corner of the top left cell, as those who are waiting see it.
    origin: Point,
    /// How far each alien moves in this pass.
    stride: Point,
    passes: u32,
}

impl Rack {
    pub fn new(wave: u32, living: Places) -> Self {
        let top = match wave as usize {
            1 => WAVE_TOPS[0],
            later => WAVE_TOPS[1 + (later - 2) % (WAVE_TOPS.len() - 1)],
        };
        let mut rack = Self {
            living,
            waiting: living,
            origin: Point::new(FIRST_X, top),
            stride: Point::default(),
            passes: 0,
        };
        rack.stride.x = rack.step_right();
        rack
    }

    pub fn count(&self) -> u32 {
        self.living.count_ones()
    }

    /// The living, in marching order.
    pub fn aliens(&self) -> impl Iterator<Item = Alien> {
        let mut rest = self.living;
        std::iter::from_fn(move || {
            let first = (rest != 0).then(|| self.alien(rest.trailing_zeros() as usize));
            rest &= rest.wrapping_sub(1);
            first
        })
    }

    /// The lowest survivor of each column that has one, from the left.
    pub fn front_line(&self) -> impl Iterator<Item = Alien> {
        (0..COLUMNS).filter_map(|column| self.lowest_in(column))
    }

    pub fn bounds(&self) -> Option<Rect> {
        self.aliens().map(|alien| alien.hit_box).reduce(Rect::union)
    }

    /// The lowest alien that a shot, one pixel wide, touches.
    pub fn hit_by(&self, shot: Rect) -> Option<Alien> {
        // A drop is long enough to carry an alien past a shot that is just below it.
        let trail = if self.stride.y > 0 { SHOT_STEP } else { 0 };
        let area = Rect {
            h: shot.h + trail,
            ..shot
        };
        // An alien is at most one step from its cell, so only one column can be in reach.
        let column = (area.x - self.origin.x - self.stride.x.min(0)).div_euclid(PITCH);
        let column = usize::try_from(column).ok().filter(|&c| c < COLUMNS)?;
        self.column(column).find(|a| a.hit_box.overlaps(area))
    }

    pub fn kill(&mut self, alien: Alien) {
        self.living &= !(1 << alien.place);
        self.waiting &= self.living;
    }

    /// Moves the next alien, and returns it. The rack must not be empty.
    pub fn step(&mut self) -> Alien {
        if self.waiting == 0 {
            self.begin_pass();
        }
        let place = self.waiting.trailing_zeros() as usize;
        self.waiting &= !(1 << place);
        self.alien(place)
    }

    fn begin_pass(&mut self) {
        let bounds = self.bounds().expect("an empty rack does not march");
        // Only the edge ahead counts, so no kill can bring about a second drop.
        let was_heading_right = self.stride.x > 0;
        let turns = match was_heading_right {
            true => bounds.right() >= RIGHT_EDGE,
            false => bounds.x <= LEFT_EDGE,
        };
        self.origin = Point::new(self.origin.x + self.stride.x, self.origin.y + self.stride.y);
        let heads_right = was_heading_right != turns;
        self.stride.x = match heads_right {
            true => self.step_right(),
            false => -STEP,
        };
        self.stride.y = if turns { DROP } else { 0 };
        self.waiting = self.living;
        self.passes += 1;
    }

    fn step_right(&self) -> i32 {
        match self.count() {
            1 => LAST_ALIEN_STEP_RIGHT,
            _ => STEP,
        }
    }

    pub fn lowest_in(&self, column: usize) -> Option<Alien> {
        self.column(column).next()
    }

    /// A column's survivors, from the bottom.
    fn column(&self, column: usize) -> impl Iterator<Item = Alien> {
        let places = (column..ROWS * COLUMNS).step_by(COLUMNS);
        let living = places.filter(|place| self.living >> place & 1 == 1);
        living.map(|place| self.alien(place))
    }

    fn alien(&self, place: usize) -> Alien {
        let (row, column) = (ROWS - 1 - place / COLUMNS, place % COLUMNS);
        let has_stepped = self.waiting >> place & 1 == 0;
        let stride = if has_stepped {
            self.stride
        } else {
            Point::default()
        };
        let x = self.origin.x + stride.x + column as i32 * PITCH + (CELL_WIDTH - WIDTHS[row]) / 2;
        let y = self.origin.y + stride.y + row as i32 * PITCH;
        Alien {
            place,
            hit_box: Rect::new(x, y, WIDTHS[row], HEIGHT),
            pose: has_stepped == self.passes.is_multiple_of(2),
        }
    }
}
