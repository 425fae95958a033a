//! Invaders `assault`.
