//! The tune that is playing, which fades out before another takes its place.

use super::ramp::Ramp;
use super::voice::Voice;
use crate::engine::cue::Tune;

pub struct Music {
    wanted: Option<&'static Tune>,
    wanted_gain: f64,
    /// The tune that played last, and the place that each of its tracks has reached.
    loaded: Option<(&'static Tune, [Voice; Tune::TRACKS])>,
    gain: Ramp,
}

impl Music {
    pub fn new(gain: f64) -> Self {
        Self {
            wanted: None,
            wanted_gain: gain,
            loaded: None,
            gain: Ramp::at(0.0),
        }
    }

    pub fn set_gain(&mut self, gain: f64) {
        self.wanted_gain = gain;
    }

    pub fn ask_for(&mut self, tune: Option<&'static Tune>) {
        self.wanted = tune;
    }

    pub fn is_silent(&self) -> bool {
        self.gain.is_shut() && (self.wanted.is_none() || self.wanted_gain == 0.0)
    }

    pub fn sample(&mut self, seconds: f64) -> f64 {
        if self.is_silent() {
            return 0.0;
        }
        if self.gain.is_shut() && !self.has_wanted_tune() {
            self.loaded = self.wanted.map(|tune| (tune, voices_of(tune)));
        }
        let wanted_gain = match self.has_wanted_tune() {
            true => self.wanted_gain,
            false => 0.0,
        };
        let mut sum = 0.0;
        for voice in self.loaded.iter_mut().flat_map(|(_, voices)| voices) {
            if voice.has_ended() {
                voice.repeat();
            }
            sum += voice.sample(seconds);
        }
        sum * self.gain.toward(wanted_gain, seconds)
    }

    fn has_wanted_tune(&self) -> bool {
        let both = self.wanted.zip(self.loaded.as_ref());
        both.is_some_and(|(wanted, (loaded, _))| std::ptr::eq(wanted, *loaded))
    }
}

fn voices_of(tune: &'static Tune) -> [Voice; Tune::TRACKS] {
    (tune.tracks.each_ref()).map(|track| Voice::new(track, tune.step_millis, 0))
}
