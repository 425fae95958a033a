//! The five bosses, as data.

use super::boss::Mount::{self, Fixed, Orbiting, Trailing};
use super::boss::{Design, Gun, PartDesign, Stance, Weapon};
use super::kinds::Kind::{self, Diver, Mine, Spawn};
use super::volley::Ammo::{Needle, Orb, Pellet};
use super::volley::Volley;

const DART: Volley = Volley::aimed(Pellet);
const SNIPE: Volley = Volley::aimed(Needle);
const ORBS: Volley = Volley::dropped(Orb);

const fn fire(rest_ticks: u32, salvos: u32, volley: Volley) -> Gun {
    Gun {
        weapon: Weapon::Fire(volley),
        rest_ticks,
        salvos,
        ticks_a_salvo: 14,
    }
}

const fn launch(rest_ticks: u32, salvos: u32, kind: Kind) -> Gun {
    Gun {
        weapon: Weapon::Launch(kind),
        rest_ticks,
        salvos,
        ticks_a_salvo: 24,
    }
}

const fn ray(rest_ticks: u32) -> Gun {
    Gun {
        weapon: Weapon::Ray,
        rest_ticks,
        salvos: 1,
        ticks_a_salvo: 45,
    }
}

const fn part(mount: Mount, size: i32, health: u32, guns: &'static [Gun]) -> PartDesign {
    PartDesign {
        mount,
        size: (size, size),
        health,
        guns,
    }
}

const fn stance(pace: i32, guns: &'static [Gun]) -> Stance {
    Stance { pace, guns }
}

const fn orbiting(radius: i32, degrees: i32) -> Mount {
    Orbiting { radius, degrees }
}

pub static PINCER: Design = Design {
    name: "THE PINCER",
    height: 68,
    reach: (52, 8),
    core_size: (27, 23),
    core_health: 44,
    parts: &[
        part(Fixed(-42, 22), 23, 18, &[fire(70, 3, DART)]),
        part(Fixed(42, 22), 23, 18, &[fire(110, 3, DART)]),
    ],
    phases: [
        stance(7, &[]),
        stance(9, &[fire(30, 2, ORBS.fanned(5, 24))]),
        stance(
            12,
            &[
                fire(20, 3, ORBS.fanned(6, 22)),
                fire(10, 2, DART.fanned(3, 16)),
            ],
        ),
    ],
};

pub static BROOD_MOTHER: Design = Design {
    name: "THE BROOD MOTHER",
    height: 70,
    reach: (44, 10),
    core_size: (25, 25),
    core_health: 56,
    parts: &[
        part(Fixed(-52, 6), 19, 14, &[launch(130, 2, Spawn)]),
        part(Fixed(52, 6), 19, 14, &[launch(190, 2, Spawn)]),
        part(Fixed(-29, 20), 19, 14, &[launch(250, 1, Diver)]),
        part(Fixed(29, 20), 19, 14, &[launch(90, 1, Diver)]),
    ],
    phases: [
        stance(6, &[fire(160, 1, ORBS.fanned(4, 28))]),
        stance(8, &[launch(20, 4, Diver), fire(10, 2, ORBS.fanned(7, 20))]),
        stance(
            10,
            &[
                fire(10, 6, ORBS.fanned(12, 30).twisting(8)),
                launch(10, 5, Spawn),
            ],
        ),
    ],
};

pub static WYRM: Design = Design {
    name: "THE ICE WYRM",
    height: 88,
    reach: (88, 38),
    core_size: (25, 25),
    core_health: 44,
    parts: &[
        part(Trailing(120), 19, 7, &[]),
        part(Trailing(225), 19, 7, &[fire(100, 2, DART)]),
        part(Trailing(330), 19, 7, &[]),
        part(Trailing(435), 19, 7, &[launch(170, 1, Mine)]),
        part(Trailing(540), 19, 7, &[]),
        part(Trailing(645), 19, 7, &[fire(140, 2, DART)]),
        part(Trailing(750), 19, 7, &[]),
        part(Trailing(855), 19, 7, &[fire(190, 1, ORBS.fanned(3, 26))]),
    ],
    phases: [
        stance(6, &[fire(120, 1, ORBS.fanned(5, 22))]),
        stance(7, &[fire(10, 4, DART.fanned(2, 20)), launch(10, 2, Mine)]),
        stance(
            9,
            &[
                fire(10, 7, Volley::dropped(Pellet).fanned(3, 30)),
                fire(10, 2, DART.fanned(5, 16)),
            ],
        ),
    ],
};

pub static WATCHMAN: Design = Design {
    name: "THE WATCHMAN",
    height: 84,
    reach: (50, 6),
    core_size: (29, 29),
    core_health: 70,
    parts: &[
        part(orbiting(46, 0), 17, 10, &[fire(150, 1, SNIPE)]),
        part(orbiting(46, 72), 17, 10, &[fire(110, 2, DART)]),
        part(orbiting(46, 144), 17, 10, &[fire(230, 1, SNIPE)]),
        part(orbiting(46, 216), 17, 10, &[fire(170, 2, DART)]),
        part(
            orbiting(46, 288),
            17,
            10,
            &[fire(200, 1, ORBS.fanned(3, 24))],
        ),
    ],
    phases: [
        stance(6, &[ray(220)]),
        stance(
            10,
            &[ray(30), fire(10, 3, DART.fanned(5, 15)), fire(1, 1, SNIPE)],
        ),
        stance(
            13,
            &[
                fire(10, 7, ORBS.fanned(10, 36).twisting(-10)),
                ray(1),
                fire(1, 3, SNIPE),
            ],
        ),
    ],
};

pub static SOVEREIGN: Design = Design {
    name: "THE SOVEREIGN",
    height: 70,
    reach: (30, 6),
    core_size: (29, 27),
    core_health: 110,
    parts: &[
        part(Fixed(-70, 12), 19, 20, &[ray(170)]),
        part(Fixed(70, 12), 19, 20, &[ray(280)]),
        part(Fixed(-48, 24), 17, 16, &[fire(90, 3, DART)]),
        part(Fixed(48, 24), 17, 16, &[fire(130, 3, DART)]),
        part(Fixed(-26, 30), 17, 16, &[launch(200, 2, Diver)]),
        part(Fixed(26, 30), 17, 16, &[launch(260, 1, Mine)]),
    ],
    phases: [
        stance(7, &[fire(150, 1, ORBS.fanned(7, 20))]),
        stance(
            11,
            &[
                fire(10, 8, ORBS.fanned(12, 30).twisting(7)),
                launch(1, 4, Diver),
                fire(1, 3, DART.fanned(5, 14)),
            ],
        ),
        stance(
            15,
            &[
                fire(1, 9, Volley::dropped(Pellet).fanned(14, 26).twisting(-9)),
                fire(1, 3, SNIPE),
                launch(1, 3, Mine),
                ray(1),
            ],
        ),
    ],
};
