//! A game in people's hands: their presses on the way to it, and its saving and ranking.

use super::conclusion::{Conclusion, medal_above};
use super::ghost::Ghost;
use super::keeper::{self, Keeper};
use super::logbook::{Logbook, TICKS_OF_A_REAL_TRY};
use super::presses::Presses;
use super::splits::Splits;
use super::view::GameView;
use crate::console::context::Context;
use crate::console::controls::{Controls, Gesture};
use crate::console::policy::Right;
use crate::console::profile::Profile;
use crate::console::till;
use crate::console::widgets::legend;
use crate::engine::{ActionId, Seat};
use crate::games::{ActionKind, GameResult, Medal, Setup, Status, Unranked};
use crate::playthrough::{Bots, Playthrough};

#[derive(Clone)]
pub struct LiveGame {
    game: Playthrough,
    presses: Presses,
    bots: Bots,
    keeper: Keeper,
    pub logbook: Logbook,
    /// The best result before this game.
    best: Option<GameResult>,
    /// The same, unless this game had set that before it was saved.
    best_of_others: Option<GameResult>,
    splits: Option<Splits>,
    ghost: Option<Ghost>,
    /// The game that a restart cut short, in case that was a slip of the finger.
    pub abandoned: Option<Playthrough>,
}

impl LiveGame {
    pub fn new(game: Playthrough, context: &Context) -> Self {
        Self::kept_by(Keeper::new(&game, true, context), game, context)
    }

    fn kept_by(keeper: Keeper, game: Playthrough, context: &Context) -> Self {
        Self {
            presses: Presses::none(&game),
            bots: Bots::beside_the_people(game.setup(), context.guest.as_deref()),
            best: context.profile.best(game.setup()),
            best_of_others: context.profile.best_of_others(game.setup()),
            logbook: Logbook::new(&game),
            splits: Splits::new(&game, || {
                let best = game.counts().then(|| Ghost::of_best(game.setup(), context));
                Some(best?.ok()?.trace)
            }),
            ghost: None,
            abandoned: (context
                .profile
                .saved_in(&Profile::previous_slot(game.setup())))
            .filter(|_| keeper.owns_slot)
            .cloned(),
            keeper,
            game,
        }
    }

    pub fn game(&self) -> &Playthrough {
        &self.game
    }

    /// Whether it is its category's unfinished game.
    pub fn is_saved(&self) -> bool {
        self.keeper.owns_slot
    }

    pub fn ghost(&self) -> Option<&Ghost> {
        self.ghost.as_ref()
    }

    /// From now on the splits are against the ghost.
    pub fn race(&mut self, ghost: Ghost) {
        self.splits = Splits::new(&self.game, || Some(ghost.trace.clone()));
        self.ghost = Some(ghost);
        self.update_race();
    }

    fn update_race(&mut self) {
        if let Some(splits) = &mut self.splits {
            splits.note(&self.game);
        }
        if let Some(ghost) = &mut self.ghost {
            ghost.follow(self.game.clock());
        }
    }

    fn splits(&self, context: &Context) -> Option<&Splits> {
        (self.splits.as_ref()).filter(|_| context.policy.allows(Right::Career))
    }

    /// The player's clock and their rival's, at each mark that has been passed.
    pub fn split_times(&self, context: &Context) -> Vec<[Option<u32>; 2]> {
        let passed = self.splits(context).into_iter().flat_map(Splits::passed);
        passed.map(|split| [split.own, split.rival]).collect()
    }

    /// One that no other game has earned.
    pub fn new_medal(&self, context: &Context) -> Option<Medal> {
        medal_above(self.best_of_others, &self.game)
            .filter(|_| context.policy.allows(Right::Career))
    }

    pub fn view<'a>(&'a self, context: &'a Context) -> GameView<'a> {
        GameView {
            best: self.best,
            lead: (self.splits.as_ref()).and_then(|splits| splits.lead(&self.game)),
            splits: self.splits(context),
            ghost: self.ghost(),
            look: context.profile.settings.look,
            ..GameView::plain(&self.game, &context.controls)
        }
    }

    pub fn handle(&mut self, gesture: Gesture, context: &Context) {
        let (setup, controls) = (self.game.setup(), &context.controls);
        match gesture {
            Gesture::Click(_) if self.view(context).covers_the_legend() => {}
            Gesture::Click(at) => {
                if let Some(aid) = legend::aid_at(
                    at,
                    setup.layout().controls,
                    controls.grip(setup, Seat::First),
                ) {
                    self.presses.tap(aid);
                }
            }
            _ => self.presses.handle(gesture, setup, controls),
        }
    }

    pub fn tap(&mut self, action: ActionId) {
        self.presses.tap(action);
    }

    pub fn note_early_keys(&mut self, controls: &Controls) {
        self.presses.note_early(self.game.setup(), controls);
    }

    pub fn pick_up_held_keys(&mut self, controls: &Controls) {
        self.presses.pick_up(&self.game, controls);
    }

    /// Forgets the presses that are waiting, and releases what the game has held.
    pub fn let_go(&mut self) {
        self.presses = Presses::none(&self.game);
    }

    pub fn has_waiting_presses(&self) -> bool {
        self.presses.are_waiting()
    }

    /// Whether another tick would change nothing that anyone can see.
    pub fn is_at_rest(&self) -> bool {
        self.presses.are_at_rest() && self.game.presentation().is_still()
    }

    /// Plays one tick.
    pub fn advance(&mut self, context: &mut Context) {
        let setup = self.game.setup();
        let mut pads = self.presses.next(setup);
        self.bots.play(self.game.presentation(), &mut pads);
        if let Some(excuse) = self.bots.take_excuse() {
            context.outbox.notify(excuse);
        }
        let is_aid = |(seat, action)| {
            pads[seat].has(action) && setup.cartridge.action(action).kind == ActionKind::Aid
        };
        if !setup.is_for_two() && setup.actions().any(is_aid) {
            self.keep_result(context);
        }
        self.game.tick(pads);
        context.outbox.play_cues_of(&self.game);
        self.update_race();
        self.keeper.note_change();
    }

    pub fn rewind(&mut self, ticks: u32, context: &mut Context) {
        self.keep_result(context);
        self.game.rewind(ticks);
        self.update_race();
        self.let_go();
        self.keeper.note_change();
    }

    pub fn mark_unranked(&mut self, reason: Unranked, context: &mut Context) {
        self.keep_result(context);
        self.game.mark_unranked(reason);
    }

    /// Before the game loses its rank, or is given up.
    fn keep_result(&mut self, context: &mut Context) {
        if self.game.counts() {
            self.save(context);
            keeper::enter_abandoned(&self.game, context);
        }
    }

    /// To be called in each of the console's ticks, whether the game has moved or not.
    pub fn save_if_due(&mut self, is_still: bool, context: &mut Context) {
        self.keeper.tick(&self.game, is_still, context);
    }

    /// As play stops, for now or for good.
    pub fn save(&mut self, context: &mut Context) {
        self.bots.rest();
        self.keeper.flush(&self.game, context);
        self.logbook.flush(&self.game, context);
    }

    pub fn quick_save(&self, context: &mut Context) {
        context.outbox.notify(if self.game.has_ended() {
            "This game is over, so the quick save stays as it was"
        } else {
            let slot = Profile::quick_slot(self.game.setup().cartridge);
            context.profile.save(slot, Some(&self.game));
            "Quick save made"
        });
    }

    /// After a win or a loss.
    pub fn conclude(&mut self, context: &mut Context) -> Conclusion {
        self.save(context);
        self.let_go();
        let is_entered = self.game.has_ended() && keeper::enter(&self.game, context);
        if self.game.has_ended() {
            till::clear_stake(context);
        }
        Conclusion {
            best: self.best,
            new_medal: self.new_medal(context),
            is_entered: is_entered && self.game.is_ranked(),
            verdict: (self.ghost()).and_then(|ghost| ghost.verdict(self.game.result())),
            has_a_best_to_race: Ghost::best_entry(self.game.setup(), context).is_some(),
            ..Conclusion::of_a_first_game(&self.game, self.splits(context))
        }
    }

    /// Gives this game up for `next`.
    pub fn replace(&mut self, next: Playthrough, context: &mut Context) {
        self.keep_result(context);
        let keeps_slot = self.keeper.owns_slot
            && Profile::slot(next.setup()) == Profile::slot(self.game.setup());
        let keeper = Keeper::new(&next, keeps_slot, context);
        if Keeper::is_savable(&next, context) && !keeper.owns_slot {
            (context.outbox).notify("Your unfinished game stays saved, and this one will not be");
        }
        let is_kept = self.is_worth_keeping(context);
        let old = std::mem::replace(self, Self::kept_by(keeper, next, context));
        if is_kept && old.would_be_missed(self.game.setup()) {
            context
                .outbox
                .notify("The last game is in the pause menu, as Previous game");
        }
        if let Some(ghost) = (old.ghost).and_then(|g| g.successor(self.game.setup(), context)) {
            self.race(ghost);
        }
        self.abandoned = if is_kept {
            Some(old.game)
        } else {
            old.abandoned
        };
        if keeps_slot && self.keeper.owns_slot {
            let slot = Profile::slot(self.game.setup());
            let previous = self.abandoned.as_ref().filter(|game| {
                Keeper::is_savable(game, context) && Profile::slot(game.setup()) == slot
            });
            context
                .profile
                .save(Profile::previous_slot(self.game.setup()), previous);
        }
        self.keeper.note_change();
        self.save(context);
    }

    /// A second slip must not push out the game that the first one cut short.
    fn is_worth_keeping(&self, context: &Context) -> bool {
        let length = |game: &Playthrough| game.recording().ticks();
        let to_beat = self
            .abandoned
            .as_ref()
            .map_or(0, length)
            .min(TICKS_OF_A_REAL_TRY);
        let can_go_on =
            self.game.status() == Status::Playing || self.game.rules().continue_action().is_some();
        can_go_on
            && length(&self.game) > to_beat
            && context.policy.allows_in(self.game.setup(), Right::Saves)
    }

    /// Somebody who restarts a fast game again and again needs no message.
    fn would_be_missed(&self, next: &Setup) -> bool {
        let game = &self.game;
        let is_substantial =
            !game.rules().is_real_time() || game.recording().ticks() >= TICKS_OF_A_REAL_TRY;
        game.status() == Status::Playing && is_substantial || game.setup().choice() != next.choice()
    }

    /// The player goes away from it.
    pub fn leave(&mut self, context: &mut Context) {
        if !self.keeper.owns_slot {
            self.keep_result(context);
        }
    }
}
