//! Brings a buffer as large as the window up to date, by painting only what it lacks.

use super::picture::Layout;
use crate::engine::border::Surround;
use crate::engine::{Projector, Rect, Tiles};

pub struct Painter {
    pub layout: Layout,
    projector: Projector<u32>,
    surround: Option<Surround>,
    /// How many frames it has painted, and the tiles that were new in the last.
    frames: u8,
    changed_before: Tiles,
    damage: Vec<Rect>,
}

impl Painter {
    pub fn new(layout: Layout) -> Self {
        let (picture, post_process) = (layout.viewport.picture, layout.viewport.post_process);
        let size = (picture.w, picture.h);
        Self {
            layout,
            projector: Projector::new(post_process.filter, post_process.rotation, size),
            surround: layout.surround(),
            frames: 0,
            changed_before: Tiles::ALL,
            damage: Vec::new(),
        }
    }

    /// Returns the parts of the window that look different from the last frame. A buffer's `age`
    /// is how many frames ago it was painted, or 0 for never. Wayland has two that take turns.
    pub fn paint(&mut self, frame: &[u8], changed: Tiles, buffer: &mut [u32], age: u8) -> &[Rect] {
        let (window, picture) = (self.layout.viewport.window, self.layout.viewport.picture);
        let changed = self.projector.expose(frame, changed);
        let place_of = |projector: &Projector<u32>, area| {
            projector.place_of(area).shifted(picture.x, picture.y)
        };
        self.damage.clear();
        let stale = if (1..=self.frames.min(2)).contains(&age) {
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
        (self.frames, self.changed_before) = (self.frames.saturating_add(1), changed);
        &self.damage
    }

    fn paint_margins(&self, buffer: &mut [u32]) {
        for margin in self.layout.viewport.margins() {
            let (out, stride) = from_corner(buffer, self.layout.viewport.window, margin);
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
    use crate::engine::{FRAME_BYTES, Filter, Point, PostProcess, Rng, Rotation, Scaling};
    use crate::games::BUILT_IN;
    use crate::host::presenter::Picture;

    /// No painted pixel has its highest byte set.
    const UNPAINTED: u32 = u32::MAX;

    fn painted(picture: &Picture, (width, height): (u32, u32)) -> Vec<u32> {
        let mut buffer = vec![UNPAINTED; (width * height) as usize];
        let mut painter = Painter::new(picture.layout((width, height).into()));
        painter.paint(picture.frame(), Tiles::NONE, &mut buffer, 1);
        buffer
    }

    #[test]
    fn every_pixel_becomes_a_whole_square_inside_black_margins() {
        let numbered = (1..=320 * 240_u32).map(|number| (number << 8).to_be_bytes());
        let (mut picture, frame) = (Picture::new(), Vec::from_iter(numbered.flatten()));
        picture.replace(&frame, PostProcess::default(), None);
        for (index, pixel) in (0..).zip(painted(&picture, (1001, 733))) {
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
                let mut picture = Picture::new();
                picture.replace(&[200; FRAME_BYTES], post_process, Some(borders[0]));
                assert!(!painted(&picture, size).contains(&UNPAINTED), "{size:?}");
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
            picture.replace(&frame, post_process, None);
            let mut painter = Painter::new(picture.layout(SIZE.into()));
            let mut screen = vec![UNPAINTED; (SIZE.0 * SIZE.1) as usize];
            let mut buffers = vec![screen.clone(); count];
            for turn in 0..5 {
                (0..9).for_each(|_| frame[rng.below(FRAME_BYTES)] ^= 0xff);
                picture.replace(&frame, post_process, None);
                let buffer = &mut buffers[turn % count];
                let damage = painter.paint(&frame, picture.take_changes(), buffer, count as u8);
                let mut sent = 0;
                for (index, (shown, &pixel)) in (0..).zip(screen.iter_mut().zip(&*buffer)) {
                    let point = Point::new(index % SIZE.0 as i32, index / SIZE.0 as i32);
                    if damage.iter().any(|part| part.contains(point)) {
                        (*shown, sent) = (pixel, sent + 1);
                    }
                }
                assert!(*buffer == painted(&picture, SIZE), "{post_process:?}");
                assert!(screen == *buffer, "{post_process:?}");
                assert!(turn < count || sent < screen.len() / 15, "{sent} pixels");
            }
        }
    }
}
