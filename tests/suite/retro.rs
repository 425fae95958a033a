//! Tetromino `retro`.
