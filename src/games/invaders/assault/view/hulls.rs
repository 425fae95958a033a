//! What the five bosses look like.

use super::sculpt::{Sculpture, sculpt};
use crate::engine::palette::{
    BLUE, CYAN, GREEN, INK, ORANGE, PEARL, PINK, PURPLE, RED, SHADE, STEEL, WHITE, YELLOW,
};
use crate::engine::{Look, Ramp, Sprite};

pub struct Hull {
    /// Behind the core, and centred on it.
    pub body: Sprite,
    /// By phase: shut, open and enraged.
    pub cores: [Sprite; 3],
    /// One for each pair of parts, in the order of the design. The last serves for the rest.
    parts: Vec<[Sprite; 2]>,
    pub hue: Ramp,
}

impl Hull {
    fn new(
        hue: Ramp,
        body: Sprite,
        (eye, iris): (i32, Ramp),
        parts: Vec<Sprite>,
        look: Look,
    ) -> Self {
        let with_flash = |sprite: Sprite| [sprite.recolored(|color| color.blend(WHITE, 9)), sprite];
        Self {
            body,
            cores: [None, Some(iris), Some(look.hue(RED))].map(|iris| core(eye, iris)),
            parts: parts.into_iter().map(with_flash).collect(),
            hue,
        }
    }

    /// `index` counts the core.
    pub fn part(&self, index: usize, flashes: bool) -> &Sprite {
        &self.parts[((index - 1) / 2).min(self.parts.len() - 1)][usize::from(!flashes)]
    }
}

pub fn of_stage(index: usize, look: Look) -> Hull {
    [pincer, brood_mother, wyrm, watchman, sovereign][index](look)
}

/// An eye, behind steel lids for as long as it has no `iris`.
fn core(radius: i32, iris: Option<Ramp>) -> Sprite {
    sculpt((radius + 2, radius + 2), |s| {
        s.ball((0, 0), (radius, radius), STEEL);
        let Some(iris) = iris else {
            s.hole((0, 1), (radius, 1));
            s.seam((3 - radius, 1), (0, 1), ORANGE.base);
            return (0..radius - 2)
                .step_by(4)
                .for_each(|x| s.seam((-x, -2), (-x, 4), INK));
        };
        s.lamp((0, 0), radius - 3, iris);
    })
}

fn pincer(look: Look) -> Hull {
    let (shell, belly) = (look.hue(RED), look.hue(ORANGE));
    let body = sculpt((62, 36), |s| {
        for (root, knee, foot) in [
            ((-22, -14), (-40, -42), (-56, -24)),
            ((-28, -8), (-50, -30), (-59, -10)),
        ] {
            s.limb([root, knee, foot], (3, 1), 12, belly);
        }
        s.limb([(-28, 0), (-52, -10), (-42, 14)], (6, 4), 7, shell);
        s.limb([(-12, 10), (-22, 22), (-9, 27)], (3, 1), 7, PEARL);
        for (root, tip) in [((-7, -20), (-9, -35)), ((-19, -16), (-26, -29))] {
            s.spike(root, tip, 4, PEARL);
        }
        s.ball((0, 4), (27, 13), belly);
        s.ball((0, -6), (35, 16), shell);
        s.ball((-22, -5), (10, 9), shell);
        s.ball((0, -13), (14, 8), shell);
        s.lamp((-23, -2), 2, look.hue(YELLOW));
    });
    let claw = sculpt((15, 18), |s| {
        s.limb([(-6, 0), (-14, 8), (-4, 16)], (4, 1), 8, belly);
        s.ball((0, -4), (11, 9), shell);
        s.lamp((0, 4), 2, look.hue(YELLOW));
    });
    Hull::new(shell, body, (12, look.hue(YELLOW)), vec![claw], look)
}

fn brood_mother(look: Look) -> Hull {
    let (skin, egg, wing) = (look.hue(PURPLE), look.hue(GREEN), look.hue(BLUE));
    let body = sculpt((70, 42), |s| {
        for (tip, trailing) in [((-62, -38), (-50, -16)), ((-69, -17), (-50, -5))] {
            s.plate(
                &[
                    (-14, -12),
                    (tip.0 + 14, tip.1 - 1),
                    tip,
                    trailing,
                    (-14, -4),
                ],
                wing,
            );
            s.seam((-16, -9), (tip.0 + 6, tip.1 + 3), wing.light);
        }
        s.limb([(-18, -4), (-46, -14), (-52, 2)], (5, 3), 9, skin);
        s.limb([(-14, 2), (-30, 2), (-29, 14)], (5, 3), 5, skin);
        s.limb(
            [(-7, 10), (-16, 26), (-5, 36)],
            (3, 1),
            10,
            PINK.blend(skin.base, 6),
        );
        for (y, across, down) in [(-33, 9, 7), (-26, 15, 8), (-17, 21, 10), (-3, 25, 16)] {
            s.ball((0, y), (across, down), skin);
            s.lamp((5 - across, y - 1), 1, egg);
        }
    });
    let sac = sculpt((12, 13), |s| {
        s.ball((0, 1), (9, 10), egg);
        s.lamp((0, 4), 3, look.hue(YELLOW));
        s.limb([(-3, -8), (-10, -6), (-9, 3)], (2, 1), 5, skin);
        s.ball((0, -8), (5, 3), skin);
    });
    Hull::new(skin, body, (12, egg), vec![sac], look)
}

fn wyrm(look: Look) -> Hull {
    let (ice, scale) = (look.hue(CYAN), look.hue(BLUE));
    let head = sculpt((34, 32), |s| {
        s.limb([(-10, -10), (-28, -12), (-22, -30)], (4, 1), 10, PEARL);
        for (root, tip) in [((-12, -4), (-33, -8)), ((-12, 4), (-30, 10))] {
            s.spike(root, tip, 4, ice);
        }
        s.spike((0, -12), (0, -29), 5, ice);
        s.spike((-9, 16), (-7, 31), 3, PEARL);
        s.spike((-3, 18), (-3, 27), 2, PEARL);
        s.ball((0, 11), (13, 10), scale);
        s.ball((0, -2), (18, 15), scale);
        s.plate(&[(-19, -9), (-12, -16), (0, -12), (0, -8)], ice);
        s.hole((-4, 17), (1, 1));
    });
    let segment = sculpt((16, 15), |s| {
        s.spike((-6, 0), (-16, -6), 4, ice);
        s.spike((0, -6), (0, -15), 4, PEARL);
        s.ball((0, 0), (9, 9), scale);
        s.plate(&[(-5, 0), (0, -5), (1, -5), (1, 6), (0, 6)], ice);
    });
    Hull::new(scale, head, (11, look.hue(YELLOW)), vec![segment], look)
}

fn watchman(look: Look) -> Hull {
    let light = look.hue(GREEN);
    let body = sculpt((38, 38), |s| {
        for (root, tip) in [
            ((0, -20), (0, -38)),
            ((-20, 0), (-38, 0)),
            ((-14, -14), (-28, -29)),
            ((-14, 14), (-28, 29)),
        ] {
            s.spike(root, tip, 6, STEEL);
        }
        s.plate(&[(-7, 18), (1, 18), (1, 34), (-5, 34)], STEEL);
        s.ball((0, 0), (26, 26), STEEL);
        s.ball((0, 0), (22, 22), SHADE);
        for spot in [
            (0, -19),
            (-10, -16),
            (-16, -10),
            (-19, 0),
            (-16, 10),
            (-10, 16),
            (0, 19),
        ] {
            s.lamp(spot, 1, light);
        }
    });
    let satellite = sculpt((15, 11), |s| {
        s.plate(&[(-14, -8), (-8, -5), (-8, 5), (-14, 8)], look.hue(BLUE));
        s.ball((0, 0), (8, 8), PEARL);
        s.lamp((0, 2), 3, look.hue(RED));
    });
    Hull::new(STEEL, body, (14, light), vec![satellite], look)
}

fn sovereign(look: Look) -> Hull {
    let (gold, robe) = (
        look.hue(YELLOW).blend(ORANGE.dark, 3),
        look.hue(RED).blend(INK, 3),
    );
    let body = sculpt((84, 42), |s| {
        s.plate(
            &[(-20, -20), (-58, -24), (-83, -38), (-70, -12), (-20, -4)],
            robe,
        );
        s.plate(
            &[
                (-16, -14),
                (-60, -12),
                (-80, -2),
                (-76, 10),
                (-52, 20),
                (-16, 24),
            ],
            STEEL.blend(INK, 6),
        );
        s.plate(
            &[(-16, -17), (-62, -15), (-82, -4), (-58, -7), (-16, -6)],
            gold,
        );
        for (x, foot) in [(-70, 8), (-48, 20), (-26, 26)] {
            s.plate(
                &[(x - 4, -2), (x + 5, -2), (x + 4, foot), (x - 3, foot)],
                STEEL,
            );
            s.lamp((x + 11, 5), 2, look.hue(PURPLE));
        }
        for (root, tip) in [
            ((-16, -16), (-25, -33)),
            ((-9, -20), (-13, -38)),
            ((0, -20), (0, -41)),
        ] {
            s.spike(root, tip, 5, gold);
        }
        s.limb([(-10, 14), (-16, 28), (-4, 34)], (4, 1), 8, gold);
        s.ball((0, -1), (23, 21), robe);
        s.plate(&[(-21, -14), (-16, -22), (1, -24), (1, -16)], gold);
        s.lamp((0, -20), 2, look.hue(CYAN));
    });
    let turret = |build: &dyn Fn(&mut Sculpture)| sculpt((12, 15), build);
    let ray_gun = turret(&|s| {
        s.plate(&[(-8, 0), (-3, 0), (-3, 14), (-6, 14)], STEEL);
        s.ball((0, -2), (9, 8), gold);
        s.lamp((0, 2), 4, look.hue(CYAN));
    });
    let cannon = turret(&|s| {
        s.plate(&[(-3, 0), (1, 0), (1, 13), (-2, 13)], STEEL);
        s.ball((0, -1), (8, 7), robe);
        s.lamp((0, -1), 2, gold);
    });
    let bay = turret(&|s| {
        s.plate(&[(-5, -8), (1, -8), (1, 9), (-9, 9), (-9, -2)], gold);
        s.lamp((0, 4), 4, look.hue(PURPLE));
    });
    Hull::new(
        gold,
        body,
        (14, look.hue(PURPLE)),
        vec![ray_gun, cannon, bay],
        look,
    )
}
