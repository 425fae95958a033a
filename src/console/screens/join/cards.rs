//! A card for each seat: an invitation, a person's keys, or the computer's strength.

use super::gear::{self, Gear};
use crate::console::context::Context;
use crate::console::controls::{Command, Label};
use crate::console::policy::Right;
use crate::console::widgets::keycap::{self, Glow};
use crate::console::widgets::{ladder, legend, page};
use crate::engine::palette::{GREY, INK, PEARL, SHADE, SILVER, WHITE};
use crate::engine::{Canvas, Pen, Point, Rect, Seat, Seats, panel};
use crate::games::{GameResult, Player, Ranking, Setup};

const ROW: Rect = page::BODY.inset(4);
pub const CARDS: Seats<Rect> = Seats([ROW.nth_column(0, 2, 36), ROW.nth_column(1, 2, 36)]);
const INVITATION_HEIGHT: i32 = 38;

pub fn is_on_the_right_of_its_card(point: Point) -> bool {
    CARDS
        .0
        .iter()
        .any(|card| card.nth_column(1, 2, 0).contains(point))
}

/// In a venue the next player is a stranger, who starts at the bottom of the ladder.
pub fn own_best(game: &Setup, context: &Context) -> Option<GameResult> {
    let best = context.profile.best(game);
    best.filter(|_| context.policy.allows(Right::Saves))
}

/// `is_enter_taken` says whether somebody has joined by the keyboard's usual key.
pub fn draw(canvas: &mut Canvas, game: &Setup, is_enter_taken: bool, context: &Context) {
    let is_empty = game.people().count() == 0;
    for (seat, &card) in CARDS.each() {
        let (player, hue) = (game.players[seat], seat.hue(context.profile.settings.look));
        let name = if is_empty { Player::Person } else { player }.name(seat);
        page::draw_dialog(
            canvas,
            card,
            if is_empty { SHADE.blend(WHITE, 4) } else { hue },
            name,
        );
        let room = card
            .inset(6)
            .bottom_strip(card.h - page::DIALOG_HEADING_HEIGHT - 6);
        let foot = room.bottom_strip(INVITATION_HEIGHT);
        match player {
            _ if is_empty => {
                draw_idle_gear(canvas, room.top_strip(room.h - foot.h), context);
                draw_invitation(canvas, foot, seat == Seat::Second, context);
            }
            Player::Person => draw_person(canvas, room, game, seat, context),
            Player::Computer(_) | Player::Guest => {
                draw_bot(
                    canvas,
                    room.top_strip(room.h - foot.h - 8),
                    game,
                    seat,
                    context,
                );
                draw_invitation(canvas, foot, is_enter_taken, context);
            }
        }
    }
    let word = if game.mode.ranking == Ranking::Contest {
        "VS"
    } else {
        "&"
    };
    canvas.label(Pen::title(PEARL, 2), ROW, word);
}

fn draw_idle_gear(canvas: &mut Canvas, room: Rect, context: &Context) {
    let keys = if context.controls.is_a_cabinet {
        Gear::Panel
    } else if context.controls.is_by_touch {
        Gear::TouchScreen
    } else {
        Gear::Keyboard
    };
    let (row, look) = (
        room.centered(room.w, gear::HEIGHT),
        context.profile.settings.look,
    );
    if context.policy.is_touch_only() {
        return Gear::TouchScreen.draw(canvas, row, None, look);
    }
    for (gear, rise) in [(keys, -24), (Gear::Gamepad(0), 18)] {
        gear.draw(canvas, row.shifted(0, rise), None, look);
    }
    canvas.label(Pen::small(GREY).centered(), row.shifted(0, -3), "OR");
}

fn draw_invitation(
    canvas: &mut Canvas,
    area: Rect,
    is_for_the_second_half: bool,
    context: &Context,
) {
    let controls = &context.controls;
    let command = if is_for_the_second_half {
        Command::Join
    } else {
        Command::Confirm
    };
    let key = controls.labels_on(false, command.into()).next();
    let button = controls.labels_on(true, Command::Confirm.into()).next();
    let button = button.filter(|_| !context.policy.is_touch_only());
    if button.is_none() && is_for_the_second_half {
        return;
    }
    let room = panel::headed(canvas, area, "TO JOIN, PRESS");
    let own = match controls.is_by_touch {
        true => (
            (!is_for_the_second_half).then(|| controls.translated(Label::Button("JOIN"))),
            "TOUCH",
        ),
        false if controls.is_a_cabinet => (key, "PANEL"),
        false => (key, "KEYBOARD"),
    };
    let ways = [own, (button, "GAMEPAD")];
    for (index, (label, device)) in ways.into_iter().enumerate() {
        let line = room.inset(3).top_strip(keycap::HEIGHT).nth_row(index, 2);
        if let Some(label) = label {
            keycap::draw(
                canvas,
                line.center().x - 4 - keycap::width(label),
                line.y,
                label,
                Glow::Off,
            );
            canvas.label(Pen::small(GREY), line.nth_column(1, 2, 0), device);
        }
    }
}

fn draw_person(canvas: &mut Canvas, room: Rect, game: &Setup, seat: Seat, context: &Context) {
    let (gear, picture) = (Gear::of(seat, game, context), room.top_strip(gear::HEIGHT));
    gear.draw(canvas, picture, Some(seat), context.profile.settings.look);
    let line = picture.below(3, 5);
    canvas.label(Pen::small(SILVER).centered(), line, gear);
    let keys = line.below(3, room.bottom() - line.bottom() - 19);
    panel::frame(canvas, keys);
    legend::draw_plain(canvas, keys, context.controls.grip(game, seat));
    let plate = keys.below(3, 13);
    panel::bevel(canvas, plate, seat.hue(context.profile.settings.look), 2);
    canvas.label(Pen::bold(INK).centered(), plate, "READY");
}

fn draw_bot(canvas: &mut Canvas, room: Rect, game: &Setup, seat: Seat, context: &Context) {
    let hue = seat.hue(context.profile.settings.look);
    let line = room.top_strip(9);
    let Player::Computer(strength) = game.players[seat] else {
        return canvas.centered_paragraph(
            Pen::body(SILVER),
            room,
            "The program that --opponent names",
        );
    };
    canvas.label(Pen::bold(WHITE).centered(), line, strength.title());
    canvas.label(Pen::body(hue.base), line, '◀');
    canvas.label(Pen::body(hue.base).right_aligned(), line, '▶');
    if game.is_helped_by_a_bot() {
        canvas.label(Pen::small(GREY), line.below(6, 5), "UNRANKED");
    }
    let best = own_best(game, context);
    ladder::draw(
        canvas,
        line.below(6, room.h - line.h - 6),
        best,
        Some((strength, hue)),
    );
}
