//! The short way to describe a game, with a default for all that this crate's own spell out.

use super::layout::{self, PANEL, PLAYFIELD};
use super::names::{has_part, has_twins, is_a_label, is_a_name, is_a_word};
use crate::console::MENUS_BORDER;
use crate::engine::palette::CYAN;
use crate::engine::{ActionId, Button, Icon, Key, Ramp, Rect, Wiring};
use crate::games::{
    Action, ActionKind, Cartridge, GameResult, Medal, Mode, Opening, Presentation, Ranking,
    Revision, Standard, Starter,
};

impl Cartridge {
    /// `id` is the game's name in commands, scripts and files, and `title` its name on the screen,
    /// where about 16 letters fit. The first mode is the default one, and the daily challenge.
    ///
    /// A shared link knows an action by its place in the list, so add new ones at the end.
    ///
    /// # Panics
    ///
    /// Unless all of these hold:
    ///
    /// - `id` is 1 to 16 small letters, digits and `_`, and is not `console`.
    /// - `title` is 1 to 24 bytes.
    /// - There are 1 to 8 modes.
    /// - No two modes or actions share a name, and no two actions a button.
    pub const fn new(
        id: &'static str,
        title: &'static str,
        actions: &'static [Action],
        modes: &'static [Mode],
    ) -> Self {
        assert!(
            is_a_word(id),
            "a game's id is 1 to 16 small letters, digits and `_`"
        );
        assert!(
            !id.eq_ignore_ascii_case("console"),
            "the settings keep the id `console` for the console's own keys"
        );
        assert!(is_a_label(title), "a game's title is 1 to 24 bytes");
        assert!(matches!(modes.len(), 1..=8), "a game has 1 to 8 modes");
        assert!(!has_twins!(modes, id), "two modes have one id");
        assert!(!has_twins!(actions, name), "two actions have one name");
        Self {
            id,
            title,
            accent: CYAN,
            how_to_play: modes[0].about,
            newest_rules: Revision::FIRST,
            actions,
            options: &[],
            stageable: &[],
            modes,
            medals: &[],
            daily_mode: modes[0].id,
            wiring: wiring_of(actions),
            layout: layout::arrange(PLAYFIELD, PANEL, actions),
            touch: &[],
            is_translated: false,
            border: &MENUS_BORDER,
            bot: None,
        }
    }

    /// The colour of its cartridge, its title and its menus, in place of cyan.
    #[must_use]
    pub const fn in_color(self, accent: Ramp) -> Self {
        Self { accent, ..self }
    }

    /// Up to about 110 letters for a kiosk's visitors, in place of the first mode's own text.
    #[must_use]
    pub const fn explained(self, how_to_play: &'static str) -> Self {
        Self {
            how_to_play,
            ..self
        }
    }

    /// What earns a medal in its modes. Without a standard, a mode has none.
    ///
    /// # Panics
    ///
    /// If a standard names no mode of this game, or one that is ranked in another way, or is
    /// out of order.
    #[must_use]
    pub const fn with_medals(self, medals: &'static [Standard]) -> Self {
        let mut unchecked = medals;
        while let [standard, rest @ ..] = unchecked {
            let is_a_race = matches!(standard.result_for(Medal::Gold), GameResult::Ticks(_));
            let bronze = standard.result_for(Medal::Bronze).number();
            let silver = standard.result_for(Medal::Silver).number();
            let gold = standard.result_for(Medal::Gold).number();
            assert!(
                (bronze > silver) == is_a_race && (silver > gold) == is_a_race,
                "a standard lists bronze, silver and gold, the easiest first"
            );
            assert!(
                is_a_race == mode_named(standard.mode, self.modes).timed,
                "a mode against the clock has a standard in seconds, and any other in points"
            );
            unchecked = rest;
        }
        Self { medals, ..self }
    }

    /// In place of [`PLAYFIELD`] and [`PANEL`]. The count-in stands over the field, and the default
    /// miniature shows it.
    ///
    /// # Panics
    ///
    /// Unless both are on the screen, `field` is at least 32x32, and `panel` at least 80x208.
    #[must_use]
    pub const fn laid_out(self, field: Rect, panel: Rect) -> Self {
        let layout = layout::arrange(field, panel, self.actions);
        Self { layout, ..self }
    }

    /// The number of the newest rules, which is 1 at first.
    ///
    /// A saved game or a high score is a replay, and other rules would lead it elsewhere. So once
    /// people have played, raise this with each change of rules, and keep the old ways for a game
    /// whose [`Opening::revision`] is lower.
    ///
    /// # Panics
    ///
    /// If `revision` is 0.
    #[must_use]
    pub const fn revised(self, revision: u32) -> Self {
        assert!(revision > 0, "revisions count from 1");
        let newest_rules = Revision(revision);
        Self {
            newest_rules,
            ..self
        }
    }
}

const fn mode_named(id: &str, modes: &'static [Mode]) -> &'static Mode {
    match modes {
        [] => panic!("a standard names a mode that the game lacks"),
        [mode, ..] if mode.id.eq_ignore_ascii_case(id) => mode,
        [_, rest @ ..] => mode_named(id, rest),
    }
}

const fn wiring_of(actions: &[Action]) -> Wiring {
    let (mut wiring, mut place) = (Wiring::NONE, 0);
    while place < actions.len() {
        let button = actions[place].button.expect("a public action has a button");
        assert!(
            wiring.action(button).is_none(),
            "two actions have one button"
        );
        wiring = wiring.with(button, ActionId(place as u8));
        place += 1;
    }
    wiring
}

impl Action {
    /// One that the rules read with [`is_held`](super::Inputs::is_held), such as running. If its
    /// button is down as a pause ends, it acts at once, and a thumb can roll onto it.
    ///
    /// `name` is what scripts call it. `legend` stands beside its keys on the screen, where about
    /// eight letters fit. Neighbours in the list may share one, such as `MOVE`.
    ///
    /// # Panics
    ///
    /// Unless `name` is 1 to 16 small letters, digits, `-` and `_`, and `legend` is 1 to 24 bytes.
    pub const fn hold(button: Button, name: &'static str, legend: &'static str) -> Self {
        Self::on(button, ActionKind::Hold, name, legend)
    }

    /// One that the rules read with [`is_pressed`](super::Inputs::is_pressed), such as a jump. Only a
    /// new press sets it off, so the key that ends a pause does not.
    ///
    /// # Panics
    ///
    /// As [`hold`](Self::hold) does.
    pub const fn tap(button: Button, name: &'static str, legend: &'static str) -> Self {
        Self::on(button, ActionKind::Tap, name, legend)
    }

    const fn on(
        button: Button,
        kind: ActionKind,
        name: &'static str,
        legend: &'static str,
    ) -> Self {
        use Key::*;
        assert!(
            is_a_name(name),
            "an action's name is 1 to 16 small letters, digits, `-` and `_`"
        );
        assert!(is_a_label(legend), "an action's legend is 1 to 24 bytes");
        let keys: &[Key] = match button {
            Button::Up => &[ArrowUp, KeyW, PadUp],
            Button::Down => &[ArrowDown, KeyS, PadDown],
            Button::Left => &[ArrowLeft, KeyA, PadLeft],
            Button::Right => &[ArrowRight, KeyD, PadRight],
            Button::A => &[Space, PadA],
            Button::B => &[KeyZ, PadB],
            Button::X => &[KeyX, PadX],
            Button::Y => &[KeyC, ShiftLeft, PadY],
        };
        let mut spec = Self::new(name, legend, kind, keys);
        spec.button = Some(button);
        match button {
            Button::Up | Button::Down | Button::Left | Button::Right => spec.at_step(0),
            _ => spec,
        }
    }
}

impl Mode {
    /// `id` is its name in commands, scripts and menus, where about 10 letters fit. `about` is a
    /// sentence or two, of up to about 120 letters. `start` makes a new game: `&Snake::new`, or a
    /// closure such as `&|opening| Snake::new(opening, Walls::Solid)`.
    ///
    /// Its games are ranked by their score.
    ///
    /// # Panics
    ///
    /// Unless `id` is 1 to 16 small letters, digits, `-` and `_`. The console keeps the words `daily`,
    /// `quick` and `previous` for its saves.
    pub const fn new<G: Presentation + Clone>(
        id: &'static str,
        about: &'static str,
        start: &'static (impl Fn(&Opening) -> G + Sync),
    ) -> Self {
        assert!(
            is_a_name(id),
            "a mode's id is 1 to 16 small letters, digits, `-` and `_`"
        );
        assert!(
            !has_part(id, "daily") && !has_part(id, "quick") && !has_part(id, "previous"),
            "the console keeps the words `daily`, `quick` and `previous` for its saves"
        );
        Self {
            id,
            since: Revision::FIRST,
            for_two: None,
            own_rules: None,
            about,
            icon: Icon::Joystick,
            ranking: Ranking::Score,
            timed: false,
            choice: None,
            showcase: &[],
            start: Starter::Plain(start),
        }
    }

    /// Its games are ranked by how soon they are [`Won`](crate::Status::Won). A pause hides the
    /// field, and the player can race the ghost of their best. Let the score say how far they have
    /// come.
    #[must_use]
    pub const fn against_the_clock(self) -> Self {
        Self {
            icon: Icon::Stopwatch,
            ranking: Ranking::Time,
            timed: true,
            ..self
        }
    }
}
