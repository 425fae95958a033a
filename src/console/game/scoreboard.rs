//! The title, the score and the best, for a game that leaves them to the console.

use crate::engine::palette::{GREY, SILVER, WHITE};
use crate::engine::{Canvas, Grouped, Pen, Rect, Stopwatch, panel};
use crate::games::{GameResult, Ranking};
use crate::playthrough::Playthrough;

pub fn draw(canvas: &mut Canvas, area: Rect, game: &Playthrough, best: Option<GameResult>) {
    let (cartridge, caption) = (game.setup().cartridge, Pen::small(GREY));
    let title = Rect {
        h: 7,
        ..area.inset(5)
    };
    let (headline, foot) = (title.below(8, 23), area.inset(5).below(-7, 7));
    panel::card(canvas, area);
    canvas.label(Pen::title(cartridge.accent, 1), title, cartridge.title);
    let pens = [caption, Pen::bold(WHITE).scaled(2)].map(Pen::centered);
    match game.setup().mode.ranking {
        Ranking::Time => panel::figure(canvas, headline, pens, "TIME", Stopwatch(game.clock())),
        _ => panel::figure(canvas, headline, pens, "SCORE", Grouped(game.score())),
    }
    canvas.label(caption, foot, "BEST");
    let taken = canvas.width_of(caption, "BEST") + 3;
    let rest = Rect::new(foot.x + taken, foot.y, foot.w - taken, foot.h);
    let pen = Pen::body(SILVER).right_aligned();
    match best {
        Some(best) => canvas.label(pen, rest, best),
        None => canvas.label(pen, rest, "-"),
    }
}
