//! Keeping a replay: each person who played gives their initials.

use super::{Screen, ScreenId, Transition, signing};
use crate::console::context::Context;
use crate::console::controls::Gesture;
use crate::console::initials::Initials;
use crate::console::kept::{Kept, MOST_KEPT};
use crate::console::widgets::wheels::Wheels;
use crate::console::widgets::{Hint, page};
use crate::engine::palette::{PINK, WHITE};
use crate::engine::{Canvas, Key, Rect, Seat, panel, words};
use crate::playthrough::Playthrough;

const PLAYER: Rect = Rect::new(50, page::BODY.y + 4, 66, 38);
const RESULT: Rect = Rect::new(PLAYER.right() + 4, PLAYER.y, 150, PLAYER.h);

#[derive(Clone)]
pub struct Keeping {
    replay: Kept,
    /// Whose turn it is.
    seat: Seat,
    wheels: Wheels,
}

impl Keeping {
    /// The error tells the player why it cannot be kept.
    pub fn new(game: &Playthrough, context: &Context) -> Result<Self, String> {
        let profile = &context.profile;
        if profile.kept.len() >= MOST_KEPT {
            return Err(format!(
                "Not kept: all {MOST_KEPT} places are taken. Delete a replay in your career first"
            ));
        }
        let replay = Kept::new(game, profile.initials, context.today)
            .map_err(|cause| format!("This replay cannot be kept: {cause}"))?;
        Ok(Self {
            seat: game.setup().people().next().unwrap_or(Seat::First),
            wheels: signing::wheels_showing(profile.initials, context),
            replay,
        })
    }

    fn take_initials(&mut self, context: &Context) {
        if let Some(initials) = signing::initials_on(&self.wheels, context) {
            self.replay.initials[self.seat] = initials;
        }
    }
}

impl Screen for Keeping {
    fn id(&self) -> ScreenId {
        ScreenId::Keep
    }

    fn selection(&self) -> Option<&str> {
        Some(self.wheels.text())
    }

    fn takes_key(&self, key: Key, context: &Context) -> bool {
        context.policy.types_with(key)
    }

    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        if !signing::turn(&mut self.wheels, gesture, context) {
            return Transition::Stay;
        }
        self.take_initials(context);
        let Some(next) = self.replay.setup.people().find(|&seat| seat > self.seat) else {
            (context.outbox).notify("Kept. Find it under Career, Replays");
            return Transition::Back;
        };
        self.seat = next;
        self.wheels = signing::wheels_showing(Initials::default(), context);
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (setup, look) = (&self.replay.setup, context.profile.settings.look);
        page::draw(canvas, PINK, "WHO PLAYED?");
        let (name, color) = (
            setup.players[self.seat].name(self.seat),
            self.seat.hue(look),
        );
        panel::readout(canvas, PLAYER, "PLAYER", color.light, name);
        let game = words(format_args!(
            "{} {}",
            setup.cartridge.title,
            setup.caption()
        ));
        let result = self
            .replay
            .summary(|seat| words(setup.players[seat].name(seat)));
        panel::readout(canvas, RESULT, &game, WHITE, result);
        signing::draw_wheels(canvas, &self.wheels, context);
    }

    fn hints(&self, _: &Context) -> &'static [Hint] {
        self.wheels.hints()
    }

    /// However it is left, so that closing the window loses nothing.
    fn leave(&mut self, context: &mut Context) {
        self.take_initials(context);
        if !self.replay.setup.has_two_people() {
            context.profile.initials = self.replay.initials[self.seat];
        }
        context.profile.keep_replay(self.replay.clone());
    }
}
