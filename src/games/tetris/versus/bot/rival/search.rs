//! A beam search through the previews, a part of which is done in each tick.
//!
//! It knows how much garbage is coming, as the meter tells anyone, but not where the holes are.
//! So garbage only lifts its field, and is never dug into.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::skill::Skill;
use super::taste::Worth;
use crate::engine::Rng;
use crate::games::tetris::bot::field::Field;
use crate::games::tetris::bot::reach::{Mobility, Placement, Reach};
use crate::games::tetris::rules::{Kind, MOST_ROWS_A_RISE, Streak, Tetris, VISIBLE_ROWS};
use crate::games::tetris::versus::bot::hands::{place_in_play, ticks_on_this_piece};

/// The work of one tick, in places judged.
const PLACES_A_TICK: usize = 8000;
/// An opponent whose stack and meter come to this is in trouble.
const TROUBLE_ROWS: u32 = 12;

/// How things stand after some pieces have been placed.
#[derive(Clone, Copy)]
struct Future {
    field: Field,
    /// The piece that a hold would bring into play.
    spare: Kind,
    streak: Streak,
    pending: u32,
    risen: u32,
    /// An index of `first_places`.
    first: usize,
    /// What the locks so far were worth.
    earned: Worth,
    /// That, and what the rest is worth.
    outlook: Worth,
}

#[derive(Clone)]
pub struct Search {
    skill: &'static Skill,
    mobility: Mobility,
    /// The piece in play, and those that it looks ahead to.
    queue: Vec<Kind>,
    /// The rows that will be ripe as the piece in play locks.
    ripe: u32,
    is_opponent_in_trouble: bool,
    first_places: Vec<Placement>,
    /// How many pieces the futures of `beam` have placed.
    depth: usize,
    /// The best first.
    beam: Vec<Future>,
    followed: usize,
    /// What has come of those that have been followed, and the outlook that it takes to join them.
    next_beam: Vec<Future>,
    threshold: Worth,
    places_judged: usize,
}

impl Search {
    pub fn new(
        game: &Tetris,
        opponent: &Tetris,
        skill: &'static Skill,
        rng: &mut Rng,
    ) -> Option<Self> {
        let (here, mut previews) = (place_in_play(game)?, game.previews());
        let present = Future {
            field: Field::of(game.board.stack()),
            // An empty hold offers the same choices as one that holds the next piece.
            spare: if skill.holds {
                game.hold.or_else(|| previews.next())?
            } else {
                here.piece.kind
            },
            streak: game.streak,
            pending: game.garbage.pending(),
            risen: 0,
            first: 0,
            earned: 0,
            outlook: 0,
        };
        let ticks_left = skill
            .pace
            .ticks_a_piece
            .saturating_sub(ticks_on_this_piece(game));
        let opponents_rows = opponent.board.rows().len() as u32 + opponent.garbage.pending();
        let mut search = Self {
            skill,
            mobility: Mobility::of(game),
            queue: [here.piece.kind]
                .into_iter()
                .chain(previews)
                .take(skill.pieces_ahead)
                .collect(),
            ripe: game.garbage.ripe_at(game.now + ticks_left),
            is_opponent_in_trouble: opponents_rows >= TROUBLE_ROWS,
            first_places: Vec::new(),
            depth: 0,
            beam: Vec::new(),
            followed: 0,
            next_beam: Vec::new(),
            threshold: Worth::MIN,
            places_judged: 0,
        };
        for (from, spare) in search.choices(&present, Some(here), !game.hold_is_spent) {
            for route in Reach::explore(present.field, from, search.mobility).distinct_routes() {
                let first = search.first_places.len();
                // Its error in judging this place goes along with all that follows from it.
                let earned = rng.below(skill.error as usize + 1) as Worth;
                search.first_places.push(route.place);
                let future = Future {
                    spare,
                    first,
                    earned,
                    ..present
                };
                search.judge(future, route.place);
            }
        }
        search.deepen();
        Some(search)
    }

    /// Does one tick's work. Returns whether it has finished.
    pub fn think(&mut self) -> bool {
        self.places_judged = 0;
        while self.depth < self.queue.len() && self.places_judged < PLACES_A_TICK {
            let Some(&future) = self.beam.get(self.followed) else {
                self.deepen();
                continue;
            };
            self.followed += 1;
            for (from, spare) in self.choices(&future, None, true) {
                for route in Reach::glance(future.field, from, self.mobility).distinct_routes() {
                    self.judge(Future { spare, ..future }, route.place);
                }
            }
        }
        self.depth >= self.queue.len()
    }

    /// As far as it has looked. `None` if every place ends the game.
    pub fn best_place(&self) -> Option<Placement> {
        Some(self.first_places[self.beam.first()?.first])
    }

    /// The next piece and the spare that it leaves, without a hold and with one.
    fn choices(
        &self,
        future: &Future,
        in_play: Option<Placement>,
        may_hold: bool,
    ) -> impl Iterator<Item = (Placement, Kind)> + use<> {
        let spawned = |kind| {
            future
                .field
                .spawned(kind, future.risen)
                .map(Placement::plain)
        };
        let (dealt, spare) = (self.queue[self.depth], future.spare);
        let kept = in_play.or_else(|| spawned(dealt));
        // The dealt piece must have room to appear before it can be held.
        let may_hold = may_hold && self.skill.holds && kept.is_some() && dealt != spare;
        let swapped = spawned(spare).filter(|_| may_hold);
        let without_a_hold = kept.map(|place| (place, spare));
        let with_a_hold = swapped.map(|place| (place, dealt));
        without_a_hold.into_iter().chain(with_a_hold)
    }

    /// Locks a piece, and keeps what comes of it if that may be among the best.
    fn judge(&mut self, mut future: Future, Placement { piece, spin }: Placement) {
        self.places_judged += 1;
        if piece.lowest_row() + future.risen as i32 >= VISIBLE_ROWS {
            return;
        }
        let (taste, rows) = (self.skill.taste, future.field.lock(piece));
        let award = (future.streak).award(rows, spin, future.field.is_empty() && future.risen == 0);
        let outgoing = award.attack().saturating_sub(future.pending);
        future.pending = future.pending.saturating_sub(award.attack());
        let rising = match (rows, self.depth) {
            (0, 0) => self.ripe.min(MOST_ROWS_A_RISE),
            (0, _) => future.pending.min(MOST_ROWS_A_RISE),
            _ => 0,
        };
        (future.pending, future.risen) = (future.pending - rising, future.risen + rising);
        future.earned += taste.of_lock(piece.kind, award) + taste.risen_row * rising as Worth;
        if self.is_opponent_in_trouble {
            future.earned += taste.finishing_blow * outgoing as Worth / (self.depth as Worth + 1);
        }

        let has_a_t = future.spare == Kind::T || self.queue[self.depth + 1..].contains(&Kind::T);
        let lift = (future.risen + future.pending) as i32;
        future.outlook = future.earned
            + taste.of_field(future.field, 1 + u32::from(has_a_t), lift)
            + taste.of_spare(future.spare)
            + taste.back_to_back * Worth::from(future.streak.last_was_difficult);
        if future.outlook > self.threshold {
            self.next_beam.push(future);
            if self.next_beam.len() >= 2 * self.skill.beam_width {
                self.prune();
            }
        }
    }

    /// Keeps the best that differ from each other.
    fn prune(&mut self) {
        let futures = &mut self.next_beam;
        futures.sort_by_key(|future| Reverse(future.outlook));
        let mut seen = HashSet::with_capacity(futures.len());
        futures.retain(|future| seen.insert((future.field, future.spare as u8)));
        futures.truncate(self.skill.beam_width);
        if let Some(last) = futures.get(self.skill.beam_width - 1) {
            self.threshold = last.outlook;
        }
    }

    /// If no future outlasts the next piece, it makes do with those that it has.
    fn deepen(&mut self) {
        self.prune();
        if self.next_beam.is_empty() {
            self.depth = self.queue.len();
        } else {
            self.beam = std::mem::take(&mut self.next_beam);
            (self.depth, self.followed, self.threshold) = (self.depth + 1, 0, Worth::MIN);
        }
    }
}
