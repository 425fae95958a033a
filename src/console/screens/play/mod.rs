//! The screen of a game being played: the count-in, play itself, rewinding, and the dialogs that
//! interrupt it.

mod allowance;
mod choice;
mod pause;
mod report;
mod results;
mod scripted;

pub use scripted::Scripted;

use super::{Help, Screen, ScreenId, SettingsMenu, Signing, Transition, Watch};
use crate::console::context::Context;
use crate::console::controls::{Command, Gesture, MashGuard};
use crate::console::game::{COUNT_IN_TICKS, LiveGame, Meter, Rerun, TICKS_A_COUNT};
use crate::console::policy::Right;
use crate::console::profile::Profile;
use crate::console::{sounds, till};
use crate::engine::cue::{Cue, Tune};
use crate::engine::{Canvas, Device, Key, Rect, TICKS_PER_SECOND};
use crate::games::{Player, Status, Strength, Unranked};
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

const SHORTCUTS: [(Command, Choice); 3] = [
    (Command::Restart, Choice::Restart),
    (Command::QuickSave, Choice::QuickSave),
    (Command::QuickLoad, Choice::QuickLoad),
];

#[derive(Clone)]
enum Phase {
    CountIn { ticks_left: u32 },
    Running { slow_ticks: u32 },
    Rewinding { ticks: u32 },
    Paused(Pause),
    Ended(Results),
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
            Phase::Paused(Pause { menu, .. }) | Phase::Ended(Results { menu, .. }) => {
                Some(&menu.selected().label)
            }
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
        match self.phase {
            Phase::CountIn { ticks_left } => self.count_in(ticks_left, context),
            Phase::Rewinding { ticks } => self.rewind(ticks, context),
            _ if self.is_still(context) => {}
            Phase::Running { slow_ticks } => self.advance_at_chosen_speed(slow_ticks, context),
            Phase::Paused(_) | Phase::Ended(_) => self.advance(context),
        }
        self.live.save_if_due(self.is_still(context), context);
        self.keep_time(context)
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

    fn place_for_notices(&self) -> Option<Rect> {
        (self.game().setup().layout().notices).filter(|_| self.is_in_play())
    }

    fn music(&self, context: &Context) -> Option<&'static Tune> {
        let is_idle = self.is_still(context) && context.quiet_ticks >= THINKING_TICKS;
        (self.game().music()).filter(|_| matches!(self.phase, Phase::Running { .. }) && !is_idle)
    }

    fn playthrough(&self) -> Option<&Playthrough> {
        Some(self.game())
    }

    fn leave(&mut self, context: &mut Context) {
        self.settle(context);
        self.live.leave(context);
    }
}

/// Gestures and choices.
impl Play {
    /// Turns a click on one of the two buttons into its command.
    fn with_buttons(&self, gesture: Gesture, context: &Context) -> Gesture {
        let layout = self.game().setup().layout();
        match gesture {
            Gesture::Click(at) if self.dialog().is_some_and(|dialog| dialog.contains(at)) => {
                gesture
            }
            Gesture::Click(at) if layout.pause_button.contains(at) => {
                Gesture::Command(Command::Pause)
            }
            Gesture::Click(at)
                if layout.restart_button.contains(at) && context.policy.allows(Right::Restart) =>
            {
                Gesture::Command(Command::Restart)
            }
            _ => gesture,
        }
    }

    /// Acts on the gesture, or returns the choice that it makes.
    fn route(&mut self, gesture: Gesture, context: &mut Context) -> Option<Choice> {
        let setup = self.live.game().setup();
        // With four hands on one keyboard, a key that ends the match would be hit by mistake.
        let may_be_stray = setup.has_two_people() && self.is_in_play() && gesture.key().is_some();
        let shortcut = (SHORTCUTS.iter()).find(|(command, choice)| {
            gesture.is(*command) && choice.is_allowed(setup, &context.policy) && !may_be_stray
        });
        let rewinds = gesture.is(Command::Rewind) && context.policy.allows_in(setup, Right::Aids);
        // Space drops and fires, so in a dialog it is more likely a late press than a choice.
        // On a cabinet Q is its twin.
        let is_space = gesture.key() == Some(Key::Space)
            || gesture.key() == Some(Key::KeyQ) && context.controls.is_a_cabinet;
        match &mut self.phase {
            Phase::Running { .. } | Phase::Ended(_) if rewinds => {
                self.play_waiting_presses(context);
                self.phase = Phase::Rewinding { ticks: 0 };
            }
            Phase::Ended(_) if !Results::is_awake(self.live.game()) => {}
            _ if shortcut.is_some() => return shortcut.map(|&(_, choice)| choice),
            Phase::Paused(_) | Phase::Ended(_) if is_space => {}
            Phase::Paused(pause) => return pause.handle(gesture),
            Phase::Ended(results) => {
                return results.handle(gesture, self.live.game(), &context.controls);
            }
            _ if gesture.is(Command::Pause) || matches!(gesture, Gesture::Blur) => {
                self.pause(context)
            }
            Phase::Running { .. } => self.live.handle(gesture, &context.controls),
            Phase::CountIn { .. } | Phase::Rewinding { .. } => {}
        }
        None
    }

    fn choose(&mut self, choice: Choice, context: &mut Context) -> Transition {
        match choice {
            Choice::Resume => self.begin(context),
            Choice::PlayAgain if self.is_left_for_good(context) => return self.end_early(context),
            Choice::Restart | Choice::PlayAgain => self.restart(None, context),
            Choice::Challenge(strength) => self.restart(Some(strength), context),
            Choice::BringBack => self.bring_back(context),
            Choice::QuickSave => self.live.quick_save(context),
            Choice::QuickLoad => self.quick_load(context),
            Choice::Continue(action) => {
                self.live.tap(action);
                self.play_waiting_presses(context);
            }
            Choice::Sign => {
                if let Phase::Ended(results) = &mut self.phase {
                    results.menu.select(Choice::PlayAgain);
                }
                let signing = Signing::new(self.game().setup(), context);
                return signing.map_or(Transition::Stay, Transition::to);
            }
            Choice::Watch => return Transition::to(Watch::new(Box::new(Rerun::of(self.game())))),
            Choice::Settings => return Transition::to(SettingsMenu::new(context.catalog)),
            Choice::Help => return Transition::to(Help),
            Choice::Leave if self.is_left_for_good(context) => return self.end_early(context),
            Choice::Leave => return Transition::Back,
        }
        Transition::Stay
    }

    fn restart(&mut self, strength: Option<Strength>, context: &mut Context) {
        let mut next = context.next_setup(self.game().setup());
        for player in &mut next.players.0 {
            if let (Player::Computer(own), Some(strength)) = (player, strength) {
                *own = strength;
            }
        }
        if till::admit(&next, context) {
            self.restart_with(Playthrough::begin(next), context);
        }
    }

    pub fn restart_with(&mut self, next: Playthrough, context: &mut Context) {
        self.replace_game(next, context);
        self.begin(context);
    }

    fn bring_back(&mut self, context: &mut Context) {
        if let Some(earlier) = self.live.abandoned.take() {
            self.replace_game(earlier, context);
            self.take_up(context);
        }
    }

    fn quick_load(&mut self, context: &mut Context) {
        let slot = Profile::quick_slot(self.game().setup().cartridge);
        let Some(mut saved) = context.profile.saves.get(&slot).cloned() else {
            return context.outbox.notify("This game has no quick save yet");
        };
        saved.mark_unranked(Unranked::Loaded);
        self.replace_game(saved, context);
        self.begin(context);
    }

    fn replace_game(&mut self, next: Playthrough, context: &mut Context) {
        self.settle(context);
        self.live.replace(next, context);
        (self.phase, self.allowance) = (Phase::Running { slow_ticks: 0 }, Allowance::default());
        context.outbox.play(&sounds::CONFIRM);
    }

    /// Whether a game that could go on has no save to come back to.
    fn is_left_for_good(&self, context: &Context) -> bool {
        !self.game().has_ended() && !context.policy.allows_in(self.game().setup(), Right::Saves)
    }

    /// The game will not come back, so what it has earned can be signed now.
    fn end_early(&mut self, context: &mut Context) -> Transition {
        self.leave(context);
        till::clear_stake(context);
        match Signing::new(self.game().setup(), context) {
            Some(screen) => Transition::Replace(Box::new(screen)),
            None => Transition::Back,
        }
    }
}

/// Phases.
impl Play {
    /// Starts a new game, or takes one up that is under way.
    pub fn open(game: Playthrough, context: &mut Context) -> Self {
        let is_new = game.recording().ticks() == 0 || game.setup().is_marked(Unranked::TakenOver);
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
            let is_entered = self.live.conclude(context);
            let results = Results::new(self.game(), self.live.best, is_entered, &context.policy);
            if results.report.is_new_best {
                context.outbox.play(&sounds::FANFARE);
            }
            self.phase = Phase::Ended(results);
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

    fn keep_time(&mut self, context: &mut Context) -> Transition {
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
