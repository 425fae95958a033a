//! The effect of each event.

use super::rules::{Ammo, Assault, Event, Phase, Power, What};
use crate::engine::cue::instruments::{
    BELL, BLAST, BLIP, BOOM, BRASS, BUZZ, HUM, LASER, MARIMBA, PUFF, SPARKLE, SWISH, THUD,
};
use crate::engine::cue::{Cue, Effect, Pan, Track};
use crate::games::invaders::rules::FIELD;
use crate::games::invaders::sounds::{
    CANNON_HIT, EXTRA_LIFE, GAME_OVER, KILL, NEW_WAVE, SAUCER_KILL, WIN,
};

/// As long as [`SIREN`] lasts, and it sounds three times.
const SIREN_TICKS: u32 = 48;

static SHOT: Effect = Effect::new(80, &[Track::new(&LASER, 26, "G6>G5")]);
static SPREAD: Effect = Effect::new(
    90,
    &[
        Track::new(&LASER, 24, "G6>G5"),
        Track::new(&LASER, 18, "C7>E5"),
    ],
);
static BEAM: Effect = Effect::new(
    110,
    &[
        Track::new(&BUZZ, 22, "C6>C3 -"),
        Track::new(&SWISH, 30, "C8>C6 -"),
    ],
);
static LOB: Effect = Effect::new(
    120,
    &[Track::new(&THUD, 50, "G3"), Track::new(&PUFF, 18, "C6")],
);
static DENT: Effect = Effect::new(
    40,
    &[Track::new(&BLIP, 26, "C4>G3"), Track::new(&PUFF, 20, "G6")],
);
static RICOCHET: Effect = Effect::new(60, &[Track::new(&MARIMBA, 26, "G6>C7")]);
static EXPLOSION: Effect = Effect::new(
    90,
    &[
        Track::new(&BLAST, 40, "C6>C3 - -"),
        Track::new(&BOOM, 48, "G2 - -"),
    ],
);
static WARNING: Effect = Effect::new(55, &[Track::new(&BLIP, 17, "E6 . E6")]);
static ENEMY_SHOT: Effect = Effect::new(90, &[Track::new(&HUM, 30, "E5>E4")]);
static NEEDLE: Effect = Effect::new(
    130,
    &[Track::new(&LASER, 44, "C7>C4"), Track::new(&PUFF, 24, "C8")],
);
static DIVE: Effect = Effect::new(210, &[Track::new(&HUM, 17, "G6>G4 - -")]);
static RAY: Effect = Effect::new(
    250,
    &[
        Track::new(&BUZZ, 28, "C2>G2 - -"),
        Track::new(&SWISH, 44, "C7>C5 - -"),
    ],
);
static CAPSULE: Effect = Effect::new(50, &[Track::new(&BELL, 26, "C6 G6")]);
static POWER: Effect = Effect::new(45, &[Track::new(&SPARKLE, 40, "C5 E5 G5 C6 E6 G6 -")]);
static MULTIPLIER: Effect = Effect::new(
    60,
    &[
        Track::new(&BRASS, 40, "C4 G4 C5 -"),
        Track::new(&BELL, 22, "C6 -").after(2),
    ],
);
static SIREN: Effect = Effect::new(200, &[Track::new(&BRASS, 44, "C4>G4 - G4>C4 .")]);
static RAGE: Effect = Effect::new(
    170,
    &[
        Track::new(&BUZZ, 38, "C2>C3 - G2>C2 -"),
        Track::new(&BLAST, 30, "C3>C6 - - -"),
    ],
);
static BOSS_FALLS: Effect = Effect::new(
    190,
    &[
        Track::new(
            &BLAST,
            52,
            "C6>C4 G5>G3 C7>C4 E5>E3 C6>C4 G6>G3 C7>C4 G6>G3 C8>C2 - - - -",
        ),
        Track::new(&BOOM, 60, "C2 - G2 - C2 - G2 G2 C2 - - - -"),
    ],
);

pub fn cues(game: &Assault, play: &mut dyn FnMut(Cue)) {
    let age = game.ticks_in_wave();
    let is_fighting = game.phase == Phase::Fighting;
    let announcements = [
        (
            is_fighting && age == 1 && game.wave_in_stage() == 0,
            &NEW_WAVE,
        ),
        (
            is_fighting && game.boss.is_some() && age % SIREN_TICKS == 1 && age < 3 * SIREN_TICKS,
            &SIREN,
        ),
    ];
    Cue::each_due(announcements).for_each(&mut *play);
    let fresh = || game.events.iter().filter(|event| event.tick == game.now);
    for (index, event) in fresh().enumerate() {
        // A blast kills many at once, and one of them is loud enough.
        let kind = |event: &Event| std::mem::discriminant(&event.what);
        let mut earlier = fresh().take(index);
        let is_the_first = earlier.all(|other| kind(other) != kind(event));
        if is_the_first && let Some(cue) = cue(event.what) {
            play(cue.at(Pan::across(event.at.x, FIELD.w)));
        }
    }
}

fn cue(what: What) -> Option<Cue> {
    Some(match what {
        What::ShipFires(seat, None | Some(Power::Shield)) => SHOT.raised(2 * seat as u8),
        What::ShipFires(_, Some(Power::Spread)) => SPREAD.cue(),
        What::ShipFires(_, Some(Power::Beam)) => BEAM.cue(),
        What::ShipFires(_, Some(Power::Bomb)) => LOB.cue(),
        What::ShipHit(_) => CANNON_HIT.cue(),
        What::Collected(..) => POWER.cue(),
        What::MultiplierRises(_, multiplier) => MULTIPLIER.raised(multiplier as u8 - 1),
        What::ExtraLife => EXTRA_LIFE.cue(),
        What::CapsuleDrops => CAPSULE.cue(),
        What::Warning => WARNING.cue(),
        What::EnemyFires(Ammo::Needle) => NEEDLE.cue(),
        What::EnemyFires(Ammo::Pellet) => ENEMY_SHOT.cue(),
        What::EnemyFires(Ammo::Orb) => ENEMY_SHOT.raised(2),
        What::Charge => DIVE.cue(),
        What::RayBurns => RAY.cue(),
        What::Dent | What::PartDented(_) => DENT.cue(),
        What::Ricochet => RICOCHET.cue(),
        What::Kill(kind, _) => KILL.raised(kind as u8),
        What::Blast => EXPLOSION.cue(),
        What::PartLost(_) => SAUCER_KILL.cue(),
        What::BossRages => RAGE.cue(),
        What::BossFalls(_) => BOSS_FALLS.cue(),
        What::Victory => WIN.cue(),
        What::Defeat => GAME_OVER.cue(),
        What::Fizzle => return None,
    })
}
