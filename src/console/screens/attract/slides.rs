//! The pictures of attract mode.

use crate::console::context::Context;
use crate::console::demo::Demo;
use crate::console::screens::{launcher, play::Picture};
use crate::console::widgets::keycap::Glow;
use crate::console::widgets::{legend, page};
use crate::engine::palette::{INK, SILVER, WHITE, YELLOW};
use crate::engine::panel::{self, READOUT_HEIGHT};
use crate::engine::{Canvas, Look, Pen, Point, Rect, SCREEN};
use crate::games::{Feat, MINIATURE};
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
        let (card, game) = (shelf.nth_column(index, count, GAP), demo.setup().cartridge);
        draw_miniature(canvas, card, demo);
        canvas.label(Pen::title(game.accent, 1), card.below(8, 7), game.title);
    }
    page::draw_footer(canvas);
}

pub fn draw_how_to_play(canvas: &mut Canvas, demo: &Demo, context: &Context) {
    const GOAL: Rect = Rect {
        h: page::BODY.h - FRAMED_MINIATURE.h - 4,
        ..page::BODY
    };
    const ROW: Rect = GOAL.below(4, FRAMED_MINIATURE.h);
    let [controls, picture, about] = [0, 1, 2].map(|index| ROW.nth_column(index, 3, 4));
    let (setup, game) = (demo.setup(), demo.setup().cartridge);
    page::draw(canvas, game.accent, game.title);
    let room = panel::headed(canvas, GOAL, "HOW TO PLAY").inset(3);
    canvas.centered_paragraph(Pen::body(WHITE), room, game.how_to_play);
    legend::draw(canvas, controls, game, &context.keyboard, |_| Glow::Off);
    draw_miniature(canvas, picture, demo);

    let mode = Rect {
        h: about.h - READOUT_HEIGHT - 4,
        ..about
    };
    let room = panel::headed(canvas, mode, setup.mode.id).inset(4);
    canvas.centered_paragraph(Pen::body(SILVER), room, setup.mode.about);
    Feat::draw_best(
        context.profile.best(setup),
        canvas,
        mode.below(4, READOUT_HEIGHT),
    );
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
    canvas.centered_paragraph(Pen::body(YELLOW.base), plate.inset(2), invitation(context));
}

pub fn draw_invitation(canvas: &mut Canvas, context: &Context) {
    canvas.label(Pen::title(YELLOW, 1), page::FOOTER, invitation(context));
    if let Some(credit) = context.credit() {
        canvas.label(
            Pen::small(YELLOW.base).right_aligned(),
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
