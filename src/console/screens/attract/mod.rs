//! Attract mode: the title, and then for each game how to play, a bot playing, and its high scores.

mod slides;

use super::{Launcher, Scores, Screen, Transition};
use crate::console::context::Context;
use crate::console::controls::Gesture;
use crate::console::demo::Demo;
use crate::console::sounds::MENU_TUNE;
use crate::engine::cue::Tune;
use crate::engine::{Canvas, TICKS_PER_SECOND};
use crate::games::{Cartridge, Setup};
use crate::playthrough::{Autoplay, Playthrough};

#[derive(Clone)]
enum Slide {
    /// With a picture of each of the first few games.
    Title(Vec<Demo>),
    HowToPlay(Box<Demo>),
    Demo(Box<Autoplay>),
    Scores(Scores),
}

impl Slide {
    fn title(context: &Context) -> Self {
        let games = context.games().into_iter().take(slides::GAMES_IN_THE_TITLE);
        Self::Title(games.map(Demo::showcase).collect())
    }

    fn how_to_play(setup: &Setup) -> Self {
        Self::HowToPlay(Box::new(Demo::showcase_of(setup.clone())))
    }

    fn ticks(&self) -> u32 {
        let seconds = match self {
            Self::Title(_) | Self::HowToPlay(_) => 8,
            Self::Demo(_) => 15,
            Self::Scores(_) => 6,
        };
        seconds * TICKS_PER_SECOND
    }
}

#[derive(Clone)]
pub struct Attract {
    slide: Slide,
    ticks: u32,
    /// How many games have had their turn. Each round shows each game's next mode.
    turns: usize,
    setup: Setup,
}

impl Attract {
    pub const NAME: &str = "attract";

    pub fn new(context: &mut Context) -> Self {
        Self {
            slide: Slide::title(context),
            ticks: 0,
            turns: 0,
            setup: setup_for(0, context),
        }
    }

    fn next_slide(&mut self, context: &mut Context) -> Slide {
        match self.slide {
            Slide::Title(_) => Slide::how_to_play(&self.setup),
            Slide::HowToPlay(_) => Slide::Demo(Box::new(Autoplay::new(Playthrough::begin(
                self.setup.clone(),
            )))),
            Slide::Demo(_) => Slide::Scores(Scores::showing(&self.setup, context)),
            Slide::Scores(_) => {
                self.turns += 1;
                self.setup = setup_for(self.turns, context);
                let is_new_round = self.turns.is_multiple_of(context.games().len());
                if is_new_round {
                    Slide::title(context)
                } else {
                    Slide::how_to_play(&self.setup)
                }
            }
        }
    }
}

fn setup_for(turn: usize, context: &mut Context) -> Setup {
    let games = context.games();
    let game: &'static Cartridge = games[turn % games.len()];
    let modes: Vec<_> = context.modes(game).collect();
    context.new_setup(game, modes[turn / games.len() % modes.len()].1)
}

impl Screen for Attract {
    fn name(&self) -> &'static str {
        Self::NAME
    }

    fn selection(&self) -> Option<&str> {
        Some(match self.slide {
            Slide::Title(_) => "title",
            Slide::HowToPlay(_) => "how-to-play",
            Slide::Demo(_) => "demo",
            Slide::Scores(_) => "scores",
        })
    }

    /// The press that ends it does nothing else.
    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        match gesture.is_deliberate() {
            true => Transition::to(Launcher::showing(self.setup.cartridge, context)),
            false => Transition::Stay,
        }
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        if let Slide::Demo(demo) = &mut self.slide {
            demo.tick();
            (demo.playthrough().game()).cues(&mut |cue| context.cues.push(cue));
        }
        self.ticks += 1;
        if self.ticks == self.slide.ticks() {
            (self.slide, self.ticks) = (self.next_slide(context), 0);
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        match &self.slide {
            Slide::Title(demos) => slides::draw_title(canvas, demos, context),
            Slide::HowToPlay(demo) => slides::draw_how_to_play(canvas, demo, context),
            Slide::Demo(demo) => return slides::draw_demo(canvas, demo.playthrough(), context),
            Slide::Scores(scores) => scores.draw_table(canvas, context, false),
        }
        slides::draw_invitation(canvas, context);
    }

    fn music(&self, _: &Context) -> Option<&'static Tune> {
        match &self.slide {
            Slide::Demo(demo) => demo.playthrough().music(),
            _ => Some(&MENU_TUNE),
        }
    }
}
