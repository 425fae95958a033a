//! What this machine has to play with, in words.

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::monitor::MonitorHandle;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use winit::window::WindowId;

use super::event_loop::{Message, connect};
use super::{audio, gamepad, presenter};

/// Each topic, with a line for each thing that was found.
pub fn survey() -> Vec<(&'static str, Vec<String>)> {
    vec![
        (
            "Display",
            display().unwrap_or_else(|cause| vec![format!("none: {cause}")]),
        ),
        ("Adapter", presenter::describe()),
        ("Sound", vec![audio::describe()]),
        ("Gamepads", gamepad::describe()),
    ]
}

fn display() -> Result<Vec<String>, String> {
    let mut monitors = Monitors(Vec::new());
    connect(true)?
        .run_app(&mut monitors)
        .map_err(|cause| cause.to_string())?;
    Ok(monitors.0)
}

/// Only a running event loop lists the monitors. This one opens no window, and ends at once.
struct Monitors(Vec<String>);

impl ApplicationHandler<Message> for Monitors {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let system = match event_loop.display_handle().map(|handle| handle.as_raw()) {
            Ok(RawDisplayHandle::Xlib(_) | RawDisplayHandle::Xcb(_)) => "X11",
            Ok(RawDisplayHandle::Wayland(_)) => "Wayland",
            _ => std::env::consts::OS,
        };
        self.0 = vec![system.to_owned()];
        self.0
            .extend((1..).zip(event_loop.available_monitors()).map(describe));
        // On Windows, winit would wait first and exit afterwards.
        event_loop.set_control_flow(ControlFlow::Poll);
        event_loop.exit();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
}

/// By the number and the name that a kiosk's file may use.
fn describe((number, monitor): (u32, MonitorHandle)) -> String {
    let (name, size) = (monitor.name().unwrap_or_default(), monitor.size());
    let rate = (monitor.refresh_rate_millihertz().filter(|&rate| rate > 0))
        .map(|rate| format!(" at {:.2} Hz", f64::from(rate) / 1000.0));
    let (rate, factor) = (rate.unwrap_or_default(), monitor.scale_factor());
    format!(
        "monitor {number}, `{name}`: {}x{}{rate}, scale factor {factor:.2}",
        size.width, size.height
    )
}
