//! Where everything is: the field, and the instruments of the panel on each side of it.

use crate::engine::{Rect, SCREEN, Seats};
use crate::games::invaders::rules::FIELD;
use crate::games::{Layout, Theme};

pub const WINDOW: Rect = SCREEN.centered(FIELD.w, FIELD.h);
pub const PANEL: Rect = Rect::new(0, 0, WINDOW.x, SCREEN.h);
/// From the left panel to the right one.
pub const ACROSS: Seats<i32> = Seats([0, WINDOW.right() + 3]);

// In a panel.
pub const LIVES: Rect = Rect::new(2, 3, 41, 24);
pub const MULTIPLIER: Rect = LIVES.below(4, 38);
pub const POWER: Rect = MULTIPLIER.below(4, 48);
pub const KEYS: Rect = POWER.below(4, 70);
pub const STAGE: Rect = KEYS.below(16, 26);
/// In the right panel of a lone ship.
pub const ROUTE: Rect = MULTIPLIER.below(-MULTIPLIER.h, POWER.bottom() - MULTIPLIER.y);

const LEGEND: Rect = KEYS.centered(KEYS.w - 2, KEYS.h - 2);
pub const LEGENDS: Seats<Rect> = Seats([LEGEND, LEGEND.shifted(ACROSS.0[1], 0)]);

pub const LAYOUT: Layout = Layout {
    field: WINDOW,
    controls: LEGENDS.0[1],
    pause_button: Rect::new(WINDOW.right() + 3, STAGE.y - 1, 45, 13),
    restart_button: Rect::new(WINDOW.right() + 3, STAGE.y + 14, 45, 13),
    restart_label: "RESTART",
    scoreboard: None,
    notices: Some(WINDOW),
    badge: KEYS.below(3, 9),
    theme: Theme {
        has_plate: false,
        ..Theme::NIGHT
    },
};
