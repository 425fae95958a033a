//! What a match adds to the sounds of its wells: garbage, and the start and end of a round.

use crate::engine::cue::instruments::{BELL, BLAST, BOOM, BRASS, BUZZ, CHIP_LEAD, LASER};
use crate::engine::cue::{Cue, Effect, Track};
use crate::games::tetris::rules::{Interval, OVERTIME_TICKS, READY_TICKS, Versus};
use crate::games::tetris::sounds::{WIN, cues_of_play, has_just_played};
use crate::games::{Rules, Status};

static ATTACK: Effect = Effect::new(60, &[Track::new(&LASER, 44, "C5>C7 G6>G4 -")]);
static PARRY: Effect = Effect::new(50, &[Track::new(&BELL, 34, "G6 C7 -")]);
static RISE: Effect = Effect::new(
    70,
    &[
        Track::new(&BOOM, 70, "C2>G2 - -"),
        Track::new(&BLAST, 30, "C3>C5 -"),
    ],
);
static KNOCKOUT: Effect = Effect::new(
    110,
    &[
        Track::new(&BOOM, 90, "C2 - - - - -"),
        Track::new(&BLAST, 55, "C7>C3 - - - - -"),
        Track::new(&BELL, 44, ". . G5 . G5 . G5 - -"),
    ],
);
static GET_SET: Effect = Effect::new(250, &[Track::new(&CHIP_LEAD, 50, "G4 . G4 .")]);
static FIGHT: Effect = Effect::new(300, &[Track::new(&BRASS, 50, "C5"), Track::drums(60, "kc")]);
static OVERTIME: Effect = Effect::new(160, &[Track::new(&BUZZ, 50, "C5>G5 C5>G5 C5>G5 -")]);

pub fn cues(game: &Versus, play: &mut dyn FnMut(Cue)) {
    for (seat, well) in game.wells.each().filter(|(_, well)| has_just_played(well)) {
        let mut from_its_side = |cue: Cue| play(cue.on_the_side_of(seat));
        cues_of_play(well, &mut from_its_side);
        let lock = well.lock_of_this_tick();
        let exchange = lock.map(|lock| lock.exchange).unwrap_or_default();
        let garbage = [
            (exchange.outgoing > 0, &ATTACK),
            (exchange.cancelled > 0, &PARRY),
            (exchange.risen > 0, &RISE),
        ];
        Cue::each_due(garbage).for_each(from_its_side);
    }
    let has_ended = matches!(game.interval, Some(Interval::Aftermath(_, 0)));
    let ready_ticks = match game.interval {
        Some(Interval::Ready(ticks)) => Some(ticks),
        _ => None,
    };
    let overtime_begins = game.interval.is_none() && game.round_clock() == OVERTIME_TICKS;
    let calls = [
        (has_ended, &KNOCKOUT),
        (has_ended && game.status() == Status::Over, &WIN),
        (ready_ticks == Some(0), &GET_SET),
        (ready_ticks == Some(READY_TICKS - 1), &FIGHT),
        (overtime_begins, &OVERTIME),
    ];
    Cue::each_due(calls).for_each(play);
}
