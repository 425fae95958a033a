//! An earlier game that plays beside the player's, in step with their clock.

use super::footage::{Footage, Rerun};
use super::splits::Trace;
use crate::console::context::Context;
use crate::console::high_scores::Entry;
use crate::console::initials::Initials;
use crate::console::widgets::medals::GHOST;
use crate::engine::palette::{INK, NAVY, SILVER, WHITE, rgb};
use crate::engine::{Canvas, Color, Look, Pads, Pen, Rect, Words, words};
use crate::games::{GameResult, Layout, MINIATURE, Setup, Unranked};
use crate::playthrough::Playthrough;

/// The part of a game's miniature that is shown. All of it would hide too much.
const WINDOW: Rect = Rect::new(3, 18, MINIATURE.w - 5, MINIATURE.h - 20);
const MIST: Color = rgb(0x9fd8ff);
const TICKS_TO_SETTLE: u32 = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// The race has a fresh seed, and so it counts.
    Best,
    /// The race has the replay's seed. That is known, so it is unranked.
    Replay,
}

#[derive(Clone)]
pub struct Ghost {
    rerun: Rerun,
    /// Its last position, once it has got there, with nothing left in motion.
    at_rest: Option<Playthrough>,
    pub trace: Trace,
    kind: Kind,
    player: Option<Initials>,
}

impl Ghost {
    /// Whether a game is one that others can race.
    pub fn suits(setup: &Setup) -> bool {
        setup.mode.timed && !setup.is_for_two() && setup.stage.is_empty()
    }

    /// The top of the table of games like this one, if that can be raced.
    pub fn best_entry<'a>(like: &Setup, context: &'a Context) -> Option<&'a Entry> {
        let table = context.profile.high_scores.table(&like.category());
        (table.first()).filter(|entry| like.mode.timed && !entry.replay.is_empty())
    }

    /// The error is for the player.
    pub fn of_best(like: &Setup, context: &Context) -> Result<Self, String> {
        let entry = Self::best_entry(like, context).ok_or("There is no best to race yet")?;
        let game = (entry.playthrough(context.catalog))
            .map_err(|cause| format!("The replay of your best is damaged: {cause}"))?;
        Ok(Self {
            kind: Kind::Best,
            ..Self::of_replay(&Rerun::of(&game), Some(entry.initials))
        })
    }

    pub fn of_replay(rerun: &Rerun, player: Option<Initials>) -> Self {
        Self {
            rerun: rerun.rewound(),
            at_rest: None,
            trace: Trace::of(rerun),
            kind: Kind::Replay,
            player,
        }
    }

    /// A game that races it, with the player's own handling.
    pub fn challenge(&self, context: &mut Context) -> Setup {
        let mut own = self.rerun.playthrough().setup().clone();
        if self.kind == Kind::Best {
            return context.next_setup(&own);
        }
        own.unranked.clear();
        let mut race = context.next_setup(&own);
        race.seed = own.seed;
        race.mark_unranked(Unranked::Seed);
        race
    }

    /// The ghost of the game that comes after this race. The best may be another by then.
    pub fn successor(self, next: &Setup, context: &Context) -> Option<Self> {
        match self.kind {
            _ if !next.compares_with(self.rerun.playthrough().setup()) => None,
            Kind::Best => Self::of_best(next, context).ok(),
            Kind::Replay => Some(self),
        }
    }

    pub fn follow(&mut self, clock: u32) {
        self.rerun.seek(clock);
        if !self.rerun.playthrough().has_ended() {
            self.at_rest = None;
        } else if self.at_rest.is_none() {
            let game = self.at_rest.insert(self.rerun.playthrough().clone());
            (0..TICKS_TO_SETTLE).for_each(|_| game.tick(Pads::EMPTY));
        }
    }

    /// Its tick, which stops where its replay does.
    pub fn position(&self) -> u32 {
        self.rerun.position()
    }

    /// Who has won, once the player has this result.
    pub fn verdict(&self, own: Option<GameResult>) -> Option<&'static str> {
        Some(match self.trace.result {
            theirs if own?.beats(theirs) => "You beat the ghost",
            theirs if theirs == own => "A dead heat with the ghost",
            _ => "The ghost wins",
        })
    }

    /// It takes the place of the legend of keys, and reaches up from there.
    pub fn place(layout: &Layout) -> Rect {
        let legend = layout.controls;
        (legend.centered(WINDOW.w, legend.h)).below(1 - WINDOW.h, WINDOW.h)
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, look: Look) {
        let game = self.at_rest.as_ref().unwrap_or(self.rerun.playthrough());
        canvas.fill_rounded(area.inset(-1), MIST);
        let mut window = canvas.within(area);
        game.draw_miniature(&mut window.shifted(-WINDOW.x, -WINDOW.y), look);
        canvas.tint(area, MIST, 2);

        let (name, pen) = (self.name(), Pen::small(MIST));
        let tag = Rect::new(area.x, area.y, GHOST.width + pen.width(name) + 8, 9);
        canvas.fill(tag.shifted(1, 1), MIST);
        canvas.fill(tag, NAVY);
        canvas.blit(&GHOST, tag.x + 2, tag.y + 1);
        canvas.label(pen, tag.shifted(GHOST.width + 5, 0), name);
        if game.has_ended() {
            let band = area.centered(area.w, 25);
            canvas.tint(band, INK, 13);
            let (caption, figure) = (band.top_strip(11), band.below(-14, 11));
            let result = game.result().map_or(words("no time"), words);
            canvas.label(Pen::small(SILVER).centered(), caption, "GHOST'S RESULT");
            canvas.label(Pen::bold(WHITE).centered(), figure, result);
        }
    }

    fn name(&self) -> Words {
        self.player.map_or(words("GHOST"), words)
    }
}
