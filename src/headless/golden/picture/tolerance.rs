//! Which pixels of two pictures count as changed, and the picture that shows them.

use std::fmt::{self, Display};
use std::ops::Range;

use png::DecodingError;

use super::raster::{DEEP_LEVEL, Levels, Raster};
use crate::engine::Rect;

/// A diff has a byte for each pixel: a dim grey, with this bit if it is masked, or else `CHANGED`.
const MASKED: u8 = 0x80;
const CHANGED: u8 = u8::MAX;
/// No screen uses it.
const CHANGED_COLOR: [u8; 3] = [255, 0, 200];

/// The default is exact.
#[derive(Clone, Debug, Default)]
pub struct Tolerance {
    /// How far each channel may be off, of 255.
    pub levels: u8,
    /// How many pixels may be further off than that.
    pub pixels: u64,
    pub masks: Vec<Mask>,
}

/// A rectangle that is not compared. It may reach beyond the picture.
#[derive(Clone, Copy, Debug)]
pub struct Mask {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

/// What holding one picture to another found.
pub struct Survey {
    pub count: u64,
    /// The box around the changed pixels, if there are any.
    pub bounds: Option<Rect>,
    pub size: (u32, u32),
    /// The diff's byte for each pixel of the actual picture.
    marks: Vec<u8>,
}

impl Mask {
    fn columns(self, y: u32, width: u32) -> Option<Range<usize>> {
        let column = |x: u32| x.min(width) as usize;
        (y.checked_sub(self.y)? < self.height)
            .then(|| column(self.x)..column(self.x.saturating_add(self.width)))
    }
}

/// As `--mask` takes it.
impl Display for Mask {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{},{},{}", self.x, self.y, self.width, self.height)
    }
}

impl Tolerance {
    /// A pixel that `expected` lacks has changed.
    pub fn survey(
        &self,
        mut expected: Raster,
        mut actual: Raster,
    ) -> Result<Survey, DecodingError> {
        let size @ (width, height) = actual.size;
        let is_deep = expected.layout.is_deep && actual.layout.is_deep;
        let most = u16::from(self.levels) * if is_deep { DEEP_LEVEL } else { 1 };
        let shared = width.min(expected.size.0) as usize;
        let (mut ours, mut theirs) = (vec![[0; 4]; shared], vec![[0; 4]; shared]);
        let mut changes = vec![0; width as usize];
        let marks = vec![0; width as usize * height as usize];
        let mut survey = Survey {
            count: 0,
            bounds: None,
            size,
            marks,
        };
        for (y, marks) in (0..).zip(survey.marks.chunks_mut(width as usize)) {
            let Some(row) = actual.next_row()? else { break };
            row.read_dimmed(marks);
            changes.fill(CHANGED);
            match expected.next_row()? {
                Some(other) if other == row => changes.fill(0),
                Some(other) => {
                    row.read(is_deep, &mut ours);
                    other.read(is_deep, &mut theirs);
                    mark_changes(&mut ours, &theirs, most, &mut changes);
                }
                None => {}
            }
            for columns in self.masks.iter().filter_map(|mask| mask.columns(y, width)) {
                changes[columns].fill(MASKED);
            }
            (marks.iter_mut().zip(&changes)).for_each(|(mark, change)| *mark |= change);
            if let Some((count, span)) = changes_in(&changes, y) {
                survey.count += count;
                survey.bounds = Some(survey.bounds.map_or(span, |bounds| bounds.union(span)));
            }
        }
        expected.finish().and(actual.finish()).map(|()| survey)
    }
}

impl Survey {
    /// A PNG of the actual picture in dim grey, with masks in blue and changed pixels in magenta.
    pub fn diff(&self) -> Vec<u8> {
        let (width, height) = self.size;
        let mut png = Vec::new();
        let mut encoder = png::Encoder::new(&mut png, width, height);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette((0..=u8::MAX).flat_map(color_of).collect::<Vec<_>>());
        encoder.set_compression(png::Compression::Fastest);
        (encoder.write_header())
            .and_then(|mut writer| writer.write_image_data(&self.marks))
            .expect("a picture has a valid size, and memory takes any write");
        png
    }
}

/// In two plain passes, which compile to vector instructions. `ours` is used up.
fn mark_changes(ours: &mut [Levels], theirs: &[Levels], most: u16, changes: &mut [u8]) {
    for (ours, &theirs) in ours
        .as_flattened_mut()
        .iter_mut()
        .zip(theirs.as_flattened())
    {
        *ours = ours.abs_diff(theirs).saturating_sub(most);
    }
    for (excess, change) in ours.iter().zip(changes) {
        *change = CHANGED * u8::from(*excess != [0; 4]);
    }
}

/// The number of changed pixels in a row, and the box around them.
fn changes_in(marks: &[u8], y: u32) -> Option<(u64, Rect)> {
    let count: u32 = marks.iter().map(|&mark| u32::from(mark & 1)).sum();
    if count == 0 {
        return None;
    }
    let first = marks.iter().position(|&mark| mark == CHANGED)? as i32;
    let last = marks.iter().rposition(|&mark| mark == CHANGED)? as i32;
    let span = Rect::new(first, y as i32, last - first + 1, 1);
    Some((count.into(), span))
}

fn color_of(mark: u8) -> [u8; 3] {
    let grey = mark & !MASKED;
    match mark {
        CHANGED => CHANGED_COLOR,
        MASKED.. => [grey / 2, grey + 40, grey + 120],
        _ => [grey; 3],
    }
}
