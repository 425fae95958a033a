//! The dialog after a win or a loss: the result, the best, statistics and what to do next.

use super::Choice;
use super::picture::Picture;
use crate::console::Profile;
use crate::console::controls::{Command, Control, Gesture, Keyboard};
use crate::console::widgets::page::{self, DIALOG_HEADING_HEIGHT, DIALOG_MARGIN};
use crate::console::widgets::{Item, Menu};
use crate::engine::palette::{GREY, RED, SILVER, WHITE, YELLOW};
use crate::engine::panel::{self, READOUT_HEIGHT};
use crate::engine::{Canvas, Pen, Rect, SCREEN};
use crate::games::{Feat, Statistic, Status};
use crate::playthrough::Playthrough;

/// For this long a banner stands over the last position and keys do nothing, so that a player who
/// is hammering one still sees how the game ended.
pub const SLEEP_TICKS: u32 = 30;
const WIDTH: i32 = 196;
const STATISTIC_HEIGHT: i32 = 10;
const GAP: i32 = 5;

#[derive(Clone)]
pub(super) struct Results {
    pub area: Rect,
    pub menu: Menu<Choice>,
    statistics: Vec<Statistic>,
    /// The best result, this game included.
    best: Option<Feat>,
    is_new_best: bool,
}

/// The places of the dialog's parts, from the top down.
struct Parts {
    verdict: Rect,
    figures: Rect,
    statistics: Rect,
    menu: Rect,
}

impl Parts {
    fn new(dialog: Rect, statistics: usize, choices: usize) -> Self {
        let inside = dialog.inset(DIALOG_MARGIN);
        let verdict = Rect::new(inside.x, dialog.y + DIALOG_HEADING_HEIGHT - 3, inside.w, 7);
        let figures = verdict.below(GAP + 2, READOUT_HEIGHT);
        let statistics = figures.below(GAP, statistics.div_ceil(2) as i32 * STATISTIC_HEIGHT);
        let menu = statistics.below(GAP, Menu::<Choice>::height(choices));
        Self {
            verdict,
            figures,
            statistics,
            menu,
        }
    }
}

impl Results {
    /// `is_entered` says whether the game is in the high scores.
    pub fn new(
        game: &Playthrough,
        best_before: Option<Feat>,
        is_entered: bool,
        is_kiosk: bool,
    ) -> Self {
        let (statistics, mut items) = (game.game().statistics(), items(game, is_entered));
        items.retain(|item| match item.id {
            Choice::Sign | Choice::Restart | Choice::Leave => true,
            Choice::WayOn(_) if !game.has_ended() => true,
            _ => !is_kiosk,
        });
        let parts_in = |dialog| Parts::new(dialog, statistics.len(), items.len());
        let area = SCREEN.centered(WIDTH, parts_in(SCREEN).menu.bottom() + DIALOG_MARGIN);
        let rows = parts_in(area).menu;
        let record = (game.feat()).filter(|feat| Profile::counts(game) && feat.beats(best_before));
        Self {
            area,
            menu: Menu::new(rows, items),
            statistics,
            best: record.or(best_before),
            is_new_best: record.is_some(),
        }
    }

    pub fn is_awake(game: &Playthrough) -> bool {
        game.ticks_in_status() >= SLEEP_TICKS
    }

    pub fn handle(
        &mut self,
        gesture: Gesture,
        game: &Playthrough,
        keys: &Keyboard,
    ) -> Option<Choice> {
        let pressed = gesture
            .key()
            .and_then(|key| keys.action(game.setup().cartridge, key));
        match game.game().way_on() {
            Some(action) if pressed == Some(action) => Some(Choice::WayOn(action)),
            _ if gesture.is(Command::Back) => Some(Choice::Leave),
            _ => self.menu.handle(gesture),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, picture: &Picture) {
        let (playthrough, game) = (picture.game, picture.game.game());
        let parts = Parts::new(self.area, self.statistics.len(), 0);
        let (ramp, title) = match (game.status(), game.way_on()) {
            (Status::Won, Some(_)) => (YELLOW, "YOU WIN!"),
            (Status::Won, None) => (YELLOW, "FINISHED!"),
            _ => (RED, "GAME OVER"),
        };
        if !Self::is_awake(playthrough) {
            return page::draw_banner(canvas, ramp, title, game.verdict());
        }
        canvas.dim(SCREEN);
        page::draw_dialog(canvas, self.area, ramp, title);
        canvas.label(Pen::body(SILVER).centered(), parts.verdict, game.verdict());
        self.draw_figures(canvas, parts.figures, playthrough);
        self.draw_statistics(canvas, parts.statistics);
        self.menu.draw(canvas, playthrough.setup().cartridge.accent);
        self.menu.draw_keys(canvas, picture.keyboard);
    }

    fn draw_figures(&self, canvas: &mut Canvas, area: Rect, game: &Playthrough) {
        let [left, right] = [0, 1].map(|index| area.nth_column(index, 2, 4));
        let feat = game.feat().unwrap_or(Feat::Score(game.game().score()));
        let label = match (feat, Profile::counts(game)) {
            (Feat::Score(_), true) => "SCORE",
            (Feat::Ticks(_), true) => "TIME",
            (Feat::Score(_), false) => "SCORE · UNRANKED",
            (Feat::Ticks(_), false) => "TIME · UNRANKED",
        };
        panel::readout(canvas, left, label, WHITE, feat);
        if self.is_new_best {
            panel::readout(canvas, right, "NEW BEST!", YELLOW.base, feat);
            canvas.outline(right, YELLOW.base);
        } else {
            Feat::draw_best(self.best, canvas, right);
        }
    }

    fn draw_statistics(&self, canvas: &mut Canvas, area: Rect) {
        let first_row = Rect::new(area.x + 2, area.y, area.w - 4, STATISTIC_HEIGHT);
        for (index, (label, value)) in self.statistics.iter().enumerate() {
            let cell = first_row.nth_row(index / 2, 0).nth_column(index % 2, 2, 12);
            let pen = Pen::body(GREY);
            canvas.label(pen, cell, label);
            let taken = pen.width(label) + 3;
            let rest = Rect::new(cell.x + taken, cell.y, cell.w - taken, cell.h);
            canvas.label(Pen::body(WHITE).right_aligned(), rest, value);
        }
    }
}

/// Signing a high score comes first. Else going on does after a win, and a new game after a loss.
fn items(game: &Playthrough, is_entered: bool) -> Vec<Item<Choice>> {
    let cartridge = game.setup().cartridge;
    let mut items = vec![
        Item::new(Choice::Restart, "New game").or_press(Command::Restart),
        Item::new(Choice::Watch, "Watch replay"),
        Item::new(Choice::Leave, "Menu").or_press(Command::Back),
    ];
    if let Some(action) = game.game().way_on() {
        let item = Item::new(Choice::WayOn(action), cartridge.action(action).legend);
        let index = usize::from(game.game().status() == Status::Over);
        items.insert(index, item.or_press(Control::Action(cartridge, action)));
    }
    if is_entered {
        items.insert(0, Item::new(Choice::Sign, "Sign the top ten"));
    }
    items
}
