//! The window and what it shows. A frame that equals the one before is never presented.

use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::dpi::PhysicalSize;
use winit::window::Window;

use super::fallible::Fallible;
use super::presenter::{Presenter, Renderer};
use super::writer::Writer;
use crate::engine::TICKS_PER_SECOND;
use crate::machine::{FrameTimes, Machine, ScreenPlan};

pub struct Display {
    presenter: Presenter,
    pub window: Arc<Window>,
    frame_times: FrameTimes,
    /// How long the frame that is waiting took to draw.
    drawing_time: Duration,
    /// Whether the coming redraw is only the next of a run of frames, so that its changes will do.
    is_routine: bool,
    /// The frames that have changed, counted round and round up to a second's worth.
    frames: u32,
}

impl Display {
    pub fn new(window: Window, renderer: Renderer) -> Fallible<Self> {
        let window = Arc::new(window);
        Ok(Self {
            presenter: Presenter::new(&window, renderer)?,
            window,
            frame_times: FrameTimes::new(),
            drawing_time: Duration::ZERO,
            is_routine: false,
            frames: 0,
        })
    }

    pub fn plan(&self) -> ScreenPlan {
        self.presenter.plan()
    }

    pub fn resize(&mut self, size: PhysicalSize<u32>) {
        self.presenter.resize(size);
        self.window.request_redraw();
    }

    /// Draws the console, and asks for a redraw if it looks any different.
    pub fn draw(&mut self, machine: &mut Machine<Writer>, dropped_ticks: u64) {
        let started = Instant::now();
        machine.console.gauges = self
            .frame_times
            .gauges(dropped_ticks, self.presenter.name());
        if self.presenter.draw(&machine.console) {
            // X11 asks for a redraw of what was covered, and winit merges that with one of ours.
            // So a run of frames has a whole one every second, and ends with one.
            self.frames = (self.frames + 1) % TICKS_PER_SECOND;
            self.is_routine = self.frames > 0 && !machine.console.is_still();
            self.window.request_redraw();
        }
        self.drawing_time = started.elapsed();
    }

    pub fn present(&mut self) -> Fallible<()> {
        let started = Instant::now();
        self.presenter
            .present(!std::mem::take(&mut self.is_routine))?;
        self.frame_times.add(self.drawing_time + started.elapsed());
        Ok(())
    }
}
