//! The effects and the march, and what in a tick sets each off.

use super::rules::{Burst, Casualty, FIELD, Invaders, Phase, ROWS};
use crate::engine::Rect;
use crate::engine::cue::instruments::{
    BELL, BLAST, BLIP, BOOM, BRASS, BUZZ, CHIP_BASS, CHIP_LEAD, HUM, LASER, PUFF, SPARKLE, SWISH,
    THUD,
};
use crate::engine::cue::{Cue, Effect, Key, Pan, Scale, Track};

/// In degrees above [`STEP`]: it climbs to the fifth and slinks back.
const MARCH: [u8; 4] = [0, 2, 4, 1];
/// In degrees above [`KILL`], from the top row down.
const KILL_DEGREES: [u8; ROWS] = [7, 4, 4, 0, 0];
/// As long as [`SAUCER`] lasts, so that it warbles without a break.
const WARBLE_TICKS: u32 = 12;

/// Without a tune the effects have a key of their own, and are louder to fill its place.
const KEY_ALONE: Key = Key::new("E", Scale::Phrygian);
const LEVEL_ALONE: u8 = 175;

static STEP: Effect = Effect::new(
    110,
    &[Track::new(&BUZZ, 38, "C2"), Track::new(&THUD, 30, "C2")],
);
static SHOT: Effect = Effect::new(
    130,
    &[Track::new(&LASER, 50, "G6>G4"), Track::new(&PUFF, 14, "C8")],
);
pub static KILL: Effect = Effect::new(
    55,
    &[
        Track::new(&BLAST, 31, "C7>C4 -"),
        Track::new(&BLIP, 48, "G4>G3 C4>C3"),
    ],
);
static SHIELD_HIT: Effect = Effect::new(70, &[Track::new(&PUFF, 44, "E5>E4")]);
static FIZZLE: Effect = Effect::new(45, &[Track::new(&PUFF, 14, "E6")]);
static SAUCER: Effect = Effect::new(100, &[Track::new(&HUM, 26, "G5>D6 D6>G5")]);
pub static SAUCER_KILL: Effect = Effect::new(
    70,
    &[
        Track::new(&SPARKLE, 46, "C6>G6 G5>D6 E5>B5 C5>G5 G5 C6 - -"),
        Track::new(&BLAST, 39, "G7>G3 - - - - -"),
        Track::new(&BOOM, 40, "G2 - - -"),
    ],
);
pub static CANNON_HIT: Effect = Effect::new(
    150,
    &[
        Track::new(&BLAST, 62, "C7>C3 - - - - -"),
        Track::new(&BOOM, 69, "C2 - - - - -"),
        Track::new(&BUZZ, 25, "C4>C2 - - -"),
    ],
);
pub static EXTRA_LIFE: Effect = Effect::new(
    65,
    &[
        Track::new(&SPARKLE, 40, "G5 C6 D6 . G5 D6 G6 - -"),
        Track::new(&BELL, 24, "G6 - -").after(6),
    ],
);
pub static NEW_WAVE: Effect = Effect::new(
    90,
    &[
        Track::new(&BRASS, 47, "C4 . C4 G4 . F4 C5 - -"),
        Track::new(&SWISH, 26, "C4>C8 - - - - -"),
    ],
);
static LANDING: Effect = Effect::new(
    220,
    &[
        Track::new(&BUZZ, 41, "G4>C4 E4>A3 C4>C2 - -"),
        Track::new(&BLAST, 48, "C5>C2 - - - -"),
        Track::new(&BOOM, 60, "C2 - C2 - -"),
    ],
);
pub static GAME_OVER: Effect = Effect::new(
    115,
    &[Track::new(&CHIP_LEAD, 43, "G4 E4 F4 D4 C4 - - -").after(2)],
);
pub static WIN: Effect = Effect::new(
    80,
    &[
        Track::new(&BRASS, 55, ". C5 G4 C5 E5 - C5 F5 - D5 G5 - - -"),
        Track::new(&CHIP_BASS, 50, ". C3 - - A2 - - F2 - - G2 - - -"),
        Track::drums(55, ". ks . . ks . . ks . s kc"),
    ],
)
.always_major();

pub fn cues(game: &Invaders, play: &mut dyn FnMut(Cue)) {
    let fought = game.this_tick.fought;
    let goes_on = game.phase == Phase::Fighting && game.now > 0;
    let is_lost = fought && game.phase == Phase::Over;
    let gains_a_life = (game.defenders.iter()).any(|one| one.extra_life_came == Some(game.clock));
    let announcements = [
        (fought && gains_a_life, &EXTRA_LIFE),
        (goes_on && game.wave_began == game.clock, &NEW_WAVE),
        (fought && game.phase == Phase::Won, &WIN),
        (is_lost && !game.has_lives_left(), &GAME_OVER),
        (is_lost && game.has_lives_left(), &LANDING),
    ];
    // The second cannon is a third higher.
    let shooters = game.defenders.iter().filter(|defender| defender.has_fired);
    let shots = shooters.map(|one| {
        SHOT.raised(2 * one.seat as u8)
            .at(pan_of(one.cannon.hit_box()))
    });
    let saucer = (game.saucer.hit_box())
        .filter(|_| fought && game.clock.is_multiple_of(WARBLE_TICKS))
        .map(|saucer| SAUCER.cue().at(pan_of(saucer)));
    let step = game.this_tick.beat.map(|beat| {
        let pan = game.rack.bounds().map_or(Pan::MIDDLE, pan_of);
        STEP.raised(MARCH[beat % MARCH.len()]).at(pan)
    });
    let bursts = game.bursts.iter().filter(|burst| burst.tick == game.now);

    let cues = Cue::each_due(announcements)
        .chain(shots)
        .chain(saucer)
        .chain(step);
    for mut cue in cues.chain(bursts.map(burst_cue)) {
        if game.mode.is_in_a_cabinet {
            (cue.key, cue.level) = (Some(KEY_ALONE), LEVEL_ALONE);
        }
        play(cue);
    }
}

fn burst_cue(burst: &Burst) -> Cue {
    let cue = match burst.of {
        Casualty::Alien { row } => KILL.raised(KILL_DEGREES[row]),
        Casualty::Saucer { .. } => SAUCER_KILL.cue(),
        Casualty::Cannon(_) => CANNON_HIT.cue(),
        Casualty::Shield => SHIELD_HIT.cue(),
        Casualty::Missile => FIZZLE.cue(),
    };
    cue.at(Pan::across(burst.at.x, FIELD.w))
}

fn pan_of(area: Rect) -> Pan {
    Pan::across(area.center().x, FIELD.w)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::cue::Danger;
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
                // A hit would halt the march, so the cannon keeps moving.
                let steps = game
                    .hold(if tick < 40 { "left" } else { "right" })
                    .into_iter()
                    .filter(|cue| *cue.effect == STEP);
                notes.extend(steps.map(|cue| (tick, cue.degrees)));
            }
            assert_eq!(notes, [0, 1, 2, 3, 4].map(|n| (n * apart, MARCH[n % 4])));
        }
    }

    #[test]
    fn a_shot_is_heard_from_where_the_cannon_stands() {
        let mut game = Trial::staged("invaders", "classic", &[("lives", "9")]);
        let [left, right] = [("left", 50), ("right", 110)].map(|(way, ticks)| {
            (0..ticks).for_each(|_| drop(game.hold(way)));
            let mut cues = game.tap("fire").into_iter();
            cues.find(|cue| *cue.effect == SHOT).unwrap().pan
        });
        assert!(left < Pan(-50) && right > Pan(50), "{left:?} {right:?}");
    }

    #[test]
    fn the_arcade_has_no_tune_and_so_a_key_of_its_own() {
        for (mode, key) in [("classic", None), ("arcade", Some(KEY_ALONE))] {
            let mut trial = Trial::staged("invaders", mode, &[]);
            assert_eq!(trial.wait(1)[0].key, key);
            assert_eq!(trial.game.music().is_some(), key.is_none());
        }
    }

    #[test]
    fn danger_grows_as_the_rack_comes_down() {
        let mut trial = Trial::staged("invaders", "classic", &[("lives", "99")]);
        assert_eq!(trial.game.danger(), Danger::NONE);
        trial.wait(20_000);
        assert_eq!(trial.game.danger(), Danger::UTMOST);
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
