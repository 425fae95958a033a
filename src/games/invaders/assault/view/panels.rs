//! The instruments on both sides of the field.

use std::cmp::Ordering;
use std::fmt::{self, Display};
use std::sync::LazyLock;

use super::art::{Cast, power_hue};
use super::layout::{ACROSS, KEYS, LIVES, MULTIPLIER, PANEL, POWER, ROUTE, STAGE, WINDOW};
use crate::engine::palette::{DUSK, GREY, INK, NAVY, NIGHT, PEARL, SILVER, SLATE, WHITE, YELLOW};
use crate::engine::{Canvas, Grouped, Look, Pen, Point, Rect, Seat, Seats, Sprite, panel};
use crate::games::invaders::assault::rules::{
    Assault, CHAIN_LENGTH, MOST_MULTIPLIER, POWER_TICKS, QUICK_TICKS, STAGES, Ship, WAVES_A_STAGE,
};
use crate::games::invaders::view::blit_centered;
use crate::games::{GameResult, Hud, Player};

const CAPTION: Pen = Pen::small(GREY).centered();
const FIGURE: Pen = Pen::bold(WHITE).centered();

/// As in `3-2`.
pub fn stage_and_wave(game: &Assault) -> impl Display {
    fmt::from_fn(|f| write!(f, "{}-{}", game.stage_index() + 1, game.wave_in_stage() + 1))
}

pub fn draw(game: &Assault, canvas: &mut Canvas, hud: &Hud, cast: &Cast) {
    static PLATES: LazyLock<[Sprite; 3]> = LazyLock::new(|| {
        [
            plate(Seat::First, &[LIVES, MULTIPLIER, POWER, KEYS, STAGE]),
            plate(Seat::Second, &[LIVES, ROUTE, KEYS]),
            plate(Seat::Second, &[LIVES, MULTIPLIER, POWER, KEYS]),
        ]
    });
    let [left, right_for_one, right_for_two] = &*PLATES;
    let is_alone = game.ships.len() == 1;
    let right = if is_alone {
        right_for_one
    } else {
        right_for_two
    };
    canvas.copy(left, 0, 0);
    canvas.copy(right, WINDOW.right(), 0);
    for ship in &game.ships {
        let canvas = &mut canvas.shifted(ACROSS[ship.seat], 0);
        draw_lives(canvas, ship, hud, cast, is_alone);
        draw_multiplier(canvas, ship, cast);
        draw_power(canvas, ship, cast, hud.look);
        if is_alone || hud.players[ship.seat] != Player::Person || hud.look.hides_keys {
            draw_drops(canvas, game, cast);
        }
    }
    panel::figure(
        canvas,
        STAGE.inset(4),
        [CAPTION, FIGURE],
        "STAGE",
        stage_and_wave(game),
    );
    if is_alone {
        let canvas = &mut canvas.shifted(ACROSS[Seat::Second], 0);
        let best = hud.best.unwrap_or(GameResult::Score(0));
        panel::figure(
            canvas,
            LIVES.centered(LIVES.w - 2, 16),
            [CAPTION, FIGURE],
            "BEST",
            best,
        );
        draw_route(canvas, game, cast);
    }
}

/// Steel, with a rail beside the field and a dark glass for each instrument.
fn plate(side: Seat, glasses: &[Rect]) -> Sprite {
    Canvas::sketch(PANEL.w, PANEL.h, |canvas| {
        canvas.clear(NAVY);
        let rail = Seats([PANEL.w - 3, 0])[side];
        for (x, color) in (rail..).zip(Seats([[SLATE, GREY, INK], [INK, GREY, SLATE]])[side]) {
            canvas.fill(Rect::new(x, 0, 1, PANEL.h), color);
        }
        let canvas = &mut canvas.shifted(Seats([0, 3])[side], 0);
        for &glass in glasses {
            canvas.fill_rounded(glass.inset(-1).shifted(0, 1), SLATE);
            canvas.fill_rounded(glass.inset(-1), DUSK);
            canvas.fill_rounded(glass, INK);
            canvas.fill(
                Rect {
                    h: 10,
                    ..glass.inset(1)
                },
                NIGHT,
            );
        }
        for x in (KEYS.x + 3..KEYS.right() - 3).step_by(4) {
            canvas.fill(Rect::new(x, KEYS.bottom() + 5, 2, 5), INK);
            canvas.fill(Rect::new(x, KEYS.bottom() + 10, 2, 1), SLATE);
        }
    })
}

fn caption(glass: Rect) -> Rect {
    Rect::new(glass.x + 1, glass.y + 3, glass.w - 2, 5)
}

/// The thin bar at the foot of an instrument.
fn gauge(glass: Rect, above: i32, h: i32) -> Rect {
    Rect::new(glass.x + 3, glass.bottom() - above - h, glass.w - 6, h)
}

fn draw_lives(canvas: &mut Canvas, ship: &Ship, hud: &Hud, cast: &Cast, is_alone: bool) {
    const MOST_DRAWN: u32 = 5;
    let art = &cast.ships[ship.seat];
    let pen = Pen::small(art.hue.light).centered();
    match (is_alone, ship.score) {
        (true, _) => canvas.label(CAPTION, caption(LIVES), "SHIPS"),
        (false, 0) => canvas.label(pen, caption(LIVES), hud.players[ship.seat].name(ship.seat)),
        (false, score) => canvas.label(pen, caption(LIVES), Grouped(score)),
    }
    let row = gauge(LIVES, 4, 5);
    if !(1..=MOST_DRAWN).contains(&ship.lives) {
        return canvas.label(pen, row, format_args!("×{}", ship.lives));
    }
    let left = row.center().x - 7 * (ship.lives as i32 - 1) / 2;
    for life in 0..ship.lives as i32 {
        blit_centered(
            canvas,
            &art.life,
            Point::new(left + 7 * life, row.center().y),
        );
    }
}

fn draw_multiplier(canvas: &mut Canvas, ship: &Ship, cast: &Cast) {
    let (hue, needed) = (cast.ships[ship.seat].hue, ship.quick_kills_needed());
    let (ramp, kills) = match ship.multiplier {
        MOST_MULTIPLIER => (YELLOW, needed),
        multiplier => (
            if multiplier == 1 { PEARL } else { hue },
            ship.quick_kills * u32::from(ship.quick_ticks > 0),
        ),
    };
    canvas.label(CAPTION, caption(MULTIPLIER), "POINTS");
    canvas.label(
        Pen::title(ramp, 2),
        gauge(MULTIPLIER, 10, 14),
        format_args!("×{}", ship.multiplier),
    );
    panel::meter(canvas, gauge(MULTIPLIER, 5, 2), ramp.base, kills, needed);
    panel::meter(
        canvas,
        gauge(MULTIPLIER, 3, 1),
        WHITE,
        ship.quick_ticks,
        QUICK_TICKS,
    );
}

/// The power, or else the chain that leads to one.
fn draw_power(canvas: &mut Canvas, ship: &Ship, cast: &Cast, look: Look) {
    let room = gauge(POWER, 2, 34);
    if let Some((power, ticks)) = ship.power {
        let hue = power_hue(power, look);
        canvas.label(
            Pen::small(hue.light).centered(),
            caption(POWER),
            power.name(),
        );
        blit_centered(
            canvas,
            &cast.capsules[power as usize],
            room.shifted(0, -4).center(),
        );
        panel::meter(canvas, gauge(POWER, 4, 4), hue.base, ticks, POWER_TICKS);
        return;
    }
    canvas.label(CAPTION, caption(POWER), "CHAIN");
    for link in 0..CHAIN_LENGTH {
        let slot = Rect {
            h: room.h / 2,
            ..room
        }
        .nth_row(link as usize / 2, 0)
        .nth_column(link as usize % 2, 2, 1);
        match ship.chain.filter(|&(_, links)| link < links) {
            Some((kind, _)) => blit_centered(canvas, &cast.aliens[kind as usize][0], slot.center()),
            None => canvas.outline(slot.centered(9, 9), DUSK),
        }
    }
}

/// What four of each kind in this flight drop.
fn draw_drops(canvas: &mut Canvas, game: &Assault, cast: &Cast) {
    if let Some(boss) = &game.boss {
        let advice = if boss.is_dead() {
            "BEATEN"
        } else if boss.is_open() {
            "SHOOT THE EYE"
        } else {
            "ITS EYE OPENS ONCE ITS PARTS ARE GONE"
        };
        canvas.label(CAPTION, caption(KEYS), "BOSS");
        return canvas.centered_paragraph(
            Pen::small(SILVER).centered(),
            gauge(KEYS, 4, 54),
            advice,
        );
    }
    canvas.label(CAPTION, caption(KEYS), "DROPS");
    let kinds = game.flight.map_or(&[][..], |(flight, _)| flight.cast);
    let rows = gauge(KEYS, 2, 56).centered(KEYS.w - 2, 18 * kinds.len() as i32);
    for (index, kind) in kinds.iter().enumerate() {
        let row = Rect { h: 18, ..rows }.nth_row(index, 0);
        let sprites = [
            &cast.aliens[*kind as usize][0],
            &cast.capsules[kind.traits().drops as usize],
        ];
        for (column, sprite) in sprites.into_iter().enumerate() {
            blit_centered(canvas, sprite, row.nth_column(column, 2, 1).center());
        }
    }
}

/// A row for each stage, from the bottom up, with a pip for each wave and a crown for the boss.
fn draw_route(canvas: &mut Canvas, game: &Assault, cast: &Cast) {
    canvas.label(CAPTION, caption(ROUTE), "ROUTE");
    let art = &cast.ships[Seat::First];
    let now = (game.stage_index(), game.wave_in_stage());
    for stage in 0..STAGES.len() {
        let row = gauge(ROUTE, 4 + 15 * stage as i32, 9);
        canvas.fill(
            row.centered(row.w - 4, 1),
            if stage < now.0 { art.hue.dark } else { NAVY },
        );
        for wave in 0..WAVES_A_STAGE {
            let stop = row.nth_column(wave as usize, WAVES_A_STAGE as usize, 0);
            match (stage, wave).cmp(&now) {
                Ordering::Equal => {
                    canvas.fill(stop, INK);
                    blit_centered(canvas, &art.life, stop.center());
                }
                Ordering::Less => canvas.fill(stop.centered(3, 3), art.hue.base),
                _ if wave + 1 == WAVES_A_STAGE => blit_centered(canvas, &cast.crown, stop.center()),
                _ => canvas.fill(stop.centered(3, 3), SLATE),
            }
        }
    }
}
