//! The screen: the field in the middle, figures to its left, controls to its right.

mod art;
mod effects;
mod miniature;

pub use miniature::draw as draw_miniature;

use super::rules::{CEILING, FIELD, GROUND, Invaders, POINTS, Phase};
use crate::engine::palette::{DUSK, GREEN, GREY, NAVY, PEARL, SILVER, WHITE, YELLOW};
use crate::engine::panel::{self, READOUT_HEIGHT};
use crate::engine::{Canvas, Grouped, Look, Pen, Ramp, Rect, SCREEN};
use crate::games::{Hud, Layout};
use art::{CANNON_RAMP, FULL_SIZE, SHIELD_RAMP};

pub const ACCENT: Ramp = GREEN;

const BANNER_TICKS: u32 = 120;
/// After the first wave, the rack warps in at this many aliens a tick.
const ARRIVALS_A_TICK: u32 = 2;

const WINDOW: Rect = SCREEN.centered(FIELD.w, FIELD.h);
const NAMEPLATE: Rect = Rect::new(WINDOW.x, 7, WINDOW.w, 17);
const BANNER: Rect = Rect::new(0, CEILING + 14, FIELD.w, 7);

const SCORE: Rect = Rect::new(2, 3, 43, READOUT_HEIGHT);
const BEST: Rect = SCORE.below(3, READOUT_HEIGHT);
const WAVE: Rect = BEST.below(3, READOUT_HEIGHT);
const LIVES: Rect = Rect::new(2, 185, 43, 52);
const PRICES: Rect = Rect::new(275, 3, 43, 81);

pub const LAYOUT: Layout = Layout {
    field: WINDOW,
    controls: PRICES.below(3, 74),
    pause_button: Rect::new(275, 185, 43, 25),
    restart_button: Rect::new(275, 212, 43, 25),
    restart_label: "RESTART",
    notices: Some(WINDOW),
    badge: WAVE.below(3, 9),
};

pub fn draw(game: &Invaders, canvas: &mut Canvas, hud: &Hud) {
    panel::backdrop_around(canvas, WINDOW);
    canvas.outline(WINDOW.inset(-1), DUSK);
    draw_field(game, &mut canvas.within(WINDOW), hud.look);
    hud.draw_nameplate(canvas, NAMEPLATE);
    panel::readout(canvas, SCORE, "SCORE", WHITE, Grouped(game.score));
    hud.draw_best(canvas, BEST);
    panel::readout(canvas, WAVE, "WAVE", ACCENT.base, game.wave);
    draw_lives(game.lives, canvas);
    draw_prices(canvas);
}

fn draw_field(game: &Invaders, canvas: &mut Canvas, look: Look) {
    effects::draw_sky(canvas, FIELD, game.clock, look);
    canvas.fill(Rect::new(0, GROUND, FIELD.w, 1), SHIELD_RAMP.base);
    for x in (0..FIELD.w).step_by(u32::BITS as usize) {
        canvas.stamp(&[0x1111_1111, 0x5555_5555, u32::MAX], x, GROUND - 3, NAVY);
    }
    draw_shields(game, canvas);
    draw_rack(game, canvas);
    draw_cannon(game, canvas);
    if let Some(saucer) = game.saucer.hit_box() {
        canvas.blit(&FULL_SIZE.saucer, saucer.x, saucer.y);
    }
    for shot in &game.cannon.shots {
        let Rect { x, y, h, .. } = shot.hit_box;
        canvas.fill(Rect::new(x, y + h, 1, 2), CANNON_RAMP.dark);
        canvas.blit(&art::SHOT, x, y);
    }
    for bomb in game.bombs.falling() {
        let sprite = &art::BOMBS[bomb.kind as usize][bomb.steps as usize / 2 % 2];
        canvas.blit(sprite, bomb.hit_box.x, bomb.hit_box.y);
    }
    for burst in &game.bursts {
        effects::draw_burst(canvas, burst, game.now, look);
    }
    draw_banner(game, canvas);
}

/// Pixels with nothing above catch the light, and those with nothing below lie in shade.
fn draw_shields(game: &Invaders, canvas: &mut Canvas) {
    for (area, mask) in game.shields.each() {
        let row = |index: usize| mask.get(index).copied().unwrap_or(0);
        let (mut lit, mut shaded) = (*mask, *mask);
        for index in 0..mask.len() {
            lit[index] &= !row(index.wrapping_sub(1));
            shaded[index] &= !(row(index + 1) & row(index + 2) & row(index) >> 1);
        }
        canvas.stamp(mask, area.x, area.y, SHIELD_RAMP.base);
        canvas.stamp(&shaded, area.x, area.y, SHIELD_RAMP.dark);
        canvas.stamp(&lit, area.x, area.y, SHIELD_RAMP.light);
    }
}

fn draw_rack(game: &Invaders, canvas: &mut Canvas) {
    let arrived = match game.tally.waves {
        0 => u32::MAX,
        _ => (game.clock - game.wave_began) * ARRIVALS_A_TICK,
    };
    for (index, alien) in (0..).zip(game.rack.aliens()) {
        let area = alien.hit_box;
        if index < arrived {
            canvas.blit(FULL_SIZE.alien(alien), area.x, area.y);
        } else {
            canvas.fill(area.centered(2, 2), art::ROW_RAMPS[alien.row()].base);
        }
    }
}

fn draw_cannon(game: &Invaders, canvas: &mut Canvas) {
    const BUBBLE: [u32; 9] = [
        0b0000000111110000000,
        0b0000011000001100000,
        0b0001100000000011000,
        0b0010000000000000100,
        0b0100000000000000010,
        0b0100000000000000010,
        0b1000000000000000001,
        0b1000000000000000001,
        0b1000000000000000001,
    ];
    const FADING_TICKS: u32 = 30;
    let Rect { x, y, .. } = game.cannon.hit_box();
    if matches!(game.phase, Phase::Wrecked { .. } | Phase::Over) {
        return canvas.blit(&art::WRECK, x, y);
    }
    canvas.blit(&FULL_SIZE.cannon, x, y);
    match game.cannon.protected_ticks {
        0 => {}
        1..FADING_TICKS => canvas.stamp(&BUBBLE[..3], x - 3, y - 4, CANNON_RAMP.dark),
        _ => canvas.stamp(&BUBBLE, x - 3, y - 4, CANNON_RAMP.light),
    }
}

fn draw_banner(game: &Invaders, canvas: &mut Canvas) {
    let is_fresh = |since: u32| game.clock - since < BANNER_TICKS;
    if game.extra_life_came.is_some_and(is_fresh) {
        canvas.label(Pen::title(YELLOW, 1), BANNER, "EXTRA LIFE");
    } else if is_fresh(game.wave_began) {
        let wave = format_args!("WAVE {}", game.wave);
        canvas.label(Pen::title(PEARL, 1), BANNER, wave);
    }
}

fn draw_lives(lives: u32, canvas: &mut Canvas) {
    const MOST_DRAWN: u32 = 4;
    let room = panel::headed(canvas, LIVES, "LIVES");
    let figure = Rect { h: 15, ..room };
    canvas.label(Pen::bold(WHITE).centered(), figure, lives);
    let cannon = &FULL_SIZE.cannon;
    for index in 0..lives.min(MOST_DRAWN) as usize {
        let row = figure.below(0, 12).inset(1).nth_row(index / 2, 2);
        let place = row.nth_column(index % 2, 2, 0);
        let place = place.centered(cannon.width, cannon.height);
        canvas.blit(cannon, place.x, place.y);
    }
}

/// What each target is worth.
fn draw_prices(canvas: &mut Canvas) {
    let room = panel::headed(canvas, PRICES, "POINTS");
    let first = Rect::new(room.x + 3, room.y + 3, room.w - 6, 16);
    for (index, row) in [None, Some(0), Some(1), Some(3)].into_iter().enumerate() {
        let line = first.nth_row(index, 0);
        let sprite = row.map_or(&FULL_SIZE.saucer, |row| &FULL_SIZE.aliens[row][0]);
        let place = line
            .nth_column(0, 2, 0)
            .centered(sprite.width, sprite.height);
        canvas.blit(sprite, place.x, place.y);
        let price = line.nth_column(1, 2, 0);
        match row {
            Some(row) => canvas.label(Pen::body(SILVER).centered(), price, POINTS[row]),
            None => canvas.label(Pen::body(GREY).centered(), price, "?"),
        }
    }
}
