//! A category's latest results as a line, among those of its medals. Up is always better.

use crate::console::career::RESULTS_KEPT;
use crate::console::widgets::medals::metal;
use crate::engine::palette::{GREY, INK, NIGHT, SILVER, SLATE, WHITE};
use crate::engine::{Canvas, Color, Pen, Point, Rect, words};
use crate::games::{GameResult, Medal, Ranking, Setup, Strength};

/// For the figures at its left.
const MARGIN: i32 = 34;
/// A few results do not spread over the whole width.
const FEWEST_PLACES: usize = 6;

/// The stored numbers that the top and the bottom of the plot stand for.
struct Scale {
    plot: Rect,
    best: u64,
    worst: u64,
}

pub fn draw(canvas: &mut Canvas, area: Rect, setup: &Setup, recent: &[u64]) {
    let recent = &recent[recent.len().saturating_sub(RESULTS_KEPT)..];
    let Some(scale) = Scale::new(area, setup, recent) else {
        canvas.fill_rounded(area, INK);
        let advice = "Finish a ranked game, and its result begins a graph here";
        return canvas.centered_paragraph(Pen::body(GREY).centered(), area.inset(16), advice);
    };
    let frame = scale.plot.inset(-4);
    canvas.fill_rounded(frame, INK);
    for number in [scale.best, scale.worst] {
        let place = Rect::new(area.x, scale.y(number) - 2, MARGIN - 3, 5);
        let figure = result_of(number, setup).map_or(words("lost"), words);
        canvas.label(Pen::small(GREY).right_aligned(), place, figure);
    }
    for (medal, number) in standards(setup).filter(|&(_, number)| scale.holds(number)) {
        for x in (frame.x + 1..frame.right() - 2).step_by(4) {
            let color = metal(medal).base.blend(NIGHT, 6);
            canvas.fill(Rect::new(x, scale.y(number), 2, 1), color);
        }
    }
    let gaps = recent.len().max(FEWEST_PLACES) as i32 - 1;
    let point = |index: usize| {
        let x = scale.plot.x + scale.plot.w * index as i32 / gaps;
        Point::new(x, scale.y(recent[index]))
    };
    for index in 1..recent.len() {
        draw_line(
            canvas,
            point(index - 1),
            point(index),
            setup.cartridge.accent.base,
        );
    }
    for (index, &number) in recent.iter().enumerate() {
        let medal =
            (setup.standard()).and_then(|standard| standard.medal(result_of(number, setup)));
        let dot = Rect::around(point(index), 2);
        if index + 1 == recent.len() {
            canvas.fill_rounded(dot.inset(-1), WHITE);
        }
        let plain = SLATE.blend(SILVER, 3);
        canvas.fill_rounded(dot, medal.map_or(plain, |medal| metal(medal).base));
    }
}

impl Scale {
    /// It holds every result, and the nearest medal on either side.
    fn new(area: Rect, setup: &Setup, recent: &[u64]) -> Option<Self> {
        let is_a_race = setup.mode.ranking == Ranking::Time;
        let (least, most) = (*recent.iter().min()?, *recent.iter().max()?);
        let (top, worst) = if is_a_race {
            (least, most)
        } else {
            (most, least)
        };
        let beats = |a: u64, b: u64| if is_a_race { a < b } else { a > b };
        let medals = || standards(setup).map(|(_, number)| number);
        let next = medals().find(|&number| beats(number, top));
        let passed = medals().filter(|&number| beats(worst, number)).last();
        Some(Self {
            plot: area.without_left(MARGIN).inset(4),
            best: next.unwrap_or(top),
            worst: passed.unwrap_or(worst),
        })
    }

    fn holds(&self, number: u64) -> bool {
        (self.best.min(self.worst)..=self.best.max(self.worst)).contains(&number)
    }

    fn y(&self, number: u64) -> i32 {
        let [down, span] = [number, self.worst].map(|n| u128::from(n.abs_diff(self.best)));
        let pixels = (self.plot.h as u128 * down).checked_div(span);
        self.plot.y + pixels.map_or(self.plot.h / 2, |pixels| pixels as i32)
    }
}

fn standards(setup: &Setup) -> impl Iterator<Item = (Medal, u64)> {
    let of_medal = |medal| Some((medal, setup.standard()?.result_for(medal).number()));
    Medal::ALL.into_iter().filter_map(of_medal)
}

/// `None` for a match that was lost.
fn result_of(number: u64, setup: &Setup) -> Option<GameResult> {
    match setup.mode.ranking {
        Ranking::Time => Some(GameResult::Ticks(number.try_into().unwrap_or(u32::MAX))),
        Ranking::Contest => Strength::new(number.try_into().ok()?).map(GameResult::Beat),
        Ranking::Score | Ranking::Unranked => Some(GameResult::Score(number)),
    }
}

fn draw_line(canvas: &mut Canvas, from: Point, to: Point, color: Color) {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let steps = dx.abs().max(dy.abs()).max(1);
    for step in 0..=steps {
        let along = |distance: i32| (2 * distance * step + steps).div_euclid(2 * steps);
        canvas.plot(from.x + along(dx), from.y + along(dy), color);
    }
}
