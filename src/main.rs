//! The `framecade` program.

fn main() {}
