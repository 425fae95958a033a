//! A row that shows one setting, with its value between two arrows.

use std::fmt::Display;

use crate::console::controls::Gesture;
use crate::console::settings::{Setting, Settings, Value};
use crate::engine::palette::{GREY, INK, SILVER, WHITE};
use crate::engine::{Canvas, Direction, Pen, Rect, TICKS_PER_SECOND, panel};
use crate::games::Unit;
use crate::sound::Volumes;

const VALUE_WIDTH: i32 = 104;

/// Whether the gesture steps a value up or down, in a list that fills `list`.
pub fn step_of(gesture: Gesture, list: Rect) -> Option<bool> {
    match (gesture, gesture.direction()) {
        (_, Some(Direction::Left)) => Some(false),
        (_, Some(Direction::Right)) => Some(true),
        (Gesture::Click(at), _) => Some(!value_in(list).nth_column(0, 2, 0).contains(at)),
        _ => None,
    }
}

/// A row without a setting leads to another screen.
pub fn draw(
    canvas: &mut Canvas,
    row: Rect,
    label: &str,
    setting: Option<Setting>,
    settings: &Settings,
    is_selected: bool,
) {
    let color = |usual| if is_selected { INK } else { usual };
    canvas.label(Pen::body(color(SILVER)), row, label);
    let place = value_in(row);
    canvas.label(Pen::body(color(GREY)).right_aligned(), place, '▶');
    let Some(setting) = setting else { return };
    canvas.label(Pen::body(color(GREY)), place, '◀');
    let pen = Pen::bold(color(WHITE)).centered();
    match (setting, setting.get(settings)) {
        (Setting::Effects | Setting::Music, Value::Number(level)) => {
            panel::steps(
                canvas,
                place.centered(79, 5),
                color(WHITE),
                level,
                Volumes::LOUDEST.into(),
            );
        }
        (Setting::Option(.., spec), Value::Number(number)) if spec.unit != Unit::Plain => {
            let (sign, millis) = match spec.unit {
                Unit::Times => ("×", (1000 + number / 2) / number),
                _ => (
                    "",
                    (1000 * number + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND,
                ),
            };
            canvas.label(
                pen,
                place.left_strip(38).shifted(8, 0),
                format_args!("{number}{sign}"),
            );
            canvas.label(
                Pen::body(color(SILVER)).right_aligned(),
                place.left_strip(92),
                format_args!("{millis} ms"),
            );
        }
        (_, value) => canvas.label(pen, place, value),
    }
}

/// For a row that has a value and is no setting.
pub fn draw_value(canvas: &mut Canvas, row: Rect, value: impl Display, is_selected: bool) {
    let color = |usual| if is_selected { INK } else { usual };
    canvas.label(Pen::body(color(GREY)), value_in(row), '◀');
    canvas.label(Pen::bold(color(WHITE)).centered(), value_in(row), value);
}

fn value_in(row: Rect) -> Rect {
    row.right_strip(VALUE_WIDTH).shifted(-2, 0)
}
