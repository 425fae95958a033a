//! What changes in the boxes beside the well.

use super::cast::Cast;
use super::television::{DROUGHT, LEVEL, LINES, NEXT, QUAD_RATE, SCORE, inside, statistic};
use crate::engine::palette::{GREY, INK, RED, SILVER, WHITE};
use crate::engine::{Canvas, Face, Grouped, Look, Pen, Rect, panel};
use crate::games::Hud;
use crate::games::tetris::retro::rules::{Retro, Tally, spawned};
use crate::games::tetris::rules::{Block, Kind};
use crate::games::tetris::view::blocks::draw_centered_as_it_faces;

const FIGURE: Pen = Pen::bold(WHITE).right_aligned();
const COUNTER: Pen = FIGURE.in_face(Face::Narrow).scaled(2);
const MOST_ON_THE_COUNTER: u64 = 999_999;

pub fn draw(game: &Retro, canvas: &mut Canvas, hud: &Hud, cast: &Cast) {
    let line_in = |area| Rect {
        h: 9,
        ..inside(area)
    };
    let meter_in = |area| inside(area).below(-2, 2);
    let accent = cast.hues[1].base;

    let score = Rect {
        h: 17,
        ..inside(SCORE)
    };
    match game.score {
        ..=MOST_ON_THE_COUNTER => canvas.label(COUNTER, score, format_args!("{:06}", game.score)),
        _ => canvas.label(FIGURE, score, Grouped(game.score)),
    }
    let (pen, line) = (Pen::small(GREY).right_aligned(), score.below(3, 5));
    match hud.best {
        Some(best) => canvas.label(pen, line, format_args!("BEST {best}")),
        None => canvas.label(pen, line, "NO BEST YET"),
    }

    let cell = cast.field.of(Block::Of(game.preview()));
    draw_centered_as_it_faces(canvas, inside(NEXT), spawned(game.preview()), cell);

    let (done, all) = game.levels.progress(game.lines);
    canvas.label(FIGURE, line_in(LEVEL), game.level());
    panel::meter(canvas, meter_in(LEVEL), accent, done, all);
    canvas.label(FIGURE, line_in(LINES), Grouped(game.lines.into()));

    let rate = game.tally.quad_rate();
    let (line, sign) = (line_in(QUAD_RATE), FIGURE.in_face(Face::Body));
    canvas.label(sign, line, '%');
    canvas.label(FIGURE, line.shifted(-sign.width('%') - 2, 0), rate);
    panel::meter(canvas, meter_in(QUAD_RATE), accent, rate, 100);

    draw_drought(&game.tally, canvas, line_in(DROUGHT), cast, hud.look);
    draw_statistics(&game.tally, canvas, cast);
}

/// The I that is waited for, and the count. In a drought its box turns red.
fn draw_drought(tally: &Tally, canvas: &mut Canvas, line: Rect, cast: &Cast, look: Look) {
    if tally.is_in_a_drought() {
        let red = look.hue(RED);
        panel::edged(canvas, DROUGHT, red.light, red.dark.blend(INK, 3));
        canvas.text(Pen::small(WHITE), DROUGHT.x + 4, DROUGHT.y + 3, "DROUGHT");
    }
    let cell = cast.small.of(Block::Of(Kind::I));
    draw_centered_as_it_faces(canvas, Rect { w: 22, ..line }, spawned(Kind::I), cell);
    canvas.label(FIGURE, line, tally.drought);
}

/// How often each kind has come, as a count and as a bar beside the commonest's.
fn draw_statistics(tally: &Tally, canvas: &mut Canvas, cast: &Cast) {
    let most = tally.dealt.into_iter().fold(1, u32::max);
    for (kind, count) in Kind::ALL.into_iter().zip(tally.dealt) {
        let [_, line] = statistic(kind);
        let pen = Pen::small(SILVER).right_aligned();
        canvas.label(pen, line, count);
        let bar = Rect {
            w: line.w - 12,
            ..line
        }
        .inset(1);
        panel::meter(canvas, bar, cast.hues[0].base, count, most);
    }
}
