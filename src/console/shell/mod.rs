//! The console as a front end sees it: the open screens, and what they share.

mod input;
#[cfg(feature = "window")]
mod surroundings;
mod visits;

use jiff::Timestamp;
use jiff::civil::Date;

use super::change::Change;
use super::context::Context;
use super::controls::{Command, GestureReader, MashGuard};
use super::game::{Footage, Ghost};
use super::outbox::Request;
use super::policy::{Policy, Right};
use super::profile::Profile;
use super::screens::{Audience, ScreenId, Stack, Start};
use super::settings::{Setting, Value};
use super::widgets::{Gauges, HintBar};
use super::{Boot, border, fields, till};
use crate::engine::border::Border;
use crate::engine::cue::{Cue, Danger, Tune};
use crate::engine::language::ENGLISH;
use crate::engine::{Canvas, Language, PostProcess};
use crate::games::{Catalog, Field};
use crate::playthrough::Playthrough;
use crate::sound::Volumes;

pub const NEEDS_A_GAME: &str = "That needs a game on the screen";

#[derive(Clone)]
pub struct Console {
    pub(super) context: Context,
    reader: GestureReader,
    pub(super) screens: Stack,
    pub gauges: Gauges,
    shows_gauges: bool,
    /// What takes over once no visitor is there.
    next_policy: Option<Box<Policy>>,
    /// If the front end has a clock.
    now: Option<Timestamp>,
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
            next_policy: None,
            now: None,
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
        // A browser is never a kiosk, so its page need not carry the operator's screens.
        if cfg!(not(target_family = "wasm")) {
            self.tick_attendant();
        }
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
        context.attendant.draw_countdown(canvas, &context.policy);
        context.attendant.shift(canvas, &context.policy);
        if self.shows_gauges {
            self.gauges.draw(canvas);
        }
    }

    /// Whether the picture will not change before the next event.
    pub fn is_still(&self) -> bool {
        self.screens.top().is_still(&self.context)
            && !self.attendant_needs_ticks()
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
        let venue = match &self.policy().venue {
            _ if self.context.is_muted => return Volumes::MUTE,
            None => return self.profile().settings.volumes,
            Some(venue) => venue,
        };
        let mut level = match self.is_attracting() {
            true => venue.attract_volume,
            false => self.context.venue_volume(),
        };
        if self.context.moment.is_quiet {
            level = level.min(venue.quiet_volume);
        }
        Volumes {
            effects: level,
            music: level,
        }
    }

    /// The tune that should be playing now.
    pub fn music(&self) -> Option<&'static Tune> {
        self.screens.top().music(&self.context)
    }

    /// How near the player is to losing, which speeds the tune up.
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
        self.screens.open(start, &mut self.context);
    }

    /// Any other screen holds indices into the profile's lists, which a new profile would upset.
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

    /// For a front end to put in what was not played here, such as a script's `given` scores.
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
        let screen = self.screens.top();
        let (area, hints) = (screen.place_for_hints(), screen.hints(&self.context));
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
