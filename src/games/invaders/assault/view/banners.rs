//! What is written over the field: the score, the boss's health, and the name of what comes.

use super::art::Cast;
use super::boss::BURNING_TICKS;
use crate::engine::motion::eased;
use crate::engine::palette::{INK, PEARL, RED, SILVER, WHITE, YELLOW};
use crate::engine::{Canvas, Grouped, Look, Pen, Rect, panel};
use crate::games::Rules;
use crate::games::invaders::assault::rules::{
    Assault, BOSS_FALL_TICKS, Boss, ENTRANCE_TICKS, Kind, Phase, newcomer,
};
use crate::games::invaders::rules::FIELD;

const SCORE: Rect = Rect::new(0, 4, FIELD.w, 14);
const HEALTH: Rect = Rect::new(42, 21, FIELD.w - 84, 3);
const TITLE: Rect = Rect::new(0, 132, FIELD.w, 21);
const TIP: Rect = Rect::new(0, 188, FIELD.w, 7);
const STAGE_TICKS: u32 = 110;
const TIP_TICKS: u32 = 260;
const SUBTITLE: Pen = Pen::body(SILVER).outlined(INK).centered();

pub fn draw(game: &Assault, canvas: &mut Canvas, cast: &Cast, look: Look) {
    canvas.label(
        Pen::bold(WHITE).scaled(2).outlined(INK).centered(),
        SCORE,
        Grouped(game.total_score()),
    );
    let age = game.ticks_in_wave();
    match (&game.boss, game.phase) {
        (_, Phase::Won | Phase::Over) => {}
        (Some(_), Phase::Lull { ticks_left })
            if BOSS_FALL_TICKS - ticks_left > BURNING_TICKS + 24 =>
        {
            canvas.label(Pen::title(YELLOW, 2), TITLE, "STAGE CLEAR");
        }
        (Some(boss), Phase::Fighting) => {
            draw_health(canvas, boss, look);
            if age < ENTRANCE_TICKS {
                draw_alarm(canvas, boss, age, look);
            }
        }
        _ if game.wave_in_stage() == 0 && age < STAGE_TICKS => draw_stage(game, canvas),
        _ => draw_tip(game, canvas, cast),
    }
}

fn draw_stage(game: &Assault, canvas: &mut Canvas) {
    let title = TITLE.shifted(0, -40);
    if game.round() > 1 {
        canvas.label(
            Pen::title(YELLOW, 1),
            title.shifted(0, -20),
            format_args!("ROUND {}", game.round()),
        );
    }
    canvas.label(
        Pen::title(PEARL, 3),
        title,
        format_args!("STAGE {}", game.stage_index() + 1),
    );
    canvas.label(SUBTITLE, title.below(7, 7), game.stage().name);
}

/// The bar fills as the boss comes in.
fn draw_health(canvas: &mut Canvas, boss: &Boss, look: Look) {
    let full = boss.parts.iter().map(|part| part.full_health).sum::<u32>();
    let shown = boss
        .health()
        .min(full * boss.age.min(ENTRANCE_TICKS) / ENTRANCE_TICKS);
    canvas.fill(HEALTH.inset(-1), INK);
    let end = panel::meter(canvas, HEALTH, look.hue(RED).base, shown, full);
    canvas.fill(
        Rect::new(HEALTH.x, HEALTH.y, end - HEALTH.x, 1),
        look.hue(RED).light,
    );
}

fn draw_alarm(canvas: &mut Canvas, boss: &Boss, age: u32, look: Look) {
    const STRIPE: i32 = 8;
    let (red, fade) = (look.hue(RED), age.min(ENTRANCE_TICKS - age));
    let (opening, crawl) = if look.reduced_motion {
        (46, 0)
    } else {
        (eased(46, fade, 12), age as i32 / 2)
    };
    let band = TITLE.below(-TITLE.h - 6, 46).centered(FIELD.w, opening);
    let canvas = &mut canvas.clipped(band);
    canvas.tint(band, INK, 9);
    for (top, way) in [(band.y, 1), (band.bottom() - 4, -1)] {
        for (row, stripe) in
            (0..4).flat_map(|row| (-1..=FIELD.w / (2 * STRIPE)).map(move |stripe| (row, stripe)))
        {
            let x = 2 * STRIPE * stripe + (way * crawl).rem_euclid(2 * STRIPE) - row;
            canvas.fill(Rect::new(x, top + row, STRIPE, 1), red.base);
        }
    }
    canvas.label(Pen::title(red, 2), TITLE, "WARNING");
    canvas.label(SUBTITLE, TITLE.below(3, 7), boss.design.name);
}

/// In the first round, a new kind is introduced as it flies in.
fn draw_tip(game: &Assault, canvas: &mut Canvas, cast: &Cast) {
    let is_fresh = |&(_, began): &(_, u32)| {
        game.round() == 1 && (began..began + TIP_TICKS).contains(&game.clock)
    };
    let Some(kind) = game
        .flight
        .filter(is_fresh)
        .and_then(|(flight, _)| newcomer(flight))
    else {
        return;
    };
    canvas.label(
        Pen::title(cast.hues[kind as usize], 1),
        TIP,
        kind.traits().name,
    );
    let tip = match kind {
        Kind::Drone => "Four of a kind drop a power",
        Kind::Diver => "It swoops at where you were",
        Kind::Hulk => "Its armour takes three shots",
        Kind::Splitter | Kind::Spawn => "It bursts into two",
        Kind::Mine => "It blows up its neighbours",
        Kind::Warden => "Shoot when its shield is down",
        Kind::Sniper => "Keep off its line",
    };
    canvas.label(SUBTITLE, TIP.below(4, 7), tip);
}
