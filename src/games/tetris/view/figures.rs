//! The numbers beside the tower. The one that the mode is about is the largest.

use std::fmt::{self, Display};

use super::scenes::Scene;
use crate::engine::palette::{INK, RED, WHITE};
use crate::engine::{Canvas, Face, Grouped, Pen, Rect, Stopwatch, TICKS_PER_SECOND, panel};
use crate::games::tetris::rules::{Goal, LINES_A_LEVEL, Speed, Tetris};
use crate::games::{Hud, Ranking};

const NAMEPLATE: Rect = Rect::new(4, 5, 56, 7);
const FAULTS: Rect = NAMEPLATE.below(21, 16);
const HEADLINE: Rect = Rect::new(3, 55, 92, 24);
const BEST: Rect = HEADLINE.below(5, 7);
const FIRST_ASIDE: Rect = Rect::new(268, 6, 47, 16);
const ASIDE_GAP: i32 = 13;

pub fn draw(game: &Tetris, canvas: &mut Canvas, hud: &Hud, scene: &Scene) {
    let caption = Pen::small(scene.trim.light).outlined(INK);
    canvas.label(Pen::bold(WHITE).outlined(INK), NAMEPLATE, hud.mode_name);
    canvas.label(caption, NAMEPLATE.below(4, 5), scene.name);

    let ink = match game.countdown() {
        Some(_) => RED.light,
        None => WHITE,
    };
    let pen = Pen::bold(ink).outlined(INK);
    let headline = |canvas: &mut Canvas, label, value: &dyn Display| {
        panel::figure(
            canvas,
            HEADLINE,
            [caption, pen.scaled(2)].map(Pen::right_aligned),
            label,
            value,
        );
    };
    match hud.ranking {
        Ranking::Time => headline(canvas, "TIME", &Stopwatch(game.clock)),
        Ranking::Score | Ranking::Contest => headline(canvas, "SCORE", &Grouped(game.score)),
        Ranking::Unranked => headline(canvas, "LINES", &Grouped(game.lines.into())),
    }
    if let Some(best) = hud.best {
        canvas.label(
            caption.in_face(Face::Body).right_aligned(),
            BEST,
            format_args!("Best {best}"),
        );
    }
    draw_asides(
        game,
        canvas,
        hud,
        scene,
        [caption, pen].map(Pen::right_aligned),
    );
    if hud.ranking == Ranking::Time || game.finesse.shows_hints {
        panel::figure(
            canvas,
            FAULTS,
            [caption, pen],
            "FAULTS",
            game.finesse.faults,
        );
    }
}

/// The lesser figures, one under the other. Those that near a goal have a meter.
fn draw_asides(game: &Tetris, canvas: &mut Canvas, hud: &Hud, scene: &Scene, pens: [Pen; 2]) {
    let mut place = FIRST_ASIDE;
    let mut aside = |label, value: &dyn Display, progress: Option<(u32, u32)>| {
        panel::figure(canvas, place, pens, label, value);
        if let Some((done, total)) = progress {
            let bar = Rect::new(place.right() - 30, place.bottom() + 3, 30, 2);
            canvas.fill(bar.inset(-1), INK);
            panel::meter(canvas, bar, scene.trim.base, done, total);
        }
        place = place.nth_row(1, ASIDE_GAP);
    };
    if game.mode.speed != Speed::FirstLevel {
        let to_go = game.level() * LINES_A_LEVEL - game.lines;
        aside(
            "LEVEL",
            &game.level(),
            Some((LINES_A_LEVEL.saturating_sub(to_go), LINES_A_LEVEL)),
        );
    }
    match game.mode.goal {
        Goal::Lines(goal) => aside(
            "LINES LEFT",
            &goal.saturating_sub(game.lines),
            Some((game.lines, goal)),
        ),
        Goal::Garbage(rows) => {
            let (rows, left) = (rows as u32, game.rows_to_dig() as u32);
            aside("ROWS LEFT", &left, Some((rows.saturating_sub(left), rows)));
        }
        Goal::Ticks(limit) => aside(
            "TIME LEFT",
            &Stopwatch(limit - game.clock),
            Some((game.clock, limit)),
        ),
        Goal::Endless if hud.ranking == Ranking::Unranked => {
            aside("SCORE", &Grouped(game.score), None)
        }
        Goal::Endless => aside("LINES", &game.lines, None),
    }
    if hud.is_timed {
        aside(
            "PIECES/S",
            &Rate::a_second(game.tally.pieces, game.clock),
            None,
        );
    }
    if hud.ranking == Ranking::Time {
        let presses = Rate::each(game.finesse.presses_of_locked_pieces, game.tally.pieces);
        aside("KEYS/PIECE", &presses, None);
    }
}

/// How often something happened. It is written with decimals, and the first second counts whole.
pub struct Rate {
    hundredths: u64,
    shows_hundredths: bool,
}

impl Rate {
    pub fn a_second(count: u32, ticks: u32) -> Self {
        let ticks = u64::from(ticks.max(TICKS_PER_SECOND));
        Self {
            hundredths: u64::from(count) * u64::from(100 * TICKS_PER_SECOND) / ticks,
            shows_hundredths: true,
        }
    }

    /// For each of so many things, such as pieces.
    pub fn each(count: u32, things: u32) -> Self {
        Self {
            hundredths: 100 * u64::from(count) / u64::from(things.max(1)),
            shows_hundredths: true,
        }
    }

    pub fn a_minute(count: u32, ticks: u32) -> Self {
        Self {
            shows_hundredths: false,
            ..Self::a_second(60 * count, ticks)
        }
    }
}

impl Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (whole, rest) = (self.hundredths / 100, self.hundredths % 100);
        match self.shows_hundredths {
            true => write!(f, "{whole}.{rest:02}"),
            false => write!(f, "{whole}.{}", rest / 10),
        }
    }
}
