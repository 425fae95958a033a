//! Everything in the field: shields, rack, cannon, saucer, shots and bombs.

use super::art::{Cast, blit_centered};
use super::effects;
use crate::engine::motion::eased;
use crate::engine::palette::INK;
use crate::engine::{Canvas, Look, Rect};
use crate::games::invaders::rules::{CANNON_TOP, Defender, Invaders, Phase, SHOT_STEP};

/// After the first wave, the rack warps in at this many aliens a tick.
const ARRIVALS_A_TICK: u32 = 2;

/// Draws what is in `band` of the field.
pub fn draw(game: &Invaders, canvas: &mut Canvas, band: Rect, cast: &Cast, look: Look) {
    let canvas = &mut canvas.clipped(band);
    let shows = |area: Rect| area.inset(-6).overlaps(band);
    for (area, mask) in game.shields.each().filter(|&(area, _)| shows(area)) {
        draw_shield(canvas, area, mask, cast);
    }
    draw_rack(game, canvas, band, cast, look);
    for defender in (game.defenders.iter()).filter(|defender| shows(defender.cannon.hit_box())) {
        draw_cannon(game, defender, canvas, cast, look);
    }
    if let Some(saucer) = game.saucer.hit_box() {
        blit_centered(canvas, &cast.large.saucer, saucer.center());
    }
    for (seat, shot) in game.shots() {
        canvas
            .clipped(Rect {
                y: 0,
                h: CANNON_TOP,
                ..band
            })
            .blit(&cast.shots[seat], shot.x - 1, shot.y);
    }
    for bomb in game.bombs.falling() {
        let (middle, hue) = (bomb.hit_box.center(), cast.hues.bombs[bomb.kind as usize]);
        // A glow and a tail make it easier to see than its three pixels would be.
        for (w, h) in [(9, 5), (7, 9), (3, 11)] {
            canvas.tint(bomb.hit_box.centered(w, h).shifted(0, 1), hue.base, 2);
        }
        canvas.tint(Rect::new(middle.x, middle.y - 10, 1, 6), hue.light, 7);
        blit_centered(canvas, cast.bomb(bomb), middle);
    }
}

/// A burst takes the colours of the band that it began in.
pub fn draw_bursts(game: &Invaders, canvas: &mut Canvas, band: Rect, cast: &Cast, look: Look) {
    for burst in game
        .bursts
        .iter()
        .filter(|burst| (band.y..band.bottom()).contains(&burst.at.y))
    {
        effects::draw_burst(canvas, burst, game.now, cast, look);
    }
}

/// Courses of bricks. Pixels with nothing above catch the light, and those with nothing below
/// lie in shade.
fn draw_shield<const ROWS: usize>(
    canvas: &mut Canvas,
    area: Rect,
    mask: &[u32; ROWS],
    cast: &Cast,
) {
    const MORTAR: [u32; 8] = [
        0x0410_4104,
        0x0410_4104,
        0x0410_4104,
        u32::MAX,
        0x2082_0820,
        0x2082_0820,
        0x2082_0820,
        u32::MAX,
    ];
    let ramp = cast.hues.shields;
    let row = |index: usize| mask.get(index).copied().unwrap_or(0);
    let mut layer = |color, bits: &dyn Fn(usize) -> u32| {
        canvas.stamp(
            &std::array::from_fn::<_, ROWS, _>(|index| mask[index] & bits(index)),
            area.x,
            area.y,
            color,
        );
    };
    let lit = |index: usize| !row(index.wrapping_sub(1)) | !(row(index) << 1);
    let shaded = |index: usize| !(row(index + 1) & row(index) >> 1) & !lit(index);
    let mortar = |index: usize| MORTAR[index % MORTAR.len()] & !lit(index) & !shaded(index);
    layer(ramp.base, &|index| {
        !(lit(index) | shaded(index) | mortar(index))
    });
    layer(ramp.base.blend(ramp.dark, 9), &mortar);
    layer(ramp.dark.blend(INK, 3), &shaded);
    layer(ramp.light, &lit);
}

fn draw_rack(game: &Invaders, canvas: &mut Canvas, band: Rect, cast: &Cast, look: Look) {
    let arrived = match game.waves_cleared {
        1.. if !look.reduced_motion => {
            (game.clock - game.wave_began).saturating_mul(ARRIVALS_A_TICK)
        }
        _ => u32::MAX,
    };
    for (index, alien) in (0_u32..).zip(game.rack.aliens()) {
        let area = alien.hit_box;
        match index.checked_sub(arrived) {
            _ if !area.overlaps(band) => {}
            None => blit_centered(canvas, cast.large.alien(alien), area.center()),
            Some(turn) => canvas.fill(
                area.centered(2, 24 - eased(22, turn, 12)),
                cast.hues.rows[alien.row()].light,
            ),
        }
    }
}

fn draw_cannon(game: &Invaders, defender: &Defender, canvas: &mut Canvas, cast: &Cast, look: Look) {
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
    let (seat, cannon) = (defender.seat, &defender.cannon);
    let (area, hue) = (cannon.hit_box(), cast.hues.cannons[seat]);
    if !defender.is_standing() || matches!(game.phase, Phase::Wrecked { .. } | Phase::Over) {
        return blit_centered(canvas, &cast.wreck, area.center());
    }
    // The latest shot's height tells its age.
    let ages = cannon
        .shots
        .iter()
        .map(|shot| (CANNON_TOP - shot.hit_box.y) / SHOT_STEP - 1);
    let flash = ages
        .min()
        .filter(|_| !look.reduced_motion)
        .and_then(|age| cast.muzzles[seat].get(age as usize / 2));
    blit_centered(
        canvas,
        &cast.large.cannons[seat],
        area.shifted(0, flash.is_some().into()).center(),
    );
    if let Some(flash) = flash {
        canvas.blit(
            flash,
            area.center().x - flash.width / 2,
            area.y + 1 - flash.height,
        );
    }
    match cannon.protected_ticks {
        0 => {}
        1..FADING_TICKS => canvas.stamp(&BUBBLE[..3], area.x - 3, area.y - 4, hue.dark),
        _ => canvas.stamp(&BUBBLE, area.x - 3, area.y - 4, hue.light),
    }
}
