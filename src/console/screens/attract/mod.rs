//! Attract mode: the title, and then for each game how to play, a bot playing, and its high scores.
//! After each game comes one of the operator's own pictures.

mod slides;

use super::{Audience, Launcher, ModeMenu, Scores, Screen, ScreenId, Transition};
use crate::console::context::Context;
use crate::console::controls::{Command, Gesture};
use crate::console::game::Demo;
use crate::console::music::MENU_TUNE;
use crate::console::widgets::{Hint, Hints, confetti, shelf};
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
    /// By its place among the operator's.
    Picture(usize),
}

impl Slide {
    fn title(context: &Context) -> Self {
        let games = context.policy.games().into_iter().take(shelf::MOST_ON_SHOW);
        Self::Title(games.map(Demo::showcase).collect())
    }

    fn how_to_play(setup: &Setup) -> Self {
        Self::HowToPlay(Box::new(Demo::showcase_of(setup.clone())))
    }

    fn ticks(&self) -> u32 {
        let seconds = match self {
            Self::Title(_) | Self::HowToPlay(_) | Self::Picture(_) => 8,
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
    pub fn new(context: &mut Context) -> Self {
        Self {
            slide: Slide::title(context),
            ticks: 0,
            turns: 0,
            setup: setup_for(0, context),
        }
    }

    fn next_slide(&mut self, context: &mut Context) -> Slide {
        let pictures = context.policy.brand.slides.len();
        match self.slide {
            Slide::Title(_) => Slide::how_to_play(&self.setup),
            Slide::HowToPlay(_) => Slide::Demo(Box::new(Autoplay::new(Playthrough::begin(
                self.setup.clone(),
            )))),
            Slide::Demo(_) if self.setup.mode.ranking.has_a_table() => {
                Slide::Scores(Scores::showing(&self.setup, context))
            }
            Slide::Demo(_) | Slide::Scores(_) if pictures > 0 => {
                Slide::Picture(self.turns % pictures)
            }
            Slide::Demo(_) | Slide::Scores(_) | Slide::Picture(_) => {
                self.turns += 1;
                self.setup = setup_for(self.turns, context);
                let is_new_round = self.turns.is_multiple_of(context.policy.games().len());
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
    let games = context.policy.games();
    let game: &'static Cartridge = games[turn % games.len()];
    let modes: Vec<_> = context.policy.modes(game).collect();
    context
        .new_setup(game, modes[turn / games.len() % modes.len()].1)
        .left_to_computers()
}

impl Screen for Attract {
    fn id(&self) -> ScreenId {
        ScreenId::Attract
    }

    fn audience(&self) -> Audience {
        Audience::PassersBy
    }

    fn hears_coins(&self) -> bool {
        true
    }

    fn selection(&self) -> Option<&str> {
        Some(match self.slide {
            Slide::Title(_) => "title",
            Slide::HowToPlay(_) => "how-to-play",
            Slide::Demo(_) => "demo",
            Slide::Scores(_) => "scores",
            Slide::Picture(_) => "picture",
        })
    }

    /// The press that ends it does nothing else, unless there is nothing to choose.
    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        let (policy, game) = (&context.policy, self.setup.cartridge);
        let is_a_coin = (gesture.key()).is_some_and(|key| policy.coin_keys.contains(&key));
        if !gesture.is_deliberate() && !gesture.is(Command::Confirm) {
            Transition::Stay
        } else if !policy.is_touch_only() || policy.games().len() > 1 {
            Transition::to(Launcher::showing(game, context))
        } else if is_a_coin && ModeMenu::is_skipped(game, context) {
            Transition::Stay
        } else {
            ModeMenu::enter(game, context)
        }
    }

    fn touch_hints(&self, _: &Context) -> Hints {
        Hints::from_iter([Hint(&[Command::Confirm], "PLAY")])
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        match &mut self.slide {
            Slide::Title(demos) => demos.iter_mut().for_each(Demo::tick),
            Slide::HowToPlay(demo) => demo.tick(),
            Slide::Demo(demo) => {
                demo.stroll();
                context.outbox.play_cues_of(demo.playthrough());
            }
            Slide::Scores(_) | Slide::Picture(_) => {}
        }
        self.ticks += 1;
        if self.ticks == self.slide.ticks() {
            (self.slide, self.ticks) = (self.next_slide(context), 0);
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let ticks = self.ticks;
        match &self.slide {
            Slide::Title(demos) => slides::draw_title(canvas, demos, ticks, context),
            Slide::HowToPlay(demo) => slides::draw_how_to_play(canvas, demo, context),
            Slide::Demo(demo) => slides::draw_demo(canvas, demo.playthrough(), ticks, context),
            Slide::Scores(scores) => {
                scores.draw_table(canvas, false);
                confetti::draw(canvas, 40, ticks % confetti::TICKS);
            }
            &Slide::Picture(index) => slides::draw_picture(canvas, index, context),
        }
        if !matches!(self.slide, Slide::Demo(_)) {
            slides::draw_invitation(canvas, ticks, context);
        }
        // The first title is there at once, for whoever waits at a cabinet that starts.
        if self.turns > 0 || !matches!(self.slide, Slide::Title(_)) {
            slides::draw_opening(canvas, ticks);
        }
    }

    fn music(&self, _: &Context) -> Option<&'static Tune> {
        match &self.slide {
            Slide::Demo(demo) => demo.playthrough().music(),
            _ => Some(&MENU_TUNE),
        }
    }
}
