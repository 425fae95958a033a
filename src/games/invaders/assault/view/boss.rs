//! The boss: its hull, its parts, its eye and its rays.

use super::art::Cast;
use crate::engine::motion::{Spray, sway};
use crate::engine::palette::{GREY, INK, ORANGE, SLATE, WHITE, YELLOW};
use crate::engine::{Canvas, Look, Rect};
use crate::games::invaders::assault::rules::{
    Assault, BOSS_FALL_TICKS, Boss, GunState, Mount, PIXEL, Phase, What,
};
use crate::games::invaders::view::blit_centered;

/// How long a dead boss burns before it bursts.
pub const BURNING_TICKS: u32 = 96;
const FLASH_TICKS: u32 = 3;
const FUMES: Spray = Spray {
    count: 5,
    reach: 6,
    fall: -18,
    size: 3,
    ticks: 32,
};

/// The boss, for as long as it can be seen.
pub fn on_show(game: &Assault) -> Option<&Boss> {
    game.boss.as_ref().filter(|boss| match game.phase {
        Phase::Lull { ticks_left } => BOSS_FALL_TICKS - ticks_left < BURNING_TICKS,
        _ => !boss.is_dead(),
    })
}

pub fn draw(game: &Assault, canvas: &mut Canvas, cast: &Cast, look: Look) {
    let Some(boss) = on_show(game) else {
        return;
    };
    let (hull, eye) = (cast.hull(game), boss.core().at.point());
    let flashes = |index| {
        let mut recent = game
            .events
            .iter()
            .rev()
            .take_while(|event| game.now - event.tick < FLASH_TICKS);
        !look.reduced_motion && recent.any(|event| event.what == What::PartDented(index))
    };
    let draw_parts = |canvas: &mut Canvas, are_behind: bool| {
        for (index, part) in boss
            .standing()
            .rev()
            .filter(|&(index, _)| index != Boss::CORE)
        {
            if matches!(part.mount, Mount::Trailing(_)) == are_behind {
                blit_centered(canvas, hull.part(index, flashes(index)), part.at.point());
            }
        }
    };
    for (area, state) in boss.parts.iter().filter_map(|part| part.ray()) {
        if let GunState::Firing(age) = state {
            draw_ray(canvas, area, age, cast, look);
        }
    }
    draw_parts(canvas, true);
    blit_centered(canvas, &hull.body, eye);
    blit_centered(canvas, &hull.cores[boss.phase], eye);
    if boss.is_open() {
        let gaze = (game.ships[0].at() - boss.core().at)
            .with_length(3 * PIXEL)
            .point();
        let pupil = Rect::around(eye, 0).shifted(gaze.x, gaze.y).centered(3, 9);
        canvas.fill_rounded(pupil, if flashes(Boss::CORE) { WHITE } else { INK });
    }
    draw_parts(canvas, false);
    for (index, stump) in (0..).zip(&boss.parts[1..]) {
        if stump.health == 0 && matches!(stump.mount, Mount::Fixed(..)) && !look.reduced_motion {
            let (clock, at) = (game.clock + 11 * index, stump.at.point());
            let colors = [YELLOW.base, ORANGE.base, GREY, SLATE];
            FUMES.draw(
                &mut canvas.shifted(at.x, at.y - 8),
                Default::default(),
                &colors,
                clock % FUMES.ticks,
                clock / FUMES.ticks,
            );
        }
    }
}

fn draw_ray(canvas: &mut Canvas, area: Rect, age: u32, cast: &Cast, look: Look) {
    let throb = if look.reduced_motion {
        0
    } else {
        2 * sway(1, age, 8)
    };
    for (width, color) in [
        (area.w + 2, cast.danger.dark),
        (area.w, cast.danger.base),
        (5 + throb, cast.danger.light),
        (3, WHITE),
    ] {
        canvas.fill(area.centered(width, area.h), color);
    }
}
