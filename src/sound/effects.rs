//! The channels that effects share, and who gives way when all are busy.

use super::ramp::Ramp;
use super::voice::Voice;
use crate::engine::cue::Cue;

pub const CHANNELS: usize = 6;

pub struct Effects {
    channels: [Channel; CHANNELS],
    wanted_gain: f64,
    gain: Ramp,
}

impl Effects {
    pub fn new(gain: f64) -> Self {
        Self {
            channels: [Channel::FREE; _],
            wanted_gain: gain,
            gain: Ramp::at(gain),
        }
    }

    pub fn set_gain(&mut self, gain: f64) {
        self.wanted_gain = gain;
        if self.is_silent() {
            self.gain = Ramp::at(gain);
        }
    }

    pub fn play(&mut self, cue: Cue) {
        if self.wanted_gain > 0.0 {
            for track in cue.effect.tracks {
                self.start(Voice::new(track, cue.effect.step_millis, cue.semitones));
            }
        }
    }

    pub fn forget(&mut self) {
        *self = Self::new(self.wanted_gain);
    }

    pub fn is_silent(&self) -> bool {
        self.channels.iter().all(|c| c.owner().is_none())
    }

    pub fn sample(&mut self, seconds: f64) -> f64 {
        let sum: f64 = self.channels.iter_mut().map(|c| c.sample(seconds)).sum();
        sum * self.gain.toward(self.wanted_gain, seconds)
    }

    /// An effect cuts its own echo short. Otherwise whatever has least left to play gives way.
    fn start(&mut self, voice: Voice) {
        let loss = |channel: &Channel| match channel.owner() {
            Some(owner) if owner.plays_the_same_as(&voice) => f64::NEG_INFINITY,
            Some(owner) => owner.seconds_left(),
            None => 0.0,
        };
        let cheapest = (self.channels.iter_mut()).min_by(|a, b| loss(a).total_cmp(&loss(b)));
        cheapest.expect("there are channels").waiting = Some(voice);
    }
}

/// Sounds one voice at a time: the next waits until the last has faded out.
struct Channel {
    sounding: Option<Voice>,
    waiting: Option<Voice>,
    fade: Ramp,
}

impl Channel {
    const FREE: Self = Self {
        sounding: None,
        waiting: None,
        fade: Ramp::at(1.0),
    };

    fn owner(&self) -> Option<&Voice> {
        self.waiting.as_ref().or(self.sounding.as_ref())
    }

    fn sample(&mut self, seconds: f64) -> f64 {
        if self.sounding.is_none() && self.waiting.is_some() {
            (self.sounding, self.fade) = (self.waiting.take(), Ramp::at(1.0));
        }
        let Some(voice) = &mut self.sounding else {
            return 0.0;
        };
        let wanted = if self.waiting.is_some() { 0.0 } else { 1.0 };
        let sample = voice.sample(seconds) * self.fade.toward(wanted, seconds);
        if voice.has_ended() || self.fade.is_shut() {
            self.sounding = None;
        }
        sample
    }
}
