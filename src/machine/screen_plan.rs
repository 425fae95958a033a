//! Where the picture and a cabinet's fittings lie on its monitor.

use arrayvec::ArrayVec;

use super::viewport::Viewport;
use crate::console::Fitting;
use crate::engine::{Point, PostProcess, Rect, Rotation, SCREEN, Spot};
use crate::games::touch::TOUCHPAD_HALVES;

/// In rows of the picture: what a fitting leaves free above and below itself, and how high it may be.
const GAP_ROWS: i32 = 7;
const MARQUEE_ROWS: (i32, i32) = (62, 132);
const TOP_SCORES_ROWS: (i32, i32) = (76, 172);

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Wanted {
    pub touchpad: bool,
    /// It and the top scores appear where an upright monitor has room for them.
    pub marquee: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot {
    pub fitting: Fitting,
    /// In its own pixels, upright, from (0, 0).
    pub area: Rect,
    /// In the window's.
    pub place: Rect,
}

type Slots = ArrayVec<Slot, 3>;

#[derive(Clone, PartialEq)]
pub struct ScreenPlan {
    pub viewport: Viewport,
    pub slots: Slots,
}

impl ScreenPlan {
    pub fn new(window: (u32, u32), post_process: PostProcess, wanted: Wanted) -> Self {
        let mut viewport = Viewport::within(window, post_process);
        let rotation = post_process.rotation;
        let size @ (width, height) = rotation.size(viewport.window.w, viewport.window.h);
        let screen = Upright {
            all: Rect::new(0, 0, width, height),
            post_process: PostProcess {
                rotation: Rotation::None,
                ..post_process
            },
        };
        let (picture, mut slots) = match (wanted.touchpad, height > width) {
            (true, false) => screen.between_the_thumbs(),
            (true, true) => screen.above_the_thumbs(wanted.marquee),
            (false, true) if wanted.marquee => screen.under_a_marquee(),
            (false, _) => {
                let slots = Slots::new();
                return Self { viewport, slots };
            }
        };
        viewport.picture = rotation.place_of(picture, size);
        slots.retain(|slot| !slot.place.is_empty() && screen.all.union(slot.place) == screen.all);
        for slot in &mut slots {
            slot.place = rotation.place_of(slot.place, size);
        }
        Self { viewport, slots }
    }

    /// What a finger at this point of the window is on.
    pub fn spot_at(&self, (x, y): (f64, f64)) -> Spot {
        let on_a_half = |&Slot { fitting, place, .. }: &Slot| {
            let Fitting::Thumb(half) = fitting else {
                return None;
            };
            let share = |at: f64, start, length| (at - f64::from(start)) / f64::from(length);
            let turned = (share(x, place.x, place.w), share(y, place.y, place.h));
            let (across, down) = self.viewport.post_process.rotation.upright(turned);
            let half = TOUCHPAD_HALVES[half];
            let along = |share: f64, length| (share * f64::from(length)).floor() as i16;
            let (dx, dy) = (along(across, half.w), along(down, half.h));
            Some(Point::new(half.x + i32::from(dx), dy.into())).filter(|&at| half.contains(at))
        };
        Spot {
            picture: self.viewport.pixel_at((x, y)),
            touchpad: self.slots.iter().find_map(on_a_half),
        }
    }
}

/// The monitor as a visitor sees it.
struct Upright {
    all: Rect,
    post_process: PostProcess,
}

impl Upright {
    /// A frame in the middle of the screen, enlarged to suit a room of this size.
    fn frame_within(&self, width: i32, height: i32) -> Rect {
        let frame = Viewport::within((width as u32, height as u32), self.post_process).picture;
        self.all.centered(frame.w, frame.h)
    }

    fn between_the_thumbs(&self) -> (Rect, Slots) {
        let picture = self.frame_within(self.all.w * 2 / 3, self.all.h);
        let touchpad = self.frame_within(2 * picture.x, picture.h);
        let (w, h) = (touchpad.w / 2, touchpad.h);
        let left = Rect::new((picture.x - w) / 2, picture.bottom() - h, w, h);
        let right = left.shifted(self.all.w - w - 2 * left.x, 0);
        (picture, thumbs([left, right]))
    }

    fn above_the_thumbs(&self, wants_a_marquee: bool) -> (Rect, Slots) {
        let frame = self.frame_within(self.all.w, self.all.h / 2);
        let spare = (self.all.h - 2 * frame.h).max(0);
        let gap = (GAP_ROWS * frame.h / SCREEN.h).min(spare);
        let above = Rect {
            y: 0,
            h: spare - gap,
            ..frame
        };
        let marquee = banner(Fitting::Marquee, MARQUEE_ROWS, above).filter(|_| wants_a_marquee);
        let picture = Rect {
            y: marquee.map_or(above.h / 2, |_| above.h),
            ..frame
        };
        let touchpad = picture.below(gap, frame.h);
        let mut slots = thumbs([0, 1].map(|half| touchpad.nth_column(half, 2, 0)));
        slots.extend(marquee);
        (picture, slots)
    }

    fn under_a_marquee(&self) -> (Rect, Slots) {
        let picture = self.frame_within(self.all.w, self.all.h);
        let above = Rect {
            y: 0,
            h: picture.y,
            ..picture
        };
        let banners = [
            banner(Fitting::Marquee, MARQUEE_ROWS, above),
            banner(
                Fitting::TopScores,
                TOP_SCORES_ROWS,
                picture.below(0, above.h),
            ),
        ];
        (picture, banners.into_iter().flatten().collect())
    }
}

fn thumbs(places: [Rect; 2]) -> Slots {
    let slot = |(half, place)| Slot {
        fitting: Fitting::Thumb(half),
        area: TOUCHPAD_HALVES[0],
        place,
    };
    places.into_iter().enumerate().map(slot).collect()
}

/// In the middle of a `margin` that is as wide as the picture.
fn banner(fitting: Fitting, (least, most): (i32, i32), margin: Rect) -> Option<Slot> {
    let rows = most.min(margin.h * SCREEN.w / margin.w.max(1) - 2 * GAP_ROWS);
    (rows >= least).then(|| Slot {
        fitting,
        area: Rect { h: rows, ..SCREEN },
        place: margin.centered(margin.w, rows * margin.w / SCREEN.w),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Scaling;

    const ALL: Wanted = Wanted {
        touchpad: true,
        marquee: true,
    };

    #[test]
    fn a_wide_monitor_has_a_thumb_on_each_side_of_a_picture_as_large_as_ever() {
        let plan = ScreenPlan::new((1920, 1080), PostProcess::default(), ALL);
        assert_eq!(plan.viewport.picture, Rect::new(320, 60, 1280, 960));
        assert_eq!(
            Vec::from_iter(plan.slots.iter().map(|slot| slot.place)),
            [Rect::new(0, 540, 320, 480), Rect::new(1600, 540, 320, 480)]
        );
    }

    #[test]
    fn on_any_monitor_the_parts_are_whole_and_apart_and_a_finger_finds_its_half() {
        let sides = || [1, 2, 90].into_iter().chain((240..2200).step_by(131));
        let sizes = sides().flat_map(|width| sides().map(move |height| (width, height)));
        for (index, size) in sizes.flat_map(|size| [size; 16]).enumerate() {
            let post_process = PostProcess {
                rotation: Rotation::ALL[index % 4],
                scaling: Scaling::ALL[index / 4 % 2],
                ..PostProcess::default()
            };
            let touchpad = index / 8 % 2 == 0;
            let plan = ScreenPlan::new(size, post_process, Wanted { touchpad, ..ALL });
            let (window, mut taken) = (plan.viewport.window, vec![plan.viewport.picture]);
            for slot in &plan.slots {
                assert!(window.union(slot.place) == window, "{size:?}");
                assert!(!taken.iter().any(|it| it.overlaps(slot.place)), "{size:?}");
                taken.push(slot.place);
                let Point { x, y } = slot.place.center();
                let touched = plan.spot_at((f64::from(x) + 0.5, f64::from(y) + 0.5));
                match slot.fitting {
                    Fitting::Thumb(half) => {
                        assert!(TOUCHPAD_HALVES[half].contains(touched.touchpad.unwrap()))
                    }
                    _ => assert_eq!(touched.touchpad, None),
                }
            }
            assert!(!touchpad || size.0.min(size.1) < 90 || plan.slots.len() >= 2);
        }
    }
}
