//! The last ten seconds of a mode with a time limit, in any game.

use crate::engine::TICKS_PER_SECOND;
use crate::engine::cue::instruments::{BLIP, MARIMBA};
use crate::engine::cue::{Cue, Danger, Effect, Track};

const SECONDS: u32 = 10;

static TICK: Effect = Effect::new(
    70,
    &[
        Track::new(&BLIP, 44, "G5 -"),
        Track::new(&MARIMBA, 44, "G5 -"),
        Track::drums(60, "r"),
    ],
);

#[derive(Clone, Copy)]
pub struct Countdown {
    ticks_left: u32,
}

impl Countdown {
    /// `None` before the last ten seconds, and when the time is up.
    pub fn of(limit: u32, clock: u32) -> Option<Self> {
        let ticks_left = limit.saturating_sub(clock);
        let has_begun = (1..=SECONDS * TICKS_PER_SECOND).contains(&ticks_left);
        has_begun.then_some(Self { ticks_left })
    }

    /// Rounded up.
    pub fn seconds_left(self) -> u32 {
        self.ticks_left.div_ceil(TICKS_PER_SECOND)
    }

    /// A tick each second, which climbs the scale.
    pub fn cue(self) -> Option<Cue> {
        let seconds_gone = SECONDS - self.ticks_left / TICKS_PER_SECOND;
        (self.ticks_left.is_multiple_of(TICKS_PER_SECOND)).then(|| TICK.raised(seconds_gone as u8))
    }

    pub fn danger(countdown: Option<Self>) -> Danger {
        countdown.map_or(Danger::NONE, |_| Danger::UTMOST)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Status;
    use crate::games::trial::Trial;

    #[test]
    fn a_time_limit_ends_in_ten_rising_ticks_and_ten_seconds_of_hurry() {
        for (game, mode) in [("tetris", "ultra"), ("2048", "blitz")] {
            let mut trial = Trial::staged(game, mode, &[]);
            let (mut degrees, mut hurried_ticks) = (Vec::new(), 0);
            while trial.game.status() == Status::Playing {
                // Left alone, a stack would top out first, and the bot would fill a board.
                let cues = match game {
                    "tetris" => trial.leave_to_bot(1),
                    _ => trial.wait(1),
                };
                let ticks = cues.iter().filter(|cue| *cue.effect == TICK);
                degrees.extend(ticks.map(|cue| cue.degrees));
                hurried_ticks += u32::from(trial.game.danger() == Danger::UTMOST);
            }
            assert_eq!((degrees, hurried_ticks), (Vec::from_iter(0..10), 600));
            assert!(trial.wait(120).is_empty());
        }
    }
}
