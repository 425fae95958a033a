//! The screen of a duel: two trays on the one table, each under its player's card.

use crate::engine::palette::{INK, WHITE};
use crate::engine::{
    Backdrop, Canvas, Grouped, Look, Painting, Pen, Point, Rect, SCREEN, Seat, Seats, Stopwatch,
    panel,
};
use crate::games::twenty48::rules::{Duel, Tile, Twenty48};
use crate::games::twenty48::view::table::{self, AFTERNOON, Hour, NOON, PAPER, PENCIL};
use crate::games::twenty48::view::{FAINT_INK, LAYOUT as LAYOUT_FOR_ONE, RED_INK, effects, tiles};
use crate::games::{Hud, Layout, MINIATURE, Player};

const BOARDS: Seats<Rect> = mirrored(Rect::new(8, 53, 143, 143));
const CARDS: Seats<Rect> = mirrored(Rect::new(4, 4, 118, 38));
const CLOCK: Rect = Rect::new(128, 4, 64, 38);
pub const LEGENDS: Seats<Rect> = mirrored(Rect::new(4, 212, 76, 20));

pub const LAYOUT: Layout = Layout {
    field: Rect {
        x: 0,
        w: SCREEN.w,
        ..BOARDS.0[0]
    },
    pause_button: Rect::new(126, 209, 68, 14),
    restart_button: Rect::new(126, 224, 68, 14),
    restart_label: "RESTART",
    badge: Rect {
        y: 0,
        h: 9,
        ..CLOCK
    },
    ..LAYOUT_FOR_ONE
};

const fn mirrored(left: Rect) -> Seats<Rect> {
    Seats([
        left,
        Rect {
            x: SCREEN.w - left.right(),
            ..left
        },
    ])
}

/// The light turns golden when somebody has made half the goal.
pub fn backdrop(game: &Duel) -> &'static Backdrop {
    static EARLY: Backdrop = Backdrop::furnished(|p| paint_table(p, &NOON), paint_trays_and_cards);
    static LATE: Backdrop =
        Backdrop::furnished(|p| paint_table(p, &AFTERNOON), paint_trays_and_cards);
    let is_halfway = |one: &Twenty48| one.position.board.largest() >= Tile(game.goal.0 - 1);
    if game.boards.0.iter().any(is_halfway) {
        &LATE
    } else {
        &EARLY
    }
}

fn paint_table(p: &mut Painting, hour: &Hour) {
    table::paint_oak(p, hour);
    table::paint_plant(p, Point::new(103, 230), hour);
    table::paint_tea(p, Point::new(216, 226));
}

fn paint_trays_and_cards(p: &mut Painting) {
    for board in BOARDS.0 {
        table::paint_tray(p, board);
    }
    for card in [CARDS[Seat::First], CARDS[Seat::Second], CLOCK] {
        table::paint_card(p, card);
    }
}

pub fn draw(game: &Duel, canvas: &mut Canvas, hud: &Hud) {
    backdrop(game).draw(canvas, hud.look);
    let (room, caption) = (CLOCK.inset(5), Pen::small(FAINT_INK).centered());
    canvas.label(
        caption,
        Rect { h: 5, ..room },
        format_args!("FIRST TO {}", game.goal),
    );
    let clock = Stopwatch(game.clock);
    canvas.label(
        Pen::bold(RED_INK).scaled(2).centered(),
        room.below(-17, 14),
        format_args!("{clock:#}"),
    );
    for (seat, board) in game.boards.each() {
        if !hud.look.hides_keys && hud.players[seat] == Player::Person {
            table::draw_note(canvas, LEGENDS[seat]);
        }
        draw_card(game, canvas, seat, hud);
        tiles::draw_board(board, canvas, BOARDS[seat], hud.look);
    }
    for (seat, board) in game.boards.each() {
        effects::draw(board, canvas, BOARDS[seat], hud.look);
    }
}

fn draw_card(game: &Duel, canvas: &mut Canvas, seat: Seat, hud: &Hud) {
    let room = CARDS[seat].inset(5);
    let hue = seat.hue(hud.look);
    let position = &game.boards[seat].position;
    let tag = Rect {
        w: 44,
        h: 13,
        ..room
    };
    panel::bevel(canvas, tag, hue, 2);
    canvas.label(
        Pen::bold(INK).centered(),
        tag.shifted(0, -1),
        hud.players[seat].name(seat),
    );
    let score = Rect {
        x: tag.right() + 4,
        w: room.w - tag.w - 4,
        h: 14,
        ..room
    };
    canvas.label(
        Pen::bold(PENCIL).scaled(2).right_aligned(),
        score,
        Grouped(position.score),
    );
    draw_progress(game, canvas, room.below(-9, 7), seat, hud.look);
}

/// By the sum of the tiles, which must pass the goal before that can be made.
fn draw_progress(game: &Duel, canvas: &mut Canvas, bar: Rect, seat: Seat, look: Look) {
    let (board, goal) = (&game.boards[seat].position.board, game.goal.value());
    let done = if board.largest() >= game.goal {
        goal
    } else {
        board.sum().min(goal) * 15 / 16
    };
    let filled = Rect {
        w: (bar.w as u64 * done / goal) as i32,
        ..bar
    };
    canvas.fill(bar, PAPER.dark);
    canvas.fill(filled, seat.hue(look).dark);
    canvas.fill(
        Rect {
            h: bar.h - 2,
            ..filled
        },
        seat.hue(look).base,
    );
    canvas.tint(Rect { h: 1, ..filled }, WHITE, 9);
}

pub fn draw_miniature(game: &Duel, canvas: &mut Canvas, look: Look) {
    backdrop(game).draw_unfurnished(&mut canvas.clipped(MINIATURE), look);
    for (seat, board) in game.boards.each() {
        let area = Seats([Rect::new(4, 4, 53, 53), Rect::new(39, 63, 53, 53)])[seat];
        let note = Seats([Rect::new(65, 18, 27, 24), Rect::new(4, 78, 27, 24)])[seat];
        table::draw_small_tray(canvas, area);
        tiles::draw_board(board, canvas, area, look);
        table::draw_note(canvas, note);
        let top_tile = board.position.board.largest();
        canvas.label(
            Pen::bold(PENCIL).centered(),
            Rect { h: 15, ..note },
            top_tile,
        );
        draw_progress(game, canvas, note.inset(3).below(-5, 5), seat, look);
    }
}
