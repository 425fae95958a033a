//! The mixer, shared between the game, which directs it, and the device, which draws samples.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use crate::sound::{Mixer, Volumes};

/// Long enough that the device does not stop and start between one move and the next.
const QUIET_SECONDS: u32 = 2;

pub struct Feed {
    state: Mutex<State>,
    has_sound: Condvar,
}

struct State {
    mixer: Mixer,
    /// How much has been drawn since the last sound.
    silent_seconds: f64,
}

impl Feed {
    pub fn new() -> Self {
        Self {
            state: Mutex::new(State {
                mixer: Mixer::new(Volumes::MUTE),
                silent_seconds: 0.0,
            }),
            has_sound: Condvar::new(),
        }
    }

    pub fn direct(&self, change: impl FnOnce(&mut Mixer)) {
        let mut state = self.lock();
        change(&mut state.mixer);
        if !state.mixer.is_silent() {
            state.silent_seconds = 0.0;
            self.has_sound.notify_one();
        }
    }

    pub fn wait_for_sound(&self) {
        drop((self.has_sound).wait_while(self.lock(), |state| state.mixer.is_silent()));
    }

    /// Calls `fill` with the mixer for each of `frames`, which pass at `rate` a second.
    pub fn draw<F>(
        &self,
        rate: u32,
        frames: impl ExactSizeIterator<Item = F>,
        mut fill: impl FnMut(F, &mut Mixer),
    ) {
        let mut state = self.lock();
        if state.mixer.is_silent() {
            state.silent_seconds += frames.len() as f64 / f64::from(rate);
        }
        frames.for_each(|frame| fill(frame, &mut state.mixer));
    }

    /// Whether it has been silent for so long that the device may stop.
    pub fn is_quiet(&self) -> bool {
        self.lock().silent_seconds >= f64::from(QUIET_SECONDS)
    }

    /// A panic on the sound's side must not end the game.
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::cue::instruments::HUM;
    use crate::engine::cue::{Effect, Track};

    static BEEP: Effect = Effect::new(900, &[Track::new(&HUM, 50, "A4")]);

    #[test]
    fn it_is_quiet_after_two_seconds_of_silence_and_until_the_next_audible_cue() {
        let feed = Feed::new();
        let beep = |volumes| {
            feed.direct(|mixer| {
                mixer.set_volumes(volumes);
                mixer.play(BEEP.cue());
            });
        };
        let is_quiet_a_second_later = |()| {
            feed.draw(8000, 0..8000, |_, mixer| _ = mixer.frame(8000));
            feed.is_quiet()
        };
        beep(Volumes::default());
        assert_eq!([(); 3].map(is_quiet_a_second_later), [false, false, true]);
        beep(Volumes::MUTE);
        assert!(feed.is_quiet());
        beep(Volumes::default());
        assert!(!feed.is_quiet());
    }
}
