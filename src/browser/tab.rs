//! The machine as the page's scripts see it. Places are in the screen's own pixels, and times in
//! milliseconds.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

use super::address::Query;
use super::gamepads::Gamepads;
use super::installed::catalog;
use super::saver::WarnsOnce;
use super::stage::Stage;
use crate::console::kept::check_size;
use crate::console::{Boot, Console, Footage, NEEDS_A_GAME, Policy, Request, Start};
use crate::engine::{Device, Event, Finger, Key, Touch};
use crate::headless::{Frame, State, dropped};
use crate::machine::{FrameTimes, Machine, Pacer};
use crate::playthrough::Playthrough;
use crate::script::link;
use crate::sound::{Mixer, Volumes};
use crate::storage::Storage;

#[cfg_attr(target_family = "wasm", wasm_bindgen)]
pub struct Tab {
    machine: Machine<WarnsOnce>,
    pacer: Pacer,
    frame_times: FrameTimes,
    mixer: Mixer,
    gamepads: Gamepads,
    stage: Stage,
    /// Whether anything has happened since the last frame was drawn.
    is_stale: bool,
}

/// Opening and time.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
impl Tab {
    /// `clock` counts from 1970. The last three are from the page's query.
    pub fn open(
        entropy: u64,
        clock: f64,
        game: Option<String>,
        mode: Option<String>,
        seed: Option<String>,
    ) -> Self {
        let (start, mistake) = match (Query { game, mode, seed }).start(catalog()) {
            Ok(start) => (start, None),
            Err(cause) => (Start::Home, Some(cause)),
        };
        let boot = Boot {
            policy: Policy::browser(catalog()),
            seed: entropy,
            today: date_at(clock),
            ..Boot::plain(catalog(), start)
        };
        let (mut machine, _) = Machine::boot(boot, Default::default(), WarnsOnce);
        // A page may take the whole screen only when it is asked to.
        machine.console.profile_mut().settings.fullscreen = false;
        if let Some(cause) = mistake {
            (machine.console).notify(format!("Cannot open this address: {cause}"));
        }
        Self {
            machine,
            pacer: Pacer::default(),
            frame_times: FrameTimes::new(),
            mixer: Mixer::new(Volumes::MUTE),
            gamepads: Gamepads::default(),
            stage: Stage::new(),
            is_stale: true,
        }
    }

    /// Runs the ticks that are due at this refresh of the screen.
    pub fn advance(&mut self, refresh: f64, clock: f64) {
        self.machine.console.set_today(date_at(clock));
        if self.machine.is_idle() {
            return self.pacer.rest();
        }
        for _ in 0..(self.pacer).due_at_refresh(duration_of(refresh)) {
            self.is_stale |= !self.machine.console.is_still();
            self.machine.tick();
            self.machine.sound(&mut self.mixer);
        }
    }

    /// A game pauses, and is saved.
    pub fn lose_focus(&mut self) {
        self.handle([Event::FocusLost]);
        self.pacer.rest();
    }

    /// Takes in what another tab has stored. Returns false if that has to wait for another screen.
    pub fn catch_up(&mut self) -> bool {
        let Machine { console, saver, .. } = &mut self.machine;
        // What could not be written is nowhere else.
        let can_go_ahead = console.can_adopt_a_profile() && !saver.0.shelf.has_warned;
        if can_go_ahead {
            let (storage, profile) =
                Storage::open(saver.0.shelf.store.clone(), catalog(), console.policy());
            saver.0 = storage;
            self.machine.quietly(|console| console.adopt(profile));
            self.is_stale = true;
        }
        can_go_ahead
    }

    /// As the page goes for good.
    pub fn shut_down(&mut self) {
        self.machine.quietly(Console::shut_down);
    }

    /// As a console script prints it.
    pub fn state(&self) -> String {
        State::new(self.machine.fields()).to_string()
    }

    pub fn notify(&mut self, message: &str) {
        self.machine.console.notify(message);
        self.is_stale = true;
    }

    /// By the names that scripts have for them.
    pub fn take_requests(&mut self) -> Vec<String> {
        let requests = self.machine.take_requests().into_iter();
        requests.map(Request::name).map(str::to_owned).collect()
    }
}

/// Input.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
impl Tab {
    /// `printed` is what the layout has on the key.
    pub fn key_down(&mut self, code: &str, printed: Option<char>) {
        let key = key_with(code);
        self.handle(printed.map(|character| Event::KeyLabel(key, character)));
        self.handle([Event::KeyDown(Device::Keyboard, key)]);
    }

    /// Whether to keep a key from the browser. Outside play, the Tab key still moves the focus.
    pub fn wants_key(&self, code: &str) -> bool {
        match key_with(code) {
            Key::Tab => self.machine.console.wants_every_key(),
            Key::Other => false,
            key => !(self.machine.console.policy().stand_ins.iter()).any(|&(kept, _)| kept == key),
        }
    }

    pub fn key_up(&mut self, code: &str) {
        self.handle([Event::KeyUp(Device::Keyboard, key_with(code))]);
    }

    pub fn mouse_moved(&mut self, x: f64, y: f64) {
        let spot = self.stage.spot(x, y);
        self.handle(spot.map(|spot| Event::PointerMoved(spot.picture)));
    }

    pub fn mouse_button(&mut self, is_down: bool) {
        self.handle([if is_down {
            Event::PointerDown
        } else {
            Event::PointerUp
        }]);
    }

    pub fn finger_at(&mut self, id: u32, x: f64, y: f64, is_new: bool) {
        let touch = if is_new { Touch::Down } else { Touch::Moved };
        let touch = self.stage.spot(x, y).map(touch);
        self.handle(touch.map(|touch| Event::Finger(Finger(id.into()), touch)));
    }

    pub fn finger_gone(&mut self, id: u32, is_cancelled: bool) {
        let touch = if is_cancelled {
            Touch::Cancelled
        } else {
            Touch::Up
        };
        self.handle([Event::Finger(Finger(id.into()), touch)]);
    }

    pub fn offer_touchpad(&mut self) {
        self.machine.console.offer_touchpad();
    }

    /// Returns whether anything on it has changed.
    pub fn gamepad(
        &mut self,
        index: usize,
        is_standard: bool,
        buttons: &[f32],
        axes: &[f32],
    ) -> bool {
        let events = self.gamepads.read(index, is_standard, buttons, axes);
        self.handle(events.iter().copied());
        !events.is_empty()
    }

    pub fn unplug(&mut self, index: usize) {
        let events = self.gamepads.unplug(index);
        self.handle(events);
    }

    fn handle(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            self.machine.handle(event);
            self.machine.sound(&mut self.mixer);
            self.is_stale = true;
        }
    }
}

/// Picture and sound.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
impl Tab {
    /// Returns the number of layers.
    pub fn draw(&mut self, width: u32, height: u32, density: f64) -> usize {
        let is_stale = std::mem::take(&mut self.is_stale);
        (self.stage).draw(&self.machine.console, (width, height), density, is_stale);
        self.stage.layers.len()
    }

    /// If a layer has changed: its place, its size, and where in memory its pixels are.
    pub fn take_layer(&mut self, index: usize) -> Option<Vec<i32>> {
        let layer = &mut self.stage.layers[index];
        let (place, (columns, rows), address) = (layer.place, layer.size, layer.pixels.as_ptr());
        (std::mem::take(&mut layer.is_new)).then(|| {
            vec![
                place.x,
                place.y,
                place.w,
                place.h,
                columns,
                rows,
                address as i32,
            ]
        })
    }

    /// For the console's gauges: how long the latest frame took.
    pub fn note_frame_time(&mut self, milliseconds: f64) {
        self.frame_times.add(duration_of(milliseconds));
        self.machine.console.gauges = self.frame_times.gauges(self.pacer.dropped_ticks, "canvas");
    }

    pub fn wants_fullscreen(&self) -> bool {
        self.machine.console.profile().settings.fullscreen
    }

    /// The browser has ways of its own in and out.
    pub fn note_fullscreen(&mut self, is_on: bool) {
        self.machine.console.profile_mut().settings.fullscreen = is_on;
        self.is_stale = true;
    }

    pub fn is_silent(&self) -> bool {
        self.mixer.is_silent()
    }

    /// The next `count` samples of the left side, and then the same of the right.
    pub fn samples(&mut self, rate: u32, count: usize) -> Vec<f32> {
        let mut samples = vec![0.0; 2 * count];
        for index in 0..count {
            let frame = self.mixer.frame(rate);
            (samples[index], samples[count + index]) = (frame.left, frame.right);
        }
        samples
    }

    /// While nothing can be heard, since they would come too late.
    pub fn forget_effects(&mut self) {
        self.mixer.forget_effects();
    }
}

/// Files and links. An error is for the player.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
impl Tab {
    /// The text of a file of this many bytes, unless that is too many.
    pub fn open_file(&mut self, name: &str, text: &str, bytes: f64) {
        let footage = check_size(bytes as usize, 0)
            .and_then(|()| dropped::footage_of(text.as_bytes(), catalog()));
        self.show(footage.map_err(dropped::cannot_play(name)));
    }

    pub fn open_link(&mut self, link: &str) {
        let footage = dropped::open_link(link, catalog());
        let has_opened = footage.is_ok();
        self.show(footage);
        if has_opened {
            self.machine.console.suggest_a_race();
        }
    }

    /// The fragment that holds the game on show.
    pub fn link(&self) -> Result<String, String> {
        link::encode(&self.whole_game()?.replay())
            .map_err(|cause| format!("Cannot make a link: {cause}. Save the replay instead"))
    }

    /// A PNG file.
    pub fn screenshot(&self) -> Vec<u8> {
        Frame::of_screen(|frame| self.machine.draw(frame)).to_png()
    }

    pub fn scene(&self) -> Result<String, String> {
        Ok(self.game()?.scene().to_string())
    }

    pub fn replay(&self) -> Result<String, String> {
        Ok(self.whole_game()?.replay().to_string())
    }

    /// For a clip of what has just been seen.
    pub fn replay_so_far(&self) -> Result<String, String> {
        Ok(self.game()?.replay().to_string())
    }

    fn whole_game(&self) -> Result<Playthrough, &str> {
        self.machine.console.whole_game().ok_or(NEEDS_A_GAME)
    }

    fn game(&self) -> Result<&Playthrough, &str> {
        (self.machine.console.game_on_show()).ok_or(NEEDS_A_GAME)
    }

    fn show(&mut self, footage: Result<Box<dyn Footage>, String>) {
        self.machine.show(footage);
        self.is_stale = true;
    }
}

fn key_with(code: &str) -> Key {
    (Key::bindable().find(|key| key.code() == code)).unwrap_or(Key::Other)
}

fn duration_of(milliseconds: f64) -> Duration {
    Duration::from_micros((milliseconds * 1e3) as u64)
}

/// In UTC.
fn date_at(clock: f64) -> Date {
    let moment = Timestamp::from_millisecond(clock as i64).unwrap_or_default();
    Offset::UTC.to_datetime(moment).date()
}
