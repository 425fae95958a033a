//! The console: its screens, controls and scores, with no window, clock or disk.
//!
//! Events and ticks go in; frames, cues and [`Request`]s come out. So every screen runs in a test.

mod context;
mod controls;
mod demo;
mod givens;
pub mod high_scores;
mod hotkeys;
pub mod kiosk;
mod playback;
mod profile;
mod request;
mod screens;
pub mod settings;
mod sounds;
mod widgets;

pub use playback::Playback;
pub use profile::Profile;
pub use request::{Change, Request};
pub use screens::Unattended;
pub use widgets::Gauges;

use jiff::civil::Date;
use serde_json::json;

use crate::engine::cue::{Cue, Tune};
use crate::engine::{Canvas, Event, Finish};
use crate::games::{CARTRIDGES, Field, Setup};
use crate::playthrough::{Playthrough, unranked};
use crate::sound::Volumes;
use context::Context;
use controls::{Gesture, Gestures, Hammering};
use screens::{Launcher, ModeMenu, Play, Screen, Transition, Watch};
use sounds::Place;
use widgets::{HintBar, Notice};

#[derive(Clone)]
pub struct Console {
    context: Context,
    gestures: Gestures,
    /// The last is on show. Never empty.
    screens: Vec<Box<dyn Screen>>,
    is_muted: bool,
    gauges: Gauges,
    shows_gauges: bool,
}

impl Console {
    /// A console that shows the launcher. Each new game's seed comes from `seed`.
    pub fn new(profile: Profile, seed: u64, today: Date) -> Self {
        let context = Context::new(profile, seed, today);
        Self {
            gestures: Gestures::default(),
            screens: vec![Box::new(Launcher::showing(CARTRIDGES[0], &context))],
            context,
            is_muted: false,
            gauges: Gauges::default(),
            shows_gauges: false,
        }
    }

    /// Resumes the unfinished game of this kind, or starts one. A chosen seed always starts one.
    pub fn open_game(&mut self, like: &Setup, chosen_seed: Option<u64>) {
        let mut setup = self.context.new_setup(like.cartridge, like.mode);
        let mut unfinished = self.profile().unfinished(&setup).cloned();
        if let Some(seed) = chosen_seed {
            (setup.seed, unfinished) = (seed, None);
            setup.mark_unranked(unranked::SEED);
        }
        let game = unfinished.unwrap_or_else(|| Playthrough::begin(setup));
        self.follow(Transition::Open(Box::new(game)));
    }

    /// Shows a script in place of all else, so that leaving it leaves the program.
    pub fn open_playback(&mut self, playback: Playback) {
        self.screens = vec![Box::new(Watch::new(playback))];
    }

    pub fn handle(&mut self, event: Event) {
        if let Some(gesture) = self.gestures.read(event, &mut self.context.keyboard) {
            self.context.idle_ticks = 0;
            self.dispatch(gesture);
        }
    }

    pub fn tick(&mut self) {
        if let Some(repeat) = self.gestures.tick() {
            self.dispatch(repeat);
        }
        self.context.notice = self.context.notice.take().and_then(Notice::aged);
        self.context.hammering = self.context.hammering.and_then(Hammering::aged);
        self.visit(|screen, context| screen.tick(context));
        self.context.idle_ticks = self.context.idle_ticks.saturating_add(1);
        self.keep_watch();
    }

    /// Whether ticks may stop. They go on under music, since they tell when it is to rest.
    pub fn is_idle(&self) -> bool {
        self.is_still() && self.music().is_none()
    }

    /// Whether the picture will not change before the next event.
    pub fn is_still(&self) -> bool {
        self.top().is_still(&self.context)
            && self.context.kiosk.is_none()
            && self.context.notice.is_none()
            && self.context.hammering.is_none()
            && !self.gestures.is_repeating()
    }

    pub fn draw(&self, frame: &mut [u8]) {
        self.draw_on(&mut Canvas::new(frame));
    }

    fn draw_on(&self, canvas: &mut Canvas) {
        self.top().draw(canvas, &self.context);
        self.hint_bar().draw(canvas);
        if let Some(notice) = &self.context.notice {
            notice.draw(canvas, self.top().place_for_notices());
        }
        self.draw_kiosk_overlay(canvas);
        if self.shows_gauges {
            self.gauges.draw(canvas);
        }
    }

    pub fn finish(&self) -> Finish {
        Finish {
            filter: self.profile().settings.filter,
            rotation: self
                .kiosk()
                .map(|config| config.rotation)
                .unwrap_or_default(),
        }
    }

    /// Shows a message for a few seconds.
    pub fn notify(&mut self, message: impl Into<String>) {
        self.context.notify(message);
    }

    pub fn set_gauges(&mut self, gauges: Gauges) {
        self.gauges = gauges;
    }

    pub fn set_today(&mut self, today: Date) {
        self.context.today = today;
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        let mut requests = std::mem::take(&mut self.context.requests);
        self.restrict(&mut requests);
        requests
    }

    pub fn mute(&mut self) {
        self.is_muted = true;
    }

    pub fn volumes(&self) -> Volumes {
        if self.is_muted {
            Volumes::MUTE
        } else {
            (self.kiosk_volumes()).unwrap_or(self.profile().settings.volumes)
        }
    }

    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.context.cues)
    }

    /// The tune that should be playing now.
    pub fn music(&self) -> Option<&'static Tune> {
        self.top().music(&self.context)
    }

    /// Settles the game in play, as the program is about to end.
    pub fn shut_down(&mut self) {
        for screen in &mut self.screens {
            screen.leave(&mut self.context);
        }
    }

    pub fn profile(&self) -> &Profile {
        &self.context.profile
    }

    /// The game that was played last, once the console has left it or shut down.
    pub fn last_game(&self) -> Option<&Playthrough> {
        self.context.last_game.as_ref()
    }

    pub fn screen_name(&self) -> &'static str {
        self.top().name()
    }

    pub fn game_on_show(&self) -> Option<&Playthrough> {
        self.top().playthrough()
    }

    /// The state that console scripts print and check: the game's on show, and the screen's.
    pub fn fields(&self) -> Vec<Field> {
        let game = self.game_on_show();
        let best = game.and_then(|game| self.profile().best(game.setup()));
        let mut fields = vec![
            ("screen", json!(self.screen_name())),
            ("selected", json!(self.top().selection())),
            ("still", json!(self.is_still())),
            ("muted", json!(self.is_muted)),
            ("coins", json!(self.profile().ledger.coins)),
            ("best", json!(best.map(|best| best.number()))),
        ];
        fields.extend(game.into_iter().flat_map(Playthrough::fields));
        fields
    }

    fn dispatch(&mut self, gesture: Gesture) {
        if !self.screen_gesture(gesture) || self.context.is_hammered(gesture) {
            return;
        }
        let mut gesture = self.hint_bar().translate(gesture);
        if gesture
            .key()
            .is_some_and(|key| self.top().takes_key(key, &self.context))
        {
            self.gestures.stop_repeating();
            gesture = gesture.without_commands();
        } else if !self.top().is_in_play() {
            gesture = gesture.for_a_menu();
        }
        if self.context.kiosk.is_some() || !self.handle_hotkey(gesture) {
            let (before, cues_before) = (Place::among(&self.screens), self.context.cues.len());
            self.visit(|screen, context| screen.handle(gesture, context));
            // A screen that makes a sound of its own knows better.
            if self.context.cues.len() == cues_before {
                let cue = Place::among(&self.screens).cue_after(&before, gesture);
                self.context.cues.extend(cue);
            }
        }
    }

    /// Lets the screen on show act, and goes where it says.
    fn visit(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Context) -> Transition) {
        let before = self.top().name();
        let (screen, context) = self.top_mut();
        let transition = act(screen, context);
        self.follow(transition);
        if self.top().name() != before {
            self.gestures.stop_repeating();
        }
    }

    /// Opens a screen over any other. A game pauses, as it does when the window loses the focus.
    fn interrupt_with(&mut self, screen: Box<dyn Screen>) {
        self.visit(|top, context| top.handle(Gesture::Blur, context));
        self.visit(|_, _| Transition::Push(screen));
    }

    fn follow(&mut self, transition: Transition) {
        match transition {
            Transition::Stay => {}
            Transition::Push(screen) => self.screens.push(screen),
            Transition::Replace(screen) => {
                self.screens.pop();
                self.screens.push(screen);
            }
            Transition::Back if self.screens.len() == 1 => {
                self.context.requests.push(Request::Quit)
            }
            Transition::Back => {
                let (screen, context) = self.top_mut();
                screen.leave(context);
                self.screens.pop();
            }
            Transition::Open(game) => {
                self.shut_down();
                self.screens = vec![
                    Box::new(Launcher::showing(game.setup().cartridge, &self.context)),
                    Box::new(ModeMenu::showing(game.setup(), &self.context)),
                    Box::new(Play::open(*game, &mut self.context)),
                ];
            }
        }
    }

    fn hint_bar(&self) -> HintBar<'_> {
        let (area, hints) = self.top().hints(&self.context);
        HintBar::new(area, hints, &self.context.keyboard)
    }

    fn top(&self) -> &dyn Screen {
        &**self.screens.last().expect("there is always a screen")
    }

    fn top_mut(&mut self) -> (&mut dyn Screen, &mut Context) {
        let screen = self.screens.last_mut().expect("there is always a screen");
        (&mut **screen, &mut self.context)
    }
}
