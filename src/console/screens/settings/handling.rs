//! A game's handling options, beside a small game to try them in.

use super::row;
use crate::console::context::Context;
use crate::console::controls::{Command, Gesture};
use crate::console::game::Presses;
use crate::console::screens::{Screen, ScreenId, Transition};
use crate::console::settings::Setting;
use crate::console::sounds;
use crate::console::widgets::{Hint, Item, Menu, legend, page};
use crate::engine::palette::{DUSK, GREY, INK, PURPLE, SILVER};
use crate::engine::{Canvas, Pen, Rect, Seat, panel};
use crate::games::{Cartridge, MINIATURE, Player, Ranking, Setup};
use crate::playthrough::Playthrough;

const WELL: Rect = Rect::new(
    page::BODY.right() - MINIATURE.w - 4,
    page::BODY.y,
    MINIATURE.w + 4,
    MINIATURE.h + 4,
);
const LIST: Rect = Rect {
    w: WELL.x - page::BODY.x - 4,
    h: 96,
    ..page::BODY
};
/// For a word on the selected option, or for the keys while it is being tried.
const NOTES: Rect = LIST.below(4, page::BODY.h - LIST.h - 4);
const CAPTION: Rect = WELL.below(4, page::BODY.h - WELL.h - 4);

const WHOSE: &str = "Where two people play, each has their own handling. Alone, you have 1P's.";

const HINTS: &[Hint] = &[
    Hint(&[Command::Up, Command::Down], "CHOOSE"),
    Hint(&[Command::Left, Command::Right], "CHANGE"),
    Hint(&[Command::Confirm], "TRY IT"),
    Hint::BACK,
];

#[derive(Clone)]
pub struct Handling {
    /// Whose handling it is.
    seat: Seat,
    /// `None` changes the seat.
    menu: Menu<Option<Setting>>,
    game: Playthrough,
    /// While the keys drive the game.
    presses: Option<Presses>,
}

impl Handling {
    pub fn settings_of(game: &'static Cartridge, seat: Seat) -> impl Iterator<Item = Setting> {
        (game.personal_options(seat)).map(move |spec| Setting::Option(game, seat, spec))
    }

    pub fn new(game: &'static Cartridge, seat: Seat, context: &Context) -> Self {
        let items = Self::settings_of(game, seat)
            .map(|setting| Item::new(Some(setting), setting.texts().0));
        let whose = game.has_a_mode_for_two().then(|| Item::new(None, "Player"));
        Self {
            seat,
            menu: Menu::new(LIST, items.chain(whose).collect()),
            game: fresh_game(game, seat, context),
            presses: None,
        }
    }

    fn start_trying(&mut self, context: &Context) {
        self.game = fresh_game(self.game.setup().cartridge, self.seat, context);
        self.presses = Some(Presses::none(&self.game));
    }

    fn step(&mut self, up: bool, context: &mut Context) {
        if let Some(setting) = self.menu.selected().id {
            return context.step(setting, up);
        }
        *self = Self::new(self.game.setup().cartridge, self.seat.other(), context);
        self.menu.select(None);
        context.outbox.play(&sounds::MOVE);
    }
}

/// In a mode without an end, if it has one.
fn fresh_game(game: &'static Cartridge, whose: Seat, context: &Context) -> Playthrough {
    let mode = (game.modes.iter()).find(|mode| mode.ranking == Ranking::Unranked);
    let mut setup = Setup::new(game, mode.unwrap_or(&game.modes[0]), 1);
    for spec in game.personal_options(whose) {
        setup.set(spec, context.profile.settings.option(game, whose, spec));
    }
    Playthrough::begin(setup)
}

impl Screen for Handling {
    fn id(&self) -> ScreenId {
        if self.is_in_play() {
            ScreenId::TryOut
        } else {
            ScreenId::Handling
        }
    }

    fn selection(&self) -> Option<&str> {
        Some(&self.menu.selected().label)
    }

    fn is_in_play(&self) -> bool {
        self.presses.is_some()
    }

    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        match (&mut self.presses, gesture) {
            (Some(_), Gesture::Blur | Gesture::Click(_)) => self.presses = None,
            (Some(_), _) if gesture.is(Command::Pause) => self.presses = None,
            (Some(presses), _) => presses.handle(gesture, self.game.setup(), &context.controls),
            (None, Gesture::Click(at)) if WELL.contains(at) => self.start_trying(context),
            _ if gesture.is(Command::Confirm) => self.start_trying(context),
            _ if gesture.is(Command::Back) => return Transition::Back,
            _ => {
                let is_aimed = self.menu.handle(gesture).is_some() || gesture.direction().is_some();
                if let Some(up) = row::step_of(gesture, LIST).filter(|_| is_aimed) {
                    self.step(up, context);
                }
            }
        }
        Transition::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        if let Some(presses) = &mut self.presses {
            self.game.tick(presses.next(self.game.setup()));
            context.outbox.play_cues_of(&self.game);
        }
        Transition::Stay
    }

    fn is_still(&self, _: &Context) -> bool {
        !self.is_in_play()
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (settings, game) = (&context.profile.settings, self.game.setup().cartridge);
        page::draw(canvas, PURPLE, "HANDLING");
        let accent = (!self.is_in_play()).then(|| page::bright(PURPLE));
        self.menu
            .draw_with(canvas, accent, |canvas, item, row, is_selected| {
                row::draw(canvas, row, &item.label, item.id, settings, is_selected);
                if item.id.is_none() {
                    row::draw_value(canvas, row, Player::Person.name(self.seat), is_selected);
                }
            });
        panel::edged(
            canvas,
            WELL,
            if self.is_in_play() {
                game.accent.base
            } else {
                DUSK
            },
            INK,
        );
        self.game
            .draw_miniature(&mut canvas.within(WELL.inset(2)), settings.look);
        panel::frame(canvas, NOTES);
        if self.is_in_play() {
            legend::draw_plain(
                canvas,
                NOTES.centered(120, NOTES.h),
                context.controls.grip(self.game.setup(), Seat::First),
            );
        } else {
            canvas.centered_paragraph(
                Pen::body(SILVER),
                NOTES.inset(12),
                (self.menu.selected().id).map_or(WHOSE, |setting| setting.texts().1),
            );
        }
        let caption = "A tick is 1/60 s. Changes apply here, and from your next game.";
        panel::frame(canvas, CAPTION);
        canvas.centered_paragraph(Pen::body(GREY), CAPTION.inset(3), caption);
    }

    fn hints(&self, _: &Context) -> &'static [Hint] {
        match self.is_in_play() {
            true => &[Hint(&[Command::Pause], "DONE")],
            false => HINTS,
        }
    }

    fn playthrough(&self) -> Option<&Playthrough> {
        Some(&self.game).filter(|_| self.is_in_play())
    }
}
