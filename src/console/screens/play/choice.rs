//! What the dialogs and their shortcuts offer, and what comes of each.

use super::keeper::{self, Keeper};
use super::{Phase, Play};
use crate::console::context::Context;
use crate::console::screens::{Help, SettingsMenu, Signing, Transition, Watch};
use crate::console::{Playback, Profile, sounds};
use crate::engine::{Action, TICKS_PER_SECOND};
use crate::games::Status;
use crate::playthrough::{Playthrough, unranked};

const TICKS_OF_A_REAL_TRY: u32 = 10 * TICKS_PER_SECOND;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Choice {
    Resume,
    Restart,
    BringBack,
    QuickSave,
    QuickLoad,
    WayOn(Action),
    Sign,
    Watch,
    Settings,
    Help,
    Leave,
}

impl Play {
    pub(super) fn choose(&mut self, choice: Choice, context: &mut Context) -> Transition {
        match choice {
            Choice::Resume if self.game.recording().ticks() == 0 => self.begin(context),
            Choice::Resume => self.run(context),
            Choice::Restart => self.restart(context),
            Choice::BringBack => self.bring_back(context),
            Choice::QuickSave if self.game.has_ended() => {
                context.notify("This game is over, so the quick save stays as it was");
            }
            Choice::QuickSave => {
                context.save(Profile::quick_slot(self.cartridge()), Some(&self.game));
                context.notify("Quick save made");
            }
            Choice::QuickLoad => self.quick_load(context),
            Choice::WayOn(action) => {
                self.queue.tap(action);
                self.finish_queue(context);
            }
            Choice::Sign => {
                if let Phase::Ended(results) = &mut self.phase {
                    results.menu.select(Choice::Restart);
                }
                let signing = Signing::new(self.game.setup(), context);
                return signing.map_or(Transition::Stay, Transition::to);
            }
            Choice::Watch => return Transition::to(Watch::new(Playback::of_game(&self.game))),
            Choice::Settings => return Transition::to(SettingsMenu::new()),
            Choice::Help => return Transition::to(Help),
            Choice::Leave if context.kiosk.is_some() && !self.game.has_ended() => {
                return self.end_early(context);
            }
            Choice::Leave => return Transition::Back,
        }
        Transition::Stay
    }

    fn restart(&mut self, context: &mut Context) {
        let setup = self.game.setup();
        let next = match setup.is_marked(unranked::DAILY) {
            true => context.daily_setup(setup.cartridge),
            false => context.setup_like(setup),
        };
        if context.admit(&next) {
            self.restart_with(Playthrough::begin(next), context);
        }
    }

    pub fn restart_with(&mut self, next: Playthrough, context: &mut Context) {
        self.replace_game(next, context);
        self.begin(context);
    }

    fn bring_back(&mut self, context: &mut Context) {
        if let Some(earlier) = self.abandoned.take() {
            self.replace_game(earlier, context);
            self.take_up(context);
        }
    }

    fn quick_load(&mut self, context: &mut Context) {
        let slot = Profile::quick_slot(self.cartridge());
        let Some(mut saved) = context.profile.saves.get(&slot).cloned() else {
            return context.notify("This game has no quick save yet");
        };
        saved.mark_unranked(unranked::LOADED);
        self.replace_game(saved, context);
        self.run(context);
    }

    fn replace_game(&mut self, next: Playthrough, context: &mut Context) {
        self.settle(context);
        keeper::enter_abandoned(&self.game, context);
        context.cues.push(sounds::CONFIRM.cue());
        let is_same_slot = next.setup().category() == self.game.setup().category();
        let keeper = Keeper::new(&next, self.keeper.owns_slot && is_same_slot, context);
        if Keeper::is_savable(&next, context) && !keeper.owns_slot {
            context.notify("Your unfinished game stays saved, and this one will not be");
        }
        let old = std::mem::replace(self, Self::new(next, keeper, context));
        self.keeper.note(&self.game);
        self.keeper.flush(&self.game, context);

        // A second slip must not push out the game that the first one cut short.
        let was_played = old.game.recording().ticks() >= TICKS_OF_A_REAL_TRY;
        let can_go_on =
            old.game.game().status() == Status::Playing || old.game.game().way_on().is_some();
        self.abandoned =
            match can_go_on && context.kiosk.is_none() && (was_played || old.abandoned.is_none()) {
                true => Some(old.game),
                false => old.abandoned,
            };
    }
}
