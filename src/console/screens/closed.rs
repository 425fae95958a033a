//! The dark screen outside the opening hours.

use super::{Audience, Screen, ScreenId, Start, Transition};
use crate::console::context::Context;
use crate::console::controls::Gesture;
use crate::engine::cue::Tune;
use crate::engine::palette::{GREY, SLATE, rgb};
use crate::engine::{Canvas, Pen, Rect, SCREEN, words};

const SIGN: Rect = Rect::new(0, 0, 200, 28);

#[derive(Clone)]
pub struct Closed;

impl Screen for Closed {
    fn id(&self) -> ScreenId {
        ScreenId::Closed
    }

    fn audience(&self) -> Audience {
        Audience::PassersBy
    }

    fn handle(&mut self, _: Gesture, _: &mut Context) -> Transition {
        Transition::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        match context.is_closed() {
            true => Transition::Stay,
            false => Transition::Open(Start::Home),
        }
    }

    fn is_still(&self, context: &Context) -> bool {
        context.is_closed()
    }

    /// The sign moves each minute, so that it does not burn in.
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.clear(rgb(0));
        let (now, Some(opening)) = (context.moment.local, context.moment.closed_until) else {
            return;
        };
        let minute = i32::from(now.minute());
        let sign = SIGN.shifted(
            minute * 47 % (SCREEN.w - SIGN.w),
            minute * 67 % (SCREEN.h - SIGN.h),
        );
        let (hour, minute) = (opening.hour(), opening.minute());
        let time = match opening.duration_since(now).as_hours() {
            ..24 => words(format_args!("{hour:02}:{minute:02}")),
            _ => words(format_args!("{hour:02}:{minute:02}, {}", opening.date())),
        };
        let heading = sign.top_strip(14);
        canvas.label(Pen::bold(SLATE).scaled(2).centered(), heading, "CLOSED");
        let line = format_args!("Opens at {time}");
        canvas.label(Pen::body(GREY).centered(), heading.below(5, 7), line);
    }

    fn music(&self, _: &Context) -> Option<&'static Tune> {
        None
    }
}
