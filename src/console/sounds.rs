//! The console's own effects and its tune.

use super::controls::{Command, Gesture};
use super::screens::Screen;
use crate::engine::cue::Envelope::{Held, Plucked, Struck};
use crate::engine::cue::Wave::{Noise, Pulse, Square, Triangle};
use crate::engine::cue::{Cue, Effect, Track, Tune};

pub static MOVE: Effect = Effect::new(45, &[Track::new(Pulse, Plucked, 7, &["C6"])]);
pub static CONFIRM: Effect = Effect::new(50, &[Track::new(Pulse, Plucked, 9, &["F5 A5 F6 - -"])]);
pub static BACK: Effect = Effect::new(50, &[Track::new(Pulse, Plucked, 8, &["C5 F4 - -"])]);
pub static PAUSE: Effect = Effect::new(70, &[Track::new(Triangle, Plucked, 10, &["C6 A5 D5 - -"])]);
pub static COIN: Effect = Effect::new(55, &[Track::new(Square, Plucked, 9, &["G5 C6 G6 - -"])]);
pub static COUNT: Effect = Effect::new(110, &[Track::new(Square, Held, 6, &["A4"])]);
pub static GO: Effect = Effect::new(350, &[Track::new(Square, Plucked, 8, &["A5"])]);

/// Where the player is in the menus. Comparing two gives every screen its menu sounds.
pub struct Place {
    depth: usize,
    screen: &'static str,
    selection: Option<String>,
}

impl Place {
    pub fn among(screens: &[Box<dyn Screen>]) -> Self {
        let top = screens.last().expect("there is always a screen");
        Self {
            depth: screens.len(),
            screen: top.name(),
            selection: top.selection().map(str::to_owned),
        }
    }

    /// The sound of coming here from `before` by `gesture`.
    pub fn cue_after(&self, before: &Self, gesture: Gesture) -> Option<Cue> {
        if self.depth == before.depth && self.screen == before.screen {
            (self.selection != before.selection).then(|| MOVE.cue())
        } else if self.depth < before.depth || gesture.is(Command::Back) {
            Some(BACK.cue())
        } else {
            Some(CONFIRM.cue())
        }
    }
}

/// 24 bars in F major, in eighths at 112 beats a minute. Its parts go A, A, B.
pub static MENU_TUNE: Tune = Tune::new(
    268,
    Track::new(Square, Held, 5, &[A1, A2, A1, A3, B1, B2]),
    Track::new(Triangle, Held, 10, BASS),
    Track::new(Noise, Struck, 3, &[BEAT; 12]),
);

const A1: &str = "A4 - C5 F5 - E5 C5 - | E5 - - C5 A4 - . . | \
                  D5 - F5 A5 - G5 F5 D5 | E5 - - G5 - - . .";
const A2: &str = "F5 - A5 F5 - E5 D5 - | F5 - - D5 Bb4 - . D5 | \
                  G5 - F5 D5 E5 - G4 Bb4 | A4 - - - - - . .";
const A3: &str = "F5 - A5 C6 - A5 F5 - | G5 - - F5 D5 - . F5 | \
                  Bb5 - A5 G5 E5 - D5 E5 | F5 - - - - - . .";
const B1: &str = ". D5 D5 F5 Bb5 - A5 - | G5 - - E5 C5 - D5 E5 | \
                  . C5 C5 E5 A5 - G5 - | F5 - - E5 D5 - - .";
const B2: &str = "Bb4 - D5 - G5 - F5 - | C5 - E5 - A5 - G5 - | \
                  D5 - F5 - Bb5 - A5 F5 | G5 - - - E5 - C5 .";

const BASS: &[&str] = &[UNDER_A1, UNDER_A2, UNDER_A1, UNDER_A2, UNDER_B1, UNDER_B2];
const UNDER_A1: &str = "F2 - - C3 A3 - C3 . | A2 - - E3 C4 - E3 . | \
                        Bb2 - - F3 D4 - F3 . | C3 - - G3 E3 - C3 .";
const UNDER_A2: &str = "D3 - - A3 F3 - D3 . | Bb2 - - F3 D3 - Bb2 . | \
                        G2 - D3 - C3 - G3 - | F3 - C3 - F2 - . .";
const UNDER_B1: &str = "Bb2 . F3 . Bb3 . F3 . | C3 . G3 . C4 . G3 . | \
                        A2 . E3 . A3 . E3 . | D3 . A3 . F3 . D3 .";
const UNDER_B2: &str = "G2 - - D3 Bb3 - D3 . | A2 - - E3 C4 - E3 . | \
                        Bb2 - - F3 D4 - F3 . | C3 - C3 - Bb2 - G2 -";

const BEAT: &str = "C3 . C8 . C6 . C8 . | C3 . C8 C3 C6 . C8 C8";

#[cfg(test)]
mod tests {
    use jiff::civil::Date;

    use super::*;
    use crate::console::{Console, Playback, Profile};
    use crate::engine::{Event, Key, TICKS_PER_SECOND};
    use crate::games::Setup;

    fn launcher() -> Console {
        Console::new(Profile::default(), 1, Date::ZERO)
    }

    fn playing(mode: &str) -> Console {
        let mut console = launcher();
        console.open_game(&Setup::named("tetris", Some(mode), 0).unwrap(), None);
        console
    }

    fn tap(console: &mut Console, key: Key) -> Vec<Cue> {
        console.handle(Event::KeyDown(key));
        console.handle(Event::KeyUp(key));
        wait(console, 2)
    }

    fn wait(console: &mut Console, ticks: u32) -> Vec<Cue> {
        (0..ticks).for_each(|_| console.tick());
        console.take_cues()
    }

    #[test]
    fn moving_confirming_and_going_back_each_have_a_sound() {
        let console = &mut launcher();
        assert_eq!(tap(console, Key::ArrowRight), [MOVE.cue()]);
        assert_eq!(tap(console, Key::Enter), [CONFIRM.cue()]);
        assert_eq!(tap(console, Key::Escape), [BACK.cue()]);
    }

    #[test]
    fn demos_are_silent_and_the_tune_rests_when_they_do() {
        let console = &mut launcher();
        assert_eq!(console.music(), Some(&MENU_TUNE));
        assert_eq!(wait(console, 30 * TICKS_PER_SECOND), []);
        assert!(console.music().is_none() && console.is_idle());
    }

    #[test]
    fn a_game_is_counted_in_and_its_tune_stops_for_a_pause() {
        let console = &mut playing("sprint");
        let count_in = [&COUNT, &COUNT, &COUNT, &GO].map(Effect::cue);
        assert_eq!(wait(console, 120), count_in);
        assert!(console.music().is_some_and(|tune| *tune != MENU_TUNE));
        assert_eq!(tap(console, Key::Escape), [PAUSE.cue()]);
        assert_eq!(console.music(), None);
    }

    #[test]
    fn a_replay_sounds_like_its_game_except_when_it_seeks_or_hurries() {
        let console = &mut playing("classic");
        let played = [
            wait(console, 10),
            tap(console, Key::Space),
            wait(console, 400),
        ]
        .concat();
        let replay = Playback::of_game(console.game_on_show().unwrap());
        assert!(!played.is_empty());
        for (key, heard) in [
            (Key::ArrowLeft, &played[..]),
            (Key::ArrowDown, &played),
            (Key::ArrowUp, &[]),
            (Key::ArrowRight, &[]),
        ] {
            console.open_playback(replay.clone());
            assert_eq!([tap(console, key), wait(console, 100)].concat(), heard);
        }
    }
}
