//! From one visitor to the next: idleness, the operator's chords, closing time and a new policy.

use jiff::Timestamp;

use super::Console;
use crate::console::attendant::{Call, Held};
use crate::console::policy::Policy;
use crate::console::screens::{Audience, Operator, ScreenId, Start};
use crate::console::till;

impl Console {
    /// Returns whether it is another minute. What follows from it happens at the next tick.
    pub fn set_time(&mut self, now: Timestamp) -> bool {
        self.now = Some(now);
        let (before, context) = (self.context.moment, &mut self.context);
        context.today = context.policy.hours.business_day(now);
        context.moment = context.policy.hours.at(now);
        context.moment != before
    }

    /// Ends the present player's turn, and goes on under `policy`.
    pub fn set_policy(&mut self, policy: Policy) {
        self.context.policy = policy.into();
        self.context.conform_to_policy();
        self.await_next_visitor();
    }

    /// Goes on under `policy` from the next attract mode.
    #[cfg(any(test, feature = "window"))]
    pub fn set_next_policy(&mut self, policy: Box<Policy>) {
        (self.next_policy, self.context.fault) = (Some(policy), None);
    }

    /// Whether ticks must go on although the screen stands still.
    pub(super) fn attendant_needs_ticks(&self) -> bool {
        match self.screen() {
            ScreenId::Closed => {
                self.next_policy.is_some() || self.context.attendant.is_counting(self.held())
            }
            _ => self.policy().has_attract_mode(),
        }
    }

    pub(super) fn tick_attendant(&mut self) {
        let is_attracting = self.is_attracting();
        if let Some(policy) = self.next_policy.take_if(|_| is_attracting) {
            self.switch_to(*policy);
        }
        let is_exempt = is_attracting || self.screens.top().has_its_own_time_limit();
        let (held, context) = (self.held(), &mut self.context);
        match (context.attendant).tick(&context.policy, held, is_exempt) {
            Some(Call::Exit) => context.outbox.exit(),
            Some(Call::OpenOperatorMenu) if !self.screens.has_one_for(Audience::Operator) => {
                let entrance = Operator::entrance(&context.policy);
                self.navigate(|screens, context| screens.interrupt_with(entrance, context));
            }
            Some(Call::AwaitNextVisitor) => self.await_next_visitor(),
            _ if self.is_due_to_close() => self.await_next_visitor(),
            Some(Call::OpenOperatorMenu) | None => {}
        }
    }

    /// If the file's volume has changed, that overrides the one chosen in the operator's menu.
    fn switch_to(&mut self, policy: Policy) {
        let volume = |policy: &Policy| policy.venue.as_ref().map(|venue| venue.volume);
        if volume(&policy) != volume(self.policy()) {
            self.context.profile.ledger.volume = None;
            self.context.profile.store_ledger();
        }
        self.set_policy(policy);
        if let Some(now) = self.now {
            self.set_time(now);
        }
    }

    fn is_due_to_close(&self) -> bool {
        let screen = self.screens.top();
        let may_stay = screen.is_paid_for() || screen.audience() == Audience::Operator;
        self.context.is_closed() && screen.id() != ScreenId::Closed && !may_stay
    }

    fn held(&self) -> Held {
        let resting_finger = self.reader.resting_place();
        Held::of(self.policy(), &self.context.controls, resting_finger)
    }

    /// Keeps what the last visitor earned, and forgets the rest.
    fn await_next_visitor(&mut self) {
        self.open(Start::Home);
        till::clear_stake(&mut self.context);
        self.context.outbox.notice = None;
    }
}
