//! The console: its screens, controls and scores, with no window, clock or disk.
//!
//! Events and ticks go in; frames, cues, [`Request`]s and [`Change`]s come out. So every screen
//! runs in a test.

mod attendant;
mod boot;
#[cfg(any(test, feature = "window"))]
mod border;
pub mod career;
mod change;
mod context;
mod controls;
mod fields;
mod game;
pub mod high_scores;
pub mod kept;
pub mod kiosk;
mod last_played;
mod ledger;
mod music;
mod outbox;
mod panel;
mod policy;
mod profile;
mod screens;
pub mod settings;
mod sounds;
#[cfg(test)]
mod tests;
mod till;
mod widgets;

pub use boot::Boot;
pub use change::Change;
pub use game::{Footage, Rerun, Viewer};
pub use last_played::LastPlayed;
pub use outbox::Request;
pub use policy::{Policy, Right};
pub use profile::Profile;
pub use screens::{ScreenId, Start};
#[cfg(feature = "window")]
pub use {policy::Venue, widgets::Gauges};

use jiff::civil::Date;

use crate::engine::cue::{Cue, Danger, Tune};
use crate::engine::{Canvas, Event, Key, PostProcess};
use crate::games::{Catalog, Field};
use crate::playthrough::Playthrough;
use crate::sound::Volumes;
use attendant::Call;
use context::Context;
use controls::{Command, Gesture, GestureReader, MashGuard};
use screens::{Audience, Help, Operator, Stack};
use settings::{Setting, Value};
use widgets::HintBar;

#[derive(Clone)]
pub struct Console {
    context: Context,
    reader: GestureReader,
    screens: Stack,

    pub gauges: widgets::Gauges,
    shows_gauges: bool,
}

impl Console {
    pub fn new(boot: Boot, profile: Profile) -> Self {
        let mut context = Context::new(boot.catalog, boot.policy, profile, boot.seed, boot.today);
        context.guest = boot.guest;
        till::open(&mut context);
        Self {
            screens: Stack::new(boot.start, &mut context),
            context,
            reader: GestureReader::default(),

            gauges: widgets::Gauges::default(),
            shows_gauges: false,
        }
    }

    pub fn handle(&mut self, event: Event) {
        if let Some(gesture) = self.reader.read(event, &mut self.context.controls) {
            self.context.quiet_ticks = 0;
            self.dispatch(gesture);
        }
    }

    pub fn tick(&mut self) {
        self.context.outbox.begin_tick();
        if let Some(repeat) = self.reader.tick() {
            self.dispatch(repeat);
        }
        self.context.mash_guard = self.context.mash_guard.take().and_then(MashGuard::aged);
        self.navigate(Stack::tick);
        self.context.quiet_ticks = self.context.quiet_ticks.saturating_add(1);
        self.heed_attendant();
    }

    /// Paints every pixel.
    pub fn draw(&self, canvas: &mut Canvas) {
        let (screen, context) = (self.screens.top(), &self.context);
        screen.draw(canvas, context);
        self.hint_bar().draw(canvas);
        if let Some(notice) = &context.outbox.notice {
            notice.draw(canvas, screen.place_for_notices());
        }
        if self.game_on_show().is_none() && !self.is_attracting() {
            till::draw_credit(canvas, context);
        }
        context.attendant.draw(canvas, &context.policy);
        if self.shows_gauges {
            self.gauges.draw(canvas);
        }
    }

    /// Whether the picture will not change before the next event.
    pub fn is_still(&self) -> bool {
        self.screens.top().is_still(&self.context)
            && !self.policy().has_attract_mode()
            && self.context.outbox.notice.is_none()
            && self.context.mash_guard.is_none()
            && !self.reader.is_repeating()
    }

    pub fn post_process(&self) -> PostProcess {
        let rotation = self.policy().venue.as_ref().map(|venue| venue.rotation);
        PostProcess {
            filter: self.profile().settings.filter,
            scaling: self.profile().settings.scaling,
            rotation: rotation.unwrap_or_default(),
        }
    }

    /// The art around a picture that has the whole screen. A game's stays while a menu is over it.
    #[cfg(any(test, feature = "window"))]
    pub fn border(&self) -> Option<&'static crate::engine::border::Border> {
        let settings = &self.profile().settings;
        let is_fullscreen = settings.fullscreen || self.policy().venue.is_some();
        let game = self.screens.open_game().map(|game| game.setup().cartridge);
        let border = game.map_or(&border::MENUS, |game| game.border);
        (is_fullscreen && !settings.hides_border).then_some(border)
    }

    pub fn volumes(&self) -> Volumes {
        let both = |level| Volumes {
            effects: level,
            music: level,
        };
        match &self.policy().venue {
            _ if self.context.is_muted => Volumes::MUTE,
            Some(venue) if self.is_attracting() => both(venue.attract_volume),
            Some(_) => both(self.context.venue_volume()),
            None => self.profile().settings.volumes,
        }
    }

    /// The tune that should be playing now.
    pub fn music(&self) -> Option<&'static Tune> {
        self.screens.top().music(&self.context)
    }

    /// What the tune hurries by.
    pub fn danger(&self) -> Danger {
        (self.game_on_show()).map_or(Danger::NONE, |game| game.presentation().danger())
    }

    /// The sounds of the latest tick, and of the events since.
    pub fn take_cues(&mut self) -> impl Iterator<Item = Cue> {
        self.context.outbox.cues.drain(..)
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        self.context.outbox.take_requests()
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        let mut changes = self.context.profile.take_changes();
        changes.retain(|change| self.policy().allows(change.needs()));
        changes
    }

    pub fn catalog(&self) -> Catalog {
        self.context.catalog
    }

    pub fn policy(&self) -> &Policy {
        &self.context.policy
    }

    pub fn profile(&self) -> &Profile {
        &self.context.profile
    }

    pub fn screen(&self) -> ScreenId {
        self.screens.top().id()
    }

    pub fn game_on_show(&self) -> Option<&Playthrough> {
        self.screens.top().playthrough()
    }

    pub fn fields(&self) -> Vec<Field> {
        fields::of(&self.screens, self.is_still(), &self.context)
    }

    /// Plays a file that the player has handed over, or says why not. A game in play pauses under it.
    #[cfg(any(test, feature = "window"))]
    pub fn show(&mut self, file: Result<Box<dyn Footage>, String>) {
        match file {
            _ if !self.policy().allows(Right::Replays) => {}
            Ok(footage) => self.navigate(|screens, context| screens.watch(footage, context)),
            Err(cause) => self.notify(cause),
        }
    }

    /// Leaves every screen, and starts again.
    pub fn open(&mut self, start: Start) {
        self.screens.leave_all(&mut self.context);
        self.screens = Stack::new(start, &mut self.context);
    }

    /// Ends the present player's turn, and goes on under `policy`.
    pub fn set_policy(&mut self, policy: Policy) {
        self.context.policy = policy.into();
        self.context.conform_to_policy();
        self.await_next_visitor();
    }

    pub fn set(&mut self, setting: Setting, value: Value) {
        self.context.change(setting, value);
    }

    /// For what it should know without having played it.
    pub fn profile_mut(&mut self) -> &mut Profile {
        &mut self.context.profile
    }

    pub fn today(&self) -> Date {
        self.context.today
    }

    pub fn set_today(&mut self, today: Date) {
        self.context.today = today;
    }

    /// Shows a message for a few seconds.
    pub fn notify(&mut self, message: impl Into<String>) {
        self.context.outbox.notify(message);
    }

    /// Tells of trouble with the files. In a venue it waits in the operator's menu.
    pub fn report(&mut self, message: impl Into<String>) {
        match self.policy().venue {
            Some(_) => self.context.fault = Some(message.into()),
            None => self.notify(message),
        }
    }

    #[cfg(feature = "window")]
    pub fn set_muted(&mut self, is_muted: bool) {
        self.context.is_muted = is_muted;
    }

    /// The game on show, unless it is only being watched or tried out.
    #[cfg(feature = "window")]
    pub fn game_in_play(&self) -> Option<&Playthrough> {
        (self.game_on_show())
            .filter(|_| !matches!(self.screen(), ScreenId::Watch | ScreenId::TryOut))
    }

    /// Saves the game in play, as the program is about to end.
    #[cfg(feature = "window")]
    pub fn shut_down(&mut self) {
        self.screens.leave_all(&mut self.context);
    }

    /// A gesture may be a coin, mashing or a hotkey. Any other goes to the screen on show.
    fn dispatch(&mut self, gesture: Gesture) {
        let context = &mut self.context;
        if gesture.is_deliberate() {
            context.attendant.restart_idle_time();
        }
        if (gesture.key()).is_some_and(|key| context.policy.coin_keys.contains(&key)) {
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
        } else if !screen.is_in_play() {
            gesture = gesture.for_a_menu();
        }
        if !self.handle_hotkey(gesture) {
            self.navigate(|screens, context| screens.handle(gesture, context));
        }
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
            outbox.notify("That needs a game on the screen");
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

    fn heed_attendant(&mut self) {
        let is_exempt = self.is_attracting() || self.screens.top().has_its_own_time_limit();
        let context = &mut self.context;
        match (context.attendant).tick(&context.policy, &context.controls, is_exempt) {
            Some(Call::Exit) => context.outbox.exit(),
            Some(Call::OpenOperatorMenu) if !self.screens.has_one_for(Audience::Operator) => {
                let entrance = Operator::entrance(&context.policy);
                self.navigate(|screens, context| screens.interrupt_with(entrance, context));
            }
            Some(Call::AwaitNextVisitor) => self.await_next_visitor(),
            Some(Call::OpenOperatorMenu) | None => {}
        }
    }

    /// Keeps what the last visitor earned, and forgets the rest.
    fn await_next_visitor(&mut self) {
        self.open(Start::Home);
        till::clear_stake(&mut self.context);
        self.context.outbox.notice = None;
    }

    /// A key that was held on one screen must not go on moving the next one's menu.
    fn navigate(&mut self, act: impl FnOnce(&mut Stack, &mut Context)) {
        let before = self.screen();
        act(&mut self.screens, &mut self.context);
        if self.screen() != before {
            self.reader.stop_repeating();
        }
    }

    fn is_attracting(&self) -> bool {
        self.screens.top().audience() == Audience::PassersBy
    }

    fn hint_bar(&self) -> HintBar<'_> {
        let (area, hints) = self.screens.top().hints(&self.context);
        HintBar::new(area, hints, &self.context.controls)
    }
}
