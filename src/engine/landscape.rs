//! The parts that the games' scenery is made of: sky, stars, clouds, ridges, water and planets.

use super::texture::{banded, chance, crags, hills, pick, share, wander};
use super::{Color, Painting, Point, Ramp, Rect};

/// A height for each x.
pub trait Skyline: Fn(i32) -> i32 {}

impl<F: Fn(i32) -> i32> Skyline for F {}

impl Painting {
    /// All of the width, from one height down to another.
    pub fn strip(&self, top: i32, bottom: i32) -> Rect {
        Rect::new(self.area.x, top, self.area.w, bottom - top)
    }

    /// Bands of `tones`, from the top of `area` to its bottom.
    pub fn gradient(&mut self, area: Rect, tones: &[Color]) {
        self.paint(area, |x, y, _| {
            banded(tones, share(y, area.y, area.bottom()), x, y)
        });
    }

    /// Stars of three sizes, which fade towards the bottom of `sky`.
    pub fn stars(&mut self, sky: Rect, count: i32, color: Color) {
        for star in 0..count {
            let (x, y) = (
                sky.x + pick(sky.w, star, count),
                sky.y + pick(sky.h, count, star + 1),
            );
            let clearness = (3.0 - 3.0 * share(y, sky.y, sky.bottom())).min(1.0);
            let lit =
                |most: f32| move |_, _, under: Color| under.blend(color, (most * clearness) as u16);
            if star % 16 == 0 {
                self.paint(Rect::new(x - 1, y, 3, 1), lit(5.0));
                self.paint(Rect::new(x, y - 1, 1, 3), lit(5.0));
            }
            self.paint(
                Rect::new(x, y, 1, 1),
                lit(if star % 4 == 0 { 13.0 } else { 6.0 }),
            );
        }
    }

    /// A row of round puffs on a flat base. `ramp` goes from its top to its underside.
    pub fn cloud(&mut self, area: Rect, ramp: Ramp) {
        let puffs = 2 * area.w / area.h.max(6);
        for (color, drop) in [(ramp.light, 0), (ramp.base, 2)] {
            for puff in 0..puffs {
                let along = share(2 * puff + 1, 0, 2 * puffs);
                let swell =
                    4.0 * along * (1.0 - along) * (0.45 + 0.55 * chance(puff, area.x + area.y));
                let h = 2 + (swell * area.h as f32) as i32;
                let (middle, w) = (area.x + (along * area.w as f32) as i32, 8 + 3 * h / 2);
                let bounds = Rect::new(
                    middle - w / 2 - drop / 2,
                    area.bottom() - h + drop,
                    w,
                    3 * h / 2 + 2,
                );
                self.oval(bounds, |at, _, under| {
                    match area.bottom() - at.y - wander(at.x, area.y, 9, 4) {
                        _ if at.y >= area.bottom() => under,
                        ..=0 => ramp.dark,
                        _ => color,
                    }
                });
            }
        }
    }

    /// Land from `skyline` down to `bottom`. `shade` also gets the depth below the skyline.
    pub fn ridge(
        &mut self,
        skyline: impl Skyline,
        bottom: i32,
        shade: impl Fn(i32, i32, i32) -> Color,
    ) {
        for x in self.area.x..self.area.right() {
            let top = skyline(x);
            self.paint(Rect::new(x, top, 1, bottom - top), |x, y, _| {
                shade(x, y, y - top)
            });
        }
    }

    /// A ridge of one colour whose top edge catches the light.
    pub fn silhouette(&mut self, skyline: impl Skyline, bottom: i32, edge: Color, body: Color) {
        self.ridge(
            skyline,
            bottom,
            |_, _, depth| if depth == 0 { edge } else { body },
        );
    }

    /// A mountain with a lit left face and a shaded right one. `upper` and `lower` are the two
    /// faces' colours above and below a ragged line.
    pub fn peak(
        &mut self,
        (apex, top): (i32, i32),
        foot: i32,
        upper: [Color; 2],
        lower: [Color; 2],
    ) {
        let skyline = |x: i32| {
            let away = (x - apex).abs();
            top + away * 4 / 5 + (wander(x, apex, 11, 12) - 6) * away.min(12) / 12
        };
        self.ridge(skyline, foot, |x, y, _| {
            let down = y - top;
            let spine = apex + down / 5 + (wander(y, apex, 7, 18) - 9) * down.min(14) / 14;
            // Gullies run down and away from the spine.
            let gully = crags(x + if x < spine { y } else { -y } / 2, y, (6, 16));
            let is_shaded = if x < spine { gully > 0.68 } else { gully > 0.2 };
            let is_high = share(y, top, foot) + 0.7 * gully < 0.9;
            (if is_high { upper } else { lower })[usize::from(is_shaded)]
        });
    }

    /// Mirrors what is above `area`, in ripples that grow towards the viewer. The water's own
    /// `tones` take over with distance from the shore.
    pub fn water(&mut self, area: Rect, tones: &[Color]) {
        for y in area.y..area.bottom() {
            let depth = y - area.y;
            let nearness = share(depth, 0, area.h);
            for x in area.x..area.right() {
                let ripple = hills(x + 37 * y, y, (7 + depth / 3, 1));
                let sway = ((ripple - 0.5) * (4 + depth / 3) as f32) as i32;
                let mirrored = self.at(x + sway, area.y - 1 - depth * 3 / 2);
                let own = banded(tones, nearness + 0.4 * (ripple - 0.5), 0, 2);
                let opacity = if nearness + 0.9 * ripple > 0.95 {
                    16
                } else if ripple > 0.5 {
                    10
                } else {
                    7
                };
                self.plot(x, y, mirrored.blend(own, opacity));
            }
        }
    }

    /// A ball that is lit from the side that `sun` points to. `ground` gives the tones of its
    /// surface from night to noon, for a place on a flat map.
    pub fn globe<'a>(
        &mut self,
        disc: Rect,
        sun: [f32; 3],
        ground: impl Fn(i32, i32) -> &'a [Color],
    ) {
        self.oval(disc, |at, [dx, dy], _| {
            let dz = (1.0 - dx * dx - dy * dy).sqrt();
            let mapped = |way: f32| (way * disc.w as f32 / (1.0 + dz)) as i32;
            let light = dx * sun[0] + dy * sun[1] + dz * sun[2];
            banded(ground(mapped(dx), mapped(dy)), light, at.x, at.y)
        });
    }

    /// A thin ring of light outside `disc`, strongest on the side that `sun` points to.
    pub fn halo(&mut self, disc: Rect, width: i32, sun: [f32; 3], color: Color) {
        for ring in 1..=width {
            self.oval(disc.inset(-ring), |_, [dx, dy], under| {
                let light = (0.55 + 0.7 * (dx * sun[0] + dy * sun[1])).max(0.0);
                under.blend(color, (light * (1.0 + 7.0 / (ring * ring) as f32)) as u16)
            });
        }
    }
}

/// The square around a circle.
pub const fn circle(x: i32, y: i32, radius: i32) -> Rect {
    Rect::around(Point::new(x, y), radius)
}
