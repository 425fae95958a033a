//! Opening the window: its size, title and icon.

use winit::dpi::PhysicalSize;
use winit::error::OsError;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Icon, Window};

use super::Options;
use super::viewport::FRAME;
use crate::engine::{Sheet, palette};
use crate::headless::Frame;

pub const TITLE: &str = "Framecade";
const LARGEST_DEFAULT_SCALE: f64 = 3.0;
/// Room for a title bar and a task bar.
const DESKTOP_FURNITURE_HEIGHT: u32 = 40;

pub fn open(event_loop: &ActiveEventLoop, options: &Options) -> Result<Window, OsError> {
    let scale = options.scale.unwrap_or_else(|| default_scale(event_loop));
    let attributes = Window::default_attributes()
        .with_title(TITLE)
        .with_window_icon(icon())
        .with_inner_size(PhysicalSize::new(scale * FRAME.width, scale * FRAME.height))
        .with_min_inner_size(FRAME)
        .with_fullscreen(fullscreen(options.fullscreen));
    #[cfg(all(unix, not(target_os = "macos")))]
    let attributes = {
        use winit::platform::wayland::WindowAttributesExtWayland;
        attributes.with_name("framecade", "framecade")
    };
    event_loop.create_window(attributes)
}

pub fn fullscreen(is_on: bool) -> Option<Fullscreen> {
    is_on.then_some(Fullscreen::Borderless(None))
}

/// Three times the frame, as the desktop measures, or the most that fits.
fn default_scale(event_loop: &ActiveEventLoop) -> u32 {
    let monitor = (event_loop.primary_monitor()).or_else(|| event_loop.available_monitors().next());
    monitor.map_or(2, |monitor| {
        let wanted = (LARGEST_DEFAULT_SCALE * monitor.scale_factor()) as u32;
        let PhysicalSize { width, height } = monitor.size();
        let height = height.saturating_sub(DESKTOP_FURNITURE_HEIGHT);
        (width / FRAME.width)
            .min(height / FRAME.height)
            .min(wanted)
            .max(1)
    })
}

fn icon() -> Option<Icon> {
    const SCALE: u32 = 4;
    let sprite = Sheet(include_str!("../../sprites/icon.txt")).sprite("icon", palette::CYAN);
    let (width, height) = (sprite.width as u32, sprite.height as u32);
    let small = Frame::from_rgba(width, height, sprite.pixels.into_flattened()).ok()?;
    let large = Frame::from_fn(SCALE * width, SCALE * height, |x, y| {
        small.pixel(x / SCALE, y / SCALE).unwrap_or_default()
    });
    Icon::from_rgba(large.rgba().to_vec(), large.width(), large.height()).ok()
}
