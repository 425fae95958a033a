//! A match of two wells: attacks cross between them, and rounds are counted.

use super::options::{Handling, ROUNDS};
use super::{ModeRules, Phase, Tally, Tetris};
use crate::engine::{ActionId, Digest, Input, Inputs, Rng, Seat, Seats, choose, number_in};
use crate::games::contest::Decision;
use crate::games::tetris::FORFEIT;
use crate::games::{Opening, Rules, StageError, Started, Status};

const AFTERMATH_TICKS: u32 = 90;
pub const READY_TICKS: u32 = 60;
const MOST_STAGED: u32 = 100;

/// The time between two rounds, and how many of its ticks have passed.
#[derive(Clone, Copy)]
pub enum Interval {
    /// The wells stay as the round left them. After the last round, they stay for good.
    Aftermath(Decision, u32),
    /// The next round's pieces are on show.
    Ready(u32),
}

#[derive(Clone)]
pub struct Versus {
    pub wells: Seats<Tetris>,
    /// `None` while a round is fought.
    pub interval: Option<Interval>,
    /// Counted from 1. A drawn round is played again under its number.
    pub round: u32,
    pub rounds_to_win: u32,
    pub wins: Seats<u32>,
    pub was_forfeited: bool,
    /// Of the rounds before this one.
    earlier_tallies: Seats<Tally>,
    earlier_ticks: u32,
    /// One for each round after the first.
    seeds: Rng,
}

impl Rules for Versus {
    fn tick(&mut self, inputs: Inputs) {
        match self.interval {
            None => self.fight(inputs),
            Some(Interval::Aftermath(_, AFTERMATH_TICKS)) if !self.is_decided() => {
                self.begin_next_round()
            }
            Some(Interval::Aftermath(decision, ticks)) => {
                for well in &mut self.wells.0 {
                    well.step(Input::default());
                }
                self.interval = Some(Interval::Aftermath(decision, ticks + 1));
            }
            Some(Interval::Ready(ticks)) => {
                // A direction that is held charges, as it does in a count-in.
                for (seat, well) in self.wells.each_mut() {
                    well.auto_shift.columns(inputs[seat], well.handling, false);
                }
                self.interval = (ticks + 1 < READY_TICKS).then_some(Interval::Ready(ticks + 1));
            }
        }
        self.heed_forfeits(inputs);
    }

    fn status(&self) -> Status {
        match self.is_decided() {
            true => Status::Over,
            false => Status::Playing,
        }
    }

    fn score(&self) -> u64 {
        self.wells[Seat::First].score
    }

    fn winner(&self) -> Option<Seat> {
        match self.interval {
            Some(Interval::Aftermath(decision, _)) if self.is_decided() => decision.winner(),
            _ => None,
        }
    }

    fn digest(&self, digest: &mut Digest) {
        for (seat, well) in self.wells.each() {
            well.digest(digest);
            well.garbage.add_to(digest);
            digest.add_all([self.wins[seat], self.tally(seat).attack]);
            digest.add(well.score);
        }
        digest.add(self.winner().map_or(0, Seat::number) as u32);
    }

    fn head_start(&self, seat: Seat, action: ActionId, ticks_held: u32) -> Option<ActionId> {
        self.wells[seat].head_start(seat, action, ticks_held)
    }

    fn change_handling(&mut self, opening: &Opening) {
        for (seat, well) in self.wells.each_mut() {
            well.handling = Handling::of(&opening.of(seat));
        }
    }
}

impl Versus {
    pub fn start(opening: &Opening, mode: ModeRules) -> Started {
        Ok(Box::new(Self {
            wells: Seats::try_from_fn(|seat| staged_well(&opening.of(seat), mode))?,
            interval: None,
            round: 1,
            rounds_to_win: opening.option(&ROUNDS),
            wins: Seats::default(),
            was_forfeited: false,
            earlier_tallies: Seats::default(),
            earlier_ticks: 0,
            seeds: Rng::new(opening.seed.rotate_left(43) ^ 2),
        }))
    }

    /// Of the whole match.
    pub fn tally(&self, seat: Seat) -> Tally {
        self.earlier_tallies[seat].and(self.wells[seat].tally)
    }

    pub fn ticks_fought(&self) -> u32 {
        self.earlier_ticks + self.round_clock()
    }

    pub fn round_clock(&self) -> u32 {
        let [first, second] = &self.wells.0;
        first.clock.max(second.clock)
    }

    fn is_decided(&self) -> bool {
        self.was_forfeited || self.wins.0.contains(&self.rounds_to_win)
    }

    /// Both wells move before either's attack arrives.
    fn fight(&mut self, inputs: Inputs) {
        for (seat, well) in self.wells.each_mut() {
            well.step(inputs[seat]);
        }
        let outgoing = self.wells.map(|well| {
            let lock = well.lock_of_this_tick();
            lock.map_or(0, |lock| lock.exchange.outgoing)
        });
        for (seat, well) in self.wells.each_mut() {
            well.garbage.receive(outgoing[seat.other()], well.now);
        }
        if let Some(decision) = Decision::between(self.wells.map(Tetris::status)) {
            self.end_round(decision);
            if let Some(winner) = decision.winner() {
                self.wins[winner] += 1;
            }
        }
    }

    fn heed_forfeits(&mut self, inputs: Inputs) {
        let statuses = inputs.seats.map(|input| match input.pressed.has(FORFEIT) {
            true => Status::Over,
            false => Status::Playing,
        });
        if let Some(decision) = Decision::between(statuses).filter(|_| !self.is_decided()) {
            self.end_round(decision);
            self.was_forfeited = true;
        }
    }

    fn end_round(&mut self, decision: Decision) {
        for (seat, well) in self.wells.each_mut() {
            well.phase = match decision == Decision::Winner(seat) {
                true => Phase::Won,
                false => Phase::Over,
            };
        }
        self.interval = Some(Interval::Aftermath(decision, 0));
    }

    fn begin_next_round(&mut self) {
        self.earlier_tallies = Seats::from_fn(|seat| self.tally(seat));
        self.earlier_ticks = self.ticks_fought();
        self.round = 1 + self.wins.0.iter().sum::<u32>();
        let seed = self.seeds.next_u64();
        for well in &mut self.wells.0 {
            *well = Tetris::undealt(well.mode, well.revision, well.handling, seed);
            well.deal();
        }
        self.interval = Some(Interval::Ready(0));
    }
}

fn staged_well(opening: &Opening, mode: ModeRules) -> Result<Tetris, StageError> {
    let count = |part| opening.staged(part, |n| number_in(part, n, 0..=MOST_STAGED));
    let yes_or_no = |word: &str| choose("answer", word, ["yes", "no"], |answer| *answer);
    let mut well = Tetris::staged(opening, mode)?;
    well.streak.clears_in_a_row = count("combo")?.unwrap_or(0);
    well.streak.last_was_difficult = opening.staged("back-to-back", yes_or_no)? == Some("yes");
    well.garbage.receive(count("pending")?.unwrap_or(0), 0);
    Ok(well)
}
