//! What the results say of a game: a title, the figure that it is about, and the lesser ones.

use std::fmt;

use crate::console::game::{Conclusion, GameView};
use crate::console::policy::{Policy, Right};
use crate::console::widgets::medals;
use crate::engine::motion::eased;
use crate::engine::palette::{GREY, PEARL, RED, WHITE, YELLOW};
use crate::engine::{Canvas, Look, Pen, Ramp, Rect, Seat, Seats, Stopwatch, Words, words};
use crate::games::{Comparison, GameResult, Medal, Player, Ranking, Statistic, Status};
use crate::playthrough::Playthrough;

pub const FIGURES_HEIGHT: i32 = 37;
const LINE_HEIGHT: i32 = 10;
/// More would push the menu off the screen.
const MOST_STATISTICS: usize = 10;
/// It ends as the fanfare's drum roll does.
const COUNT_UP_TICKS: u32 = 41;

#[derive(Clone)]
enum Table {
    Solo(Vec<Statistic>),
    Partners(Vec<Comparison>),
    /// The first is what decided it.
    Rivals(Vec<Comparison>),
}

#[derive(Clone)]
pub struct Report {
    table: Table,
    /// The best result, this game included.
    best: Option<GameResult>,
    pub is_new_best: bool,
    pub new_medal: Option<Medal>,
    /// The next medal, and what it takes.
    goal: Option<(Medal, GameResult)>,
}

impl Report {
    pub fn new(game: &Playthrough, conclusion: &Conclusion, policy: &Policy) -> Self {
        let best_before = conclusion.best;
        let record = (game.result()).filter(|result| game.counts() && result.beats(best_before));
        let (setup, shown) = (game.setup(), game.presentation());
        let best = record.or(best_before);
        let standard =
            (setup.standard()).filter(|_| game.is_ranked() && policy.allows(Right::Career));
        let next = standard.and_then(|standard| standard.next_medal(best));
        Self {
            table: match setup.mode.ranking {
                Ranking::Contest => Table::Rivals(shown.comparisons()),
                _ if setup.is_for_two() => Table::Partners(shown.comparisons()),
                _ => Table::Solo(statistics_of(game)),
            },
            best,
            new_medal: conclusion.new_medal,
            goal: (standard.zip(next)).map(|(standard, medal)| (medal, standard.result_for(medal))),
            is_new_best: record.is_some(),
        }
    }

    pub fn title(&self, game: &Playthrough, look: Look) -> (Ramp, Words) {
        let (setup, rules) = (game.setup(), game.rules());
        let (ramp, title) = match (&self.table, rules.winner(), game.status()) {
            (Table::Rivals(_), None, _) => (PEARL, "A DRAW"),
            (_, Some(winner), _) if setup.people().count() != 1 => {
                return (
                    winner.hue(look),
                    words(format_args!("{} WINS!", setup.players[winner].name(winner))),
                );
            }
            (_, Some(winner), _) if setup.players[winner] == Player::Person => (YELLOW, "YOU WIN!"),
            (_, Some(_), _) => (RED, "YOU LOSE"),
            (.., Status::Won) if rules.continue_action().is_some() => (YELLOW, "YOU WIN!"),
            (.., Status::Won) => (YELLOW, "FINISHED!"),
            _ => (RED, "GAME OVER"),
        };
        (ramp, words(title))
    }

    pub fn table_height(&self) -> i32 {
        let lines = match &self.table {
            Table::Solo(statistics) => statistics.len().div_ceil(2),
            Table::Partners(comparisons) => comparisons.len() + 1,
            Table::Rivals(comparisons) => comparisons.len().saturating_sub(1),
        };
        lines as i32 * LINE_HEIGHT
    }

    /// A record that is `age` ticks into its celebration counts up.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        [figures, table]: [Rect; 2],
        view: &GameView,
        age: Option<u32>,
    ) {
        let line = Rect::new(table.x + 2, table.y, table.w - 4, LINE_HEIGHT);
        match &self.table {
            Table::Solo(statistics) => {
                self.draw_result(canvas, figures, view.game, age);
                draw_statistics(canvas, line, statistics);
            }
            Table::Partners(comparisons) => {
                self.draw_result(canvas, figures, view.game, age);
                draw_names(canvas, line, view);
                draw_comparisons(canvas, line.nth_row(1, 0), comparisons);
            }
            Table::Rivals(comparisons) => {
                if let [(label, decisive), rest @ ..] = &comparisons[..] {
                    self.draw_outcome(canvas, figures, label, decisive, view);
                    draw_comparisons(canvas, line, rest);
                }
            }
        }
    }

    fn draw_result(&self, canvas: &mut Canvas, area: Rect, game: &Playthrough, age: Option<u32>) {
        let percent = age.map_or(100, |age| eased(100, age, COUNT_UP_TICKS)) as u128;
        let counted = |number: u64| (u128::from(number) * percent / 100) as u64;
        let result = match game.result() {
            Some(GameResult::Ticks(ticks)) => GameResult::Ticks(counted(ticks.into()) as u32),
            _ => GameResult::Score(counted(game.rules().total_score())),
        };
        let (figure, line) = (area.top_strip(23), area.bottom_strip(9));
        canvas.label(
            Pen::title(if self.is_new_best { YELLOW } else { PEARL }, 3),
            figure,
            result,
        );
        let pen = Pen::small(GREY).centered();
        let goal = fmt::from_fn(|f| match self.goal {
            Some((medal, result)) => write!(f, " · {} AT {result}", medal.name()),
            None => Ok(()),
        });
        match (self.best, game.counts()) {
            _ if self.is_new_best || self.new_medal.is_some() => self.draw_cheer(canvas, line),
            (Some(best), true) => canvas.label(pen, line, format_args!("BEST {best}{goal}")),
            (Some(best), false) => canvas.label(pen, line, format_args!("UNRANKED · BEST {best}")),
            (None, true) => {}
            (None, false) => canvas.label(pen, line, "UNRANKED"),
        }
    }

    fn draw_outcome(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        label: &str,
        figures: &Seats<String>,
        view: &GameView,
    ) {
        let (line, names) = (area.top_strip(23), area.bottom_strip(9));
        for (seat, figure) in figures.each() {
            canvas.label(
                Pen::title(seat.hue(view.look), 3),
                side(line.inset(2), seat).inset(-4),
                figure,
            );
        }
        canvas.label(Pen::body(GREY).centered(), middle(line), label);
        draw_names(canvas, names.inset(2), view);
        if self.is_new_best {
            self.draw_cheer(canvas, names);
        }
    }

    fn draw_cheer(&self, canvas: &mut Canvas, line: Rect) {
        let Some(medal) = self.new_medal else {
            return canvas.label(Pen::body(YELLOW.light).centered(), line, "★ NEW BEST! ★");
        };
        let mut metal = words(medal.name());
        metal.make_ascii_uppercase();
        let pen = Pen::body(medals::metal(medal).light).centered();
        canvas.label(pen, line, format_args!("★ {metal} MEDAL! ★"));
    }
}

fn statistics_of(game: &Playthrough) -> Vec<Statistic> {
    let mut statistics = game.presentation().statistics();
    statistics.truncate(MOST_STATISTICS);
    if statistics.is_empty() {
        statistics.push(("Time", format!("{:#}", Stopwatch(game.clock()))));
    }
    statistics
}

fn draw_statistics(canvas: &mut Canvas, first_line: Rect, statistics: &[Statistic]) {
    for (index, (label, value)) in statistics.iter().enumerate() {
        let line = first_line.nth_row(index / 2, 0);
        let cell = line.nth_column(index % 2, 2, 18);
        let cell = match statistics.len() {
            1 => line.centered(cell.w, cell.h),
            _ => cell,
        };
        let pen = Pen::body(GREY);
        // A translation that is longer than the English gives way to the figure.
        let w = (cell.w - canvas.width_of(pen, value) - 3).max(pen.width(label));
        let pen = pen.fitted(w, canvas.language().of(label));
        canvas.label(pen, cell.left_strip(w), label);
        let rest = cell.without_left(canvas.width_of(pen, label) + 3);
        canvas.label(Pen::body(WHITE).right_aligned(), rest, value);
    }
}

fn draw_names(canvas: &mut Canvas, line: Rect, view: &GameView) {
    for (seat, player) in view.game.setup().players.each() {
        canvas.label(
            Pen::bold(seat.hue(view.look).light).centered(),
            side(line, seat),
            player.name(seat),
        );
    }
}

fn draw_comparisons(canvas: &mut Canvas, first_line: Rect, comparisons: &[Comparison]) {
    for (index, (label, figures)) in comparisons.iter().enumerate() {
        let line = first_line.nth_row(index, 0);
        canvas.label(Pen::body(GREY).centered(), middle(line), label);
        for (seat, figure) in figures.each() {
            canvas.label(Pen::body(WHITE).centered(), side(line, seat), figure);
        }
    }
}

/// What the two seats leave of a line.
fn middle(line: Rect) -> Rect {
    line.centered(line.w - line.w / 4 * 2, line.h)
}

/// A seat's end of a line.
fn side(line: Rect, seat: Seat) -> Rect {
    line.nth_column(3 * seat as usize, 4, 0)
}
