//! The screens that are open, one over another, and the moves between them.

use super::{
    Attract, Audience, Closed, Join, Launcher, ModeMenu, Play, Screen, ScreenId, Scripted, Start,
    Transition, Watch,
};
use crate::console::context::Context;
use crate::console::controls::{Command, Gesture};
use crate::console::game::Footage;
use crate::console::outbox::Request;
use crate::console::sounds;
use crate::games::Setup;
use crate::playthrough::Playthrough;

/// The last is on show. Never empty.
#[derive(Clone)]
pub struct Stack(Vec<Box<dyn Screen>>);

impl Stack {
    pub fn new(start: Start, context: &mut Context) -> Self {
        Self(match start {
            Start::Home if context.is_closed() => vec![Box::new(Closed)],
            Start::Home if context.policy.has_attract_mode() => {
                vec![Box::new(Attract::new(context))]
            }
            Start::Home => vec![Box::new(Launcher::new(context))],
            Start::Game(game) => play_over_its_menus(*game, context),
            Start::Chosen { like, seed } if like.has_two_people() => {
                over_its_menus(&like, Join::new(&like, seed, context), context)
            }
            Start::Chosen { like, seed } => {
                play_over_its_menus(context.resume_or_begin(&like, seed), context)
            }
            Start::Race(race) => {
                let (setup, ghost) = *race;
                over_its_menus(&setup, Play::race(ghost, setup.clone(), context), context)
            }
            Start::Watch(footage) => vec![Box::new(Watch::new(footage))],
            Start::Scripted(game) => vec![Box::new(Scripted::new(*game, context))],
        })
    }

    pub fn top(&self) -> &dyn Screen {
        &**self.0.last().expect("there is always a screen")
    }

    /// The game on show, or under the screen that is.
    pub fn open_game(&self) -> Option<&Playthrough> {
        self.0.iter().rev().find_map(|screen| screen.playthrough())
    }

    pub fn has_one_for(&self, audience: Audience) -> bool {
        self.0.iter().any(|screen| screen.audience() == audience)
    }

    /// Also plays the sound of moving, choosing or going back, by what the gesture has changed.
    pub fn handle(&mut self, gesture: Gesture, context: &mut Context) {
        let (depth, id, cues) = (self.0.len(), self.top().id(), context.outbox.cues.len());
        let selection = self.top().selection().map(str::to_owned);
        let transition = self.top_mut().handle(gesture, context);
        self.follow(transition, context);

        // A screen that makes a sound of its own knows better.
        if context.outbox.cues.len() > cues {
            return;
        }
        if self.0.len() != depth || self.top().id() != id {
            let went_back = self.0.len() < depth || gesture.is(Command::Back);
            let sound = if went_back {
                &sounds::BACK
            } else {
                &sounds::CONFIRM
            };
            context.outbox.play(sound);
        } else if self.top().selection() != selection.as_deref() {
            context.outbox.play(&sounds::MOVE);
        }
    }

    pub fn tick(&mut self, context: &mut Context) {
        let transition = self.top_mut().tick(context);
        self.follow(transition, context);
    }

    /// Opens a screen over any other. A game pauses, as it does when the window loses the focus.
    pub fn interrupt_with(&mut self, screen: Box<dyn Screen>, context: &mut Context) {
        let transition = self.top_mut().handle(Gesture::Blur, context);
        self.follow(transition, context);
        self.0.push(screen);
    }

    /// Over any screen, but in place of a replay that is playing.
    pub fn watch(&mut self, footage: Box<dyn Footage>, context: &mut Context) {
        let viewer = Box::new(Watch::new(footage));
        match self.top().id() {
            ScreenId::Watch => self.follow(Transition::Replace(viewer), context),
            _ => self.interrupt_with(viewer, context),
        }
    }

    /// Leaves every screen, and starts again.
    pub fn open(&mut self, start: Start, context: &mut Context) {
        self.leave_all(context);
        *self = Self::new(start, context);
    }

    pub fn leave_all(&mut self, context: &mut Context) {
        for screen in self.0.iter_mut().rev() {
            screen.leave(context);
        }
    }

    fn follow(&mut self, transition: Transition, context: &mut Context) {
        match transition {
            Transition::Stay => {}
            Transition::Push(screen) => self.0.push(screen),
            Transition::Replace(screen) => {
                self.top_mut().leave(context);
                self.0.pop();
                self.0.push(screen);
            }
            Transition::Back if self.0.len() == 1 => {
                context.outbox.ask(Request::Quit, &context.policy)
            }
            Transition::Back => {
                self.top_mut().leave(context);
                self.0.pop();
            }
            Transition::Open(start) => self.open(start, context),
        }
    }

    fn top_mut(&mut self) -> &mut dyn Screen {
        &mut **self.0.last_mut().expect("there is always a screen")
    }
}

fn play_over_its_menus(game: Playthrough, context: &mut Context) -> Vec<Box<dyn Screen>> {
    let setup = game.setup().clone();
    over_its_menus(&setup, Play::open(game, context), context)
}

fn over_its_menus(
    setup: &Setup,
    top: impl Screen + 'static,
    context: &Context,
) -> Vec<Box<dyn Screen>> {
    vec![
        Box::new(Launcher::showing(setup.cartridge, context)),
        Box::new(ModeMenu::showing(setup, context)),
        Box::new(top),
    ]
}
