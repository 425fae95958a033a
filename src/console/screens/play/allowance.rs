//! A kiosk's limits on how long a visitor may play, and pause.

use super::picture::Meter;
use super::{Choice, Phase, Play};
use crate::console::context::Context;
use crate::console::controls::Hammering;
use crate::console::screens::{Screen, Signing, Transition};
use crate::engine::TICKS_PER_SECOND;

/// Time runs out in mid-move, and a player presses on for a moment.
const TICKS_TO_NOTICE: u32 = TICKS_PER_SECOND;

/// What a visitor has used: since the game began, and since it was paused.
#[derive(Clone, Default)]
pub struct Allowance {
    ticks_open: u32,
    ticks_paused: u32,
}

impl Play {
    pub(super) fn keep_time(&mut self, context: &mut Context) -> Transition {
        let Some(config) = context.kiosk_config().filter(|_| !self.game.has_ended()) else {
            return Transition::Stay;
        };
        let used = &mut self.allowance;
        used.ticks_open = used.ticks_open.saturating_add(1);
        used.ticks_paused = match self.phase {
            Phase::Paused(_) => used.ticks_paused + 1,
            _ => 0,
        };
        if config
            .play_ticks
            .is_some_and(|limit| used.ticks_open >= limit)
        {
            context.notify("Time is up");
            let next = self.end_early(context);
            context.hammering = Some(Hammering::until_rest(self.cartridge(), TICKS_TO_NOTICE));
            next
        } else if used.ticks_paused >= config.pause_ticks {
            used.ticks_paused = 0;
            self.choose(Choice::Resume, context)
        } else {
            Transition::Stay
        }
    }

    /// A kiosk keeps no unfinished game, so what this one has earned can be signed now.
    pub(super) fn end_early(&mut self, context: &mut Context) -> Transition {
        self.leave(context);
        context.close_play();
        match Signing::new(self.game.setup(), context) {
            Some(screen) => Transition::Replace(Box::new(screen)),
            None => Transition::Back,
        }
    }

    /// What a kiosk shows in place of the restart button.
    pub(super) fn meter(&self, context: &Context) -> Option<Meter> {
        let (kiosk, credit) = (context.kiosk.as_ref()?, context.credit()?);
        let (config, used) = (&kiosk.config, &self.allowance);
        let of_play = (config.play_ticks).map(|limit| limit.saturating_sub(used.ticks_open));
        let ticks_left = match self.phase {
            // A pause lasts until the first of its three limits.
            Phase::Paused(_) => {
                let of_pause = config.pause_ticks.saturating_sub(used.ticks_paused);
                [of_pause, kiosk.ticks_to_timeout()]
                    .into_iter()
                    .chain(of_play)
                    .min()
            }
            _ => of_play.filter(|_| !self.game.has_ended()),
        };
        let ticks_left = ticks_left.map(|ticks| ticks.next_multiple_of(TICKS_PER_SECOND));
        Some(Meter { credit, ticks_left })
    }
}
