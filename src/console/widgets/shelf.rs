//! The console's name, and cartridges that stand in a row under it.

use super::page;
use crate::console::brand::Brand;
use crate::console::policy::Policy;
use crate::engine::palette::{
    CYAN, GREEN, INK, ORANGE, PEARL, PINK, PURPLE, RED, SHADE, SILVER, WHITE, YELLOW,
};
use crate::engine::{Canvas, Color, Face, Look, Pen, Ramp, Rect, SCREEN, panel};
use crate::games::MINIATURE;
use crate::playthrough::Playthrough;

pub const MOST_ON_SHOW: usize = 3;
pub const ROW: Rect = Rect::new(4, 47, SCREEN.w - 8, 153);
/// The top of the console, which the cartridges are plugged into.
pub const DECK: Rect = Rect::new(
    0,
    ROW.bottom() - 2,
    SCREEN.w,
    page::FOOTER.y - ROW.bottom() + 1,
);
const LOGO: Rect = Rect::new(0, 0, SCREEN.w, 40);
const GAP: i32 = 3;
const GRIP_HEIGHT: i32 = 8;

/// The places of this many cartridges.
pub fn places(count: usize) -> impl Iterator<Item = Rect> {
    let width = ROW.nth_column(0, MOST_ON_SHOW, GAP).w;
    let row = ROW.centered(count as i32 * (width + GAP) - GAP, ROW.h);
    (0..count).map(move |index| row.nth_column(index, count, GAP))
}

/// The night, and the name or the logo between two bands of stripes.
pub fn draw_logo(canvas: &mut Canvas, policy: &Policy) {
    let (title, brand) = (&policy.title, &policy.brand);
    let pen = title_pen(title, 3, LOGO.w - 16);
    let logo = brand.logo.as_ref().map(|[small, _]| small);
    let name = LOGO.centered(logo.map_or_else(|| pen.width(title), |it| it.width), 24);
    page::draw_night(canvas);
    page::draw_wings(canvas, name, &stripes(brand));
    match logo {
        Some(logo) => canvas.blit(logo, name.x, LOGO.centered(0, logo.height).y),
        None => (canvas.verbatim()).label(pen.shadowed(brand.accent_or(PINK).dark), name, title),
    }
}

/// As large as fits in `width`, up to this scale.
pub fn title_pen(title: &str, scale: i32, width: i32) -> Pen {
    let face = Face::of_title(title).unwrap_or(Face::Body);
    Pen::title(PEARL, scale).in_face(face).fitted(width, title)
}

pub fn stripes(brand: &Brand) -> [Color; 6] {
    let Some(Ramp { light, base, dark }) = brand.accent else {
        return [RED, ORANGE, YELLOW, GREEN, CYAN, PURPLE].map(|ramp| ramp.base);
    };
    let [pale, deep] = [light, dark].map(|end| base.blend(end, 8));
    [light, pale, base, base, deep, dark]
}

/// Its label is the game at play, and a lit one has a shell in the game's colour. Returns the room
/// for a small line under its title.
pub fn draw_cartridge(
    canvas: &mut Canvas,
    area: Rect,
    demo: &Playthrough,
    is_lit: bool,
    look: Look,
) -> Rect {
    let game = demo.setup().cartridge;
    let shell = if is_lit { game.accent } else { SHADE };
    let (shoulders, body) = (
        Rect::new(area.x + 6, area.y, area.w - 12, GRIP_HEIGHT),
        Rect::new(area.x, area.y + 5, area.w, area.h + 8),
    );
    for part in [shoulders, body] {
        canvas.fill_rounded(part.inset(-1), INK);
    }
    panel::bevel(canvas, body, shell, 1);
    panel::bevel(
        canvas,
        shoulders,
        Ramp {
            dark: shell.base,
            ..shell
        },
        1,
    );
    canvas.fill(
        Rect::new(body.right() - 1, body.y + 1, 1, body.h),
        shell.dark,
    );
    for groove in 0..shoulders.w / 4 - 1 {
        canvas.fill(
            Rect::new(shoulders.x + 4 + 4 * groove, area.y + 2, 1, 3),
            shell.dark,
        );
    }
    let label = Rect::new(area.x + 3, area.y + GRIP_HEIGHT, MINIATURE.w, MINIATURE.h);
    canvas.outline(label.inset(-1), INK);
    demo.draw_miniature(&mut canvas.within(label), look);
    let (title, pen) = (
        label.below(4, 7),
        Pen::bold(if is_lit { INK } else { SILVER }).centered(),
    );
    canvas.label(
        pen.shadowed(if is_lit {
            WHITE.blend(shell.base, 8)
        } else {
            INK
        }),
        title,
        game.title,
    );
    title.below(3, 5)
}

const PLASTIC: Ramp = SHADE.blend(INK, 4);

/// Makes room on the deck, over its vents if need be.
pub fn clear_deck(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area.intersection(DECK.inset(2)), PLASTIC.base);
}

pub fn draw_deck(canvas: &mut Canvas) {
    canvas.fill(DECK.inset(-1), INK);
    panel::bevel(canvas, DECK, PLASTIC, 2);
    for vent in 0..4 {
        for x in [8 + 4 * vent, SCREEN.w - 10 - 4 * vent] {
            canvas.fill(Rect::new(x, DECK.y + 7, 2, DECK.h - 14), INK);
        }
    }
    page::draw_footer(canvas);
}
