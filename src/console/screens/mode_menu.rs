//! One game's modes: what each is, its best result, and the option that goes with it.

use super::{Play, Scores, Screen, Transition};
use crate::console::context::Context;
use crate::console::controls::{Command, Gesture};
use crate::console::demo::Demo;
use crate::console::settings::Setting;
use crate::console::widgets::{Hint, Item, Menu, page};
use crate::engine::palette::{DUSK, SILVER, WHITE};
use crate::engine::panel;
use crate::engine::{Canvas, Direction, Grouped, Pen, Point, Rect};
use crate::games::{Cartridge, Feat, MINIATURE, OptionSpec, Ranking, Setup};
use crate::playthrough::{Playthrough, unranked};

const LIST: Rect = Rect::new(page::BODY.x, page::BODY.y, 86, page::BODY.h);
const PICTURE: Rect = Rect::new(214, LIST.y, MINIATURE.w + 4, MINIATURE.h + 4);
const ABOUT: Rect = Rect::new(LIST.right() + 5, LIST.y, 112, PICTURE.h);
const UNFINISHED: Rect = ABOUT
    .inset(4)
    .below(-panel::READOUT_HEIGHT, panel::READOUT_HEIGHT);
const CHOICE: Rect = ABOUT.below(5, LIST.h - ABOUT.h - 5);
const BEST: Rect = PICTURE.below(5, CHOICE.h);

/// The first is left out for a mode without a choice.
const NEW_HINTS: &[Hint] = &[
    CHANGE,
    MODE,
    Hint(&[Command::Confirm], "PLAY"),
    SCORES,
    BACK,
];
const CONTINUE_HINTS: &[Hint] = &[
    CHANGE,
    MODE,
    Hint(&[Command::Confirm], "CONTINUE"),
    Hint(&[Command::NewGame], "NEW"),
    SCORES,
    BACK,
];
const CHANGE: Hint = Hint(&[Command::Left, Command::Right], "CHANGE");
const MODE: Hint = Hint(&[Command::Up, Command::Down], "MODE");
const SCORES: Hint = Hint(&[Command::Scores], "SCORES");
const BACK: Hint = Hint(&[Command::Back], "BACK");

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    /// By its place in the cartridge's list.
    Mode(usize),
    Daily,
}

#[derive(Clone)]
pub struct ModeMenu {
    cartridge: &'static Cartridge,
    menu: Menu<Entry>,
    /// The selected game, but for its seed.
    preview: Setup,
    demo: Demo,
}

impl ModeMenu {
    pub fn new(cartridge: &'static Cartridge, context: &Context) -> Self {
        Self::showing(&Setup::new(cartridge, &cartridge.modes[0], 0), context)
    }

    /// The menu with the entry selected that `setup` came from.
    pub fn showing(setup: &Setup, context: &Context) -> Self {
        let cartridge = setup.cartridge;
        let modes = context.modes(cartridge);
        let items = modes.map(|(index, mode)| Item::new(Entry::Mode(index), mode.id));
        let items = items.chain(
            context
                .kiosk
                .is_none()
                .then(|| Item::new(Entry::Daily, "daily")),
        );
        let mut screen = Self {
            cartridge,
            menu: Menu::new(LIST.inset(3), items.collect()),
            preview: setup.clone(),
            demo: Demo::showcase(cartridge),
        };
        let index = cartridge.modes.iter().position(|m| m.id == setup.mode.id);
        screen.menu.select(match setup.is_marked(unranked::DAILY) {
            true => Entry::Daily,
            false => Entry::Mode(index.unwrap_or(0)),
        });
        screen.show_selection(context);
        screen
    }

    /// A kiosk's visitors all play with the default options.
    fn choice(&self, context: &Context) -> Option<&'static OptionSpec> {
        match self.menu.selected().id {
            Entry::Mode(index) if context.kiosk.is_none() => self.cartridge.modes[index].choice,
            _ => None,
        }
    }

    fn show_selection(&mut self, context: &Context) {
        let cartridge = self.cartridge;
        self.preview = match self.menu.selected().id {
            Entry::Mode(index) => context.setup_with_seed(cartridge, &cartridge.modes[index], 0),
            Entry::Daily => context.daily_setup(cartridge),
        };
        // The demo has a seed of its own, so that it gives nothing of the daily game away.
        let mut setup = self.preview.clone();
        setup.seed = 1;
        self.demo = Demo::showcase_of(setup);
    }

    fn change_choice(&mut self, up: bool, context: &mut Context) {
        if let Some(spec) = self.choice(context) {
            context.step(Setting::Option(self.cartridge, spec), up);
            self.show_selection(context);
        }
    }

    /// An unfinished game goes on, or is put aside for a new one as a restart would.
    fn start(&self, is_new: bool, context: &mut Context) -> Transition {
        let cartridge = self.cartridge;
        let new = Playthrough::begin(match self.menu.selected().id {
            Entry::Mode(index) => context.new_setup(cartridge, &cartridge.modes[index]),
            Entry::Daily => context.daily_setup(cartridge),
        });
        if !context.admit(new.setup()) {
            return Transition::Stay;
        }
        let Some(unfinished) = context.profile.unfinished(new.setup()).cloned() else {
            return Transition::to(Play::open(new, context));
        };
        let mut play = Play::open(unfinished, context);
        if is_new {
            play.restart_with(new, context);
        }
        Transition::to(play)
    }

    fn draw_about(&self, canvas: &mut Canvas, setup: &Setup, context: &Context) {
        let text = panel::headed(canvas, ABOUT, &self.menu.selected().label).inset(5);
        let pen = Pen::body(SILVER);
        if self.menu.selected().id == Entry::Daily {
            canvas.text(Pen::bold(WHITE), text.x, text.y, context.today);
            let intro = "Everyone plays the same game today.";
            canvas.paragraph(pen, text.shifted(0, 14), intro);
            canvas.paragraph(pen, text.shifted(0, 40), setup.mode.about);
        } else {
            canvas.paragraph(pen, text, setup.mode.about);
        }
    }

    fn draw_choice(&self, canvas: &mut Canvas, setup: &Setup, context: &Context) {
        let Some(spec) = self.choice(context) else {
            let aim = match setup.mode.ranking {
                Ranking::Score => "The highest score",
                Ranking::Time => "The shortest time",
                Ranking::Unranked => "Just to play",
            };
            let room = panel::headed(canvas, CHOICE, "AIM");
            return canvas.label(Pen::body(SILVER).centered(), room, aim);
        };
        let value = setup.option(spec);
        let room = panel::headed(canvas, CHOICE, spec.label);
        canvas.label(Pen::bold(WHITE).scaled(2).centered(), room, value);
        for (column, arrow, limit) in [(0, '◀', spec.range.start()), (2, '▶', spec.range.end())]
        {
            let color = if value == *limit {
                DUSK
            } else {
                self.cartridge.accent.base
            };
            canvas.label(
                Pen::body(color).centered(),
                room.nth_column(column, 3, 0),
                arrow,
            );
        }
    }
}

impl Screen for ModeMenu {
    fn name(&self) -> &'static str {
        "modes"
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
        if self.menu.selected().id == Entry::Daily && self.preview.seed != context.daily_seed() {
            self.show_selection(context);
        }
        if context.demos_run() {
            self.demo.tick();
        }
        Transition::Stay
    }

    fn is_still(&self, context: &Context) -> bool {
        !context.demos_run()
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (cartridge, setup) = (self.cartridge, &self.preview);
        page::draw(canvas, cartridge.accent, cartridge.title);
        panel::frame(canvas, LIST);
        self.menu.draw(canvas, cartridge.accent);
        self.draw_about(canvas, setup, context);
        self.draw_choice(canvas, setup, context);
        panel::frame(canvas, PICTURE);
        (self.demo).draw(
            canvas,
            Point::new(PICTURE.x + 2, PICTURE.y + 2),
            context.profile.settings.look,
        );
        Feat::draw_best(context.profile.best(setup), canvas, BEST);
        if let Some(game) = context.profile.unfinished(setup) {
            let score = Grouped(game.game().score());
            panel::readout(
                canvas,
                UNFINISHED,
                "UNFINISHED GAME",
                cartridge.accent.light,
                score,
            );
        }
    }

    fn hints(&self, context: &Context) -> (Rect, &'static [Hint]) {
        let unfinished = context.profile.unfinished(&self.preview);
        let hints = unfinished.map_or(NEW_HINTS, |_| CONTINUE_HINTS);
        (
            page::FOOTER,
            &hints[usize::from(self.choice(context).is_none())..],
        )
    }
}
