//! The screen of a game being played: the count-in, play itself, rewinding, and the dialogs that
//! interrupt it.

mod allowance;
mod choice;
mod choosing;
mod pause;
mod report;
mod results;
mod scripted;

pub use scripted::Scripted;

use super::{Screen, ScreenId, Transition};
use crate::console::context::Context;
use crate::console::controls::{Command, Gesture, MashGuard};
use crate::console::game::{COUNT_IN_TICKS, LiveGame, Meter, TICKS_A_COUNT};
use crate::console::policy::Right;
use crate::console::widgets::{Hint, Hints};
use crate::console::{sounds, till};
use crate::engine::cue::{Cue, Tune};
use crate::engine::{Canvas, Device, Key, Rect, TICKS_PER_SECOND};
use crate::games::{Status, Unranked};
use crate::playthrough::Playthrough;
use allowance::{Allowance, Limit};
use choice::Choice;
use pause::Pause;
use results::{Results, SLEEP_TICKS};

/// Slow motion plays one tick in this many.
const SLOW_MOTION_DIVISOR: u32 = 3;
/// Rewinding doubles its speed after each such stretch, so that a long game's start is in reach.
const REWIND_GEAR_TICKS: u32 = 2 * TICKS_PER_SECOND;
const TOP_REWIND_GEAR: u32 = 7;
/// Time runs out in mid-move, and a player presses on for a moment.
const TICKS_TO_NOTICE: u32 = TICKS_PER_SECOND;
/// The tune of a game that waits for its player goes on for this long, and then rests.
const THINKING_TICKS: u32 = 8 * TICKS_PER_SECOND;

#[derive(Clone)]
enum Phase {
    CountIn { ticks_left: u32 },
    Running { slow_ticks: u32 },
    Rewinding { ticks: u32 },
    Paused(Pause),
    Ended(Box<Results>),
}

#[derive(Clone)]
pub struct Play {
    live: LiveGame,
    phase: Phase,
    allowance: Allowance,
}

impl Screen for Play {
    fn id(&self) -> ScreenId {
        match self.phase {
            Phase::CountIn { .. } => ScreenId::CountIn,
            Phase::Running { .. } => ScreenId::Play,
            Phase::Rewinding { .. } => ScreenId::Rewind,
            Phase::Paused(_) => ScreenId::Pause,
            Phase::Ended(_) => ScreenId::Results,
        }
    }

    fn selection(&self) -> Option<&str> {
        match &self.phase {
            Phase::Paused(pause) => Some(&pause.menu.selected().label),
            Phase::Ended(results) => Some(&results.menu.selected().label),
            _ => None,
        }
    }

    fn is_in_play(&self) -> bool {
        self.dialog().is_none()
    }

    /// Two people's keys come before a hotkey that one of them has chosen for playing alone.
    fn takes_key(&self, key: Key, context: &Context) -> bool {
        let setup = self.game().setup();
        let is_an_action = context
            .controls
            .action(setup, Device::Keyboard, key)
            .is_some();
        self.is_in_play() && setup.has_two_people() && is_an_action && !key.is_on_a_pad()
    }

    fn has_its_own_time_limit(&self) -> bool {
        self.is_paused()
    }

    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        let choice = self.route(self.with_buttons(gesture, context), context);
        choice.map_or(Transition::Stay, |choice| self.choose(choice, context))
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        if self.is_being_played(context) {
            self.live.logbook.tick();
        }
        match self.phase {
            Phase::CountIn { ticks_left } => self.count_in(ticks_left, context),
            Phase::Rewinding { ticks } => self.rewind(ticks, context),
            _ if self.is_still(context) => {}
            Phase::Running { slow_ticks } => self.advance_at_chosen_speed(slow_ticks, context),
            Phase::Paused(_) | Phase::Ended(_) => self.advance(context),
        }
        self.live.save_if_due(self.is_still(context), context);
        self.enforce_time_limits(context)
    }

    fn is_still(&self, context: &Context) -> bool {
        match &self.phase {
            Phase::CountIn { .. } | Phase::Rewinding { .. } => false,
            Phase::Running { .. } => self.live.is_at_rest(),
            Phase::Paused(_) => true,
            Phase::Ended(results) => {
                self.live.is_at_rest()
                    && Results::is_awake(self.game())
                    && !results.is_in_motion(self.game(), context.profile.settings.look)
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let mut view = self.live.view(context);
        let ticks_left = (self.allowance.ticks_left(self.is_paused(), &context.policy))
            .filter(|_| !self.game().has_ended());
        view.meter = till::credit(context).map(|credit| Meter { credit, ticks_left });
        view.draw(canvas);
        if self.hides_the_field() {
            view.cover_field(canvas);
        }
        match &self.phase {
            Phase::CountIn { ticks_left } => view.draw_count_in(canvas, *ticks_left),
            Phase::Running { slow_ticks: 1.. } if !self.is_still(context) => {
                view.draw_tape_sign(canvas, "▶ SLOW")
            }
            Phase::Running { .. } => {}
            Phase::Rewinding { .. } => view.draw_tape_sign(canvas, "◀◀ REWIND"),
            Phase::Paused(pause) => pause.draw(canvas, &view),
            Phase::Ended(results) => results.draw(canvas, &view),
        }
    }

    fn touch_hints(&self, context: &Context) -> Hints {
        let Phase::Ended(results) = &self.phase else {
            return Hints::from_iter([Hint(&[Command::Back], "RESUME")]);
        };
        let may_rewind = context.policy.allows_in(self.game().setup(), Right::Aids);
        let rewind = may_rewind.then_some(Hint(&[Command::Rewind], "REWIND"));
        let hints = results.hints().iter().copied().chain(rewind);
        hints.chain([Hint(&[Command::Back], "MENU")]).collect()
    }

    fn place_for_notices(&self) -> Option<Rect> {
        (self.game().setup().layout().notices).filter(|_| self.is_in_play())
    }

    fn music(&self, context: &Context) -> Option<&'static Tune> {
        (self.game().music()).filter(|_| self.is_being_played(context))
    }

    fn playthrough(&self) -> Option<&Playthrough> {
        Some(self.game())
    }

    fn live_game(&self) -> Option<&LiveGame> {
        Some(&self.live)
    }

    fn leave(&mut self, context: &mut Context) {
        self.settle(context);
        self.live.leave(context);
    }
}

/// Phases.
impl Play {
    /// Starts a new game, or takes one up that is under way.
    pub fn open(game: Playthrough, context: &mut Context) -> Self {
        let is_new = game.recording().ticks() == 0 || game.setup().is_marked(Unranked::TakenOver);
        context.controls.note_players(game.setup());
        let mut play = Self {
            live: LiveGame::new(game, context),
            phase: Phase::Running { slow_ticks: 0 },
            allowance: Allowance::default(),
        };
        match is_new {
            true => play.begin(context),
            false => play.take_up(context),
        }
        play
    }

    /// Counts the player in, unless the game will wait for them.
    fn begin(&mut self, context: &mut Context) {
        self.run(context);
        let game = self.game();
        let is_sudden = match game.recording().ticks() {
            0 => game.setup().mode.timed || game.rules().starts_fast(),
            _ => game.rules().is_real_time(),
        };
        if is_sudden && game.status() == Status::Playing {
            let ticks_left = COUNT_IN_TICKS;
            self.phase = Phase::CountIn { ticks_left };
            self.live.let_go();
        }
    }

    /// A game that runs in real time waits for its player.
    fn take_up(&mut self, context: &mut Context) {
        self.run(context);
        if self.game().rules().is_real_time() {
            self.pause(context);
        }
    }

    /// Lets play go on, or shows the results if it cannot.
    fn run(&mut self, context: &mut Context) {
        if self.game().status() == Status::Playing {
            (self.phase, context.mash_guard) = (Phase::Running { slow_ticks: 0 }, None);
            self.live.pick_up_held_keys(&context.controls);
        } else {
            let conclusion = self.live.conclude(context);
            let results = Results::new(self.game(), conclusion, &context.policy);
            if results.report.is_new_best {
                context.outbox.play(&sounds::FANFARE);
            }
            self.phase = Phase::Ended(Box::new(results));
        }
    }

    fn pause(&mut self, context: &mut Context) {
        self.settle(context);
        match self.game().status() {
            Status::Playing => {
                let can_bring_back = self.live.abandoned.is_some();
                self.phase =
                    Phase::Paused(Pause::new(self.game(), can_bring_back, &context.policy));
                context.outbox.play(&sounds::PAUSE);
            }
            _ if matches!(self.phase, Phase::Ended(_)) => {}
            _ => self.run(context),
        }
    }

    /// Plays the presses that came before whatever interrupts the game, and saves.
    fn settle(&mut self, context: &mut Context) {
        self.play_waiting_presses(context);
        self.live.save(context);
    }

    fn play_waiting_presses(&mut self, context: &mut Context) {
        while self.live.has_waiting_presses() {
            self.advance(context);
        }
    }

    fn advance(&mut self, context: &mut Context) {
        let before = self.game().status();
        self.live.advance(context);
        if self.game().status() != before {
            context.mash_guard = Some(MashGuard::until_rest(self.game().setup(), SLEEP_TICKS));
            self.run(context);
        }
    }

    /// The Tab of Alt-Tab is not meant for us, and must not cost a game its rank.
    fn advance_at_chosen_speed(&mut self, slow_ticks: u32, context: &mut Context) {
        let controls = &context.controls;
        let is_slow = controls.holds_command(Command::SlowMotion)
            && !controls.holds_alt()
            && context.policy.allows_in(self.game().setup(), Right::Aids);
        let slow_ticks = if is_slow { slow_ticks + 1 } else { 0 };
        self.phase = Phase::Running { slow_ticks };
        if is_slow {
            self.live.mark_unranked(Unranked::SlowMotion, context);
        }
        if slow_ticks.is_multiple_of(SLOW_MOTION_DIVISOR) {
            self.advance(context);
        }
    }

    fn rewind(&mut self, ticks_so_far: u32, context: &mut Context) {
        if !context.controls.holds_command(Command::Rewind) {
            return self.run(context);
        }
        let gear = (1 + ticks_so_far / REWIND_GEAR_TICKS).min(TOP_REWIND_GEAR);
        self.live.rewind(1 << gear, context);
        let ticks = ticks_so_far.saturating_add(1);
        self.phase = Phase::Rewinding { ticks };
    }

    fn count_in(&mut self, ticks_left: u32, context: &mut Context) {
        let calls = [
            (ticks_left == COUNT_IN_TICKS, &sounds::READY),
            (ticks_left == TICKS_A_COUNT, &sounds::GO),
        ];
        let key = self.game().music().map(|tune| tune.key);
        (context.outbox.cues).extend(Cue::each_due(calls).map(|cue| cue.in_key(key)));
        self.live.note_early_keys(&context.controls);
        let ticks_left = ticks_left - 1;
        self.phase = Phase::CountIn { ticks_left };
        if ticks_left == 0 {
            self.run(context);
        }
    }

    fn enforce_time_limits(&mut self, context: &mut Context) -> Transition {
        if self.game().has_ended() {
            return Transition::Stay;
        }
        match self.allowance.tick(self.is_paused(), &context.policy) {
            None => Transition::Stay,
            Some(Limit::Pause) => self.choose(Choice::Resume, context),
            Some(Limit::Play) => {
                context.outbox.notify("Time is up");
                let next = self.end_early(context);
                context.mash_guard =
                    Some(MashGuard::until_rest(self.game().setup(), TICKS_TO_NOTICE));
                next
            }
        }
    }

    fn game(&self) -> &Playthrough {
        self.live.game()
    }

    /// Where time counts, nobody gets to think while the clock stands.
    fn hides_the_field(&self) -> bool {
        let game = self.game();
        let clock_stands = match self.phase {
            Phase::Paused(_) => true,
            Phase::CountIn { .. } => game.recording().ticks() > 0,
            _ => false,
        };
        clock_stands && game.setup().mode.timed && game.counts()
    }

    fn is_being_played(&self, context: &Context) -> bool {
        let is_idle = self.is_still(context) && context.quiet_ticks >= THINKING_TICKS;
        matches!(self.phase, Phase::Running { .. }) && !is_idle
    }

    fn is_paused(&self) -> bool {
        matches!(self.phase, Phase::Paused(_))
    }

    fn dialog(&self) -> Option<Rect> {
        match &self.phase {
            Phase::Paused(pause) => Some(pause.area),
            Phase::Ended(results) => Some(results.area()),
            _ => None,
        }
    }
}
