//! The state that console scripts print and check.

use super::context::Context;
use super::screens::Stack;
use crate::games::{Field, Medal, field};
use crate::playthrough::Playthrough;

/// The screen's, the player's, and the game's on show.
pub fn of(screens: &Stack, is_still: bool, context: &Context) -> Vec<Field> {
    let (screen, profile) = (screens.top(), &context.profile);
    let (game, live) = (screen.playthrough(), screen.live_game());
    let best = game.and_then(|game| profile.best(game.setup()));
    let streak = profile.streaks.alive_on(context.today);
    let notice = context.outbox.notice.as_ref();
    let mut fields = vec![
        field("screen", screen.id()),
        field("selected", screen.selection()),
        field("still", is_still),
        field("muted", context.is_muted),
        field("coins", profile.ledger.coins),
        field("best", best.map(|best| best.number())),
        field("notice", notice.map(|notice| notice.message())),
        field("played", profile.career.sum(|_| true).games),
        field("streak", streak.map_or(0, |streak| streak.days())),
        field("replays", profile.kept.len()),
        field(
            "medal",
            live.and_then(|live| live.new_medal(context))
                .map(Medal::name),
        ),
        field(
            "ghost",
            live.and_then(|live| Some(live.ghost()?.position())),
        ),
        field("splits", live.map(|live| live.split_times(context))),
    ];
    fields.extend(game.into_iter().flat_map(Playthrough::fields));
    fields
}
