//! The event loop: input in, ticks by the clock, frames out.

use std::time::Instant;

use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use super::audio::Audio;
use super::clock::Clock;
use super::display::Display;
use super::fallible::without_panics;
use super::input::Input;
use super::screensaver::Screensaver;
use super::session::Session;
use super::watchdog::Watchdog;
use super::{Message, Options, no_window, window};
use crate::console::Request;
use crate::engine::Event;
use crate::headless::Error;

pub struct App {
    options: Options,
    session: Session,
    clock: Clock,
    /// Whether anything has happened since the last frame was drawn.
    is_stale: bool,
    audio: Audio,
    display: Option<Display>,
    input: Input,
    focus: Focus,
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
    pub fn new(options: Options, session: Session) -> Self {
        Self {
            options,
            session,
            clock: Clock::default(),
            is_stale: true,
            audio: Audio::start(),
            display: None,
            input: Input::default(),
            focus: Focus::Awaited,
            screensaver: Screensaver::new(),
            watchdog: None,
            failure: None,
        }
    }

    /// Saves what there is to save, even after a failure.
    pub fn finish(self) -> Result<(), Error> {
        let saved = self.session.finish(self.options.record.as_deref());
        self.failure.map_or(saved, Err)
    }

    fn open(&self, event_loop: &ActiveEventLoop) -> Result<Display, Error> {
        let console = &self.session.console;
        let window =
            without_panics(|| Ok(window::open(event_loop, &self.options, console.kiosk())?));
        Display::new(window.map_err(no_window)?, self.options.renderer).map_err(no_window)
    }

    fn is_kiosk(&self) -> bool {
        self.session.console.kiosk().is_some()
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, error: Error) {
        self.failure = Some(error);
        event_loop.exit();
    }

    fn draw_if_stale(&mut self) {
        if let Some(display) = &mut self.display
            && std::mem::take(&mut self.is_stale)
        {
            display.draw(&mut self.session.console, self.clock.dropped_ticks);
        }
    }

    fn handle(&mut self, event: Event, event_loop: &ActiveEventLoop) {
        self.session.console.handle(event);
        self.serve_requests(event_loop);
        // While ticks run, the next one redraws, and an earlier frame would only hold it up.
        self.is_stale |= self.session.console.is_still();
    }

    fn serve_requests(&mut self, event_loop: &ActiveEventLoop) {
        for request in self.session.console.take_requests() {
            match (request, &self.display) {
                (Request::Quit, _) => event_loop.exit(),
                (Request::ToggleFullscreen, Some(Display { window, .. })) => {
                    window.set_fullscreen(window::fullscreen(window.fullscreen().is_none()));
                }
                (Request::SetFullscreen(is_on), Some(Display { window, .. })) => {
                    window.set_fullscreen(window::fullscreen(is_on));
                }
                (request, _) => self.session.save(request),
            }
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
                }
                Err(error) => self.fail(event_loop, error),
            }
        }
    }

    /// Before any input, since a still screen may have slept past midnight.
    fn new_events(&mut self, _: &ActiveEventLoop, _: StartCause) {
        self.session.keep_date();
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        match message {
            Message::Quit => event_loop.exit(),
            Message::Notice(text) => self.session.console.notify(text),
            Message::Input(Event::KeyDown(_)) if self.focus == Focus::Lost && !self.is_kiosk() => {}
            Message::Input(event) => {
                if matches!(event, Event::KeyDown(_)) {
                    self.screensaver.note_activity();
                }
                self.handle(event, event_loop);
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let is_kiosk = self.is_kiosk();
        let Some(display) = &mut self.display else {
            return;
        };
        match event {
            WindowEvent::CloseRequested if is_kiosk => {}
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(size) => {
                display.resize(size);
                if is_kiosk && display.window.fullscreen().is_none() {
                    display.window.set_fullscreen(window::fullscreen(true));
                }
            }
            WindowEvent::RedrawRequested => {
                if let Err(cause) = display.present() {
                    self.fail(event_loop, no_window(cause));
                }
            }
            WindowEvent::Focused(true) => self.focus = Focus::Held,
            // Some systems report a loss of focus before the window ever had it.
            WindowEvent::Focused(false) if self.focus == Focus::Held => {
                self.focus = Focus::Lost;
                self.handle(Event::FocusLost, event_loop);
            }
            _ => {
                let viewport = display.viewport(self.session.console.finish().rotation);
                for event in self.input.translate(&event, viewport) {
                    self.handle(event, event_loop);
                }
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if !self.session.console.is_idle() {
            for _ in 0..self.clock.due(Instant::now()) {
                self.is_stale |= !self.session.console.is_still();
                self.session.console.tick();
            }
            self.serve_requests(event_loop);
        }
        self.draw_if_stale();
        let console = &mut self.session.console;
        (self.audio).play(console.take_cues(), console.music(), console.volumes());
        if console.is_idle() {
            self.clock.rest();
        }
        self.screensaver.hold_off(!self.session.console.is_still());
        let feeding = (self.watchdog.as_mut()).and_then(|watchdog| watchdog.feed(Instant::now()));
        let deadline = self.clock.deadline().into_iter().chain(feeding).min();
        event_loop.set_control_flow(deadline.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    /// The presenter's surface must go while the display's connection is still open.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.display = None;
    }
}
