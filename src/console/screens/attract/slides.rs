//! The pictures of attract mode.

use crate::console::context::Context;
use crate::console::demo::Demo;
use crate::console::screens::{launcher, play::Picture};
use crate::console::widgets::keycap::Glow;
use crate::console::widgets::{legend, page};
use crate::engine::palette::{INK, SILVER, WHITE, YELLOW};
use crate::engine::{Canvas, Look, Pen, Point, Rect, SCREEN, panel};
use crate::games::MINIATURE;
use crate::playthrough::Playthrough;

pub const GAMES_IN_THE_TITLE: usize = 3;
const FRAMED_MINIATURE: Rect = Rect::new(0, 0, MINIATURE.w + 4, MINIATURE.h + 4);

pub fn draw_title(canvas: &mut Canvas, demos: &[Demo], context: &Context) {
    const SHELF: Rect = Rect::new(0, 62, SCREEN.w, FRAMED_MINIATURE.h);
    const GAP: i32 = 5;
    panel::backdrop(canvas);
    launcher::draw_logo(canvas, context);
    let count = demos.len();
    let shelf = SHELF.centered(count as i32 * (FRAMED_MINIATURE.w + GAP) - GAP, SHELF.h);
    for (index, demo) in demos.iter().enumerate() {
        let (card, game) = (shelf.nth_column(index, count, GAP), demo.cartridge());
        draw_miniature(canvas, card, demo);
        canvas.label(Pen::title(game.accent, 1), card.below(8, 7), game.title);
    }
    page::draw_footer(canvas);
}

pub fn draw_how_to_play(canvas: &mut Canvas, demo: &Demo, context: &Context) {
    const GOAL: Rect = Rect::new(30, page::BODY.y, 260, page::BODY.h - FRAMED_MINIATURE.h - 5);
    const PICTURE: Rect = FRAMED_MINIATURE.shifted(GOAL.x + 22, GOAL.bottom() + 5);
    const CONTROLS: Rect = Rect::new(PICTURE.right() + 6, PICTURE.y, 110, PICTURE.h);
    let game = demo.cartridge();
    page::draw(canvas, game.accent, game.title);
    draw_miniature(canvas, PICTURE, demo);
    let text = panel::headed(canvas, GOAL, "HOW TO PLAY").inset(5);
    canvas.paragraph(Pen::body(WHITE).centered(), text, game.how_to_play);
    legend::draw(canvas, CONTROLS, game, &context.keyboard, |_| Glow::Off);
}

/// The invitation stands where the buttons would.
pub fn draw_demo(canvas: &mut Canvas, game: &Playthrough, context: &Context) {
    let picture = Picture {
        best: context.profile.best(game.setup()),
        shows_inputs: true,
        ..Picture::plain(game, &context.keyboard)
    };
    picture.draw(canvas);
    let layout = &game.setup().cartridge.layout;
    let plate = layout.pause_button.union(layout.restart_button);
    panel::edged(canvas, plate, YELLOW.base, INK);
    let (pen, words) = (Pen::body(YELLOW.base).centered(), invitation(context));
    let lines = pen.wrap(words, plate.w - 4).count() as i32;
    canvas.paragraph(
        pen,
        plate.centered(plate.w - 4, lines * pen.line_height() - 3),
        words,
    );
}

pub fn draw_invitation(canvas: &mut Canvas, context: &Context) {
    canvas.label(Pen::title(YELLOW, 1), page::FOOTER, invitation(context));
    if let Some(credit) = context.credit() {
        canvas.label(
            Pen::small(SILVER).right_aligned(),
            page::FOOTER.inset(5),
            credit,
        );
    }
}

fn invitation(context: &Context) -> &'static str {
    match context.credit().is_none_or(|credit| credit.buys_a_play()) {
        true => "PRESS ANY BUTTON",
        false => "INSERT COIN",
    }
}

fn draw_miniature(canvas: &mut Canvas, area: Rect, demo: &Demo) {
    panel::frame(canvas, area);
    let corner = Point::new(area.x + 2, area.y + 2);
    demo.draw(canvas, corner, Look::default());
}
