//! The sprites, painted once in each row's colour.

use std::sync::LazyLock;

use crate::engine::palette::{BLUE, CYAN, GREEN, ORANGE, PINK, PURPLE, RED, STEEL, YELLOW};
use crate::engine::{Ramp, Sheet, Sprite};
use crate::games::invaders::rules::{Alien, ROWS};

const SHEET: Sheet = Sheet(include_str!("../../../../sprites/invaders.txt"));
pub const ROW_RAMPS: [Ramp; ROWS] = [PINK, PURPLE, BLUE, ORANGE, YELLOW];
const ROW_NAMES: [&str; ROWS] = ["watcher", "moth", "moth", "drone", "drone"];
pub const CANNON_RAMP: Ramp = CYAN;
pub const SHIELD_RAMP: Ramp = GREEN;
pub const SAUCER_RAMP: Ramp = RED;

pub static FULL_SIZE: LazyLock<Cast> = LazyLock::new(|| Cast::new(""));
pub static SMALL: LazyLock<Cast> = LazyLock::new(|| Cast::new("small-"));
pub static WRECK: LazyLock<Sprite> = LazyLock::new(|| SHEET.sprite("wreck", STEEL));
pub static SHOT: LazyLock<Sprite> = LazyLock::new(|| SHEET.sprite("shot", CANNON_RAMP));
/// By kind.
pub static BOMBS: LazyLock<[[Sprite; 2]; 3]> = LazyLock::new(|| {
    [("seeker", RED), ("spiral", YELLOW), ("needle", PINK)].map(|(name, ramp)| poses(name, ramp))
});

/// Those who appear both in the game and in its miniature.
pub struct Cast {
    pub aliens: [[Sprite; 2]; ROWS],
    pub cannon: Sprite,
    pub saucer: Sprite,
}

impl Cast {
    fn new(prefix: &str) -> Self {
        let alien = |row: usize| poses(&format!("{prefix}{}", ROW_NAMES[row]), ROW_RAMPS[row]);
        Self {
            aliens: std::array::from_fn(alien),
            cannon: SHEET.sprite(&format!("{prefix}cannon"), CANNON_RAMP),
            saucer: SHEET.sprite(&format!("{prefix}saucer"), SAUCER_RAMP),
        }
    }

    pub fn alien(&self, alien: Alien) -> &Sprite {
        &self.aliens[alien.row()][usize::from(alien.pose)]
    }
}

fn poses(name: &str, ramp: Ramp) -> [Sprite; 2] {
    [0, 1].map(|pose| SHEET.sprite(&format!("{name}-{pose}"), ramp))
}
