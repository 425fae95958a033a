//! The best three results of a table: on a podium, or in three short lines.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::ladder;
use crate::console::high_scores::{Entry, TABLE_LENGTH};
use crate::console::profile::Profile;
use crate::engine::palette::{GREY, INK, PEARL, SHADE, SLATE, WHITE, YELLOW, ramp};
use crate::engine::{Canvas, Pen, Ramp, Rect, Sheet, Sprite, panel};
use crate::games::{Ranking, Setup};

/// Gold, silver and bronze.
pub const MEDALS: [Ramp; 3] = [YELLOW, PEARL, ramp(0xffc89c, 0xd8884c, 0x8c4830)];

/// A daily game's table is in the order of its days.
fn best_first(table: &[Entry]) -> ArrayVec<&Entry, TABLE_LENGTH> {
    let mut best = ArrayVec::<&Entry, TABLE_LENGTH>::new();
    for entry in table.iter().take(TABLE_LENGTH) {
        best.insert(
            best.partition_point(|other| !entry.result.beats(Some(other.result))),
            entry,
        );
    }
    best
}

/// The steps stand on the bottom of `area`.
pub fn draw(canvas: &mut Canvas, area: Rect, table: &[Entry]) {
    static CUPS: LazyLock<[Sprite; 3]> = LazyLock::new(|| {
        MEDALS.map(|medal| {
            Sheet(include_str!("../../../sprites/podium.txt"))
                .sprite("cup", medal)
                .outlined(INK)
        })
    });
    let best = best_first(table);
    for (place, (column, height)) in [(1, 78), (0, 58), (2, 44)].into_iter().enumerate() {
        let step = area.nth_column(column, 3, 1).bottom_strip(height);
        let medal = MEDALS[place];
        // A spotlight, which is widest at the step.
        for rise in 1..=step.y - area.y {
            let w = (step.w - rise / 3).max(0);
            canvas.tint(
                Rect::new(step.center().x - w / 2, step.y - rise, w, 1),
                medal.light,
                (3 - rise / 28).max(0) as u16,
            );
        }
        canvas.fill(step.inset(-1), INK);
        panel::bevel(canvas, step, SHADE, 3);
        canvas.fill(step.left_strip(2), SLATE);
        panel::bevel(canvas, step.top_strip(6), medal, 2);
        canvas.label(
            Pen::title(medal, 2),
            Rect::new(step.x, step.y + 11, step.w, 14),
            place + 1,
        );
        let (name, result) = (
            Rect::new(step.x, step.y - 32, step.w, 7),
            Rect::new(step.x + 2, step.y + 32, step.w - 3, 5),
        );
        let Some(entry) = best.get(place) else {
            canvas.label(Pen::bold(SLATE).centered(), name.shifted(0, 20), '?');
            continue;
        };
        let cup = &CUPS[place];
        canvas.blit(cup, step.center().x - cup.width / 2, step.y - cup.height);
        (canvas.verbatim()).label(Pen::title(medal, 1), name, entry.initials);
        canvas.label(Pen::small(WHITE).centered(), result, entry.result);
    }
}

/// The best stands in for an empty table, as after a game that is still going on.
fn draw_lines(canvas: &mut Canvas, area: Rect, setup: &Setup, profile: &Profile) {
    let (scores, best) = (&profile.high_scores, profile.best(setup));
    let (table, has_names) = (
        scores.table(&setup.category()),
        !scores.censor().is_anonymous,
    );
    panel::card(canvas, area);
    let heading = Rect::new(area.x + 5, area.y + 4, area.w - 10, 5);
    canvas.label(Pen::small(GREY).centered(), heading, "TOP THREE");
    let unsigned = best.filter(|best| best.beats(table.first().map(|entry| entry.result)));
    let signed = table
        .iter()
        .map(|entry| (has_names.then_some(entry.initials), entry.result));
    let mut results = unsigned.map(|best| (None, best)).into_iter().chain(signed);
    for (place, medal) in MEDALS.into_iter().enumerate() {
        let line = heading.below(3, 9).nth_row(place, 2);
        let disc = line.left_strip(9);
        canvas.fill_rounded(disc, medal.base);
        canvas.label(Pen::small(INK).centered(), disc, place + 1);
        let figure = line.without_left(27);
        let Some((initials, result)) = results.next() else {
            canvas.label(Pen::bold(SLATE).right_aligned(), figure, "- - -");
            continue;
        };
        if let Some(initials) = initials {
            (canvas.verbatim()).label(Pen::small(GREY), line.shifted(12, 0), initials);
        }
        canvas.label(Pen::bold(medal.light).right_aligned(), figure, result);
    }
}

/// What has been achieved in games like this one, if anything is kept of them.
pub fn draw_standings(canvas: &mut Canvas, area: Rect, setup: &Setup, profile: &Profile) {
    match setup.mode.ranking {
        Ranking::Score | Ranking::Time => draw_lines(canvas, area, setup, profile),
        Ranking::Contest => ladder::draw_card(canvas, area, profile.best(setup)),
        Ranking::Unranked => {}
    }
}
