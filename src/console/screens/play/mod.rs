//! A game being played: the count-in, play itself, rewinding, and the dialogs that interrupt it.

mod allowance;
mod choice;
mod input;
mod keeper;
mod pace;
mod pause;
mod picture;
mod results;
mod unattended;

pub use picture::Picture;
pub use unattended::Unattended;

use super::{Screen, Transition};
use crate::console::context::Context;
use crate::console::controls::{Command, Gesture, Hammering, PadQueue};
use crate::console::sounds;
use crate::engine::cue::Tune;
use crate::engine::{Canvas, Pad, Rect, TICKS_PER_SECOND};
use crate::games::{Cartridge, Feat, Status};
use crate::playthrough::{Playthrough, unranked};
use allowance::Allowance;
use choice::Choice;
use keeper::Keeper;
use pace::Pace;
use pause::Pause;
use picture::{COUNT_IN_TICKS, TICKS_A_COUNT};
use results::{Results, SLEEP_TICKS};

/// Slow motion plays one tick in this many.
const SLOW_MOTION_DIVISOR: u32 = 3;
/// Rewinding doubles its speed after each such stretch, so that a long game's start is in reach.
const REWIND_GEAR_TICKS: u32 = 2 * TICKS_PER_SECOND;
const TOP_REWIND_GEAR: u32 = 7;

#[derive(Clone)]
enum Phase {
    CountIn { ticks_left: u32 },
    Running,
    Rewinding { ticks: u32 },
    Paused(Pause),
    Ended(Results),
}

#[derive(Clone)]
pub struct Play {
    game: Playthrough,
    phase: Phase,
    queue: PadQueue,
    keeper: Keeper,
    /// The best result before this game.
    best: Option<Feat>,
    pace: Option<Pace>,
    /// The ticks for which slow motion has been held.
    slow_ticks: u32,
    allowance: Allowance,
    /// The game that a restart cut short, in case that was a slip of the finger.
    abandoned: Option<Playthrough>,
}

impl Play {
    /// Starts a new game, or takes one up that is under way.
    pub fn open(game: Playthrough, context: &mut Context) -> Self {
        let keeper = Keeper::new(&game, true, context);
        let mut play = Self::new(game, keeper, context);
        if play.game.recording().ticks() == 0 || play.game.setup().is_marked(unranked::TAKEN_OVER) {
            play.begin(context);
        } else {
            play.take_up(context);
        }
        play
    }

    fn new(game: Playthrough, keeper: Keeper, context: &Context) -> Self {
        Self {
            phase: Phase::Running,
            queue: PadQueue::between(game.recording().last_pad(), Pad::EMPTY),
            keeper,
            best: context.profile.best(game.setup()),
            pace: Pace::new(&game, &context.profile),
            slow_ticks: 0,
            allowance: Allowance::default(),
            abandoned: None,
            game,
        }
    }

    fn cartridge(&self) -> &'static Cartridge {
        self.game.setup().cartridge
    }

    /// Counts the player in if the clock matters, or if things are moving already.
    fn begin(&mut self, context: &mut Context) {
        self.run(context);
        let is_moving = self.game.recording().ticks() > 0 && self.game.game().is_real_time();
        if (self.game.setup().mode.timed || is_moving) && matches!(self.phase, Phase::Running) {
            let ticks_left = COUNT_IN_TICKS;
            self.phase = Phase::CountIn { ticks_left };
            self.let_go();
        }
    }

    /// A game that runs in real time waits for its player.
    fn take_up(&mut self, context: &mut Context) {
        self.run(context);
        if self.game.game().is_real_time() {
            self.pause(context);
        }
    }

    /// Lets play go on, or shows the results if it cannot.
    fn run(&mut self, context: &mut Context) {
        if self.game.game().status() == Status::Playing {
            (self.phase, context.hammering) = (Phase::Running, None);
            return self.pick_up_held_keys(context);
        }
        self.keeper.flush(&self.game, context);
        let is_entered = self.game.has_ended() && keeper::enter(&self.game, context);
        if self.game.has_ended() {
            context.close_play();
        }
        self.let_go();
        let is_kiosk = context.kiosk.is_some();
        self.phase = Phase::Ended(Results::new(&self.game, self.best, is_entered, is_kiosk));
    }

    /// Forgets the presses that are waiting, and releases what the game has held.
    fn let_go(&mut self) {
        self.queue = PadQueue::between(self.game.recording().last_pad(), Pad::EMPTY);
    }

    fn pause(&mut self, context: &mut Context) {
        self.settle(context);
        match self.game.game().status() {
            Status::Playing => {
                self.phase = Phase::Paused(Pause::new(
                    &self.game,
                    self.abandoned.is_some(),
                    context.kiosk.is_some(),
                ));
                context.cues.push(sounds::PAUSE.cue());
            }
            _ if matches!(self.phase, Phase::Ended(_)) => {}
            _ => self.run(context),
        }
    }

    /// Plays the presses that came before whatever interrupts the game, and saves.
    fn settle(&mut self, context: &mut Context) {
        self.finish_queue(context);
        self.keeper.flush(&self.game, context);
    }

    fn finish_queue(&mut self, context: &mut Context) {
        while self.queue.has_presses() {
            self.advance(context);
        }
    }

    fn advance(&mut self, context: &mut Context) {
        let before = self.game.game().status();
        self.game.tick(self.queue.next(self.cartridge()));
        let game = self.game.game();
        game.cues(&mut |cue| context.cues.push(cue));
        self.pace.iter_mut().for_each(|pace| pace.note(game));
        self.keeper.note(&self.game);
        if game.status() != before {
            context.hammering = Some(Hammering::until_rest(self.cartridge(), SLEEP_TICKS));
            self.run(context);
        }
    }

    /// The Tab of Alt-Tab is not meant for us, and must not cost a game its rank.
    fn advance_at_chosen_speed(&mut self, context: &mut Context) {
        let keyboard = &context.keyboard;
        let is_slow = keyboard.holds_any(Command::SlowMotion.into()) && !keyboard.holds_alt();
        self.slow_ticks = if is_slow { self.slow_ticks + 1 } else { 0 };
        if is_slow {
            self.game.mark_unranked(unranked::SLOW_MOTION);
        }
        if self.slow_ticks.is_multiple_of(SLOW_MOTION_DIVISOR) {
            self.advance(context);
        }
    }

    fn rewind(&mut self, ticks_so_far: u32, context: &mut Context) {
        if !context.keyboard.holds_any(Command::Rewind.into()) {
            return self.run(context);
        }
        let gear = (1 + ticks_so_far / REWIND_GEAR_TICKS).min(TOP_REWIND_GEAR);
        self.game.rewind(1 << gear);
        self.let_go();
        self.keeper.note(&self.game);
        let ticks = ticks_so_far.saturating_add(1);
        self.phase = Phase::Rewinding { ticks };
    }

    fn count_in(&mut self, ticks_left: u32, context: &mut Context) {
        if ticks_left.is_multiple_of(TICKS_A_COUNT) {
            context.cues.push(sounds::COUNT.cue());
        }
        let ticks_left = ticks_left - 1;
        self.phase = Phase::CountIn { ticks_left };
        if ticks_left == 0 {
            context.cues.push(sounds::GO.cue());
            self.run(context);
        }
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        match self.phase {
            Phase::CountIn { .. } => "count-in",
            Phase::Running => "play",
            Phase::Rewinding { .. } => "rewind",
            Phase::Paused(_) => "pause",
            Phase::Ended(_) => "results",
        }
    }

    fn selection(&self) -> Option<&str> {
        match &self.phase {
            Phase::Paused(Pause { menu, .. }) | Phase::Ended(Results { menu, .. }) => {
                Some(&menu.selected().label)
            }
            _ => None,
        }
    }

    fn is_in_play(&self) -> bool {
        !matches!(self.phase, Phase::Paused(_) | Phase::Ended(_))
    }

    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        let choice = self.route(gesture, context);
        choice.map_or(Transition::Stay, |choice| self.choose(choice, context))
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        match self.phase {
            Phase::CountIn { ticks_left } => self.count_in(ticks_left, context),
            Phase::Rewinding { ticks } => self.rewind(ticks, context),
            _ if self.is_still(context) => {}
            Phase::Running => self.advance_at_chosen_speed(context),
            Phase::Paused(_) | Phase::Ended(_) => self.advance(context),
        }
        let is_still = self.is_still(context);
        self.keeper.tick(&self.game, is_still, context);
        self.keep_time(context)
    }

    fn is_still(&self, _: &Context) -> bool {
        let is_at_rest = self.queue.is_idle() && self.game.game().is_still();
        match self.phase {
            Phase::CountIn { .. } | Phase::Rewinding { .. } => false,
            Phase::Running => is_at_rest,
            Phase::Paused(_) => true,
            Phase::Ended(_) => is_at_rest && Results::is_awake(&self.game),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let picture = Picture {
            game: &self.game,
            best: self.best,
            lead: (self.pace.as_ref()).and_then(|pace| pace.lead(self.game.game())),
            look: context.profile.settings.look,
            keyboard: &context.keyboard,
            meter: self.meter(context),
            shows_inputs: false,
        };
        picture.draw(canvas);
        match &self.phase {
            Phase::CountIn { ticks_left } => picture.draw_count_in(canvas, *ticks_left),
            Phase::Running if self.slow_ticks > 0 && !self.is_still(context) => {
                picture.draw_tape_sign(canvas, "▶ SLOW");
            }
            Phase::Running => {}
            Phase::Rewinding { .. } => picture.draw_tape_sign(canvas, "◀◀ REWIND"),
            Phase::Paused(pause) => pause.draw(canvas, &picture),
            Phase::Ended(results) => results.draw(canvas, &picture),
        }
    }

    fn place_for_notices(&self) -> Option<Rect> {
        self.cartridge()
            .layout
            .notices
            .filter(|_| self.is_in_play())
    }

    fn music(&self, _: &Context) -> Option<&'static Tune> {
        (self.game.music()).filter(|_| matches!(self.phase, Phase::Running))
    }

    fn playthrough(&self) -> Option<&Playthrough> {
        Some(&self.game)
    }

    fn leave(&mut self, context: &mut Context) {
        self.settle(context);
        if !self.keeper.owns_slot {
            keeper::enter_abandoned(&self.game, context);
        }
        context.last_game = Some(self.game.clone());
    }
}
