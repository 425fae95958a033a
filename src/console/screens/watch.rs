//! Watching a replay or script: pause, step, change speed, seek and take over.

use super::{Screen, ScreenId, Start, Transition};
use crate::console::context::Context;
use crate::console::controls::{Command, Gesture, Seating};
use crate::console::game::{Footage, Ghost, Rerun, Viewer};
use crate::console::initials::Initials;
use crate::console::policy::Right;
use crate::console::widgets::{Hint, Hints};
use crate::engine::cue::Tune;
use crate::engine::palette::{INK, WHITE, YELLOW};
use crate::engine::{
    Canvas, Direction, Grouped, Pen, Rect, SCREEN, Seat, Stopwatch, TICKS_PER_SECOND, panel,
};
use crate::games::{Player, Strength, Unranked};
use crate::playthrough::Playthrough;

/// In eighths of a tick for each tick that passes.
const SPEEDS: [(u32, &str); 8] = [
    (1, "1/8"),
    (2, "1/4"),
    (4, "1/2"),
    (8, "1"),
    (16, "2"),
    (32, "4"),
    (64, "8"),
    (256, "32"),
];
const NORMAL_SPEED: usize = 3;
const JUMP_TICKS: i32 = 5 * TICKS_PER_SECOND as i32;
/// While it plays, the bar leaves this long after the last gesture.
const BAR_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// Seeking back replays from the nearest of this many evenly spaced copies.
const MOST_BOOKMARKS: u32 = 32;

const BAR: Rect = Rect::new(0, 0, SCREEN.w, 25);
const STATUS: Rect = Rect::new(6, 3, 36, 7);
const TIMELINE: Rect = Rect::new(STATUS.right() + 4, 5, 150, 3);
const POSITION: Rect = Rect::new(TIMELINE.right() + 7, 3, 111, 7);
const HINT_ROW: Rect = Rect::new(0, 13, SCREEN.w, 11);

const STEP: Hint = Hint(&[Command::StepBack, Command::StepForward], "STEP");
const SPEED: Hint = Hint(&[Command::Down, Command::Up], "SPEED");
const RACE: Hint = Hint(&[Command::Race], "RACE");
static PLAYING_HINTS: [Hint; 7] = hints("PAUSE", STEP, SPEED);
static PAUSED_HINTS: [Hint; 7] = hints("PLAY", STEP, SPEED);
/// There is no room for an eighth, so the race takes the place of what matters least just now.
static PLAYING_A_RACE_HINTS: [Hint; 7] = hints("PAUSE", RACE, SPEED);
static PAUSED_RACE_HINTS: [Hint; 7] = hints("PLAY", STEP, RACE);
const fn hints(pause: &'static str, third: Hint, fourth: Hint) -> [Hint; 7] {
    [
        Hint(&[Command::Pause], pause),
        Hint(&[Command::Left, Command::Right], "SEEK"),
        third,
        fourth,
        Hint(&[Command::TakeOver], "TAKE OVER"),
        Hint(&[Command::HideBar], "HIDE"),
        Hint::BACK,
    ]
}

#[derive(Clone)]
pub struct Watch {
    footage: Box<dyn Footage>,
    /// The footage at each multiple of `bookmark_interval` that it has passed.
    bookmarks: Vec<Box<dyn Footage>>,
    is_paused: bool,
    speed: usize,
    eighths: u32,
    bar_ticks_left: u32,
    /// Who played it, if that is known.
    player: Option<Initials>,
}

impl Watch {
    pub fn new(mut footage: Box<dyn Footage>) -> Self {
        footage.skip_to(0);
        Self {
            bookmarks: vec![footage.clone()],
            is_paused: footage.length() == 0,
            footage,
            speed: NORMAL_SPEED,
            eighths: 0,
            bar_ticks_left: BAR_TICKS,
            player: None,
        }
    }

    pub fn played_by(self, player: Option<Initials>) -> Self {
        Self { player, ..self }
    }

    fn to_race(&self, context: &Context) -> Option<&Rerun> {
        let rerun = self.footage.as_rerun()?;
        (Ghost::suits(rerun.playthrough().setup()) && context.policy.allows(Right::Replays))
            .then_some(rerun)
    }

    /// Faster than life, the sounds would only pile up.
    fn is_heard(&self) -> bool {
        !self.is_paused && self.speed <= NORMAL_SPEED
    }

    fn length(&self) -> u32 {
        self.footage.length()
    }

    fn is_at_end(&self) -> bool {
        self.footage.position() == self.length()
    }

    fn bookmark_interval(&self) -> u32 {
        (self.length() / MOST_BOOKMARKS).max(10 * TICKS_PER_SECOND)
    }

    fn seek(&mut self, tick: u32) {
        let (tick, interval) = (tick.min(self.length()), self.bookmark_interval());
        let nearest = &self.bookmarks[((tick / interval) as usize).min(self.bookmarks.len() - 1)];
        if !(nearest.position()..=tick).contains(&self.footage.position()) {
            self.footage = nearest.clone();
        }
        while self.bookmarks.len() as u32 * interval <= tick {
            self.footage.skip_to(self.bookmarks.len() as u32 * interval);
            self.bookmarks.push(self.footage.clone());
        }
        self.footage.skip_to(tick);
    }

    fn seek_by(&mut self, ticks: i32) {
        self.seek(self.footage.position().saturating_add_signed(ticks));
    }

    fn seek_to_pixel(&mut self, x: i32) {
        let along = (x - TIMELINE.x).clamp(0, TIMELINE.w) as u64;
        self.seek((u64::from(self.length()) * along / TIMELINE.w as u64) as u32);
    }

    fn step(&mut self, ticks: i32) {
        self.is_paused = true;
        self.seek_by(ticks);
    }

    fn toggle_pause(&mut self) {
        self.is_paused = !self.is_paused;
        if !self.is_paused && self.is_at_end() {
            self.seek(0);
        }
    }

    /// Of two bots, the first gives up its seat. The computer stands in for a guest that is not here.
    fn take_over(&self, context: &mut Context) -> Transition {
        self.footage.game().map_or(Transition::Stay, |game| {
            let (mut game, mut like) = (Box::new(game.clone()), game.setup().clone());
            let mut players = like.players.map(|&player| match player {
                Player::Guest if context.guest.is_none() => Player::Computer(Strength::STRONGEST),
                _ => player,
            });
            if like.people().count() == 0 {
                players[Seat::First] = Player::Person;
            }
            context.profile.settings.seat(players, &mut like);
            context.controls.seating = Seating::default();
            game.mark_unranked(Unranked::TakenOver);
            game.hand_over(&like);
            Transition::Open(Start::Game(game))
        })
    }

    fn draw_bar(&self, canvas: &mut Canvas) {
        let (tick, length) = (self.footage.position(), self.length());
        canvas.fill(BAR, INK);
        canvas.fill(BAR.below(0, 1), YELLOW.dark);

        let (pen, speed) = (Pen::body(YELLOW.base), SPEEDS[self.speed].1);
        match (self.is_paused, self.is_at_end()) {
            (_, true) => canvas.label(pen, STATUS, "The end"),
            (true, _) => canvas.label(pen, STATUS, "Paused"),
            (false, _) => canvas.label(pen, STATUS, format_args!("▶ {speed}×")),
        }
        // Whoever has paused may be looking for one tick.
        let (pen, ticks) = (Pen::body(WHITE).right_aligned(), [tick, length]);
        if self.is_paused {
            let [now, all] = ticks.map(|ticks| Grouped(ticks.into()));
            canvas.label(pen, POSITION, format_args!("Tick {now} of {all}"));
        } else {
            let [now, all] = ticks.map(Stopwatch);
            canvas.label(pen, POSITION, format_args!("{now} / {all}"));
        }

        let head = panel::meter(canvas, TIMELINE, YELLOW.base, tick, length);
        canvas.fill_rounded(Rect::new(head - 2, TIMELINE.y - 2, 4, 7), WHITE);
    }
}

impl Screen for Watch {
    fn id(&self) -> ScreenId {
        ScreenId::Watch
    }

    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        if let Some(rerun) = self.to_race(context).filter(|_| gesture.is(Command::Race)) {
            return Transition::race(Ghost::of_replay(rerun, self.player), context);
        }
        let bar_showed = self.bar_ticks_left > 0;
        let is_on_timeline = |point| bar_showed && TIMELINE.inset(-5).contains(point);
        match (gesture, gesture.direction()) {
            (Gesture::Release(..) | Gesture::Blur, _) => return Transition::Stay,
            _ if gesture.is(Command::Back) => return Transition::Back,
            _ if gesture.is(Command::TakeOver) => return self.take_over(context),
            _ if gesture.is(Command::Pause) || gesture.is(Command::Confirm) => self.toggle_pause(),
            _ if gesture.is(Command::StepBack) => self.step(-1),
            _ if gesture.is(Command::StepForward) => self.step(1),
            (_, Some(Direction::Left)) => self.seek_by(-JUMP_TICKS),
            (_, Some(Direction::Right)) => self.seek_by(JUMP_TICKS),
            (_, Some(Direction::Up)) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            (_, Some(Direction::Down)) => self.speed = self.speed.saturating_sub(1),
            (Gesture::Click(at), _) if is_on_timeline(at) => self.seek_to_pixel(at.x),
            (Gesture::Drag { from, to, .. }, _) if is_on_timeline(from) => self.seek_to_pixel(to.x),
            _ => {}
        }
        // Stepping leaves a hidden bar hidden, as it may cover what one is stepping through.
        let is_step = gesture.is(Command::StepBack) || gesture.is(Command::StepForward);
        let hides = if bar_showed {
            gesture.is(Command::HideBar)
        } else {
            is_step
        };
        self.bar_ticks_left = if hides { 0 } else { BAR_TICKS };
        Transition::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        if !self.is_paused {
            self.eighths += SPEEDS[self.speed].0;
            self.seek_by((self.eighths / 8) as i32);
            if self.eighths >= 8 && self.is_heard() {
                self.footage.collect_cues(&mut context.outbox.cues);
            }
            self.eighths %= 8;
            self.bar_ticks_left = self.bar_ticks_left.saturating_sub(1);
            if self.is_at_end() {
                (self.is_paused, self.bar_ticks_left) = (true, BAR_TICKS);
            }
        }
        Transition::Stay
    }

    fn is_still(&self, _: &Context) -> bool {
        self.is_paused
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (look, controls) = (context.profile.settings.look, &context.controls);
        self.footage.show(canvas, Viewer { look, controls });
        if self.bar_ticks_left > 0 {
            self.draw_bar(canvas);
        } else {
            let line = Rect::new(0, 0, SCREEN.w, 1);
            panel::meter(
                canvas,
                line,
                YELLOW.base,
                self.footage.position(),
                self.length(),
            );
        }
    }

    fn hints(&self, context: &Context) -> &'static [Hint] {
        let is_a_race = self.to_race(context).is_some();
        match (self.bar_ticks_left, self.is_paused) {
            (0, _) => &[],
            (_, true) if is_a_race => &PAUSED_RACE_HINTS,
            (_, false) if is_a_race => &PLAYING_A_RACE_HINTS,
            (_, true) => &PAUSED_HINTS,
            (_, false) => &PLAYING_HINTS,
        }
    }

    fn place_for_hints(&self) -> Rect {
        HINT_ROW
    }

    fn touch_hints(&self, context: &Context) -> Hints {
        let mut hints = Hints::from_iter([
            Hint(&[Command::StepBack], "STEP BACK"),
            Hint(&[Command::StepForward], "STEP ON"),
            Hint(&[Command::Race], "RACE THE GHOST"),
            Hint(&[Command::TakeOver], "TAKE OVER"),
            Hint(&[Command::HideBar], "HIDE BAR"),
            Hint(
                &[Command::Confirm],
                if self.is_paused { "PLAY" } else { "PAUSE" },
            ),
            Hint::BACK,
        ]);
        hints.retain(|hint| hint.0 != RACE.0 || self.to_race(context).is_some());
        hints
    }

    fn music(&self, _: &Context) -> Option<&'static Tune> {
        self.footage.music().filter(|_| self.is_heard())
    }

    fn playthrough(&self) -> Option<&Playthrough> {
        self.footage.game()
    }

    fn whole_game(&self) -> Option<Playthrough> {
        let mut footage = self.footage.clone();
        footage.skip_to(footage.as_rerun().map_or(0, Rerun::length));
        footage.game().cloned()
    }
}
