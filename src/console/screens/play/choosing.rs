//! What the player asks of a game's screen, by a key, a button or a dialog, and what comes of it.

use super::allowance::Allowance;
use super::results::Results;
use super::{Choice, Phase, Play};
use crate::console::context::Context;
use crate::console::controls::{Command, Controls, Gesture};
use crate::console::game::{Ghost, Rerun};
use crate::console::outbox::Request;
use crate::console::policy::Right;
use crate::console::profile::Profile;
use crate::console::screens::{Help, Keeping, Screen, SettingsMenu, Signing, Transition, Watch};
use crate::console::{sounds, till};
use crate::engine::{Key, Seat};
use crate::games::{Player, Setup, Strength, Unranked};
use crate::playthrough::Playthrough;

const SHORTCUTS: [(Command, Choice); 3] = [
    (Command::Restart, Choice::Restart),
    (Command::QuickSave, Choice::QuickSave),
    (Command::QuickLoad, Choice::QuickLoad),
];

impl Play {
    /// Turns a click on one of the two buttons into its command.
    pub(super) fn with_buttons(&self, gesture: Gesture, context: &Context) -> Gesture {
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
    pub(super) fn route(&mut self, gesture: Gesture, context: &mut Context) -> Option<Choice> {
        let setup = self.live.game().setup();
        // With four hands on one keyboard, a key that ends the match would be hit by mistake.
        let may_be_stray = setup.has_two_people() && self.is_in_play() && gesture.key().is_some();
        let shortcut = (SHORTCUTS.iter()).find(|(command, choice)| {
            gesture.is(*command) && choice.is_allowed(setup, &context.policy) && !may_be_stray
        });
        let rewinds = gesture.is(Command::Rewind) && context.policy.allows_in(setup, Right::Aids);
        let is_space = gesture
            .key()
            .is_some_and(|key| stands_for_space(key, &context.controls));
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
            Phase::Running { .. } => self.live.handle(gesture, context),
            Phase::CountIn { .. } | Phase::Rewinding { .. } => {}
        }
        None
    }

    pub(super) fn choose(&mut self, choice: Choice, context: &mut Context) -> Transition {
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
            Choice::Keep => return self.keep(context),
            Choice::Share => context.outbox.ask(Request::Share, &context.policy),
            Choice::Race => self.race_the_best(context),
            Choice::Settings => return Transition::to(SettingsMenu::new(context.catalog)),
            Choice::Help => return Transition::to(Help),
            Choice::Leave if self.is_left_for_good(context) => return self.end_early(context),
            Choice::Leave => return Transition::Back,
        }
        Transition::Stay
    }

    fn restart(&mut self, strength: Option<Strength>, context: &mut Context) {
        let mut next = match self.live.ghost() {
            Some(ghost) => ghost.challenge(context),
            None => context.next_setup(self.game().setup()),
        };
        for player in &mut next.players.0 {
            if let (Player::Computer(own), Some(strength)) = (player, strength) {
                *own = strength;
            }
        }
        if till::admit(&next, context) {
            self.restart_with(Playthrough::begin(next), context);
        }
    }

    fn restart_with(&mut self, next: Playthrough, context: &mut Context) {
        self.replace_game(next, context);
        self.begin(context);
    }

    /// Starts `new`. An unfinished game that it would replace is put aside, as by a restart.
    pub fn open_new(new: Playthrough, context: &mut Context) -> Self {
        match context.profile.unfinished(new.setup()).cloned() {
            Some(unfinished) if !new.setup().is_marked(Unranked::Seed) => {
                let mut play = Self::open(unfinished, context);
                play.restart_with(new, context);
                play
            }
            _ => Self::open(new, context),
        }
    }

    pub fn race(ghost: Ghost, setup: Setup, context: &mut Context) -> Self {
        let mut play = Self::open_new(Playthrough::begin(setup), context);
        if play.game().setup().is_marked(Unranked::Seed) {
            (context.outbox).notify("This race has the replay's seed, so it is unranked");
        }
        play.live.race(ghost);
        play
    }

    fn race_the_best(&mut self, context: &mut Context) {
        match Ghost::of_best(self.game().setup(), context) {
            Ok(ghost) => {
                self.live.race(ghost);
                self.restart(None, context);
            }
            Err(cause) => context.outbox.notify(cause),
        }
    }

    fn keep(&mut self, context: &mut Context) -> Transition {
        let keeping = Keeping::new(self.game(), context);
        if let Phase::Ended(results) = &mut self.phase {
            results.may_keep = keeping.is_err();
        }
        keeping.map(Transition::to).unwrap_or_else(|cause| {
            context.outbox.notify(cause);
            Transition::Stay
        })
    }

    fn bring_back(&mut self, context: &mut Context) {
        if let Some(earlier) = self.live.abandoned.take() {
            self.replace_game(earlier, context);
            self.take_up(context);
        }
    }

    fn quick_load(&mut self, context: &mut Context) {
        let slot = Profile::quick_slot(self.game().setup().cartridge);
        let Some(mut saved) = context.profile.saved_in(&slot).cloned() else {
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
    pub(super) fn end_early(&mut self, context: &mut Context) -> Transition {
        self.leave(context);
        till::clear_stake(context);
        match Signing::new(self.game().setup(), context) {
            Some(screen) => Transition::Replace(Box::new(screen)),
            None => Transition::Back,
        }
    }
}

/// Space drops and fires, so in a dialog it is more likely a late press than a choice. On a cabinet
/// it is each player's third button.
fn stands_for_space(key: Key, controls: &Controls) -> bool {
    key == Key::Space
        || key == controls.panels.button(Seat::First, 3)
        || key == controls.panels.button(Seat::Second, 3) && controls.is_a_cabinet
}
