//! What a cabinet's screen shows around the picture, where it has the room.

use super::context::Context;
use super::high_scores::TABLE_LENGTH;
use super::till;
use super::widgets::{page, podium, shelf};
use crate::engine::palette::{
    DUSK, GREY, INK, NAVY, NIGHT, PEARL, PINK, SHADE, SILVER, SLATE, WHITE, YELLOW,
};
use crate::engine::{Canvas, Pen, Ramp, Rect, TICKS_PER_SECOND, panel};
use crate::games::Setup;

const TICKS_A_TABLE: u64 = 10 * TICKS_PER_SECOND as u64;
const ROW_HEIGHT: i32 = 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fitting {
    Marquee,
    TopScores,
    /// The touchpad's left or right half.
    Thumb(usize),
}

/// The venue's name or logo in a ring of bulbs, which stand still so as not to pull the eye from play.
pub fn draw_marquee(canvas: &mut Canvas, area: Rect, context: &Context) {
    const PITCH: i32 = 12;
    let (policy, brand) = (&context.policy, &context.policy.brand);
    let accent = brand.accent_or(PINK);
    let mut room = draw_plate(canvas, area, accent).inset(6);
    let glass = room.inset(-6);
    for row in 0..glass.h {
        let nearness = 8 - 16 * (row - glass.h / 2).abs() / glass.h;
        let line = glass.top_strip(1).shifted(0, row);
        canvas.tint(line, accent.dark, nearness as u16 * 3 / 4);
    }
    let bulbs = glass.centered((glass.w - PITCH) / PITCH * PITCH + 4, 4);
    for x in (bulbs.x..bulbs.right()).step_by(PITCH as usize) {
        for y in [glass.y + 2, glass.bottom() - 6] {
            canvas.fill_rounded(Rect::new(x, y, 4, 4), YELLOW.base);
            canvas.fill(Rect::new(x + 1, y + 1, 2, 2), WHITE);
        }
    }

    let fits = |height| height + 4 <= room.h;
    let logo = (brand.logo.iter().flatten()).rfind(|logo| fits(logo.height));
    let price = till::price_text(context).filter(|_| fits(logo.map_or(28, |it| it.height) + 14));
    if let Some(price) = price {
        room.h -= 14;
        canvas.label(Pen::title(YELLOW, 1), room.below(0, 9), price);
    }
    if let Some(logo) = logo {
        let place = room.centered(logo.width, logo.height);
        return canvas.blit(logo, place.x, place.y);
    }
    let pen = shelf::title_pen(&policy.title, 4, room.w - 40);
    let name = room.centered(pen.width(&policy.title), 24);
    page::draw_wings(&mut canvas.clipped(glass), name, &shelf::stripes(brand));
    canvas.label(pen.shadowed(accent.dark), name, &policy.title);
}

/// Those of the game that is open. Without one, the tables take turns.
pub fn draw_top_scores(canvas: &mut Canvas, area: Rect, game: Option<&Setup>, context: &Context) {
    let room = draw_plate(canvas, area, context.policy.brand.accent_or(PINK)).inset(5);
    let heading = room.top_strip(16);
    canvas.label(Pen::title(PEARL, 2), heading, "TOP SCORES");
    let game = game.filter(|game| game.mode.ranking.has_a_table()).cloned();
    let Some(setup) = game.or_else(|| table_in_turn(context)) else {
        return;
    };
    let (line, cartridge) = (heading.below(4, 7), setup.cartridge);
    let name = format_args!("{} - {}", cartridge.title, setup.mode.id);
    canvas.label(Pen::bold(cartridge.accent.base).centered(), line, name);

    let list = line.below(5, room.bottom() - line.bottom() - 5);
    let rows = ((list.h + 2) / (ROW_HEIGHT + 2)).clamp(0, TABLE_LENGTH as i32 / 2);
    let list = list.centered(list.w, rows * (ROW_HEIGHT + 2) - 2);
    let scores = &context.profile.high_scores;
    let table = scores.table(&setup.category());
    for place in 0..2 * rows as usize {
        let column = list.nth_column(place / rows as usize, 2, 4);
        let row = column
            .top_strip(ROW_HEIGHT)
            .nth_row(place % rows as usize, 2);
        let (disc, figures) = (row.inset(3).left_strip(16), row.inset(6));
        let medal = podium::MEDALS.get(place);
        canvas.fill_rounded(row, NAVY);
        panel::bevel(canvas, disc, *medal.unwrap_or(&SHADE), 1);
        let ink = medal.map_or(SILVER, |_| INK);
        canvas.label(Pen::bold(ink).centered(), disc, place + 1);
        let Some(entry) = table.get(place) else {
            canvas.label(Pen::bold(SLATE).right_aligned(), figures, "- - -");
            continue;
        };
        let initials = scores.censor().shown(entry.initials);
        (canvas.verbatim()).label(Pen::bold(WHITE), figures.shifted(20, 0), initials);
        let color = medal.map_or(GREY.blend(WHITE, 6), |medal| medal.light);
        canvas.label(Pen::bold(color).right_aligned(), figures, entry.result);
    }
}

/// Of the modes on offer, those that have scores, or else the first that could.
fn table_in_turn(context: &Context) -> Option<Setup> {
    let offers = context.policy.offers.iter();
    let modes = offers.filter_map(|&(game, id)| Some((game, game.mode_named(id).ok()?)));
    let mut all = (modes.filter(|(_, mode)| mode.ranking.has_a_table()))
        .map(|(game, mode)| Setup::new(game, mode, 0));
    let scores = &context.profile.high_scores;
    let mut filled = (all.clone()).filter(|setup| !scores.table(&setup.category()).is_empty());
    let turn = (context.attendant.uptime_ticks() / TICKS_A_TABLE) as usize;
    match turn.checked_rem(filled.clone().count()) {
        Some(index) => filled.nth(index),
        None => all.next(),
    }
}

/// What the touchpad's buttons stand on.
pub fn draw_deck(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area, DUSK);
    canvas.fill(area.centered(area.w, area.h - 2), INK);
}

/// Returns the room inside its rim.
fn draw_plate(canvas: &mut Canvas, area: Rect, accent: Ramp) -> Rect {
    panel::bevel(canvas, area.inset(1), accent.blend(INK, 4), 2);
    panel::edged(canvas, area.inset(4), INK, NIGHT);
    area.inset(5)
}
