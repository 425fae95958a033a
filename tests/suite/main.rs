//! The tests that need no display, as one program so that they link once.

mod aids;
mod bots;
mod check;
mod cli;
mod compat;
mod console;
mod export;
mod golden;
mod invaders;
mod kiosk;
mod layers;
mod properties;
mod report_page;
mod scores;
mod scripts;
mod settings;
mod support;
mod tetris;
mod tetris_modes;
mod twenty48;
mod vectors;
