//! One game's modes: what each is, its best result, and the option that goes with it.

use super::{Join, Play, Scores, Screen, ScreenId, Transition};
use crate::console::context::Context;
use crate::console::controls::{Command, Gesture};
use crate::console::game::Demo;
use crate::console::policy::Right;
use crate::console::settings::{Setting, daily_seed};
use crate::console::till;
use crate::console::widgets::{Hint, Item, Menu, page, podium};
use crate::engine::motion::eased;
use crate::engine::palette::{DUSK, GREY, INK, SILVER, WHITE};
use crate::engine::{Canvas, Direction, Grouped, Icon, Pen, Rect, Seat, panel};
use crate::games::{Cartridge, MINIATURE, OptionSpec, Setup, Unranked};
use crate::playthrough::Playthrough;

const LIST: Rect = page::BODY.left_strip(90);
const PICTURE: Rect = Rect::new(214, LIST.y, MINIATURE.w + 4, MINIATURE.h + 4);
const TOP_THREE: Rect = PICTURE.below(5, LIST.h - PICTURE.h - 5);
/// It is only as tall as its text.
const ABOUT: Rect = Rect::new(LIST.right() + 4, LIST.y, 110, PICTURE.h);
const CHOICE: Rect = ABOUT.below(17, 36);
/// Without a choice it moves down, to end where that would.
const UNFINISHED: Rect = CHOICE.below(-CHOICE.h - 28, 24);
/// The two sides slide in from the edges of the screen. Keys and clicks do not wait for them.
const SLIDE_TICKS: u32 = 8;

const CHANGE: Hint = Hint(&[Command::Left, Command::Right], "CHANGE");
const MODE: Hint = Hint(&[Command::Up, Command::Down], "MODE");
const PLAY: Hint = Hint(&[Command::Confirm], "PLAY");
const CONTINUE: Hint = Hint(&[Command::Confirm], "CONTINUE");
const NEW: Hint = Hint(&[Command::NewGame], "NEW");
const SCORES: Hint = Hint(&[Command::Scores], "SCORES");

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    /// By its place in the cartridge's list.
    Mode(usize),
    Daily,
}

#[derive(Clone)]
pub struct ModeMenu {
    cartridge: &'static Cartridge,
    menu: Menu<Row>,
    /// The selected game, but for its seed.
    preview: Setup,
    demo: Demo,
    ticks_open: u32,
}

impl ModeMenu {
    /// To the menu, or past it to the game.
    pub fn enter(cartridge: &'static Cartridge, context: &mut Context) -> Transition {
        let mut menu = Self {
            ticks_open: 0,
            ..Self::showing(&Setup::new(cartridge, &cartridge.modes[0], 0), context)
        };
        match Self::is_skipped(cartridge, context) {
            true => menu.start(false, context),
            false => Transition::to(menu),
        }
    }

    pub fn is_skipped(cartridge: &'static Cartridge, context: &Context) -> bool {
        context.policy.is_touch_only() && context.policy.modes(cartridge).count() == 1
    }

    /// The menu with the entry selected that `setup` came from.
    pub fn showing(setup: &Setup, context: &Context) -> Self {
        let cartridge = setup.cartridge;
        let modes = context.policy.modes(cartridge);
        let items = modes.map(|(index, mode)| Item::new(Row::Mode(index), mode.id));
        let items = items.chain(
            context
                .policy
                .allows(Right::Options)
                .then(|| Item::new(Row::Daily, "daily")),
        );
        let mut screen = Self {
            cartridge,
            menu: Menu::new(LIST, items.collect()),
            preview: setup.clone(),
            demo: Demo::showcase(cartridge),
            ticks_open: SLIDE_TICKS,
        };
        let index = cartridge.modes.iter().position(|m| m.id == setup.mode.id);
        screen.menu.select(match setup.is_marked(Unranked::Daily) {
            true => Row::Daily,
            false => Row::Mode(index.unwrap_or(0)),
        });
        screen.show_selection(context);
        screen
    }

    fn choice(&self, context: &Context) -> Option<&'static OptionSpec> {
        match self.menu.selected().id {
            Row::Mode(index) if context.policy.allows(Right::Options) => {
                self.cartridge.modes[index].choice
            }
            _ => None,
        }
    }

    fn show_selection(&mut self, context: &Context) {
        let cartridge = self.cartridge;
        self.preview = match self.menu.selected().id {
            Row::Mode(index) => {
                context
                    .profile
                    .settings
                    .setup(cartridge, &cartridge.modes[index], 0)
            }
            Row::Daily => context
                .profile
                .settings
                .daily_setup(cartridge, context.today),
        };
        // The demo has a seed of its own, so that it gives nothing of the daily game away.
        let mut setup = self.preview.clone();
        setup.seed = 1;
        self.demo = Demo::showcase_of(setup);
    }

    fn change_choice(&mut self, up: bool, context: &mut Context) {
        if let Some(spec) = self.choice(context) {
            context.step(Setting::Option(self.cartridge, Seat::First, spec), up);
            self.show_selection(context);
        }
    }

    /// An unfinished game goes on, or is put aside for a new one as a restart would.
    fn start(&mut self, is_new: bool, context: &mut Context) -> Transition {
        let cartridge = self.cartridge;
        self.ticks_open = SLIDE_TICKS;
        if self.preview.is_for_two() {
            return Transition::to(Join::new(&self.preview, None, context));
        }
        let new = Playthrough::begin(match self.menu.selected().id {
            Row::Mode(index) => context.new_setup(cartridge, &cartridge.modes[index]),
            Row::Daily => context
                .profile
                .settings
                .daily_setup(cartridge, context.today),
        });
        if !till::admit(new.setup(), context) {
            return Transition::Stay;
        }
        context.profile.note_played(new.setup());
        Transition::to(match game_to_continue(new.setup(), context) {
            Some(unfinished) if !is_new => Play::open(unfinished.clone(), context),
            _ => Play::open_new(new, context),
        })
    }

    fn draw_list(&self, canvas: &mut Canvas) {
        let accent = self.cartridge.accent;
        self.menu
            .draw_with(canvas, accent, |canvas, item, room, is_selected| {
                canvas.label(
                    Pen::bold(if is_selected { INK } else { SILVER }),
                    room.left_strip(room.w - Icon::SIZE - 2),
                    &item.label,
                );
                let icon = match item.id {
                    Row::Mode(index) => self.cartridge.modes[index].icon,
                    Row::Daily => Icon::Calendar,
                };
                icon.draw(
                    canvas,
                    room.right() - Icon::SIZE - 1,
                    room.y + 2,
                    if is_selected { INK } else { accent.base },
                );
            });
    }

    fn draw_about(&self, canvas: &mut Canvas, context: &Context) {
        const MARGIN: i32 = 5;
        let (pen, is_daily) = (Pen::body(SILVER), self.menu.selected().id == Row::Daily);
        let language = canvas.language();
        let height = |text| {
            let text = language.passage(text);
            pen.wrap(&text, ABOUT.w - 2 * MARGIN).count() as i32 * pen.line_height() + 3
        };
        let texts = [
            is_daily.then_some("Everyone plays the same game today."),
            Some(self.preview.mode.about),
        ];
        let mut line = ABOUT.inset(MARGIN).top_strip(7);
        let h = 2 * MARGIN + line.h + texts.into_iter().flatten().map(height).sum::<i32>();
        panel::card(canvas, ABOUT.top_strip(h));
        let heading = Pen::bold(self.cartridge.accent.light);
        match is_daily {
            true => canvas.label(heading, line, context.today),
            false => canvas.label(heading, line, self.preview.mode.id),
        }
        line.y += line.h + MARGIN;
        for text in texts.into_iter().flatten() {
            let h = LIST.bottom() - MARGIN - line.y;
            canvas.paragraph(pen, line.top_strip(h), text);
            line.y += height(text);
        }
    }

    fn draw_choice(&self, canvas: &mut Canvas, spec: &OptionSpec) {
        let (value, room) = (self.preview.option(spec), CHOICE.inset(5));
        panel::card(canvas, CHOICE);
        panel::figure(
            canvas,
            room,
            [Pen::small(GREY), Pen::bold(WHITE).scaled(2)].map(Pen::centered),
            spec.label,
            value,
        );
        for (column, arrow, up) in [(0, '◀', false), (2, '▶', true)] {
            let color = match spec.values.beyond(value, up) {
                Some(_) => self.cartridge.accent.base,
                None => DUSK,
            };
            canvas.label(
                Pen::body(color).centered(),
                room.bottom_strip(14).nth_column(column, 3, 0),
                arrow,
            );
        }
    }

    fn draw_picture_and_results(&self, canvas: &mut Canvas, context: &Context) {
        let (profile, setup) = (&context.profile, &self.preview);
        self.demo.draw(canvas, PICTURE, profile.settings.look);
        podium::draw_standings(canvas, TOP_THREE, setup, profile);
    }
}

/// Only a game with the option that is on show goes on.
fn game_to_continue<'a>(like: &Setup, context: &'a Context) -> Option<&'a Playthrough> {
    let unfinished = context.profile.unfinished(like);
    unfinished.filter(|game| game.setup().choice() == like.choice())
}

impl Screen for ModeMenu {
    fn id(&self) -> ScreenId {
        ScreenId::Modes
    }

    fn selection(&self) -> Option<&str> {
        Some(&self.menu.selected().label)
    }

    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        match (gesture, gesture.direction()) {
            (_, Some(Direction::Left)) => self.change_choice(false, context),
            (_, Some(Direction::Right)) => self.change_choice(true, context),
            (Gesture::Click(point), _) if CHOICE.contains(point) => {
                self.change_choice(point.x >= CHOICE.center().x, context);
            }
            _ if gesture.is(Command::Back) => return Transition::Back,
            _ if gesture.is(Command::NewGame) => return self.start(true, context),
            // A cabinet has no options, so this is its way to a second seat.
            _ if gesture.is(Command::Join) && self.preview.mode.headcount().is_some() => {
                let mut like = self.preview.clone();
                like.open_second_seat();
                return Transition::to(Join::new(&like, None, context));
            }
            _ if gesture.is(Command::Scores) && !self.preview.mode.ranking.has_a_table() => {
                context.outbox.notify("This mode keeps no scores");
            }
            _ if gesture.is(Command::Scores) => {
                return Transition::to(Scores::showing(&self.preview, context));
            }
            _ => {}
        }
        let before = self.menu.selected().id;
        let chosen = self.menu.handle(gesture);
        if self.menu.selected().id != before {
            self.show_selection(context);
        }
        chosen.map_or(Transition::Stay, |_| self.start(false, context))
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        if self.menu.selected().id == Row::Daily && self.preview.seed != daily_seed(context.today) {
            self.show_selection(context);
        }
        if context.demos_run() {
            self.demo.tick();
            self.ticks_open = SLIDE_TICKS.min(self.ticks_open + 1);
        }
        Transition::Stay
    }

    fn is_still(&self, context: &Context) -> bool {
        !context.demos_run()
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        page::draw_about(canvas, self.demo.game(), context.profile.settings.look);
        let to_go = if context.demos_run() {
            48 - eased(48, self.ticks_open + 1, SLIDE_TICKS)
        } else {
            0
        };
        self.draw_list(&mut canvas.shifted(-to_go, 0));
        self.draw_picture_and_results(&mut canvas.shifted(to_go, 0), context);
        self.draw_about(canvas, context);
        let choice = self.choice(context);
        if let Some(spec) = choice {
            self.draw_choice(canvas, spec);
        }
        if let Some(game) = game_to_continue(&self.preview, context) {
            let area = match choice {
                Some(_) => UNFINISHED,
                None => CHOICE.bottom_strip(UNFINISHED.h),
            };
            let pens =
                [Pen::small(GREY), Pen::bold(self.cartridge.accent.light)].map(Pen::centered);
            panel::card(canvas, area);
            panel::figure(
                canvas,
                area.inset(4),
                pens,
                "UNFINISHED GAME",
                Grouped(game.score()),
            );
        }
    }

    fn hints(&self, context: &Context) -> &'static [Hint] {
        match (
            self.choice(context),
            game_to_continue(&self.preview, context),
        ) {
            (Some(_), Some(_)) => &[CHANGE, MODE, CONTINUE, NEW, SCORES, Hint::BACK],
            (Some(_), None) => &[CHANGE, MODE, PLAY, SCORES, Hint::BACK],
            (None, Some(_)) => &[MODE, CONTINUE, NEW, SCORES, Hint::BACK],
            (None, None) => &[MODE, PLAY, SCORES, Hint::BACK],
        }
    }
}
