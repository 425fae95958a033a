//! Where the console puts what it draws over a game.

use crate::engine::{Rect, SCREEN};
use crate::games::{Action, Layout, Theme};

/// Where a game is played, unless it is [laid out](super::Cartridge::laid_out) otherwise: 216x216,
/// at 7,12.
pub const PLAYFIELD: Rect = Rect::new(7, 12, 216, 216);
/// The column beside [`PLAYFIELD`], in which the console draws the score, the keys and two
/// buttons: 86x216, at 229,12.
pub const PANEL: Rect = Rect::new(229, 12, 86, 216);

const SCOREBOARD_HEIGHT: i32 = 64;
const BADGE_HEIGHT: i32 = 9;
const BUTTON_HEIGHT: i32 = 14;
const LEGEND_LINE_HEIGHT: i32 = 11;
const GAP: i32 = 3;

pub const fn arrange(field: Rect, panel: Rect, actions: &[Action]) -> Layout {
    assert!(
        field.w >= 32 && field.h >= 32 && is_on_the_screen(field),
        "a field is at least 32x32, and on the screen"
    );
    assert!(
        panel.w >= 80 && panel.h >= 208 && is_on_the_screen(panel),
        "a panel is at least 80x208, and on the screen"
    );
    let scoreboard = Rect {
        h: SCOREBOARD_HEIGHT,
        ..panel
    };
    let restart_button = panel.below(-BUTTON_HEIGHT, BUTTON_HEIGHT);
    let pause_button = restart_button.shifted(0, -BUTTON_HEIGHT - GAP);
    let legend_height = LEGEND_LINE_HEIGHT * legend_lines(actions) + 2 * GAP;
    Layout {
        field,
        controls: pause_button.below(-BUTTON_HEIGHT - GAP - legend_height, legend_height),
        pause_button,
        restart_button,
        restart_label: "NEW GAME",
        badge: scoreboard.below(GAP, BADGE_HEIGHT),
        scoreboard: Some(scoreboard),
        notices: None,
        theme: Theme::NIGHT,
    }
}

const fn is_on_the_screen(area: Rect) -> bool {
    area.x >= 0 && area.y >= 0 && area.right() <= SCREEN.w && area.bottom() <= SCREEN.h
}

/// Neighbours with one legend share two lines, however many they are.
const fn legend_lines(mut actions: &[Action]) -> i32 {
    let mut lines = actions.len() as i32;
    while let [first, second, third, ..] = actions {
        let [first, second, third] = [first.legend, second.legend, third.legend];
        lines -= (first.eq_ignore_ascii_case(second) && second.eq_ignore_ascii_case(third)) as i32;
        actions = actions.split_at(1).1;
    }
    lines
}
