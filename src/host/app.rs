//! The event loop: input in, ticks by the clock, frames out.

use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::time::Instant;

use jiff::Timestamp;
use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use super::audio::Audio;
use super::display::Display;
use super::event_loop::{Message, no_window};
use super::fallible::without_panics;
use super::fullscreen::Fullscreen;
use super::recorder::Recorder;
use super::screensaver::Screensaver;
use super::watchdog::Watchdog;
use super::writer::Writer;
use super::{Options, captures, clock, input, window};
use crate::console::{Console, Request, Right};
use crate::engine::Event;
use crate::headless::{Error, Frame};
use crate::machine::{Machine, Pacer};
use crate::storage::Storage;

pub struct App {
    options: Options,
    machine: Machine<Writer>,
    started: Instant,
    pacer: Pacer,
    /// Whether anything has happened since the last frame was drawn.
    is_stale: bool,
    audio: Audio,
    display: Option<Display>,
    focus: Focus,
    mouse: input::MouseAsFinger,
    fullscreen: Fullscreen,
    recorder: Option<Recorder>,
    /// To the thread that opens dropped files.
    drops: Sender<PathBuf>,
    screensaver: Screensaver,
    /// Started once the window is open.
    watchdog: Option<Watchdog>,
    /// Why the window could not open, or could not go on.
    failure: Option<Error>,
}

#[derive(PartialEq)]
enum Focus {
    /// Without a window manager it never comes, and gamepads must work all the same.
    Awaited,
    Held,
    Lost,
}

impl App {
    pub fn new(mut options: Options, machine: Machine<Writer>, drops: Sender<PathBuf>) -> Self {
        options.fullscreen = machine.console.profile().settings.fullscreen;
        Self {
            fullscreen: Fullscreen::new(options.fullscreen),
            recorder: options.record.take().map(Recorder::new),
            options,
            machine,
            drops,
            started: Instant::now(),
            pacer: Pacer::default(),
            is_stale: true,
            audio: Audio::start(),
            display: None,
            focus: Focus::Awaited,
            mouse: Default::default(),
            screensaver: Screensaver::new(),
            watchdog: None,
            failure: None,
        }
    }

    /// Returns why the program cannot end well, if it cannot.
    pub fn finish(mut self) -> Result<(), Error> {
        self.save_everything();
        self.failure.map_or(Ok(()), Err)
    }

    fn save_everything(&mut self) {
        self.machine.quietly(Console::shut_down);
        if let Some(recorder) = self.recorder.take()
            && let Err(error) = recorder.finish(&self.machine.console, &self.machine.saver)
        {
            self.failure.get_or_insert(error);
        }
        self.machine.saver.finish();
    }

    fn open(&self, event_loop: &ActiveEventLoop) -> Result<Display, Error> {
        let console = &self.machine.console;
        let (catalog, venue) = (console.catalog(), console.policy().venue.as_ref());
        let open = || Ok(window::open(event_loop, &self.options, catalog, venue)?);
        let window = without_panics(open);
        Display::new(window.map_err(no_window)?, self.options.renderer).map_err(no_window)
    }

    /// A venue's window keeps the whole screen, and its gamepads work without the focus.
    fn is_in_a_venue(&self) -> bool {
        self.machine.console.policy().venue.is_some()
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, error: Error) {
        self.failure = Some(error);
        event_loop.exit();
    }

    fn draw_if_stale(&mut self) {
        if let Some(display) = &mut self.display
            && std::mem::take(&mut self.is_stale)
        {
            display.draw(&mut self.machine, self.pacer.dropped_ticks);
        }
    }

    fn handle(&mut self, event: Event, event_loop: &ActiveEventLoop) {
        self.fullscreen.note(event);
        self.machine.handle(event);
        self.serve(event_loop);
        // While ticks run, the next one redraws, and an earlier frame would only hold it up.
        self.is_stale |= self.machine.console.is_still();
    }

    /// Passes on what the machine has to say after an event or a tick.
    fn serve(&mut self, event_loop: &ActiveEventLoop) {
        self.audio.direct(|mixer| self.machine.sound(mixer));
        let requests = self.machine.take_requests();
        let Machine { console, saver, .. } = &self.machine;
        if let Some(recorder) = &mut self.recorder {
            recorder.note(console, saver);
        }
        if let Some(display) = self.display.as_ref().filter(|_| !self.is_in_a_venue()) {
            (self.fullscreen).follow(console.profile().settings.fullscreen, &display.window);
        }
        for request in requests {
            match (request, console.game_on_show()) {
                (Request::Quit, _) => event_loop.exit(),
                (Request::Screenshot, _) => {
                    captures::screenshot(saver, Frame::of_screen(|frame| self.machine.draw(frame)))
                }
                (Request::Scene, Some(game)) => captures::scene(saver, game.clone()),
                (Request::Clip, Some(game)) => {
                    captures::clip(saver, game.clone(), console.catalog())
                }
                (
                    Request::ToggleFullscreen | Request::Scene | Request::Clip | Request::Share,
                    _,
                ) => {}
            }
        }
    }

    fn run_due_ticks(&mut self, event_loop: &ActiveEventLoop) {
        let dropped = self.pacer.dropped_ticks;
        let due = self.pacer.due(self.started.elapsed());
        // Windows stops the loop while its window is dragged, and play must not burst on after it.
        if cfg!(windows) && self.pacer.dropped_ticks > dropped && !self.is_in_a_venue() {
            self.handle(Event::FocusLost, event_loop);
        }
        for _ in 0..due {
            self.is_stale |= !self.machine.console.is_still();
            self.machine.tick();
            self.serve(event_loop);
        }
    }
}

impl ApplicationHandler<Message> for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.display.is_none() {
            match self.open(event_loop) {
                Ok(display) => {
                    (self.display, self.watchdog) = (Some(display), Some(Watchdog::start()));
                    self.draw_if_stale();
                    // Only now, or it would compete with the opening of the window.
                    self.machine.saver.enqueue(Storage::prove_long_saves);
                }
                Err(error) => self.fail(event_loop, error),
            }
        }
    }

    /// Before any input, since a still screen may have slept past midnight.
    fn new_events(&mut self, _: &ActiveEventLoop, _: StartCause) {
        self.is_stale |= self.machine.console.set_time(Timestamp::now());
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        match message {
            Message::Quit => event_loop.exit(),
            Message::Notice(text) => self.machine.console.report(text),
            Message::Reloaded(policy) => self.machine.console.set_next_policy(policy),
            Message::Dropped(file) => {
                self.machine.show(file);
                self.serve(event_loop);
                self.is_stale = true;
            }
            Message::Input(Event::KeyDown(..))
                if self.focus == Focus::Lost && !self.is_in_a_venue() => {}
            Message::Input(event) => {
                if matches!(event, Event::KeyDown(..)) {
                    self.screensaver.note_activity();
                }
                self.handle(event, event_loop);
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let is_in_a_venue = self.is_in_a_venue();
        let Some(display) = &mut self.display else {
            return;
        };
        match event {
            WindowEvent::CloseRequested if !self.machine.console.policy().allows(Right::Quit) => {}
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(size) => {
                display.resize(size);
                let is_fullscreen = display.window.fullscreen().is_some();
                if !is_in_a_venue {
                    // The desktop has ways of its own in and out.
                    self.fullscreen.is_on = is_fullscreen;
                    self.machine.console.profile_mut().settings.fullscreen = is_fullscreen;
                    self.is_stale = true;
                } else if !is_fullscreen {
                    display.window.set_fullscreen(window::fullscreen(true));
                }
            }
            WindowEvent::RedrawRequested => {
                if let Err(cause) = display.present() {
                    self.fail(event_loop, no_window(cause));
                }
            }
            WindowEvent::DroppedFile(path) => {
                if self.machine.console.policy().allows(Right::Replays) {
                    // The thread is gone only after a panic, which has been printed.
                    let _ = self.drops.send(path);
                }
            }
            WindowEvent::Focused(true) => self.focus = Focus::Held,
            // Some systems report a loss of focus before the window ever had it.
            WindowEvent::Focused(false) if self.focus == Focus::Held => {
                self.focus = Focus::Lost;
                self.handle(Event::FocusLost, event_loop);
            }
            _ => {
                let events = match self.machine.console.policy().is_touch_only() {
                    true => self.mouse.translate(&event, &display.plan()),
                    false => input::translate(&event, &display.plan()),
                };
                for event in events {
                    self.handle(event, event_loop);
                }
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if !self.machine.is_idle() {
            self.run_due_ticks(event_loop);
        }
        self.draw_if_stale();
        if self.machine.is_idle() {
            self.pacer.rest();
        }
        // A monitor that went to sleep in a closed venue would not wake as that opens.
        let is_in_a_venue = self.is_in_a_venue();
        (self.screensaver).hold_off(is_in_a_venue || !self.machine.console.is_still());
        let next_minute = is_in_a_venue.then(|| Instant::now() + clock::until_the_next_minute());
        let feeding = (self.watchdog.as_mut()).and_then(|watchdog| watchdog.feed(Instant::now()));
        let next_tick = self.pacer.deadline().map(|elapsed| self.started + elapsed);
        let deadline = [next_tick, feeding, next_minute]
            .into_iter()
            .flatten()
            .min();
        event_loop.set_control_flow(match deadline {
            // On Windows, winit would wait first and exit afterwards.
            _ if event_loop.exiting() => ControlFlow::Poll,
            Some(deadline) => ControlFlow::WaitUntil(deadline),
            None => ControlFlow::Wait,
        });
    }

    /// On macOS, Cmd+Q ends the program as soon as this returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The presenter's surface must go while the display's connection is still open.
        self.display = None;
        self.save_everything();
    }
}
