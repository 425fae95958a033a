//! What the page shows: the picture, the touchpad's halves and the border, each on a canvas of its
//! own. The browser enlarges those without smoothing, so most frames cost it only 320x240 pixels.

use crate::console::{Console, Touchpad};
use crate::engine::border::Border;
use crate::engine::{
    Canvas, FRAME_BYTES, Filter, Pixel, Point, Projector, Rect, SCREEN, Spot, Tiles,
};
use crate::games::touch::TOUCHPAD_HALVES;
use crate::machine::{TouchLayout, Viewport};

/// From this scale on, nobody sees that some pixels are a little wider than others.
const FINE_SCALE: i32 = 3;
/// A filter is worked out for at most this many rows, however fine the screen.
const MOST_FILTERED_ROWS: i32 = 1200;

/// Pixels, and the part of the page that they cover. Without any, it is hidden.
#[derive(Default)]
pub struct Layer {
    pub place: Rect,
    pub size: (i32, i32),
    pub pixels: Vec<Pixel>,
    /// Whether the page has yet to see it as it is.
    pub is_new: bool,
}

impl Layer {
    fn hidden() -> Self {
        Self::blank(Rect::default(), (0, 0))
    }

    fn blank(place: Rect, size: (i32, i32)) -> Self {
        Self {
            place,
            size,
            pixels: vec![[0; 4]; (size.0 * size.1) as usize],
            is_new: true,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Layout {
    viewport: Viewport,
    touch: Option<TouchLayout>,
}

pub struct Stage {
    /// The picture, the two halves and the border.
    pub layers: [Layer; 4],
    /// `None` before the first frame.
    layout: Option<Layout>,
    /// `None` where the browser does the enlarging.
    projector: Option<Projector<Pixel>>,
    border: Option<&'static Border>,
    touchpad: Option<Touchpad>,
    /// The frame that the projector has seen, and room to draw in.
    frame: Vec<u8>,
    draft: Vec<u8>,
}

impl Stage {
    pub fn new() -> Self {
        Self {
            layers: Default::default(),
            layout: None,
            projector: None,
            border: None,
            frame: vec![0; FRAME_BYTES],
            touchpad: None,
            draft: vec![0; FRAME_BYTES],
        }
    }

    /// Brings the layers up to date, for a page of this many of the screen's pixels.
    pub fn draw(&mut self, console: &Console, page: (u32, u32), density: f64, is_stale: bool) {
        let mut viewport = Viewport::within(page, console.post_process());
        let touch =
            (console.is_played_by_touch()).then(|| TouchLayout::within(viewport.window, density));
        viewport.picture = touch.map_or(viewport.picture, |touch| touch.picture);
        let layout = Layout { viewport, touch };
        let before = self.layout.replace(layout);
        if before != Some(layout) {
            self.arrange(layout);
        }
        if is_stale || before != Some(layout) {
            self.draw_picture(console);
            self.draw_touchpad(console);
        }
        // The first frame does not wait for it. Around a shrunk picture it could be vast.
        let border = console
            .border()
            .filter(|_| before.is_some() && !viewport.is_shrunk());
        if std::mem::replace(&mut self.border, border) != border {
            self.layers[3] = border.map_or_else(Layer::hidden, |border| mural(border, viewport));
        }
    }

    /// What is under a point of the page.
    pub fn spot(&self, x: f64, y: f64) -> Option<Spot> {
        let Layout { viewport, touch } = self.layout?;
        Some(Spot {
            picture: viewport.pixel_at((x, y)),
            touchpad: touch.and_then(|touch| touch.touchpad_at(Point::new(x as i32, y as i32))),
        })
    }

    fn arrange(&mut self, Layout { viewport, touch }: Layout) {
        let (place, filter) = (viewport.picture, viewport.post_process.filter);
        let looks_even = viewport.is_a_whole_multiple() || place.w >= FINE_SCALE * SCREEN.w;
        let coarseness = 1 + (place.h - 1) / MOST_FILTERED_ROWS;
        let is_plain = filter == Filter::Sharp && looks_even;
        let size = match is_plain {
            true => (SCREEN.w, SCREEN.h),
            false => (place.w / coarseness, place.h / coarseness),
        };
        self.projector =
            (!is_plain).then(|| Projector::new(filter, viewport.post_process.rotation, size));
        let half = |index: usize| match touch {
            Some(touch) => Layer::blank(touch.halves[index], (TOUCHPAD_HALVES[index].w, SCREEN.h)),
            None => Layer::hidden(),
        };
        self.layers = [Layer::blank(place, size), half(0), half(1), Layer::hidden()];
        (self.border, self.touchpad) = (None, None);
    }

    fn draw_picture(&mut self, console: &Console) {
        let [layer, ..] = &mut self.layers;
        let Some(projector) = &mut self.projector else {
            layer.is_new = true;
            return console.draw(&mut Canvas::new(layer.pixels.as_flattened_mut()));
        };
        console.draw(&mut Canvas::new(&mut self.draft));
        let changed = Tiles::copied(&self.draft, &mut self.frame);
        let stride = layer.size.0 as usize;
        for area in projector.expose(&self.frame, changed).areas() {
            let place = projector.place_of(area);
            let corner = place.y as usize * stride + place.x as usize;
            projector.paint(&self.frame, area, (&mut layer.pixels[corner..], stride));
            layer.is_new = true;
        }
    }

    /// What is between its buttons stays clear, for the border to show through.
    fn draw_touchpad(&mut self, console: &Console) {
        let Some(touchpad) = (console.touchpad()).filter(|now| self.touchpad.as_ref() != Some(now))
        else {
            return;
        };
        self.draft.fill(0);
        (self.touchpad.insert(touchpad)).draw(&mut Canvas::new(&mut self.draft));
        for (layer, half) in self.layers[1..].iter_mut().zip(TOUCHPAD_HALVES) {
            let rows = self.draft.as_chunks().0.chunks(SCREEN.w as usize);
            for (to, row) in layer.pixels.chunks_mut(half.w as usize).zip(rows) {
                to.copy_from_slice(&row[half.x as usize..half.right() as usize]);
            }
            layer.is_new = true;
        }
    }
}

/// As much of it as covers the page, in pixels that line up with the picture's.
fn mural(
    border: &Border,
    Viewport {
        window, picture, ..
    }: Viewport,
) -> Layer {
    let to_frame = |length: i32| length * SCREEN.w / picture.w + 1;
    let to_page = |length: i32| length * picture.w / SCREEN.w;
    let (left, top) = (to_frame(picture.x), to_frame(picture.y));
    let (right, bottom) = (
        to_frame(window.w - picture.x),
        to_frame(window.h - picture.y),
    );
    let area = Rect::new(-left, -top, left + right, top + bottom);
    let [x, y, w, h] = [area.x, area.y, area.w, area.h].map(to_page);
    Layer {
        place: Rect::new(picture.x + x, picture.y + y, w, h),
        size: (area.w, area.h),
        pixels: border.mural(area),
        is_new: true,
    }
}
