//! The controls for a touch screen. In play they are the game's own buttons. On any other screen
//! they are a cross, and a button for each of its hints.

mod drawing;

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::context::Context;
use super::controls::{Button, Command, Control, Fingers, Role};
use super::policy::Right;
use super::screens::{Audience, Screen};
use super::widgets::Hint;
use crate::engine::palette::CYAN;
use crate::engine::{self, Icon, Language, Pad, Ramp, Rect};
use crate::games::touch::{self, BUTTON_GAP, THUMB_ROOM};
use crate::games::{ActionKind, KeySet, Setup};

/// Far from where the thumbs play.
const PAUSE: Rect = Rect::new(4, 2, 56, 44);
const REWIND: Rect = Rect::new(260, 2, 56, 44);

const CROSS: [(Command, engine::Button); 4] = [
    (Command::Left, engine::Button::Left),
    (Command::Right, engine::Button::Right),
    (Command::Up, engine::Button::Up),
    (Command::Down, engine::Button::Down),
];
const CONFIRM: Rect = Rect::new(164, 106, 152, 76);
const BACK: Rect = CONFIRM.below(BUTTON_GAP, 46).centered(104, 46);
/// For a screen's further hints, the nearest to the thumb first.
const SPARE: [Rect; 6] = [
    Rect::new(164, 58, 74, 44),
    Rect::new(242, 58, 74, 44),
    Rect::new(164, 10, 74, 44),
    Rect::new(242, 10, 74, 44),
    Rect::new(4, 10, 74, 44),
    Rect::new(82, 10, 74, 44),
];

#[derive(PartialEq)]
pub struct Touchpad {
    pub(super) buttons: ArrayVec<Button, { Pad::MOST_ACTIONS + 2 }>,
    fingers: Fingers,
    accent: Ramp,
    /// Whether a swipe over the bare part plays the game.
    invites_swipes: bool,
    language: Arc<Language>,
}

impl Touchpad {
    /// A game's buttons stay while they are being mashed, or a thumb would answer the results.
    pub(super) fn of(screen: &dyn Screen, context: &Context) -> Self {
        let game = screen.playthrough().map(|game| game.setup());
        let is_mashed = context.mash_guard.is_some() && screen.live_game().is_some();
        let mut touchpad = Self {
            buttons: ArrayVec::new(),
            fingers: context.controls.fingers.clone(),
            accent: game.map_or(context.policy.brand.accent_or(CYAN), |game| {
                game.cartridge.accent
            }),
            invites_swipes: false,
            language: context.policy.language.clone(),
        };
        match game.filter(|_| screen.is_in_play() || is_mashed) {
            Some(game) => touchpad.lay_out_game(game, screen.live_game().is_some(), context),
            None if screen.audience() == Audience::PassersBy => {
                touchpad.lay_out_invitation(&screen.touch_hints(context))
            }
            None => touchpad.lay_out_menu(&screen.touch_hints(context), context),
        }
        touchpad
    }

    fn lay_out_game(&mut self, game: &Setup, can_rewind: bool, context: &Context) {
        let (cartridge, policy) = (game.cartridge, &context.policy);
        self.invites_swipes = cartridge.swipe_legend().is_some();
        self.add(Command::Pause, PAUSE, Some(Icon::Pause), "");
        if can_rewind && policy.allows_in(game, Right::Aids) {
            self.add(Command::Rewind, REWIND, Some(Icon::Rewind), "");
        }
        for button in cartridge.touch_buttons() {
            let (action, spec) = (button.action, cartridge.action(button.action));
            let right = Right::to(Control::Action(cartridge, KeySet::Usual, action));
            if policy.allows_in(game, right) && !game.mode.lacks().contains(&action) {
                self.buttons.push(Button {
                    role: Role::Action(action),
                    area: button.area,
                    icon: Some(button.icon),
                    word: spec.legend,
                    rolls: spec.kind == ActionKind::Hold,
                });
            }
        }
    }

    /// Attract mode's one button, under each thumb.
    fn lay_out_invitation(&mut self, hints: &[Hint]) {
        if let Some(&Hint(commands, word)) = hints.first() {
            for Rect { x, .. } in THUMB_ROOM {
                self.add(commands[0], Rect { x, ..CONFIRM }, None, word);
            }
        }
    }

    fn lay_out_menu(&mut self, hints: &[Hint], context: &Context) {
        for (command, button) in CROSS {
            let (icon, area) = touch::place_of(button, true);
            self.add(command, area, Some(icon), "");
        }
        let (mut confirm, mut spare) = ("OK", SPARE.into_iter());
        for &Hint(commands, word) in hints {
            let command = commands[0];
            match command {
                _ if !context.policy.allows(Right::to(command.into())) => {}
                _ if command.direction().is_some() => {}
                // The help screen is a list of keys, and a touch screen has none.
                Command::Help => {}
                Command::Confirm => confirm = word,
                Command::Back => self.add(command, BACK, None, word),
                _ => {
                    if let Some(area) = spare.next() {
                        self.add(command, area, None, word);
                    }
                }
            }
        }
        self.add(Command::Confirm, CONFIRM, None, confirm);
    }

    fn add(&mut self, command: Command, area: Rect, icon: Option<Icon>, word: &'static str) {
        self.buttons.push(Button {
            role: Role::Command(command),
            area,
            icon,
            word,
            rolls: false,
        });
    }
}

#[cfg(test)]
mod tests {
    use crate::games::BUILT_IN;
    use crate::games::KeySet;
    use crate::games::touch::{AID_PLACES, THUMB_ROOM};

    #[test]
    fn every_action_that_has_a_key_has_a_swipe_or_a_button_of_its_own() {
        for game in BUILT_IN.games() {
            for (action, spec) in game.each_action() {
                let buttons = game.touch.iter().filter(|button| button.action == action);
                let has_a_key = !spec.default_keys(KeySet::Usual).is_empty();
                let ways = buttons.count() + usize::from(spec.swipe.is_some());
                assert_eq!(ways, usize::from(has_a_key), "{}", spec.name);
            }
            for (index, button) in game.touch.iter().enumerate() {
                let area = button.area;
                assert!(area.w.min(area.h) >= 44, "{area:?} is too small");
                assert!(
                    THUMB_ROOM
                        .iter()
                        .chain(&AID_PLACES)
                        .any(|room| room.union(area) == *room)
                );
                assert!(!game.touch[..index].iter().any(|b| b.area.overlaps(area)));
            }
        }
    }
}
