//! The five stages, as data. A wave is a row of flights, and each stage's last is its boss.

use super::boss::Design;
use super::bosses::{BROOD_MOTHER, PINCER, SOVEREIGN, WATCHMAN, WYRM};
use super::formation::Drill::{self, Breathe, Ripple, Shear, Sway, Wheel};
use super::formation::{Entry, Flight};
use super::kinds::Kind::{self, Diver, Drone, Hulk, Mine, Sniper, Splitter, Warden};

pub const WAVES_A_STAGE: u32 = 5;
pub const WAVES_A_ROUND: u32 = WAVES_A_STAGE * STAGES.len() as u32;

pub struct Stage {
    pub name: &'static str,
    /// From one alien's warning to the next one's.
    pub ticks_an_attack: u32,
    pub waves: [&'static [Flight]; WAVES_A_STAGE as usize - 1],
    pub boss: &'static Design,
}

type Shape = &'static [&'static str];

const LINE: Shape = &["a.a.a.a.a.a.a.a", ".b.b.b.b.b.b.b."];
const RANKS: Shape = &[
    "..c.c.c.c.c.c.c..",
    "b.b.b.b.b.b.b.b.b",
    "a.a.a.a.a.a.a.a.a",
];
const WEDGE: Shape = &[
    "a.b.c.......c.b.a",
    "..a.b.c...c.b.a..",
    "....a.b.c.b.a....",
    "......a.b.a......",
    "........a........",
];
const ARCH: Shape = &[
    ".....b.c.c.b.....",
    "...b.a.a.a.a.b...",
    ".b.a.........a.b.",
    "b.a...........a.b",
];
const DIAMOND: Shape = &[
    "......a.a......",
    "...a.b.c.b.a...",
    "a.b.c.c.c.c.b.a",
    "...a.b.c.b.a...",
    "......a.a......",
];
const PILLARS: Shape = &[
    "a.b...c.c...b.a",
    "a.b...c.c...b.a",
    "a.b...c.c...b.a",
    "a.b...c.c...b.a",
];
const RING: Shape = &[
    "...a.a.a...",
    ".a.......a.",
    "a...b.b...a",
    "a..b.c.b..a",
    "a...b.b...a",
    ".a.......a.",
    "...a.a.a...",
];
const TWINS: Shape = &[
    ".b.b.b.....b.b.b.",
    "a.c.c.a...a.c.c.a",
    "a.c.c.a...a.c.c.a",
    ".a.a.a.....a.a.a.",
];
const CHECKER: Shape = &[
    "c...c...c...c...c",
    "..b...b...b...b..",
    "a...a...a...a...a",
    "..b...b...b...b..",
    "a...a...a...a...a",
];
const CLUSTERS: Shape = &[
    "a.a....a.a....a.a",
    ".a......a......a.",
    ".................",
    "....a.......a....",
    "...a.a.....a.a...",
];
const SKULL: Shape = &[
    "..b.b.b.b.b..",
    "b.a.a.a.a.a.b",
    "b...c.a.c...b",
    "b.a.a.a.a.a.b",
    "..a...a...a..",
];
const WALL: Shape = &[
    "c.b.c.b.c.b.c.b.c",
    "b.b.b.b.b.b.b.b.b",
    "a.c.a.c.a.c.a.c.a",
    "a.a.a.a.a.a.a.a.a",
];

const SWOOP: Entry = Entry {
    route: [(60, -16), (-50, 210), (190, 210)],
    to_next_lane: [(24, 0), (24, -24), (-10, -24)],
};
const LOOP: Entry = Entry {
    route: [(-16, 140), (290, 170), (150, -50)],
    to_next_lane: [(0, 22), (24, 24), (24, -10)],
};
const HOOK: Entry = Entry {
    route: [(-16, 40), (130, 20), (-40, 250)],
    to_next_lane: [(0, -22), (24, -16), (24, 20)],
};
const CURTAIN: Entry = Entry {
    route: [(72, -16), (110, 195), (-50, 175)],
    to_next_lane: [(24, 0), (24, 24), (-10, 24)],
};

const fn flight(shape: Shape, cast: &'static [Kind], entry: Entry, drill: Drill) -> Flight {
    Flight {
        shape,
        cast,
        entry,
        drill,
    }
}

pub static STAGES: [Stage; 5] = [
    Stage {
        name: "THE FAR SIDE",
        ticks_an_attack: 64,
        waves: [
            &[
                flight(LINE, &[Drone], SWOOP, Sway),
                flight(WEDGE, &[Drone], LOOP, Sway),
            ],
            &[
                flight(LINE, &[Diver], HOOK, Ripple),
                flight(ARCH, &[Diver], CURTAIN, Breathe),
            ],
            &[
                flight(PILLARS, &[Drone, Diver], LOOP, Sway),
                flight(RING, &[Drone, Diver], SWOOP, Wheel),
            ],
            &[
                flight(LINE, &[Hulk], CURTAIN, Sway),
                flight(RANKS, &[Drone, Diver, Hulk], HOOK, Ripple),
            ],
        ],
        boss: &PINCER,
    },
    Stage {
        name: "THE RINGS",
        ticks_an_attack: 52,
        waves: [
            &[
                flight(LINE, &[Splitter], LOOP, Ripple),
                flight(ARCH, &[Splitter], SWOOP, Sway),
            ],
            &[
                flight(DIAMOND, &[Drone, Splitter, Hulk], HOOK, Breathe),
                flight(RANKS, &[Diver, Drone, Splitter], CURTAIN, Shear),
            ],
            &[
                flight(CLUSTERS, &[Mine], SWOOP, Sway),
                flight(TWINS, &[Hulk, Drone, Mine], LOOP, Sway),
            ],
            &[
                flight(RING, &[Diver, Hulk, Mine], CURTAIN, Wheel),
                flight(SKULL, &[Drone, Splitter, Mine], HOOK, Sway),
            ],
        ],
        boss: &BROOD_MOTHER,
    },
    Stage {
        name: "THE ICE WORLD",
        ticks_an_attack: 42,
        waves: [
            &[
                flight(LINE, &[Warden], CURTAIN, Sway),
                flight(WEDGE, &[Drone, Diver, Warden], SWOOP, Ripple),
            ],
            &[
                flight(TWINS, &[Warden, Diver, Mine], HOOK, Sway),
                flight(CHECKER, &[Splitter, Diver, Hulk], LOOP, Shear),
            ],
            &[
                flight(RING, &[Drone, Warden, Mine], SWOOP, Wheel),
                flight(PILLARS, &[Diver, Hulk, Splitter], CURTAIN, Breathe),
            ],
            &[
                flight(ARCH, &[Hulk, Diver, Warden], LOOP, Ripple),
                flight(WALL, &[Drone, Hulk, Mine], HOOK, Sway),
            ],
        ],
        boss: &WYRM,
    },
    Stage {
        name: "THE SHIPYARD",
        ticks_an_attack: 34,
        waves: [
            &[
                flight(LINE, &[Sniper], HOOK, Shear),
                flight(RANKS, &[Hulk, Drone, Sniper], SWOOP, Sway),
            ],
            &[
                flight(WEDGE, &[Warden, Diver, Sniper], CURTAIN, Breathe),
                flight(DIAMOND, &[Splitter, Hulk, Sniper], LOOP, Ripple),
            ],
            &[
                flight(RING, &[Hulk, Sniper, Mine], HOOK, Wheel),
                flight(CHECKER, &[Diver, Mine, Sniper], SWOOP, Shear),
            ],
            &[
                flight(SKULL, &[Hulk, Diver, Sniper], LOOP, Sway),
                flight(WALL, &[Splitter, Drone, Sniper], CURTAIN, Ripple),
            ],
        ],
        boss: &WATCHMAN,
    },
    Stage {
        name: "THEIR HOME",
        ticks_an_attack: 26,
        waves: [
            &[
                flight(WALL, &[Diver, Drone, Hulk], SWOOP, Shear),
                flight(PILLARS, &[Sniper, Warden, Splitter], HOOK, Ripple),
            ],
            &[
                flight(RING, &[Splitter, Sniper, Hulk], LOOP, Wheel),
                flight(TWINS, &[Hulk, Sniper, Diver], CURTAIN, Breathe),
            ],
            &[
                flight(DIAMOND, &[Warden, Mine, Sniper], HOOK, Ripple),
                flight(RANKS, &[Hulk, Splitter, Diver], SWOOP, Shear),
            ],
            &[
                flight(WALL, &[Hulk, Diver, Sniper], LOOP, Sway),
                flight(SKULL, &[Splitter, Warden, Mine], CURTAIN, Breathe),
            ],
        ],
        boss: &SOVEREIGN,
    },
];

/// The kind that a flight is the first to bring, if it is.
pub fn newcomer(flight: &Flight) -> Option<Kind> {
    let first_with = |kind: Kind| flights().find(|other| other.cast.contains(&kind));
    let is_new = |&kind: &Kind| first_with(kind).is_some_and(|first| std::ptr::eq(first, flight));
    flight.cast.iter().copied().find(is_new)
}

fn flights() -> impl Iterator<Item = &'static Flight> {
    STAGES.iter().flat_map(|stage| stage.waves).flatten()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::invaders::rules::FIELD;

    #[test]
    fn seven_kinds_are_each_met_alone_before_they_are_mixed() {
        let debuts = flights().filter_map(|flight| Some((newcomer(flight)?, flight.cast.len())));
        let order = [Drone, Diver, Hulk, Splitter, Mine, Warden, Sniper];
        assert_eq!(Vec::from_iter(debuts), order.map(|kind| (kind, 1)));
    }

    #[test]
    fn every_post_stays_where_a_ship_can_get_under_it_and_below_the_score() {
        for (_, post) in flights().flat_map(Flight::members) {
            for at in (0..4000).step_by(5).map(|clock| post.at(clock).point()) {
                assert!(
                    (8..=FIELD.w - 8).contains(&at.x) && (30..160).contains(&at.y),
                    "{at:?}"
                );
            }
        }
    }
}
