//! Brings a buffer as large as the window up to date, by painting only what it lacks.

use super::inset::Inset;
use super::picture::{Layout, Picture};
use crate::engine::border::Surround;
use crate::engine::{Projector, Rect, Tiles};
use crate::machine::Viewport;

pub struct Painter {
    pub layout: Layout,
    projector: Projector<u32>,
    surround: Option<Surround>,
    /// How many frames it has painted, and the tiles that were new in the last.
    frames: u8,
    changed_before: Tiles,
    /// The places of the insets that were new in it.
    new_before: Vec<Rect>,
    damage: Vec<Rect>,
}

impl Painter {
    pub fn new(layout: Layout) -> Self {
        let viewport = layout.plan.viewport;
        let (picture, post_process) = (viewport.picture, viewport.post_process);
        let size = (picture.w, picture.h);
        Self {
            projector: Projector::new(post_process.filter, post_process.rotation, size),
            surround: layout.surround(),
            layout,
            frames: 0,
            changed_before: Tiles::ALL,
            new_before: Vec::new(),
            damage: Vec::new(),
        }
    }

    /// Returns the parts of the window that look different from the last frame. A buffer's `age`
    /// is how many frames ago it was painted, or 0 for never. Wayland has two that take turns.
    pub fn paint(&mut self, source: &mut Picture, buffer: &mut [u32], age: u8) -> &[Rect] {
        let Viewport {
            window, picture, ..
        } = self.layout.plan.viewport;
        let (changed, frame) = (source.take_changes(), source.frame());
        let changed = self.projector.expose(frame, changed);
        let place_of = |projector: &Projector<u32>, area| {
            projector.place_of(area).shifted(picture.x, picture.y)
        };
        self.damage.clear();
        let is_known = (1..=self.frames.min(2)).contains(&age);
        let stale = if is_known {
            (self.damage).extend(changed.areas().map(|area| place_of(&self.projector, area)));
            match age {
                1 => changed,
                _ => changed | self.changed_before,
            }
        } else {
            self.damage.push(window);
            self.paint_margins(buffer);
            Tiles::ALL
        };
        for area in stale.areas() {
            let out = from_corner(buffer, window, place_of(&self.projector, area));
            self.projector.paint(frame, area, out);
        }
        self.paint_insets(&mut source.insets, buffer, is_known);
        (self.frames, self.changed_before) = (self.frames.saturating_add(1), changed);
        &self.damage
    }

    /// Those from before a change of the window's size are left out.
    fn paint_insets(&mut self, insets: &mut [Inset], buffer: &mut [u32], is_known: bool) {
        let (plan, new_before) = (&self.layout.plan, std::mem::take(&mut self.new_before));
        for inset in insets.iter_mut().filter(|it| plan.slots.contains(&it.slot)) {
            let (place, is_new) = (inset.slot.place, std::mem::take(&mut inset.is_new));
            if is_new || !is_known || new_before.contains(&place) {
                inset.paint(from_corner(buffer, plan.viewport.window, place));
            }
            self.new_before.extend(is_new.then_some(place));
        }
        self.damage.extend(&self.new_before);
    }

    fn paint_margins(&self, buffer: &mut [u32]) {
        for margin in self.layout.plan.viewport.margins() {
            let (out, stride) = from_corner(buffer, self.layout.plan.viewport.window, margin);
            match &self.surround {
                Some(surround) => surround.paint(margin, out, stride),
                None => (out.chunks_mut(stride).take(margin.h as usize))
                    .for_each(|line| line[..margin.w as usize].fill(0)),
            }
        }
    }
}

/// The buffer from a part's first pixel on, and its stride.
fn from_corner(buffer: &mut [u32], window: Rect, part: Rect) -> (&mut [u32], usize) {
    let corner = (part.y * window.w + part.x) as usize;
    (&mut buffer[corner..], window.w as usize)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::artwork::Art;
    use crate::engine::{FRAME_BYTES, Filter, Point, PostProcess, Rng, Rotation, Scaling};
    use crate::games::BUILT_IN;
    use crate::host::presenter::Style;

    /// No painted pixel has its highest byte set.
    const UNPAINTED: u32 = u32::MAX;

    fn bare(post_process: PostProcess) -> Style {
        Style {
            post_process,
            ..Style::default()
        }
    }

    fn painted(picture: &mut Picture, (width, height): (u32, u32)) -> Vec<u32> {
        let mut buffer = vec![UNPAINTED; (width * height) as usize];
        let mut painter = Painter::new(picture.layout((width, height).into()));
        painter.paint(picture, &mut buffer, 1);
        buffer
    }

    #[test]
    fn every_pixel_becomes_a_whole_square_inside_black_margins() {
        let numbered = (1..=320 * 240_u32).map(|number| (number << 8).to_be_bytes());
        let (mut picture, frame) = (Picture::new(), Vec::from_iter(numbered.flatten()));
        picture.replace(&frame, Style::default());
        for (index, pixel) in (0..).zip(painted(&mut picture, (1001, 733))) {
            let (x, y) = (index % 1001 - 20, index / 1001 - 6);
            let is_inside = (0..960).contains(&x) && (0..720).contains(&y);
            let expected = is_inside.then_some(y / 3 * 320 + x / 3 + 1);
            assert_eq!(pixel, expected.unwrap_or(0) as u32, "at {x},{y}");
        }
    }

    #[test]
    fn a_window_of_any_shape_is_painted_whole() {
        let sizes = [
            (1, 1),
            (319, 239),
            (2000, 3),
            (2, 900),
            (321, 323),
            (1500, 320),
        ];
        let mut borders = BUILT_IN.games().map(|game| game.border).collect::<Vec<_>>();
        for (filter, rotation) in Filter::ALL.into_iter().cycle().zip(Rotation::ALL.repeat(3)) {
            for (size, scaling) in sizes.map(|size| Scaling::ALL.map(|to| (size, to))).concat() {
                let post_process = PostProcess {
                    filter,
                    scaling,
                    rotation,
                };
                let (mut picture, border) = (Picture::new(), borders[0]);
                let art = Some(Art { border, own: None });
                picture.replace(
                    &[200; FRAME_BYTES],
                    Style {
                        art,
                        ..bare(post_process)
                    },
                );
                assert!(
                    !painted(&mut picture, size).contains(&UNPAINTED),
                    "{size:?}"
                );
            }
            borders.rotate_left(1);
        }
    }

    #[test]
    fn buffers_that_take_turns_are_kept_whole_and_the_damage_is_all_that_changed() {
        const SIZE: (u32, u32) = (701, 530);
        let (mut rng, mut frame) = (Rng::new(1), vec![0; FRAME_BYTES]);
        for (filter, count) in Filter::ALL
            .map(|filter| [(filter, 1), (filter, 2)])
            .concat()
        {
            let post_process = PostProcess {
                filter,
                scaling: Scaling::Fit,
                rotation: Rotation::ALL[count],
            };
            let mut picture = Picture::new();
            picture.replace(&frame, bare(post_process));
            let mut painter = Painter::new(picture.layout(SIZE.into()));
            let mut screen = vec![UNPAINTED; (SIZE.0 * SIZE.1) as usize];
            let mut buffers = vec![screen.clone(); count];
            for turn in 0..5 {
                (0..9).for_each(|_| frame[rng.below(FRAME_BYTES)] ^= 0xff);
                picture.replace(&frame, bare(post_process));
                let buffer = &mut buffers[turn % count];
                let damage = painter.paint(&mut picture, buffer, count as u8);
                let mut sent = 0;
                for (index, (shown, &pixel)) in (0..).zip(screen.iter_mut().zip(&*buffer)) {
                    let point = Point::new(index % SIZE.0 as i32, index / SIZE.0 as i32);
                    if damage.iter().any(|part| part.contains(point)) {
                        (*shown, sent) = (pixel, sent + 1);
                    }
                }
                assert!(*buffer == painted(&mut picture, SIZE), "{post_process:?}");
                assert!(screen == *buffer, "{post_process:?}");
                assert!(turn < count || sent < screen.len() / 15, "{sent} pixels");
            }
        }
    }
}
