//! A game of your own, in your own crate.
//!
//! You write [`Rules`] and a [`Presentation`], and describe them in a [`Cartridge`]. A [`Console`]
//! gives them a launcher, remapping, saves, rewind, high scores, replays, screenshot tests, export,
//! a kiosk and a web page. This is a whole program:
//!
//! ```no_run
//! use framecade::sdk::palette::{NIGHT, YELLOW};
//! use framecade::sdk::*;
//!
//! /// Press as often as you can in five seconds.
//! #[derive(Clone, Default)]
//! struct Mash {
//!     ticks: u32,
//!     presses: u64,
//! }
//!
//! impl Rules for Mash {
//!     fn tick(&mut self, inputs: Inputs) {
//!         if self.status() == Status::Playing {
//!             self.ticks += 1;
//!             self.presses += u64::from(inputs.is_pressed(Button::A));
//!         }
//!     }
//!
//!     fn status(&self) -> Status {
//!         match self.ticks < 5 * TICKS_PER_SECOND {
//!             true => Status::Playing,
//!             false => Status::Won,
//!         }
//!     }
//!
//!     fn score(&self) -> u64 {
//!         self.presses
//!     }
//! }
//!
//! impl Presentation for Mash {
//!     fn draw(&self, canvas: &mut Canvas, _: &Hud) {
//!         canvas.clear(NIGHT);
//!         canvas.fill(PLAYFIELD.centered(4 * self.presses as i32, 20), YELLOW.base);
//!     }
//! }
//!
//! static MASH: Cartridge = Cartridge::new(
//!     "mash",
//!     "MASH",
//!     &[Action::tap(Button::A, "mash", "MASH")],
//!     &[Mode::new("classic", "Press fast.", &|_| Mash::default())],
//! );
//! static CONSOLE: Console = Console::new("mash", &[&MASH]);
//!
//! fn main() -> std::process::ExitCode {
//!     CONSOLE.run()
//! }
//! ```
//!
//! The package's `docs/tutorial.md` builds `examples/snake.rs` step by step, and `docs/sdk.md`
//! says how to test a game and put it in a browser.
//!
//! Cartridges, consoles and sounds are made by `const` functions. So keep them in a `static`, and
//! a mistake in one stops the compiler, with its cause.

mod audit;
mod cartridge;
mod console;
mod layout;
mod names;
pub mod sound;

pub use console::Console;
pub use layout::{PANEL, PLAYFIELD};

pub use crate::engine::{
    Button, Canvas, Color, Digest, Inputs, Pen, Point, Ramp, Rect, Rng, SCREEN, Sprite,
    TICKS_PER_SECOND,
};
pub use crate::games::{
    Action, Cartridge, Field, Hud, MINIATURE, Mode, Opening, Presentation, Rules, Standard, Status,
};

/// The console's colours. A game may use any others too.
pub mod palette {
    pub use crate::engine::palette::{
        BLUE, CYAN, DUSK, GREEN, GREY, INK, NAVY, NIGHT, ORANGE, PINK, PURPLE, RED, SILVER, SLATE,
        WHITE, YELLOW, ramp, rgb,
    };
}

/// The games that come with Framecade, for a [`Console`] to hold beside yours.
pub mod built_in {
    pub use crate::games::{INVADERS, TETRIS, TWENTY48};
}
