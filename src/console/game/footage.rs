//! What the replay viewer can show.

use std::sync::Arc;

use dyn_clone::DynClone;

use super::view::GameView;
use crate::console::controls::Controls;
use crate::engine::cue::{Cue, Tune};
use crate::engine::{Canvas, Look};
use crate::games::Setup;
use crate::playthrough::Playthrough;
use crate::script::Recording;

/// It runs forward only. The viewer goes back by keeping copies.
pub trait Footage: DynClone + Send + Sync {
    /// In ticks.
    fn length(&self) -> u32;

    fn position(&self) -> u32;

    /// Goes forward to `tick`, or to the end.
    fn skip_to(&mut self, tick: u32);

    fn game(&self) -> Option<&Playthrough>;

    /// Itself, if it is one game and nothing else.
    fn as_rerun(&self) -> Option<&Rerun> {
        None
    }

    /// Adds the sounds of the latest tick.
    fn collect_cues(&mut self, cues: &mut Vec<Cue>);

    fn music(&self) -> Option<&'static Tune>;

    fn show(&self, canvas: &mut Canvas, viewer: Viewer);
}

dyn_clone::clone_trait_object!(Footage);

/// Whoever is watching, who sees a game in their own colours and with their own keys.
pub struct Viewer<'a> {
    pub look: Look,
    pub controls: &'a Controls,
}

/// A recorded game, played again.
#[derive(Clone)]
pub struct Rerun {
    recording: Arc<Recording>,
    game: Playthrough,
    /// The run of the recording that is playing, and how many of its ticks have passed.
    run: usize,
    ticks_in_run: u32,
}

impl Rerun {
    pub fn new(setup: Setup, recording: Recording) -> Self {
        Self {
            recording: Arc::new(recording),
            game: Playthrough::begin(setup),
            run: 0,
            ticks_in_run: 0,
        }
    }

    pub fn of(game: &Playthrough) -> Self {
        Self::new(game.setup().clone(), game.recording().clone())
    }

    /// The same, from its beginning.
    pub fn rewound(&self) -> Self {
        Self::new(self.game.setup().clone(), Recording::clone(&self.recording))
    }

    pub fn playthrough(&self) -> &Playthrough {
        &self.game
    }

    /// Goes back as well as forward.
    pub fn seek(&mut self, tick: u32) {
        if tick < self.position() {
            self.game.rewind(self.position() - tick);
            (self.run, self.ticks_in_run) = (0, tick);
            while self.ticks_in_run >= self.recording.runs()[self.run].1 {
                self.ticks_in_run -= self.recording.runs()[self.run].1;
                self.run += 1;
            }
        }
        self.skip_to(tick);
    }
}

impl Footage for Rerun {
    fn length(&self) -> u32 {
        self.recording.ticks()
    }

    fn position(&self) -> u32 {
        self.game.recording().ticks()
    }

    fn skip_to(&mut self, tick: u32) {
        for _ in self.position()..tick.min(self.length()) {
            let (pads, ticks) = self.recording.runs()[self.run];
            self.game.tick(pads);
            self.ticks_in_run += 1;
            if self.ticks_in_run == ticks {
                (self.run, self.ticks_in_run) = (self.run + 1, 0);
            }
        }
    }

    fn game(&self) -> Option<&Playthrough> {
        Some(&self.game)
    }

    fn as_rerun(&self) -> Option<&Rerun> {
        Some(self)
    }

    fn collect_cues(&mut self, cues: &mut Vec<Cue>) {
        self.game.presentation().cues(&mut |cue| cues.push(cue));
    }

    fn music(&self) -> Option<&'static Tune> {
        self.game.music()
    }

    /// Without the results: a watcher cannot use their menu, and has come to see the position.
    fn show(&self, canvas: &mut Canvas, viewer: Viewer) {
        let view = GameView {
            look: viewer.look,
            shows_inputs: true,
            ..GameView::plain(&self.game, viewer.controls)
        };
        view.draw(canvas);
    }
}
