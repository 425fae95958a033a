//! How a game shows itself: in pictures, sound, words, and the state that scripts read.

use dyn_clone::DynClone;

use super::{Field, Hud, Rules, Status, miniature};
use crate::engine::cue::{Cue, Danger, Tune};
use crate::engine::{Backdrop, Button, Canvas, Rng, Seats};

/// A label and a figure for the results screen.
pub type Statistic = (&'static str, String);

/// The same, with a figure for each seat.
pub type Comparison = (&'static str, Seats<String>);

/// How long a bot that knows nothing of its game stays with one button.
const WHIM_TICKS: u32 = 20;

/// How a game looks and sounds. Only [`draw`](Self::draw) is required.
///
/// It only reads the [`Rules`], so it may change from one release to the next, and old replays
/// still play.
pub trait Presentation: Rules {
    /// Paints every pixel of the screen. The console then draws its panel over a part of it.
    ///
    /// It is not called after every tick, and may be called many times after one. So work an
    /// animation out from the ticks since its event.
    fn draw(&self, canvas: &mut Canvas, hud: &Hud);

    /// Paints every pixel of [`MINIATURE`](crate::sdk::MINIATURE), for the launcher and the menus.
    /// By default that is the score, over a shrunk copy of what [`draw`](Self::draw) paints in the playfield.
    fn draw_miniature(&self, canvas: &mut Canvas, hud: &Hud) {
        let draw = |screen: &mut Canvas| self.draw(screen, hud);
        miniature::draw_shrunk(canvas, hud.layout.field, self.score(), &draw);
    }

    /// Whether ticks with nothing held would change nothing that anyone can see. The console then
    /// rests until the next press. By default that is so once the game has ended.
    fn is_still(&self) -> bool {
        self.status() != Status::Playing
    }

    /// Calls `play` for each sound of the latest tick.
    fn cues(&self, _play: &mut dyn FnMut(Cue)) {}

    /// The tune that goes with play.
    fn music(&self) -> Option<&'static Tune> {
        None
    }

    /// A few words on why the game is won or over, for the results. About 32 letters fit.
    fn verdict(&self) -> &str {
        ""
    }

    /// Up to ten labels and figures for the results. A pair has room for about 16 letters.
    /// Without any, the results show the time played.
    fn statistics(&self) -> Vec<Statistic> {
        Vec::new()
    }

    /// What scripts can `print` and `expect`, besides the tick, the score and the status.
    fn fields(&self) -> Vec<Field> {
        Vec::new()
    }

    /// The buttons that a bot would hold in the coming tick, when it has played `ticks` so far.
    /// It plays in the launcher, in a kiosk's attract mode, and for the `bot` command.
    ///
    /// By default it tries one button after another, at random.
    fn bot(&self, ticks: u32) -> Vec<Button> {
        let mut whim = Rng::new((ticks / WHIM_TICKS).into());
        vec![Button::ALL[whim.below(Button::ALL.len())]]
    }

    // What follows is for this crate's own games, and is not promised.

    /// Its present scenery, for the console's screens about this game.
    #[doc(hidden)]
    fn backdrop(&self) -> Option<&'static Backdrop> {
        None
    }

    /// What the tune hurries by.
    #[doc(hidden)]
    fn danger(&self) -> Danger {
        Danger::NONE
    }

    /// In place of the statistics, in a game for two. In a contest the first is what decides it.
    #[doc(hidden)]
    fn comparisons(&self) -> Vec<Comparison> {
        Vec::new()
    }

    /// How far a race has come, in the unit of its splits.
    #[doc(hidden)]
    fn headway(&self) -> u64 {
        self.progress()
    }

    /// What a career adds up over all games, and how many of them this game has.
    #[doc(hidden)]
    fn tally(&self) -> (&'static str, u64) {
        ("points", self.total_score())
    }
}

/// A game in progress. Rewinding and seeking keep copies of it.
pub trait Playable: Presentation + DynClone {}

impl<T: Presentation + Clone> Playable for T {}

dyn_clone::clone_trait_object!(Playable);
