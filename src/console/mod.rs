//! The console: its screens, controls and scores, with no window, clock or disk.
//!
//! Events and ticks go in; frames, cues, [`Request`]s and [`Change`]s come out. So every screen
//! runs in a test.

mod attendant;
mod boot;
mod border;
mod browser;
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
mod touchpad;
mod widgets;

pub use boot::Boot;
pub use change::Change;
pub use game::{Footage, Rerun, Viewer};
pub use last_played::LastPlayed;
pub use outbox::Request;
#[cfg(feature = "window")]
pub use policy::Venue;
pub use policy::{Policy, Right};
pub use profile::Profile;
pub use screens::{ScreenId, Start};
pub use touchpad::Touchpad;
pub use widgets::Gauges;

use jiff::civil::Date;

use crate::engine::border::Border;
use crate::engine::cue::{Cue, Danger, Tune};
use crate::engine::language::ENGLISH;
use crate::engine::{Canvas, Event, Key, Language, PostProcess, Touch};
use crate::games::{Catalog, Field};
use crate::playthrough::Playthrough;
use crate::sound::Volumes;
use attendant::Call;
use context::Context;
use controls::{Command, Gesture, GestureReader, MashGuard};
use game::Ghost;
use screens::{Audience, Help, Operator, Stack};
use settings::{Setting, Value};
use widgets::HintBar;

pub const NEEDS_A_GAME: &str = "That needs a game on the screen";

#[derive(Clone)]
pub struct Console {
    context: Context,
    reader: GestureReader,
    screens: Stack,
    pub gauges: Gauges,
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
            gauges: Gauges::default(),
            shows_gauges: false,
        }
    }

    pub fn handle(&mut self, event: Event) {
        let buttons = self.touchpad().map(|touchpad| touchpad.buttons);
        self.follow_the_hand(event);
        let controls = &mut self.context.controls;
        for gesture in self
            .reader
            .read(event, &buttons.unwrap_or_default(), controls)
        {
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
        let canvas = &mut canvas.in_language(self.language());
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

    /// Whether the player uses the touchpad, which a front end then shows beside the picture.
    pub fn is_played_by_touch(&self) -> bool {
        self.context.controls.is_by_touch
    }

    /// For a device that has only a touch screen. Any other gets the touchpad at its first touch.
    pub fn offer_touchpad(&mut self) {
        if self.policy().has_a_touchpad {
            self.context.controls.take_up_touchpad();
        }
    }

    /// If it is in use.
    pub fn touchpad(&self) -> Option<Touchpad> {
        (self.is_played_by_touch()).then(|| Touchpad::of(self.screens.top(), &self.context))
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
    pub fn border(&self) -> Option<&'static Border> {
        let game = self.screens.open_game().map(|game| game.setup().cartridge);
        let border = game.map_or(&border::MENUS, |game| game.border);
        (!self.profile().settings.hides_border).then_some(border)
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

    /// Whether the keys drive a game, or are being listened for.
    pub fn wants_every_key(&self) -> bool {
        self.screens.top().is_in_play() || self.screen() == ScreenId::Listening
    }

    pub fn game_on_show(&self) -> Option<&Playthrough> {
        self.screens.top().playthrough()
    }

    /// The same, but a replay that is being watched is played to its end.
    pub fn whole_game(&self) -> Option<Playthrough> {
        self.screens.top().whole_game()
    }

    pub fn fields(&self) -> Vec<Field> {
        fields::of(&self.screens, self.is_still(), &self.context)
    }

    /// Plays a file that the player has handed over, or says why not. A game in play pauses under it.
    pub fn show(&mut self, file: Result<Box<dyn Footage>, String>) {
        match file {
            _ if !self.policy().allows(Right::Replays) => {}
            Ok(footage) => self.navigate(|screens, context| screens.watch(footage, context)),
            Err(cause) => self.notify(cause),
        }
    }

    /// Somebody who has only followed a link does not know that its game can be raced.
    pub fn suggest_a_race(&mut self) {
        let suits = (self.game_on_show()).is_some_and(|game| Ghost::suits(game.setup()));
        let key = self.context.controls.labels(Command::Race).next();
        if let Some(key) = key.filter(|_| suits) {
            self.notify(format!("Press {key} to race this replay's ghost"));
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

    /// Other screens hold places in its lists.
    pub fn can_adopt_a_profile(&self) -> bool {
        matches!(self.screen(), ScreenId::Launcher | ScreenId::Modes)
            || self.screens.top().live_game().is_some()
    }

    /// Goes on with what another running copy has stored. If that has played on in the game on
    /// show, ours is left, so that it is not saved over the newer one.
    pub fn adopt(&mut self, mut profile: Profile) {
        let saved = (self.screens.top().live_game()).filter(|live| live.is_saved());
        let is_outdated = saved.is_some_and(|live| {
            let ending = |profile: &Profile| {
                profile
                    .unfinished(live.game().setup())
                    .map(Playthrough::ending)
            };
            ending(&profile) != ending(self.profile())
        });
        profile.settings.fullscreen = self.profile().settings.fullscreen;
        self.context.profile = profile;
        self.context.conform_to_policy();
        if is_outdated {
            self.open(Start::Home);
            self.notify("This game has been played on in another tab");
        }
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
    pub fn shut_down(&mut self) {
        self.screens.leave_all(&mut self.context);
    }

    /// A touch brings up the touchpad once it is over, since the picture then moves. The mouse or a
    /// key puts it away, unless that may be another person's.
    fn follow_the_hand(&mut self, event: Event) {
        match event {
            Event::Finger(_, Touch::Down(_)) => self.context.attendant.restart_idle_time(),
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
        HintBar::new(area, hints, &self.context.controls).in_language(self.language())
    }

    /// That of the screen on show.
    fn language(&self) -> &Language {
        match self.screens.top().audience() {
            Audience::Operator => &ENGLISH,
            Audience::Player | Audience::PassersBy => &self.policy().language,
        }
    }
}
