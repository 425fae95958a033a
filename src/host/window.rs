//! Opening the window: its size, title and icon.

use winit::dpi::PhysicalSize;
use winit::error::OsError;
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{Fullscreen, Icon, Window};

use super::Options;
use super::fallible::warn;
use super::presenter::FRAME;
use crate::console::Venue;
use crate::engine::{Sheet, palette};
use crate::games::Catalog;
use crate::headless::Frame;

const LARGEST_DEFAULT_SCALE: f64 = 3.0;
/// Room for a title bar and a task bar.
const DESKTOP_FURNITURE_HEIGHT: u32 = 40;

pub fn open(
    event_loop: &ActiveEventLoop,
    options: &Options,
    catalog: Catalog,
    venue: Option<&Venue>,
) -> Result<Window, OsError> {
    let kiosk_monitor = venue.and_then(|venue| monitor(event_loop, &venue.monitor));
    // Without a window manager, nothing would enlarge a kiosk's window.
    let size = kiosk_monitor
        .as_ref()
        .map(MonitorHandle::size)
        .unwrap_or_else(|| {
            let scale = options.scale.unwrap_or_else(|| default_scale(event_loop));
            PhysicalSize::new(scale * FRAME.width, scale * FRAME.height)
        });
    let attributes = Window::default_attributes()
        .with_title(catalog.title())
        .with_window_icon(icon())
        .with_inner_size(size)
        .with_min_inner_size(FRAME)
        .with_decorations(venue.is_none())
        .with_fullscreen(match venue {
            Some(_) => Some(Fullscreen::Borderless(kiosk_monitor)),
            None => fullscreen(options.fullscreen),
        });
    #[cfg(all(unix, not(target_os = "macos")))]
    let attributes = {
        use winit::platform::wayland::WindowAttributesExtWayland;
        attributes.with_name(catalog.name, catalog.name)
    };
    // Without the Dock and the menu bar, which a visitor could reach with the pointer.
    #[cfg(target_os = "macos")]
    let attributes = {
        use winit::platform::macos::WindowAttributesExtMacOS;
        attributes.with_borderless_game(venue.is_some())
    };
    let window = event_loop.create_window(attributes)?;
    window.set_cursor_visible(venue.is_none());
    Ok(window)
}

pub fn fullscreen(is_on: bool) -> Option<Fullscreen> {
    is_on.then_some(Fullscreen::Borderless(None))
}

/// By name or by number. A monitor that is unplugged must not keep a kiosk dark.
fn monitor(event_loop: &ActiveEventLoop, wanted: &str) -> Option<MonitorHandle> {
    let name = |monitor: &MonitorHandle| monitor.name().unwrap_or_default();
    let is_it = |(number, monitor): &(u32, MonitorHandle)| {
        wanted.parse() == Ok(*number) || name(monitor).eq_ignore_ascii_case(wanted)
    };
    let found = (1..).zip(event_loop.available_monitors()).find(is_it);
    if found.is_none() && !wanted.is_empty() {
        let names: Vec<_> = event_loop.available_monitors().map(|m| name(&m)).collect();
        warn(format_args!(
            "no monitor is called `{wanted}`; there are: {}",
            names.join(", ")
        ));
    }
    found
        .map(|(_, monitor)| monitor)
        .or_else(|| main_monitor(event_loop))
}

/// Wayland calls none of them primary.
fn main_monitor(event_loop: &ActiveEventLoop) -> Option<MonitorHandle> {
    (event_loop.primary_monitor()).or_else(|| event_loop.available_monitors().next())
}

/// Three times the frame, as the desktop measures, or the most that fits.
fn default_scale(event_loop: &ActiveEventLoop) -> u32 {
    main_monitor(event_loop).map_or(2, |monitor| {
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
    let picture = enlarged_icon(4);
    Icon::from_rgba(picture.rgba().to_vec(), picture.width(), picture.height()).ok()
}

fn enlarged_icon(scale: u32) -> Frame {
    let sprite = Sheet(include_str!("../../sprites/icon.txt")).sprite("icon", palette::CYAN);
    let (width, height) = (sprite.width as u32, sprite.height as u32);
    let pixel = |x, y| sprite.pixels[(y / scale * width + x / scale) as usize];
    Frame::from_fn(scale * width, scale * height, pixel)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::headless::golden::assert_golden;

    #[test]
    fn the_packaged_icon_is_the_windows_own() {
        assert_golden(&enlarged_icon(16), "packaging/framecade.png");
        for scale in 1..=3 {
            let file = format!("packaging/windows/icon-{}.png", 16 * scale);
            assert_golden(&enlarged_icon(scale), file);
        }
    }
}
