//! The picture that a `shot` line takes, and whether a file could be one.

use std::path::Path;

use crate::engine::palette::NIGHT;
use crate::engine::{Canvas, Filter, HEIGHT, Rotation, WIDTH};
use crate::headless::Frame;
use crate::headless::playback::Playback;
use crate::script::is_a_shot_name;

/// A filter shows only in an enlarged picture, so its shots are as large as a new window.
const FILTERED_SCALE: u32 = 3;

pub fn take(playback: &Playback) -> Frame {
    let (frame, post_process) = (playback.frame(), playback.post_process());
    if let Some(touchpad) = playback.machine.console.touchpad() {
        return frame.above(&Frame::of_screen(|frame| {
            let mut canvas = Canvas::new(frame);
            canvas.clear(NIGHT);
            touchpad.draw(&mut canvas);
        }));
    }
    match (post_process.filter, post_process.rotation) {
        (Filter::Sharp, Rotation::None) => frame,
        (Filter::Sharp, rotation) => frame.processed(Filter::Sharp, rotation, 1),
        (filter, rotation) => frame.processed(filter, rotation, FILTERED_SCALE),
    }
}

/// Whether a file has the name and the size of a shot.
pub fn could_be(image: &Path) -> bool {
    let name = (image.file_name()).and_then(|name| name.to_str()?.strip_suffix(".png"));
    name.is_some_and(is_a_shot_name) && Frame::size_of_png(image).is_some_and(is_a_size)
}

fn is_a_size((width, height): (u32, u32)) -> bool {
    let upright = [1, FILTERED_SCALE].map(|scale| (WIDTH as u32 * scale, HEIGHT as u32 * scale));
    let has_a_touchpad = (width, height) == (WIDTH as u32, 2 * HEIGHT as u32);
    has_a_touchpad || upright.contains(&(width, height)) || upright.contains(&(height, width))
}
