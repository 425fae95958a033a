//! A race's splits on the screen: for a moment as each is passed, and all of them at the end.

use std::fmt::{self, Display};

use super::splits::{Split, Splits};
use crate::engine::palette::{DUSK, GREEN, GREY, NAVY, RED, SLATE, WHITE};
use crate::engine::{Canvas, Color, Pen, Rect, Stopwatch, TICKS_PER_SECOND, panel};

const TICKS_ON_SHOW: u32 = 4 * TICKS_PER_SECOND;
const HEADING_HEIGHT: i32 = 11;
const LINE_HEIGHT: i32 = 11;
/// Under each line of the results is a bar for the time that the stretch took.
const TALLEST_ROW: i32 = 24;
/// The room for the latest split alone.
pub const LEAST_HEIGHT: i32 = HEADING_HEIGHT + LINE_HEIGHT + 2;

/// Seconds with their sign. Hundredths give way to a longer number.
pub struct Delay(pub i64);

impl Display for Delay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let sign = if self.0 < 0 { '-' } else { '+' };
        match self.0.unsigned_abs() * 100 / u64::from(TICKS_PER_SECOND) {
            hundredths @ ..1000 => write!(f, "{sign}{}.{:02}", hundredths / 100, hundredths % 100),
            hundredths @ ..10_000 => {
                write!(f, "{sign}{}.{}", hundredths / 100, hundredths / 10 % 10)
            }
            hundredths => write!(f, "{sign}{}", hundredths / 100),
        }
    }
}

/// Whether a mark has just been passed.
pub fn is_news(splits: &Splits, clock: u32) -> bool {
    let latest = splits.passed().last().and_then(|split| split.own);
    latest.is_some_and(|passed| clock.saturating_sub(passed) < TICKS_ON_SHOW)
}

/// The latest split, among as many others as `area` has room for.
pub fn draw_latest(canvas: &mut Canvas, area: Rect, splits: &Splits) {
    let (count, passed) = (splits.each().count(), splits.passed().count());
    let lines = count.min(((area.h - HEADING_HEIGHT - 2) / LINE_HEIGHT) as usize);
    let first = (passed + usize::from(lines > 1)).clamp(lines, count) - lines;
    let card = area.centered(area.w, HEADING_HEIGHT + 2 + lines as i32 * LINE_HEIGHT);
    panel::frame(canvas, card);
    let mut line = draw_heading(canvas, card.inset(1), splits);
    for (index, split) in splits.each().enumerate().skip(first).take(lines) {
        if index + 1 == passed {
            canvas.fill(line, DUSK);
        }
        draw_line(canvas, line, split, splits);
        line = line.nth_row(1, 0);
    }
}

/// What the whole table needs of `room`.
pub fn height(splits: &Splits, room: i32) -> i32 {
    let count = splits.each().count().max(1) as i32;
    HEADING_HEIGHT + count * ((room - HEADING_HEIGHT) / count).min(TALLEST_ROW)
}

pub fn draw_all(canvas: &mut Canvas, area: Rect, splits: &Splits, accent: Color) {
    let longest = stretches(splits).max().unwrap_or(0);
    let pitch = (area.h - HEADING_HEIGHT) / splits.each().count().max(1) as i32;
    let first = draw_heading(canvas, area, splits).shifted(0, (pitch - LINE_HEIGHT - 2) / 2);
    for (index, (split, ticks)) in splits.each().zip(stretches(splits)).enumerate() {
        let line = first.nth_row(index, pitch - first.h);
        draw_line(canvas, line, split, splits);
        let bar = line.centered(line.w - 6, line.h).below(0, 2);
        panel::meter(canvas, bar, accent, ticks, longest);
    }
}

/// The ticks that it took to reach each mark from the one before, or 0 for one that lies ahead.
fn stretches(splits: &Splits) -> impl Iterator<Item = u32> {
    let mut start = 0;
    splits.each().map(move |split| {
        let end = split.own.unwrap_or(start);
        let ticks = end - start;
        start = end;
        ticks
    })
}

/// Returns the first line.
fn draw_heading(canvas: &mut Canvas, area: Rect, splits: &Splits) -> Rect {
    let band = area.top_strip(HEADING_HEIGHT - 2);
    canvas.fill(band, NAVY);
    let ([mark, time, delay], pen) = (columns(band, splits), Pen::small(GREY));
    canvas.label(pen, mark, splits.unit());
    canvas.label(pen.right_aligned(), time, "TIME");
    if splits.has_a_rival() {
        canvas.label(pen.right_aligned(), delay, "GAP");
    }
    band.below(1, LINE_HEIGHT)
}

/// A mark that lies ahead shows the time to beat.
fn draw_line(canvas: &mut Canvas, line: Rect, split: Split, splits: &Splits) {
    let [mark, time, delay] = columns(line, splits);
    let [dim, bright] = split
        .own
        .map_or([SLATE; 2], |_| [GREY, WHITE])
        .map(Pen::body);
    canvas.label(dim, mark, split.mark);
    match split.own.or(split.rival) {
        Some(clock) => canvas.label(bright.right_aligned(), time, Stopwatch(clock)),
        None => canvas.label(bright.right_aligned(), time, '-'),
    }
    if let Some(ticks) = split.delay() {
        let hue = if ticks > 0 { RED } else { GREEN };
        canvas.label(Pen::body(hue.light).right_aligned(), delay, Delay(ticks));
    }
}

fn columns(line: Rect, splits: &Splits) -> [Rect; 3] {
    const MARK_WIDTH: i32 = 19;
    const DELAY_WIDTH: i32 = 26;
    let room = line.centered(line.w - 6, line.h);
    let taken = (DELAY_WIDTH + 3) * i32::from(splits.has_a_rival());
    let time = room.left_strip(room.w - taken).without_left(MARK_WIDTH);
    [room, time, room.right_strip(DELAY_WIDTH)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_delay_keeps_its_sign_and_three_digits() {
        let written = [0, -1, 90, -599, 615, 6000].map(|ticks| Delay(ticks).to_string());
        assert_eq!(
            written,
            ["+0.00", "-0.01", "+1.50", "-9.98", "+10.2", "+100"]
        );
    }
}
