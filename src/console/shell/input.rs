//! The way of an event to the screen on show.

use super::{Console, NEEDS_A_GAME};
use crate::console::context::Context;
use crate::console::controls::{Command, Gesture};
use crate::console::outbox::Request;
use crate::console::policy::{Right, TouchUse};
use crate::console::screens::{Help, ScreenId};
use crate::console::settings::Setting;
use crate::console::till;
use crate::console::touchpad::Touchpad;
use crate::engine::{Event, Key, Seat, Touch};
use crate::playthrough::Playthrough;

impl Console {
    pub fn handle(&mut self, event: Event) {
        let buttons = self.touchpad().map(|touchpad| touchpad.buttons);
        self.switch_touchpad(event);
        let controls = &mut self.context.controls;
        for gesture in self
            .reader
            .read(event, &buttons.unwrap_or_default(), controls)
        {
            self.context.quiet_ticks = 0;
            self.dispatch(gesture);
        }
    }

    /// Whether the player uses the touchpad, which a front end then shows beside the picture.
    pub fn is_played_by_touch(&self) -> bool {
        self.context.controls.is_by_touch
    }

    /// For a device that has only a touch screen. Any other gets the touchpad at its first touch.
    pub fn offer_touchpad(&mut self) {
        if self.policy().touch != TouchUse::Pointer {
            self.context.controls.take_up_touchpad();
        }
    }

    /// If it is in use.
    pub fn touchpad(&self) -> Option<Touchpad> {
        (self.is_played_by_touch()).then(|| Touchpad::of(self.screens.top(), &self.context))
    }

    /// A touch brings up the touchpad once it is over, since the picture then moves. The mouse or a
    /// key puts it away, unless that may be another person's.
    fn switch_touchpad(&mut self, event: Event) {
        match event {
            Event::Finger(_, Touch::Down(_)) => self.context.attendant.restart_idle_time(),
            _ if self.policy().is_touch_only() => {}
            Event::Finger(_, Touch::Up) => self.offer_touchpad(),
            Event::PointerDown => self.context.controls.is_by_touch = false,
            Event::KeyDown(_, key) => {
                let game = self.screens.open_game().map(Playthrough::setup);
                let has_company = self.screen() == ScreenId::Join
                    || game.is_some_and(|game| game.has_two_people());
                self.context.controls.is_by_touch &= has_company && key.is_on_a_pad();
            }
            _ => {}
        }
    }

    /// A gesture may be a coin, mashing or a hotkey. Any other goes to the screen on show.
    pub(super) fn dispatch(&mut self, gesture: Gesture) {
        let context = &mut self.context;
        if gesture.is_deliberate() {
            context.attendant.restart_idle_time();
        }
        let is_a_coin = |key| context.policy.coin_keys.contains(&key);
        if (gesture.key()).is_some_and(|key| is_a_coin(key) && self.screens.top().books_coin(key)) {
            till::take_coin(context);
            if !self.screens.top().hears_coins() {
                return;
            }
        }
        if (context.mash_guard.as_mut())
            .is_some_and(|guard| guard.swallows(gesture, &context.controls))
        {
            return;
        }
        let (screen, mut gesture) = (self.screens.top(), self.hint_bar().translate(gesture));
        if (gesture.key()).is_some_and(|key| screen.takes_key(key, &self.context)) {
            self.reader.stop_repeating();
            gesture = gesture.without_commands();
        } else if (gesture.key()).is_some_and(|key| self.is_from_a_bystander(key)) {
            return;
        } else if !screen.is_in_play() {
            gesture = gesture.for_a_menu();
        }
        if !self.handle_hotkey(gesture) {
            self.navigate(|screens, context| screens.handle(gesture, context));
        }
    }

    /// The second panel must not pause, end or sign a game that it has no part in.
    fn is_from_a_bystander(&self, key: Key) -> bool {
        let controls = &self.context.controls;
        self.policy().has_fixed_keys()
            && controls.panels.has(Seat::Second, key)
            && self.screens.top().is_paid_for()
            && !controls.has_a_second_player
    }

    /// The commands that work on every screen. Returns whether the gesture was one.
    fn handle_hotkey(&mut self, gesture: Gesture) -> bool {
        let Context {
            outbox,
            policy,
            controls,
            is_muted,
            ..
        } = &mut self.context;
        let is_alt_enter = gesture.key() == Some(Key::Enter) && controls.holds_alt();
        let needs_a_game = gesture.is(Command::Scene) || gesture.is(Command::Clip);
        if gesture.is(Command::Fullscreen) || is_alt_enter && policy.allows(Right::Settings) {
            outbox.ask(Request::ToggleFullscreen, policy);
            self.context.step(Setting::Fullscreen, true);
        } else if gesture.is(Command::Screenshot) {
            // The notice about one screenshot should not be in the next.
            outbox.notice = None;
            outbox.ask(Request::Screenshot, policy);
        } else if needs_a_game && self.screens.top().playthrough().is_none() {
            outbox.notify(NEEDS_A_GAME);
        } else if gesture.is(Command::Scene) {
            outbox.ask(Request::Scene, policy);
        } else if gesture.is(Command::Clip) {
            outbox.ask(Request::Clip, policy);
        } else if gesture.is(Command::Gauges) {
            self.shows_gauges = !self.shows_gauges;
        } else if gesture.is(Command::Mute) {
            *is_muted = !*is_muted;
            outbox.notify(if *is_muted { "Sound off" } else { "Sound on" });
        } else if gesture.is(Command::Help) && self.screen() != ScreenId::Help {
            self.navigate(|screens, context| screens.interrupt_with(Box::new(Help), context));
        } else {
            return false;
        }
        true
    }
}
