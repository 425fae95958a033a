//! A game that a Rust test steps by hand.

use std::fmt::{self, Debug};
use std::path::Path;

use super::playback::{ScriptMachine, boot_into};
use super::{Error, Frame, Scene, State};
use crate::console::Footage;
use crate::engine::{Event, FRAME_BYTES};
use crate::games::{BUILT_IN, Catalog, Status};
use crate::playthrough::Playthrough;
use crate::script::MOST_TICKS;

/// One game, stepped tick by tick. Its methods are named after the steps of a script.
///
/// ```
/// use framecade::{Game, Status};
///
/// let mut game = Game::new("tetris", "classic", 7)?;
/// while game.status() == Status::Playing {
///     game.tap("hard-drop")?;
/// }
/// assert_eq!(game.state().number("lines"), Some(0));
/// # Ok::<(), framecade::Error>(())
/// ```
#[derive(Clone)]
pub struct Game(ScriptMachine);

impl Game {
    /// Starts `tetris`, `invaders` or `2048` in one of its modes, under the oldest rules that
    /// have the mode. So a later release changes no result. For other rules, see
    /// [`from_script`](Self::from_script).
    ///
    /// # Errors
    ///
    /// If there is no such game or mode.
    pub fn new(game: &str, mode: &str, seed: u64) -> Result<Self, Error> {
        let setup = BUILT_IN.setup(game, Some(mode), seed);
        let setup = setup.map_err(Error::BadInput)?.under_oldest_rules();
        Ok(Self(boot_into(Playthrough::begin(setup), BUILT_IN)))
    }

    /// Runs a script or replay, and takes the game from where it ends. This is the way to set
    /// options and to stage a position.
    ///
    /// ```
    /// let script = "framecade 1\ngame 2048\noption size 3\nstart board 2,2,4/0,0,0/0,0,0";
    /// let mut game = framecade::Game::from_script(script)?;
    /// game.tap("left")?;
    /// assert_eq!(game.score(), 4);
    /// # Ok::<(), framecade::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`run_script`](crate::run_script), and if the script ends with no game on show.
    pub fn from_script(script: impl AsRef<[u8]>) -> Result<Self, Error> {
        Self::after(script.as_ref(), BUILT_IN)
    }

    pub(crate) fn after(script: &[u8], catalog: Catalog) -> Result<Self, Error> {
        let mut scene = Scene::parse(Path::new("script"), script, catalog)?;
        scene.run_strictly()?;
        let game = (scene.playback.game()).map(|game| Self(boot_into(game.clone(), catalog)));
        game.ok_or_else(|| Error::BadInput("the script ends with no game on show".to_owned()))
    }

    /// Holds exactly these actions, joined by `+`, for `ticks`. An empty string holds none.
    ///
    /// # Errors
    ///
    /// If the game has no such action, or would run for longer than a script may.
    pub fn press(&mut self, actions: &str, ticks: u32) -> Result<(), Error> {
        let pads = (self.game().setup().pads_named(actions)).map_err(Error::BadInput)?;
        if ticks > MOST_TICKS - self.game().recording().ticks() {
            return Err(Error::BadInput(format!(
                "a game lasts {MOST_TICKS} ticks at most"
            )));
        }
        self.0.handle(Event::Hold(pads));
        (0..ticks).for_each(|_| self.0.tick());
        Ok(())
    }

    /// Holds these actions for one tick, and then nothing for one.
    ///
    /// # Errors
    ///
    /// As for [`press`](Self::press).
    pub fn tap(&mut self, actions: &str) -> Result<(), Error> {
        self.press(actions, 1)?;
        self.wait(1)
    }

    /// Holds nothing for `ticks`.
    ///
    /// # Errors
    ///
    /// If the game would run for longer than a script may.
    pub fn wait(&mut self, ticks: u32) -> Result<(), Error> {
        self.press("", ticks)
    }

    /// Whether it is going on, won or lost.
    pub fn status(&self) -> Status {
        self.game().status()
    }

    /// The points so far.
    pub fn score(&self) -> u64 {
        self.game().score()
    }

    /// Every field that a script's `print` would show, but for `file`.
    pub fn state(&self) -> State {
        State::new(self.game().fields())
    }

    /// What a new player's window would show now.
    pub fn frame(&self) -> Frame {
        Frame::of_screen(|frame| self.0.draw(frame))
    }

    /// Paints every pixel of a 320x240 RGBA buffer of your own.
    ///
    /// # Errors
    ///
    /// If `rgba` has another size.
    pub fn draw(&self, rgba: &mut [u8]) -> Result<(), Error> {
        if rgba.len() != FRAME_BYTES {
            let cause = format!("a frame has {FRAME_BYTES} bytes, not {}", rgba.len());
            return Err(Error::BadInput(cause));
        }
        self.0.draw(rgba);
        Ok(())
    }

    /// The text of a replay of everything so far.
    pub fn replay(&self) -> String {
        self.game().replay().to_string()
    }

    fn game(&self) -> &Playthrough {
        (self.0.console.game_on_show()).expect("nothing leaves a scripted game")
    }
}

impl Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Game({})", self.state())
    }
}
