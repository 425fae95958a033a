//! A stream to the system's default output, through cpal.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{
    BufferSize, FromSample, SampleFormat, SizedSample, Stream, StreamConfig, SupportedBufferSize,
    SupportedStreamConfig,
};

use super::{BUFFER_MILLIS, Feed, PATIENCE};
use crate::host::fallible::Fallible;

/// cpal's size is that of one period. A device holds two, and a sound server may add a third.
const PERIODS: u32 = 3;
const CHECK_INTERVAL: Duration = Duration::from_millis(250);

pub struct Device<S = Stream> {
    /// Closed during a quiet spell, if it cannot pause.
    output: Option<Output<S>>,
    open: fn(&Arc<Feed>) -> Fallible<Output<S>>,
    feed: Arc<Feed>,
}

struct Output<S> {
    stream: S,
    signs: Arc<Signs>,
}

/// What the stream has done since the last check. It plays on after many an error, such as running
/// dry, so only one that is followed by nothing is a fault.
#[derive(Default)]
struct Signs {
    has_drawn: AtomicBool,
    error: Mutex<Option<cpal::Error>>,
}

impl Signs {
    fn swap_error(&self, error: Option<cpal::Error>) -> Option<cpal::Error> {
        let mut latest = self.error.lock().unwrap_or_else(PoisonError::into_inner);
        std::mem::replace(&mut latest, error)
    }
}

impl Device {
    pub fn open(feed: Arc<Feed>) -> Fallible<Self> {
        Ok(Self {
            output: Some(open_default(&feed)?),
            open: open_default,
            feed,
        })
    }

    pub fn describe() -> Fallible<String> {
        Self::open(Arc::new(Feed::new()))?;
        let output = default_output()?;
        let rate = output.default_output_config()?.sample_rate();
        let host = cpal::default_host().id().name();
        Ok(format!(
            "{} through {host}, at {rate} Hz",
            output.description()?.name()
        ))
    }
}

impl<S: StreamTrait> Device<S> {
    pub fn play_until_quiet(&mut self) -> Fallible<()> {
        let output = match self.output.take() {
            Some(paused) => paused,
            None => (self.open)(&self.feed)?,
        };
        output.stream.play()?;
        let mut stalled = Duration::ZERO;
        while !self.feed.is_quiet() {
            let error = output.signs.swap_error(None);
            thread::sleep(CHECK_INTERVAL);
            match (output.signs.has_drawn.swap(false, Ordering::Relaxed), error) {
                (true, _) => stalled = Duration::ZERO,
                (false, Some(error)) => return Err(error.into()),
                (false, None) if stalled >= PATIENCE => return Err("the device has stalled".into()),
                (false, None) => stalled += CHECK_INTERVAL,
            }
        }
        // Not every device can pause. ALSA's mixer, dmix, never does.
        self.output = output.stream.pause().is_ok().then_some(output);
        Ok(())
    }
}

fn open_default(feed: &Arc<Feed>) -> Fallible<Output<Stream>> {
    let output = default_output()?;
    let offer = output.default_output_config()?;
    let build = match offer.sample_format() {
        SampleFormat::I16 => build::<i16>,
        SampleFormat::I32 => build::<i32>,
        _ => build::<f32>,
    };
    let signs = Arc::default();
    let open = |config| build(&output, config, Arc::clone(feed), Arc::clone(&signs));
    let stream = with_short_buffer(offer, open)?;
    Ok(Output { stream, signs })
}

fn default_output() -> Fallible<cpal::Device> {
    // Or else ALSA prints lines of its own at every attempt.
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler()?;

    let output = cpal::default_host().default_output_device();
    Ok(output.ok_or("there is no sound device")?)
}

/// A device may refuse a size that it has offered. ALSA's mixer, the default on a bare system,
/// takes only its own.
fn with_short_buffer<T, E>(
    offer: SupportedStreamConfig,
    open: impl Fn(StreamConfig) -> Result<T, E>,
) -> Result<T, E> {
    let wanted = offer.sample_rate() * BUFFER_MILLIS / PERIODS / 1000;
    let frames = match *offer.buffer_size() {
        SupportedBufferSize::Range { min, max } => wanted.min(max).max(min),
        SupportedBufferSize::Unknown => wanted,
    };
    let attempt = |buffer_size| {
        open(StreamConfig {
            buffer_size,
            ..offer.into()
        })
    };
    attempt(BufferSize::Fixed(frames)).or_else(|_| attempt(BufferSize::Default))
}

fn build<Sample: SizedSample + FromSample<f32>>(
    output: &cpal::Device,
    config: StreamConfig,
    feed: Arc<Feed>,
    signs: Arc<Signs>,
) -> Result<Stream, cpal::Error> {
    let (rate, channels) = (config.sample_rate, usize::from(config.channels));
    let for_errors = Arc::clone(&signs);
    let on_error = move |error| drop(for_errors.swap_error(Some(error)));
    let fill = move |samples: &mut [Sample], _: &_| {
        signs.has_drawn.store(true, Ordering::Relaxed);
        feed.draw(rate, samples.chunks_mut(channels), |frame, mixer| {
            let sound = mixer.frame(rate);
            for (index, sample) in frame.iter_mut().enumerate() {
                *sample = Sample::from_sample(sound.channel(index, channels));
            }
        });
    };
    output.build_output_stream(config, fill, on_error, Some(PATIENCE))
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use cpal::{ErrorKind, FrameCount, StreamInstant};

    use super::*;

    thread_local!(static CALLS: RefCell<Vec<&'static str>> = RefCell::default());

    fn note(call: &'static str) {
        CALLS.with_borrow_mut(|calls| calls.push(call));
    }

    struct Mock<const CAN_PAUSE: bool>;

    impl<const CAN_PAUSE: bool> StreamTrait for Mock<CAN_PAUSE> {
        fn play(&self) -> Result<(), cpal::Error> {
            note("play");
            Ok(())
        }

        fn pause(&self) -> Result<(), cpal::Error> {
            let refusal = ErrorKind::UnsupportedOperation;
            CAN_PAUSE.then(|| note("pause")).ok_or(refusal.into())
        }

        fn buffer_size(&self) -> Result<FrameCount, cpal::Error> {
            unimplemented!()
        }

        fn now(&self) -> StreamInstant {
            unimplemented!()
        }
    }

    impl<const CAN_PAUSE: bool> Drop for Mock<CAN_PAUSE> {
        fn drop(&mut self) {
            note("close");
        }
    }

    fn calls_in_two_spells_of_sound<const CAN_PAUSE: bool>() -> Vec<&'static str> {
        let mut device = Device {
            output: None,
            open: |_| {
                note("open");
                let (stream, signs) = (Mock::<CAN_PAUSE>, Arc::default());
                Ok(Output { stream, signs })
            },
            feed: Arc::new(Feed::new()),
        };
        // A minute of silence, so that each spell ends at once.
        device.feed.draw(1, 0..60, |_, _| ());
        CALLS.take();
        device.play_until_quiet().unwrap();
        device.play_until_quiet().unwrap();
        CALLS.take()
    }

    #[test]
    fn a_device_that_can_pause_stays_open() {
        let calls = calls_in_two_spells_of_sound::<true>();
        assert_eq!(calls, ["open", "play", "pause", "play", "pause"]);
    }

    #[test]
    fn a_device_that_cannot_pause_is_closed_until_the_next_sound() {
        let calls = calls_in_two_spells_of_sound::<false>();
        assert_eq!(calls, ["open", "play", "close", "open", "play", "close"]);
    }

    #[test]
    fn a_device_gets_a_short_buffer_or_else_its_own() {
        let sizes = SupportedBufferSize::Range {
            min: 1,
            max: 100_000,
        };
        let offer = SupportedStreamConfig::new(2, 48_000, sizes, SampleFormat::F32);
        let any = |config: StreamConfig| Ok::<_, ()>(config.buffer_size);
        assert_eq!(with_short_buffer(offer, any), Ok(BufferSize::Fixed(480)));
        let stubborn = |config| {
            any(config).and_then(|size| match size {
                BufferSize::Fixed(_) => Err(()),
                own => Ok(own),
            })
        };
        assert_eq!(with_short_buffer(offer, stubborn), Ok(BufferSize::Default));
    }
}
