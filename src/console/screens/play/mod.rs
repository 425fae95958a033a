//! A game being played: the count-in, play itself, and the dialogs that interrupt it.

mod pause;
mod picture;
mod results;

pub use picture::draw_unattended;

use super::{Screen, Transition, Watch};
use crate::console::Playback;
use crate::console::context::Context;
use crate::console::controls::{Command, Control, Gesture, PadQueue};
use crate::console::sounds;
use crate::console::widgets::Menu;
use crate::engine::cue::Tune;
use crate::engine::{Action, Canvas, Key, Pad, Point};
use crate::games::{Cartridge, Feat, Status, Touch};
use crate::playthrough::{Playthrough, unranked};
use pause::Pause;
use picture::{COUNT_IN_TICKS, Picture, TICKS_A_COUNT};
use results::Results;

/// What the dialogs offer.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Resume,
    Restart,
    BringBack,
    WayOn(Action),
    Watch,
    Leave,
}

#[derive(Clone)]
enum Phase {
    CountIn { ticks_left: u32 },
    Running,
    Paused(Pause),
    Ended(Results),
}

#[derive(Clone)]
pub struct Play {
    game: Playthrough,
    phase: Phase,
    queue: PadQueue,
    /// The best result before this game.
    best: Option<Feat>,
    /// The game that a restart cut short, in case that was a slip of the finger.
    abandoned: Option<Playthrough>,
}

impl Play {
    pub fn new(game: Playthrough, context: &Context) -> Self {
        let is_under_way = game.recording().ticks() > 0 && !game.game().is_still();
        let ticks_left = COUNT_IN_TICKS;
        let mut play = Self {
            phase: match game.setup().mode.timed || is_under_way {
                true => Phase::CountIn { ticks_left },
                false => Phase::Running,
            },
            queue: PadQueue::between(game.recording().last_pad(), Pad::EMPTY),
            best: context.profile.best(game.setup()),
            abandoned: None,
            game,
        };
        if play.game.game().status() != Status::Playing {
            play.phase = Phase::Ended(Results::new(&play.game, play.best));
        }
        play
    }

    fn cartridge(&self) -> &'static Cartridge {
        self.game.setup().cartridge
    }

    fn handle_in_play(&mut self, gesture: Gesture, context: &mut Context) {
        let (cartridge, keyboard) = (self.cartridge(), &context.keyboard);
        match gesture {
            _ if matches!(self.phase, Phase::CountIn { .. }) => {}
            Gesture::Press(key, _) => {
                if let Some(action) = keyboard.action(cartridge, key) {
                    self.queue.press(action);
                }
            }
            Gesture::Release(key) => {
                let is_free = |&action: &_| !keyboard.holds_any(Control::Action(cartridge, action));
                if let Some(action) = keyboard.action(cartridge, key).filter(is_free) {
                    self.queue.release(action);
                }
            }
            Gesture::Drag { swipe, .. } if swipe.is_some() => {
                let mut actions = cartridge.each_action();
                if let Some((action, _)) = actions.find(|(_, spec)| spec.swipe == swipe) {
                    self.queue.tap(action);
                }
            }
            _ => {}
        }
    }

    /// Turns a click on one of the two buttons into its command.
    fn with_buttons(&self, gesture: Gesture) -> Gesture {
        let layout = &self.cartridge().layout;
        match gesture {
            Gesture::Click(point) if self.dialog_covers(point) => gesture,
            Gesture::Click(point) if layout.pause_button.contains(point) => {
                Gesture::Command(Command::Pause)
            }
            Gesture::Click(point) if layout.restart_button.contains(point) => {
                Gesture::Command(Command::Restart)
            }
            _ => gesture,
        }
    }

    fn dialog_covers(&self, point: Point) -> bool {
        match &self.phase {
            Phase::Paused(pause) => pause.area.contains(point),
            Phase::Ended(results) => results.area.contains(point),
            Phase::CountIn { .. } | Phase::Running => false,
        }
    }

    fn choose(&mut self, choice: Choice, context: &mut Context) -> Transition {
        match choice {
            Choice::Resume
                if self.game.recording().ticks() == 0 && self.game.setup().mode.timed =>
            {
                let ticks_left = COUNT_IN_TICKS;
                self.phase = Phase::CountIn { ticks_left };
            }
            Choice::Resume => self.run(context),
            Choice::Restart => {
                let setup = self.game.setup();
                let next = match setup.is_marked(unranked::DAILY) {
                    true => context.daily_setup(setup.cartridge),
                    false => context.setup_like(setup),
                };
                self.replace_game(Playthrough::begin(next), context);
            }
            Choice::BringBack => {
                if let Some(earlier) = self.abandoned.take() {
                    self.replace_game(earlier, context);
                }
            }
            Choice::WayOn(action) => {
                self.queue.tap(action);
                self.finish_queue(context);
            }
            Choice::Watch => {
                return Transition::Push(Box::new(Watch::new(Playback::of_game(&self.game))));
            }
            Choice::Leave => return Transition::Back,
        }
        Transition::Stay
    }

    fn replace_game(&mut self, next: Playthrough, context: &mut Context) {
        self.finish_queue(context);
        context.keep_best(&self.game);
        context.cues.push(sounds::CONFIRM.cue());
        let old = std::mem::replace(self, Self::new(next, context));
        // A second slip must not push out the game that the first one cut short.
        let was_played = old
            .game
            .recording()
            .runs()
            .iter()
            .any(|run| run.0 != Pad::EMPTY);
        let can_go_on =
            old.game.game().status() == Status::Playing || old.game.game().way_on().is_some();
        self.abandoned = match can_go_on && (was_played || old.abandoned.is_none()) {
            true => Some(old.game),
            false => old.abandoned,
        };
    }

    /// Keys that are down already count as held, but not as presses that drop or turn.
    fn run(&mut self, context: &Context) {
        self.phase = Phase::Running;
        let cartridge = self.cartridge();
        let held = cartridge.each_action().filter(|&(action, spec)| {
            let control = Control::Action(cartridge, action);
            spec.touch == Touch::Hold && context.keyboard.holds_any(control)
        });
        let held = held.fold(Pad::EMPTY, |pad, (action, _)| pad.with(action));
        self.queue = PadQueue::between(self.game.recording().last_pad(), held);
    }

    fn pause(&mut self, context: &mut Context) {
        self.finish_queue(context);
        if !matches!(self.phase, Phase::Ended(_)) {
            self.phase = Phase::Paused(Pause::new(&self.game, self.abandoned.is_some()));
            context.cues.push(sounds::PAUSE.cue());
        }
    }

    /// Plays the presses that came before whatever interrupts the game.
    fn finish_queue(&mut self, context: &mut Context) {
        while self.queue.has_presses() {
            self.advance(context);
        }
    }

    fn advance(&mut self, context: &mut Context) {
        let before = self.game.game().status();
        let pad = self.queue.next(self.cartridge());
        self.game.tick(pad);
        self.game.game().cues(&mut |cue| context.cues.push(cue));
        match self.game.game().status() {
            status if status == before => {}
            Status::Playing => self.run(context),
            Status::Won | Status::Over => {
                context.keep_best(&self.game);
                self.queue = PadQueue::between(pad, Pad::EMPTY);
                self.phase = Phase::Ended(Results::new(&self.game, self.best));
            }
        }
    }

    fn menu(&self) -> Option<&Menu<Choice>> {
        match &self.phase {
            Phase::Paused(pause) => Some(&pause.menu),
            Phase::Ended(results) => Some(&results.menu),
            Phase::CountIn { .. } | Phase::Running => None,
        }
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        match self.phase {
            Phase::CountIn { .. } => "count-in",
            Phase::Running => "play",
            Phase::Paused(_) => "pause",
            Phase::Ended(_) => "results",
        }
    }

    fn selection(&self) -> Option<&str> {
        self.menu().map(|menu| menu.selected().label.as_str())
    }

    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        let gesture = self.with_buttons(gesture);
        // Space fires and drops, so a player may well be hammering it as a dialog opens.
        let is_space = gesture.key() == Some(Key::Space);
        let choice = match &mut self.phase {
            Phase::Ended(_) if !Results::is_awake(&self.game) => None,
            _ if gesture.is(Command::Restart) => Some(Choice::Restart),
            Phase::Paused(_) | Phase::Ended(_) if is_space => None,
            Phase::Paused(pause) => pause.handle(gesture),
            Phase::Ended(results) => results.handle(gesture, &self.game, &context.keyboard),
            _ if gesture.is(Command::Pause) || matches!(gesture, Gesture::Blur) => {
                self.pause(context);
                None
            }
            Phase::CountIn { .. } | Phase::Running => {
                self.handle_in_play(gesture, context);
                None
            }
        };
        choice.map_or(Transition::Stay, |choice| self.choose(choice, context))
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        match self.phase {
            Phase::CountIn { ticks_left: 1 } => {
                context.cues.push(sounds::GO.cue());
                self.run(context);
            }
            Phase::CountIn { ref mut ticks_left } => {
                if ticks_left.is_multiple_of(TICKS_A_COUNT) {
                    context.cues.push(sounds::COUNT.cue());
                }
                *ticks_left -= 1;
            }
            _ if self.is_still(context) => {}
            _ => self.advance(context),
        }
        Transition::Stay
    }

    fn is_still(&self, _: &Context) -> bool {
        let is_at_rest = self.queue.is_idle() && self.game.game().is_still();
        match self.phase {
            Phase::CountIn { .. } => false,
            Phase::Running => is_at_rest,
            Phase::Paused(_) => true,
            Phase::Ended(_) => is_at_rest && Results::is_awake(&self.game),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let picture = Picture {
            game: &self.game,
            best: self.best,
            keyboard: &context.keyboard,
            shows_inputs: false,
        };
        picture.draw(canvas);
        match &self.phase {
            Phase::CountIn { ticks_left } => picture.draw_count_in(canvas, *ticks_left),
            Phase::Running => {}
            Phase::Paused(pause) => pause.draw(canvas, &picture),
            Phase::Ended(results) => results.draw(canvas, &picture),
        }
    }

    fn music(&self, _: &Context) -> Option<&'static Tune> {
        (self.game.music()).filter(|_| matches!(self.phase, Phase::Running))
    }

    fn playthrough(&self) -> Option<&Playthrough> {
        Some(&self.game)
    }

    fn leave(&mut self, context: &mut Context) {
        self.finish_queue(context);
        context.keep_best(&self.game);
        context.last_game = Some(self.game.clone());
    }
}
