//! The effects and the march, and what in a tick sets each off.

use super::rules::{Casualty, Invaders, Phase};
use crate::engine::cue::Envelope::{Held, Plucked};
use crate::engine::cue::Wave::{Noise, Pulse, Square, Triangle};
use crate::engine::cue::{Cue, Effect, Track};

/// In semitones above [`STEP`]: it climbs to a tritone and slinks back.
const MARCH: [u8; 4] = [0, 3, 6, 1];
/// As long as [`SAUCER`] lasts, so that it warbles without a break.
const WARBLE_TICKS: u32 = 12;

static STEP: Effect = Effect::new(75, &[Track::new(Square, Held, 8, &["E2>D2"])]);
static SHOT: Effect = Effect::new(140, &[Track::new(Pulse, Plucked, 7, &["E6>E4"])]);
static KILL: Effect = Effect::new(
    60,
    &[
        Track::new(Noise, Plucked, 8, &["E7>E4 - -"]),
        Track::new(Square, Plucked, 5, &["B4>B3 E4>E3"]),
    ],
);
static SHIELD_HIT: Effect = Effect::new(70, &[Track::new(Noise, Plucked, 6, &["E5>E4"])]);
static FIZZLE: Effect = Effect::new(45, &[Track::new(Noise, Plucked, 2, &["E6"])]);
static SAUCER: Effect = Effect::new(100, &[Track::new(Triangle, Held, 6, &["B5>F6 F6>B5"])]);
static SAUCER_KILL: Effect = Effect::new(
    70,
    &[
        Track::new(Pulse, Held, 8, &["E6>B6 B5>F#6 G5>D6 E5>B5 B5 E6 - -"]),
        Track::new(Noise, Plucked, 8, &["B7>B3 - - - - -"]),
    ],
);
static CANNON_HIT: Effect = Effect::new(
    900,
    &[
        Track::new(Noise, Plucked, 10, &["E6>E2"]),
        Track::new(Triangle, Plucked, 10, &["E3>E1"]),
    ],
);
static EXTRA_LIFE: Effect = Effect::new(
    65,
    &[Track::new(
        Square,
        Plucked,
        9,
        &["B5 E6 F#6 . B5 F#6 B6 - - -"],
    )],
);
static NEW_WAVE: Effect = Effect::new(
    90,
    &[Track::new(Pulse, Held, 8, &["E4 . E4 B4 . Bb4 E5 - -"])],
);
static LANDING: Effect = Effect::new(
    400,
    &[
        Track::new(Square, Held, 8, &["Bb4>E4 G4>C#4 E4>E2 - -"]),
        Track::new(Noise, Held, 7, &["E3>E1 - - - -"]),
    ],
);
static GAME_OVER: Effect = Effect::new(
    170,
    &[Track::new(Pulse, Held, 9, &[". - - B4 G4 Bb4 F4 E4 - - -"])],
);
static WIN: Effect = Effect::new(
    105,
    &[
        Track::new(Pulse, Held, 9, &[". E5 B4 E5 G5 - E5 A5 - F#5 B5 - - - -"]),
        Track::new(Triangle, Held, 10, &[". E3 - - C3 - - D3 - - E3 - - - -"]),
    ],
);

pub fn cues(game: &Invaders, play: &mut dyn FnMut(Cue)) {
    let fought = game.deeds.fought;
    let goes_on = game.phase == Phase::Fighting && game.now > 0;
    let saucer_flies = fought && game.saucer.hit_box().is_some();
    let is_lost = fought && game.phase == Phase::Over;
    let events = [
        (game.deeds.fired, &SHOT),
        (
            saucer_flies && game.clock.is_multiple_of(WARBLE_TICKS),
            &SAUCER,
        ),
        (
            fought && game.extra_life_came == Some(game.clock),
            &EXTRA_LIFE,
        ),
        (goes_on && game.wave_began == game.clock, &NEW_WAVE),
        (fought && game.phase == Phase::Won, &WIN),
        (is_lost && game.lives == 0, &GAME_OVER),
        (is_lost && game.lives > 0, &LANDING),
    ];
    let step = (game.deeds.beat).map(|beat| STEP.raised(MARCH[beat % MARCH.len()]));
    let fresh_bursts = game.bursts.iter().filter(|burst| burst.tick == game.now);
    let bursts = fresh_bursts.map(|burst| match burst.of {
        Casualty::Alien { .. } => KILL.cue(),
        Casualty::Saucer { .. } => SAUCER_KILL.cue(),
        Casualty::Cannon => CANNON_HIT.cue(),
        Casualty::Shield => SHIELD_HIT.cue(),
        Casualty::Missile => FIZZLE.cue(),
    });
    (Cue::each_due(events).chain(step).chain(bursts)).for_each(play);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::trial::Trial;

    const ONE_ALIEN: (&str, &str) = (
        "aliens",
        ".........../.........../.........../.........../#..........",
    );

    fn count(cues: &[Cue], effect: &Effect) -> usize {
        cues.iter().filter(|cue| cue.effect == effect).count()
    }

    #[test]
    fn the_march_is_four_notes_52_ticks_apart_with_a_full_rack_and_5_with_one_alien() {
        for (stage, apart) in [(&[][..], 52), (&[ONE_ALIEN], 5)] {
            let mut game = Trial::staged("invaders", "classic", stage);
            let mut notes = Vec::new();
            for tick in 0..=4 * apart {
                // A hit would halt the march, and no bomb falls by the wall.
                let steps = game
                    .hold("left")
                    .into_iter()
                    .filter(|cue| *cue.effect == STEP);
                notes.extend(steps.map(|cue| (tick, cue.semitones)));
            }
            assert_eq!(notes, [0, 1, 2, 3, 4].map(|n| (n * apart, MARCH[n % 4])));
        }
    }

    #[test]
    fn a_well_fought_game_has_every_effect_of_battle() {
        let cues = Trial::staged("invaders", "classic", &[("lives", "9")]).leave_to_bot(6000);
        for effect in [&SHOT, &KILL, &SHIELD_HIT, &FIZZLE, &NEW_WAVE] {
            assert!(count(&cues, effect) > 0, "{effect:?}");
        }
        assert_eq!([count(&cues, &WIN), count(&cues, &EXTRA_LIFE)], [1, 1]);
    }

    #[test]
    fn the_saucer_warbles_until_it_is_shot() {
        let aliens = (
            "aliens",
            "##........./##........./##........./##........./##.........",
        );
        let stage = [aliens, ("lives", "99"), ("shields", "none")];
        let is_shot_down = |delay| {
            let mut game = Trial::staged("invaders", "classic", &stage);
            while count(&game.wait(1), &SAUCER) == 0 {}
            game.wait(delay);
            let cues = [game.tap("fire"), game.wait(50)].concat();
            count(&cues, &SAUCER_KILL) == 1 && count(&game.wait(60), &SAUCER) == 0
        };
        assert!((60..180).step_by(10).any(is_shot_down));
    }

    #[test]
    fn the_last_cannon_and_a_landing_each_end_the_game_with_their_own_effect() {
        for (lives, ending, other) in [("1", &GAME_OVER, &LANDING), ("99", &LANDING, &GAME_OVER)] {
            let cues = Trial::staged("invaders", "classic", &[("lives", lives)]).wait(20_000);
            assert!(count(&cues, &CANNON_HIT) > 0);
            assert_eq!([count(&cues, ending), count(&cues, other)], [1, 0]);
        }
    }
}
