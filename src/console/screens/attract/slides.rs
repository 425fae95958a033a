//! The pictures of attract mode.

use crate::console::context::Context;
use crate::console::game::{Demo, GameView};
use crate::console::till;
use crate::console::widgets::{legend, page, podium, shelf};
use crate::engine::motion::eased;
use crate::engine::palette::{INK, SILVER, WHITE, YELLOW};
use crate::engine::{Canvas, Look, Pen, Ramp, Rect, SCREEN, Seat, panel};
use crate::games::MINIATURE;
use crate::playthrough::Playthrough;

/// The cartridges light up in turn.
pub fn draw_title(canvas: &mut Canvas, demos: &[Demo], ticks: u32, context: &Context) {
    const TICKS_A_TURN: u32 = 80;
    shelf::draw_logo(canvas, &context.policy);
    for (index, (demo, area)) in demos.iter().zip(shelf::places(demos.len())).enumerate() {
        let is_lit = index == (ticks / TICKS_A_TURN) as usize % demos.len();
        let lift = if is_lit {
            eased(5, ticks % TICKS_A_TURN, 8)
        } else {
            0
        };
        let foot = shelf::draw_cartridge(
            canvas,
            area.shifted(0, -lift),
            demo.game(),
            is_lit,
            Look::default(),
        );
        if let Some(best) = context.profile.best(demo.setup()) {
            canvas.label(
                Pen::small(if is_lit { INK } else { SILVER }).centered(),
                foot,
                format_args!("BEST {best}"),
            );
        }
    }
    shelf::draw_deck(canvas);
}

pub fn draw_how_to_play(canvas: &mut Canvas, demo: &Demo, context: &Context) {
    const PICTURE: Rect = Rect::new(214, page::BODY.y, MINIATURE.w + 4, MINIATURE.h + 4);
    const TOP_THREE: Rect = PICTURE.below(5, page::BODY.h - PICTURE.h - 5);
    const GOAL: Rect = Rect {
        w: PICTURE.x - page::BODY.x - 4,
        h: 51,
        ..page::BODY
    };
    const MODE: Rect = GOAL.below(4, 51);
    const KEYS: Rect = MODE.below(4, page::BODY.h - 110);
    let (setup, game, profile) = (demo.setup(), demo.setup().cartridge, &context.profile);
    page::draw_about(canvas, demo.game(), Look::default());
    let cards = [
        (GOAL, "HOW TO PLAY", WHITE, game.how_to_play),
        (MODE, setup.mode.id, SILVER, setup.mode.about),
    ];
    // A game that explains nothing but its mode says that once.
    let (cards, keys) = match game.how_to_play == setup.mode.about {
        true => (&cards[..1], MODE.top_strip(KEYS.bottom() - MODE.y)),
        false => (&cards[..], KEYS),
    };
    for &(area, heading, color, text) in cards {
        let line = area.inset(5).top_strip(7);
        panel::card(canvas, area);
        canvas.label(Pen::bold(game.accent.light), line, heading);
        canvas.paragraph(Pen::body(color), line.below(3, area.h - 20), text);
    }
    panel::card(canvas, keys);
    legend::draw_plain(canvas, keys, context.controls.grip(setup, Seat::First));
    demo.draw(canvas, PICTURE, Look::default());
    podium::draw_standings(canvas, TOP_THREE, setup, profile);
}

pub fn draw_picture(canvas: &mut Canvas, index: usize, context: &Context) {
    let picture = &context.policy.brand.slides[index];
    let room = SCREEN.top_strip(page::FOOTER.y - 1);
    let place = room.centered(picture.width, picture.height);
    canvas.clear(INK);
    canvas.copy(picture, place.x, place.y);
    page::draw_footer(canvas);
}

/// The invitation stands where the buttons would.
pub fn draw_demo(canvas: &mut Canvas, game: &Playthrough, ticks: u32, context: &Context) {
    let view = GameView {
        best: context.profile.best(game.setup()),
        shows_inputs: true,
        ..GameView::plain(game, &context.controls)
    };
    view.draw(canvas);
    let layout = game.setup().layout();
    let plate = layout.pause_button.union(layout.restart_button);
    let accent = context.policy.brand.accent_or(YELLOW);
    canvas.fill(plate, INK);
    draw_chasing_lights(canvas, plate, accent, ticks);
    canvas.centered_paragraph(Pen::body(accent.base), plate.inset(2), invitation(context));
}

/// It takes turns with the price.
pub fn draw_invitation(canvas: &mut Canvas, ticks: u32, context: &Context) {
    const TICKS_A_TURN: u32 = 120;
    let accent = context.policy.brand.accent_or(YELLOW);
    let price = till::price_text(context).filter(|_| ticks / TICKS_A_TURN % 2 == 1);
    draw_chasing_lights(canvas, page::FOOTER, accent, ticks);
    let pen = Pen::title(accent, 1);
    match price {
        Some(price) => canvas.verbatim().label(pen, page::FOOTER, price),
        None => canvas.label(pen, page::FOOTER, invitation(context)),
    }
    if let Some(credit) = till::credit(context) {
        canvas.label(
            Pen::small(accent.base).right_aligned(),
            page::FOOTER.inset(5),
            credit,
        );
    }
}

/// Each slide opens like a blind.
pub fn draw_opening(canvas: &mut Canvas, ticks: u32) {
    const SLAT: i32 = 16;
    let h = SLAT - eased(SLAT, ticks + 1, 12);
    for y in (0..SCREEN.h).step_by(SLAT as usize) {
        canvas.fill(Rect { y, h, ..SCREEN }, INK);
    }
}

/// Bulbs run along the top and the bottom of `area`. Each pixel lights twice a second at most.
fn draw_chasing_lights(canvas: &mut Canvas, area: Rect, hue: Ramp, ticks: u32) {
    const PITCH: i32 = 10;
    let (run, canvas) = ((ticks / 3) as i32 % PITCH, &mut canvas.within(area));
    for (y, run) in [(0, run), (area.h - 1, -run)] {
        canvas.fill(Rect::new(0, y, area.w, 1), hue.dark.blend(INK, 7));
        for x in (run - PITCH..area.w).step_by(PITCH as usize) {
            canvas.fill(Rect::new(x, y, 3, 1), hue.light);
        }
    }
}

fn invitation(context: &Context) -> &'static str {
    match till::credit(context).is_none_or(|credit| credit.buys_a_play()) {
        true if context.policy.is_touch_only() => "TOUCH TO PLAY",
        true => "PRESS ANY BUTTON",
        false => "INSERT COIN",
    }
}
