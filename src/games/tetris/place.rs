//! Where the tower stands. The scenery, the blocks' material and the tune all follow from it.

use super::rules::{Goal, LINES_A_LEVEL, Tetris};

const LEVELS_A_PLACE: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Harbour,
    Desert,
    Rain,
    Aurora,
    Orbit,
    Speedway,
    Festival,
    Mine,
}

impl Place {
    pub const COUNT: usize = Self::Mine as usize + 1;

    /// The modes that have no clock go round these.
    const JOURNEY: [Self; 5] = [
        Self::Harbour,
        Self::Desert,
        Self::Rain,
        Self::Aurora,
        Self::Orbit,
    ];

    pub fn of(game: &Tetris) -> Self {
        Self::after(game, game.lines)
    }

    /// Each round of a match is fought somewhere else.
    pub fn of_round(round: u32) -> Self {
        use Place::*;
        const TOUR: [Place; 7] = [Festival, Aurora, Desert, Orbit, Rain, Speedway, Harbour];
        TOUR[(round as usize - 1) % TOUR.len()]
    }

    /// When the present ten lines began, and the place that was left then, if one was.
    pub fn latest_change(game: &Tetris) -> Option<(u32, Self)> {
        let whole_tens = game.lines / LINES_A_LEVEL * LINES_A_LEVEL;
        let before = Self::after(game, whole_tens.checked_sub(1)?);
        (before != Self::of(game)).then_some((game.last_tenth_line?, before))
    }

    fn after(game: &Tetris, lines: u32) -> Self {
        let is_timed = game.mode.clear_ticks == 0;
        match game.mode.goal {
            Goal::Garbage(_) => Self::Mine,
            Goal::Ticks(_) => Self::Festival,
            Goal::Lines(_) if is_timed => Self::Speedway,
            Goal::Lines(_) | Goal::Endless => {
                // Zen travels by its lines, since its level stays 1.
                let levels_done = (game.level_at(lines) - 1).max(lines / LINES_A_LEVEL);
                Self::JOURNEY[(levels_done / LEVELS_A_PLACE) as usize % Self::JOURNEY.len()]
            }
        }
    }
}
