//! The dialog after a win or a loss: the result, the best, statistics and what to do next.

use super::Choice;
use super::report::{FIGURES_HEIGHT, Report};
use crate::console::controls::{Command, Control, Controls, Gesture};
use crate::console::game::{Conclusion, GameView, Splits, split_table};
use crate::console::policy::Policy;
use crate::console::widgets::page::{self, DIALOG_HEADING_HEIGHT, DIALOG_MARGIN};
use crate::console::widgets::{Hint, HintBar, Item, Menu, confetti, ladder, medals};
use crate::engine::motion::eased;
use crate::engine::palette::{SILVER, WHITE};
use crate::engine::{Canvas, Direction, Look, Pen, Ramp, Rect, SCREEN};
use crate::games::{KeySet, Medal, Ranking, Status, Strength};
use crate::playthrough::Playthrough;

/// For this long a banner stands over the last position and keys do nothing, so that a player who
/// is hammering one still sees how the game ended.
pub const SLEEP_TICKS: u32 = 30;
const WIDTH: i32 = 204;
const GAP: i32 = 5;
const FOOT_HEIGHT: i32 = 17;
const ASIDE: Rect = Rect::new(4, SCREEN.h - 36, 92, 32);
const ASIDE_KEYS: &[Command] = &[Command::Left, Command::Right];
const RACE: Hint = Hint(&[Command::Race], "RACE BEST");
const SEE_THE_BOARD: Hint = Hint(ASIDE_KEYS, "SEE THE BOARD");
const KEEP: Hint = Hint(&[Command::Keep], "KEEP REPLAY");
/// A race's splits stand beside the dialog, which makes room for them.
const SPLITS_WIDTH: i32 = 94;
const SPLITS_GAP: i32 = 10;

#[derive(Clone)]
pub(super) struct Results {
    area: Rect,
    pub menu: Menu<Choice>,
    pub report: Report,
    /// Whether it has shrunk to one line, so that the last position can be studied.
    is_aside: bool,
    verdict: String,
    splits: Option<Splits>,
    may_race: bool,
    /// Until it has been kept.
    pub may_keep: bool,
}

/// The places of the dialog's parts, from the top down.
struct Parts {
    verdict: Rect,
    figures: Rect,
    table: Rect,
    menu: Rect,
}

impl Parts {
    fn new(dialog: Rect, report: &Report, choices: usize) -> Self {
        let inside = dialog.inset(DIALOG_MARGIN);
        let verdict = Rect::new(inside.x, dialog.y + DIALOG_HEADING_HEIGHT - 3, inside.w, 7);
        let figures = verdict.below(GAP + 1, FIGURES_HEIGHT);
        let table = figures.below(GAP, report.table_height());
        let menu = table.below(GAP, Menu::<Choice>::height(choices));
        Self {
            verdict,
            figures,
            table,
            menu,
        }
    }
}

impl Results {
    pub fn new(game: &Playthrough, conclusion: Conclusion, policy: &Policy) -> Self {
        let report = Report::new(game, &conclusion, policy);
        let mut items = items(game, conclusion.is_entered);
        items.retain(|item| item.id.is_allowed(game.setup(), policy));
        let parts_in = |dialog| Parts::new(dialog, &report, items.len());
        let height = parts_in(SCREEN).menu.bottom() + FOOT_HEIGHT;
        let area = SCREEN.centered(WIDTH, height.min(SCREEN.h - 2));
        let beside = (SPLITS_GAP + SPLITS_WIDTH) * i32::from(conclusion.splits.is_some());
        let area = area.shifted(-beside / 2, 0);
        let mut rows = parts_in(area).menu;
        rows.h -= height - area.h;
        Self {
            area,
            menu: Menu::new(rows, items),
            report,
            is_aside: false,
            verdict: (conclusion.verdict.unwrap_or(game.presentation().verdict())).to_owned(),
            splits: conclusion.splits,
            may_race: conclusion.has_a_best_to_race
                && Choice::Race.is_allowed(game.setup(), policy),
            may_keep: Choice::Keep.is_allowed(game.setup(), policy),
        }
    }

    pub fn is_awake(game: &Playthrough) -> bool {
        game.ticks_in_status() >= SLEEP_TICKS
    }

    /// Whether a record is still being celebrated.
    pub fn is_in_motion(&self, game: &Playthrough, look: Look) -> bool {
        self.report.is_new_best
            && !look.reduced_motion
            && game.ticks_in_status() < SLEEP_TICKS + confetti::TICKS
    }

    /// The part of the screen that it covers.
    pub fn area(&self) -> Rect {
        match &self.splits {
            _ if self.is_aside => ASIDE,
            Some(splits) => self.area.union(self.place_of(splits)),
            None => self.area,
        }
    }

    fn place_of(&self, splits: &Splits) -> Rect {
        let h = split_table::height(splits, self.area.h - 2) + 2;
        Rect::new(self.area.right() + SPLITS_GAP, self.area.y, SPLITS_WIDTH, h)
    }

    pub fn hints(&self) -> &'static [Hint] {
        match (self.may_race, self.may_keep) {
            (true, true) => &[RACE, SEE_THE_BOARD, KEEP],
            (true, false) => &[RACE, SEE_THE_BOARD],
            (false, true) => &[SEE_THE_BOARD, KEEP],
            (false, false) => &[SEE_THE_BOARD],
        }
    }

    fn hint_bar<'a>(&self, controls: &'a Controls) -> HintBar<'a> {
        HintBar::new(self.foot(), self.hints(), controls)
    }

    fn foot(&self) -> Rect {
        self.area.bottom_strip(FOOT_HEIGHT)
    }

    fn is_moved_by(&self, gesture: Gesture) -> bool {
        match gesture {
            Gesture::Click(at) => self.is_aside || self.foot().contains(at),
            _ => matches!(
                gesture.direction(),
                Some(Direction::Left | Direction::Right)
            ),
        }
    }

    pub fn handle(
        &mut self,
        gesture: Gesture,
        game: &Playthrough,
        keys: &Controls,
    ) -> Option<Choice> {
        let gesture = match self.is_aside {
            true => gesture,
            false => self.hint_bar(keys).translate(gesture),
        };
        let pressed = keys
            .pressed(game.setup(), gesture)
            .map(|(_, action)| action);
        match game.rules().continue_action() {
            Some(action) if pressed == Some(action) => Some(Choice::Continue(action)),
            _ if gesture.is(Command::Back) => Some(Choice::Leave),
            _ if gesture.is(Command::Keep) && self.may_keep => Some(Choice::Keep),
            _ if gesture.is(Command::Race) && self.may_race => Some(Choice::Race),
            _ if self.is_moved_by(gesture) => {
                self.is_aside = !self.is_aside;
                None
            }
            _ if self.is_aside && matches!(gesture, Gesture::Hover(_)) => None,
            _ => self.menu.handle(gesture),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &GameView) {
        let playthrough = view.game;
        let parts = Parts::new(self.area, &self.report, 0);
        let (ramp, title) = self.report.title(playthrough, view.look);
        let Some(age) = playthrough.ticks_in_status().checked_sub(SLEEP_TICKS) else {
            return page::draw_shout(
                canvas,
                SCREEN.centered(SCREEN.w, 36).shifted(0, -20),
                ramp,
                title,
            );
        };
        let accent = playthrough.setup().cartridge.accent;
        if self.is_aside {
            return self.draw_aside(canvas, ramp, view.controls);
        }
        let age = self.is_in_motion(playthrough, view.look).then_some(age);
        canvas.dim(SCREEN);
        page::draw_dialog(canvas, self.area, ramp, title);
        if let Some(age) = age {
            confetti::draw(canvas, 90, age);
        }
        canvas.label(Pen::body(SILVER).centered(), parts.verdict, &self.verdict);
        self.report
            .draw(canvas, [parts.figures, parts.table], view, age);
        self.menu.draw(canvas, accent);
        self.menu.draw_keys(canvas, view.controls);
        self.hint_bar(view.controls).draw(canvas);
        if let Some(splits) = &self.splits {
            page::draw_box(canvas, self.place_of(splits), ramp);
            split_table::draw_all(canvas, self.place_of(splits).inset(1), splits, accent.base);
        }
        if let Some(medal) = self.report.new_medal {
            self.draw_medal(canvas, medal, age);
        }
    }

    /// One hangs on each side of the heading. They come down as the result counts up.
    fn draw_medal(&self, canvas: &mut Canvas, medal: Medal, age: Option<u32>) {
        const DROP_TICKS: u32 = 40;
        let to_go = age.map_or(0, |age| {
            medals::HEIGHT - eased(medals::HEIGHT, age, DROP_TICKS)
        });
        let rail = self.area.top_strip(medals::HEIGHT);
        for column in [0, 5] {
            let place = rail.nth_column(column, 6, 0).shifted(0, -1 - to_go);
            medals::on_a_ribbon(medal).draw(&mut canvas.clipped(rail), place, true);
        }
    }

    /// The menu still works, so the selected item stays in view.
    fn draw_aside(&self, canvas: &mut Canvas, ramp: Ramp, controls: &Controls) {
        page::draw_box(canvas, ASIDE, ramp);
        let line = Rect::new(ASIDE.x + 3, ASIDE.y + 4, ASIDE.w - 6, 10);
        let selected = canvas.language().of(&self.menu.selected().label);
        canvas.verbatim().label(
            Pen::body(WHITE).centered(),
            line,
            format_args!("▶ {selected}"),
        );
        HintBar::new(line.below(3, 11), &[Hint(ASIDE_KEYS, "RESULTS")], controls).draw(canvas);
    }
}

/// Signing a high score comes first. Else going on does after a win, and a new game after a loss.
fn items(game: &Playthrough, is_entered: bool) -> Vec<Item<Choice>> {
    let cartridge = game.setup().cartridge;
    let again = if game.setup().mode.ranking == Ranking::Contest {
        "Rematch"
    } else {
        "New game"
    };
    let mut items = vec![
        Item::new(Choice::PlayAgain, again).or_press(Command::Restart),
        Item::new(Choice::Watch, "Watch replay"),
        Item::new(Choice::Share, "Share"),
        Item::new(Choice::Leave, "Menu").or_press(Command::Back),
    ];
    if let Some(action) = game.rules().continue_action() {
        let item = Item::new(Choice::Continue(action), cartridge.action(action).legend);
        let index = usize::from(game.status() == Status::Over);
        items.insert(
            index,
            item.or_press(Control::Action(cartridge, KeySet::Usual, action)),
        );
    }
    if let Some(next) = ladder::strongest_beaten(game.result()).and_then(Strength::next) {
        items.insert(
            1,
            Item::new(Choice::Challenge(next), format!("Next: CPU {next}")),
        );
    }
    if is_entered {
        items.insert(0, Item::new(Choice::Sign, "Sign the top ten"));
    }
    items
}
