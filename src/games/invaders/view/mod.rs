//! The screen: the field between two masts of a moon base, under one line of figures.

mod art;
mod base;
mod cabinet;
mod effects;
mod field;
mod figures;
mod miniature;
mod skies;

pub use art::{SHEET, blit_centered};
pub use effects::{CHIPS, DEBRIS, WRECKAGE, draw_fireball};
pub use miniature::draw as draw_miniature;

use super::rules::{CEILING, FIELD, Invaders};
use crate::engine::palette::{GREEN, INK, PEARL, SILVER, YELLOW};
use crate::engine::{Backdrop, Canvas, Look, Pen, Point, Ramp, Rect, SCREEN, Seats};
use crate::games::{Hud, Layout, Theme};
use art::Cast;
use skies::Sky;

pub const ACCENT: Ramp = GREEN;
const BANNER_TICKS: u32 = 120;

const WINDOW: Rect = SCREEN.centered(FIELD.w, FIELD.h);
const ABOVE_GROUND: Rect = Rect { h: 225, ..WINDOW };
const BANNER: Rect = Rect::new(WINDOW.x, CEILING - 1, WINDOW.w, 14);

pub const LAYOUT: Layout = Layout {
    field: WINDOW,
    controls: Rect::new(278, 2, 38, 70),
    pause_button: Rect::new(140, 227, 58, 13),
    restart_button: Rect::new(201, 227, 68, 13),
    restart_label: "RESTART",
    scoreboard: None,
    notices: Some(WINDOW),
    badge: Rect::new(2, 230, 42, 9),
    theme: Theme {
        has_plate: false,
        ..Theme::NIGHT
    },
};

pub const LAYOUT_FOR_TWO: Layout = Layout {
    pause_button: LAYOUT.pause_button.shifted(-44, 0),
    restart_button: LAYOUT.restart_button.shifted(-44, 0),
    ..LAYOUT
};
pub const LEGENDS: Seats<Rect> = Seats([
    Rect {
        x: 4,
        ..LAYOUT.controls
    },
    LAYOUT.controls,
]);

pub fn backdrop(game: &Invaders) -> &'static Backdrop {
    match game.mode.is_in_a_cabinet {
        true => &cabinet::BACKDROP,
        false => &Sky::over(game.wave).backdrop,
    }
}

pub fn draw(game: &Invaders, canvas: &mut Canvas, hud: &Hud) {
    let look = hud.look;
    match game.mode.is_in_a_cabinet {
        true => cabinet::BACKDROP.draw(canvas, look),
        false => Sky::over(game.wave).draw(canvas, game.clock, look),
    }
    if let Some((_, cast)) = bands(game, look).last() {
        figures::draw(game, canvas, hud, cast);
    }
    let shake = if look.reduced_motion {
        Point::default()
    } else {
        effects::shake(game)
    };
    let mut window = canvas.within(ABOVE_GROUND);
    let shaken = &mut window.shifted(shake.x, shake.y);
    for (band, cast) in bands(game, look) {
        field::draw(game, shaken, band, cast, look);
    }
    for (band, cast) in bands(game, look) {
        field::draw_bursts(game, shaken, band, cast, look);
    }
    draw_banner(game, canvas);
}

/// The parts of the field from the top down, and how the cast looks in each.
fn bands(game: &Invaders, look: Look) -> impl Iterator<Item = (Rect, &'static Cast)> {
    let is_in_a_cabinet = game.mode.is_in_a_cabinet;
    let gels = is_in_a_cabinet.then(cabinet::bands).into_iter().flatten();
    gels.chain((!is_in_a_cabinet).then(|| (FIELD, Cast::of(look))))
}

fn draw_banner(game: &Invaders, canvas: &mut Canvas) {
    let is_fresh = |since: u32| game.clock - since < BANNER_TICKS;
    if (game.defenders.iter()).any(|defender| defender.extra_life_came.is_some_and(is_fresh)) {
        canvas.label(Pen::title(YELLOW, 2), BANNER, "EXTRA LIFE");
    } else if is_fresh(game.wave_began) && game.clock > 0 {
        canvas.label(
            Pen::title(PEARL, 2),
            BANNER,
            format_args!("WAVE {}", game.wave),
        );
        if !game.mode.is_in_a_cabinet {
            canvas.label(
                Pen::small(SILVER).outlined(INK).centered(),
                BANNER.below(5, 5),
                Sky::over(game.wave).name,
            );
        }
    }
}
