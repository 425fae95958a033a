//! The tests that need no display, as one program so that they link once.

mod aids;
mod bots;
mod check;
mod check_layout;
mod cli;
mod co_op;
mod compat;
mod console;
mod count_ins;
mod duel;
mod export;
mod golden;
mod handling;
mod invaders;
mod join;
mod kiosk;
mod kiosk_for_two;
mod launcher;
mod layers;
mod losses;
#[cfg(unix)]
mod opponent;
mod outputs;
mod properties;
mod report_page;
mod revisions;
mod scores;
mod scripts;
mod settings;
mod support;
mod tetris;
mod tetris_modes;
mod twenty48;
mod vectors;
mod versus;
