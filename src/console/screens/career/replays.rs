//! The replays that have been kept: to watch, to race and to delete.

use super::{GAP, PAGE};
use crate::console::context::Context;
use crate::console::controls::{Command, Gesture};
use crate::console::game::{Ghost, Rerun};
use crate::console::kept::{Kept, MOST_KEPT};
use crate::console::screens::{Screen, ScreenId, Transition, Watch};
use crate::console::widgets::page::{DIALOG_HEADING_HEIGHT, DIALOG_MARGIN};
use crate::console::widgets::{Hint, Item, List, Menu, Tabs, medals, page};
use crate::engine::palette::{GREY, INK, ORANGE, PINK, RED, SILVER, WHITE, YELLOW};
use crate::engine::{Canvas, Pen, Rect, SCREEN, Seat, Stopwatch, panel, words};
use crate::games::{MINIATURE, Player};
use crate::playthrough::Playthrough;

const LIST: Rect = Tabs::CONTENT.left_strip(Tabs::CONTENT.w - GAP - (MINIATURE.w + 4));
const ROWS: usize = 6;
const PICTURE: Rect = Rect::new(LIST.right() + GAP, LIST.y, MINIATURE.w + 4, MINIATURE.h + 4);
const FACTS: Rect = PICTURE.below(GAP, LIST.h - PICTURE.h - GAP);
const QUESTION: Rect = SCREEN.centered(212, 108);
const DOOMED: Rect = Rect {
    y: QUESTION.y + DIALOG_HEADING_HEIGHT,
    h: 18,
    ..QUESTION.inset(DIALOG_MARGIN + 2)
};

const REPLAY: Hint = Hint(&[Command::Up, Command::Down], "REPLAY");
const WATCH: Hint = Hint(&[Command::Confirm], "WATCH");
const RACE: Hint = Hint(&[Command::Race], "RACE");
const DELETE: Hint = Hint(&[Command::Delete], "DELETE");

#[derive(Clone)]
pub struct Replays {
    list: List,
    /// `None` while there is none.
    selected: Option<Selection>,
    /// Whether to delete the selected one, while that is being asked.
    question: Option<Menu<bool>>,
}

#[derive(Clone)]
struct Selection {
    kept: Kept,
    /// As it ends, or why it cannot be played.
    game: Result<Playthrough, String>,
    /// Its place in the list, from 1.
    label: String,
}

impl Replays {
    pub fn new(context: &Context) -> Self {
        let mut page = Self {
            list: List::new(LIST, ROWS, context.profile.kept.len()),
            selected: None,
            question: None,
        };
        page.load_selection(context);
        page
    }

    fn load_selection(&mut self, context: &Context) {
        let index = self.list.selected();
        self.selected = context.profile.kept.get(index).map(|kept| Selection {
            game: kept.playthrough(context.catalog),
            kept: kept.clone(),
            label: (index + 1).to_string(),
        });
    }

    fn ask(&mut self) {
        let rows = QUESTION.inset(DIALOG_MARGIN).bottom_strip(30);
        let cancel = Item::new(false, "No, keep it").or_press(Command::Back);
        self.question = Some(Menu::new(rows, vec![cancel, Item::new(true, "Delete")]));
    }

    fn answer(&mut self, deletes: bool, context: &mut Context) {
        self.question = None;
        if deletes {
            context.profile.delete_replay(self.list.selected());
            self.list.set_count(context.profile.kept.len());
            self.load_selection(context);
        }
    }
}

impl Selection {
    fn may_be_raced(&self) -> bool {
        self.game.is_ok() && Ghost::suits(&self.kept.setup)
    }

    fn open(&self, as_a_ghost: bool, context: &mut Context) -> Transition {
        let is_a_person = self.kept.setup.players[Seat::First] == Player::Person;
        let player = is_a_person.then_some(self.kept.initials[Seat::First]);
        match self.game.as_ref().map(Rerun::of) {
            Ok(rerun) if as_a_ghost => Transition::race(Ghost::of_replay(&rerun, player), context),
            Ok(rerun) => Transition::to(Watch::new(Box::new(rerun)).played_by(player)),
            Err(cause) => {
                (context.outbox).notify(format!("This replay is damaged: {cause}"));
                Transition::Stay
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (picture, look) = (PICTURE.inset(2), context.profile.settings.look);
        panel::edged(canvas, PICTURE, self.kept.setup.cartridge.accent.base, INK);
        panel::card(canvas, FACTS);
        let line = FACTS.inset(5).shifted(0, -1).top_strip(5);
        let mut tell = |row, label, color, value: &str| {
            canvas.label(Pen::small(GREY), line.nth_row(row, 5), label);
            canvas.label(
                Pen::small(color).right_aligned(),
                line.nth_row(row, 5),
                value,
            );
        };
        let room = format_args!("{} OF {MOST_KEPT}", context.profile.kept.len());
        tell(2, "KEPT", WHITE, &words(room));
        let Ok(game) = &self.game else {
            let pen = Pen::body(RED.light).centered();
            return canvas.centered_paragraph(pen, picture.inset(8), "This replay is damaged");
        };
        tell(
            0,
            "LENGTH",
            WHITE,
            &words(format_args!("{:#}", Stopwatch(game.clock()))),
        );
        match game.counts() {
            true => tell(1, "RANKED", WHITE, "YES"),
            false => tell(1, "RANKED", ORANGE.light, "NO"),
        }
        game.draw_miniature(&mut canvas.within(picture), look);
    }
}

/// In two lines: what was played and how it went, and by whom and when.
fn draw_entry(canvas: &mut Canvas, room: Rect, kept: &Kept, is_lit: bool) {
    let (setup, ink) = (&kept.setup, |color| if is_lit { INK } else { color });
    let room = room.centered(room.w, 16);
    let (first, second) = (room.top_strip(7), room.bottom_strip(5));
    let (pen, summary) = (
        Pen::bold(ink(YELLOW.base)),
        kept.summary(|seat| kept.player(seat)),
    );
    canvas.label(pen.right_aligned(), first, summary);
    let name = first.left_strip(first.w - pen.width(summary) - 4);
    canvas.label(Pen::bold(ink(SILVER)), name, setup.caption());
    let (game, pen) = (setup.cartridge, Pen::small(ink(GREY)));
    canvas.label(Pen::small(ink(game.accent.base)), second, game.title);
    canvas.label(
        pen.right_aligned(),
        second,
        format_args!("{} · {}", kept.players(), kept.date),
    );
}

fn draw_invitation(canvas: &mut Canvas) {
    let card = Tabs::CONTENT.centered(212, 112).shifted(0, -8);
    panel::card(canvas, card);
    let picture = card.inset(10).top_strip(36);
    medals::CASSETTE.draw(canvas, picture, true);
    let heading = picture.below(5, 9);
    canvas.label(Pen::title(PINK, 1), heading, "NO REPLAYS YET");
    let advice = "When a game ends, choose Keep replay at the foot of its results. Then watch it \
                  here, or race its ghost.";
    canvas.paragraph(Pen::body(SILVER).centered(), heading.below(8, 30), advice);
}

impl Screen for Replays {
    fn id(&self) -> ScreenId {
        (self.question.as_ref()).map_or(ScreenId::Replays, |_| ScreenId::Delete)
    }

    fn selection(&self) -> Option<&str> {
        match &self.question {
            Some(menu) => Some(&menu.selected().label),
            None => Some(&self.selected.as_ref()?.label),
        }
    }

    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        if let Some(menu) = &mut self.question {
            let answer = (menu.handle(gesture)).or(gesture.is(Command::Back).then_some(false));
            if let Some(deletes) = answer {
                self.answer(deletes, context);
            }
            return Transition::Stay;
        }
        let before = self.list.selected();
        let is_chosen = self.list.handle(gesture);
        match &self.selected {
            Some(_) if self.list.selected() != before => self.load_selection(context),
            Some(replay) if is_chosen => return replay.open(false, context),
            Some(replay) if gesture.is(Command::Race) && replay.may_be_raced() => {
                return replay.open(true, context);
            }
            Some(_) if gesture.is(Command::Delete) => self.ask(),
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let Some(replay) = &self.selected else {
            return draw_invitation(canvas);
        };
        let accent = replay.kept.setup.cartridge.accent;
        self.list
            .draw(canvas, accent, |canvas, index, room, is_lit| {
                draw_entry(canvas, room, &context.profile.kept[index], is_lit)
            });
        replay.draw(canvas, context);
        if let Some(menu) = &self.question {
            canvas.dim(SCREEN);
            page::draw_dialog(canvas, QUESTION, RED, "DELETE?");
            draw_entry(canvas, DOOMED, &replay.kept, false);
            let warning = "It cannot be brought back";
            canvas.label(Pen::body(WHITE).centered(), DOOMED.below(6, 7), warning);
            menu.draw(canvas, page::bright(RED));
            menu.draw_keys(canvas, &context.controls);
        }
    }

    fn hints(&self, _: &Context) -> &'static [Hint] {
        match &self.selected {
            _ if self.question.is_some() => &[],
            Some(replay) if replay.may_be_raced() => {
                &[PAGE, REPLAY, WATCH, RACE, DELETE, Hint::BACK]
            }
            Some(_) => &[PAGE, REPLAY, WATCH, DELETE, Hint::BACK],
            None => &[PAGE, Hint::BACK],
        }
    }
}
