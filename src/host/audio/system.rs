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

pub struct Device {
    stream: Stream,
    feed: Arc<Feed>,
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
        let output = default_output()?;
        let offer = output.default_output_config()?;
        let build = match offer.sample_format() {
            SampleFormat::I16 => build::<i16>,
            SampleFormat::I32 => build::<i32>,
            _ => build::<f32>,
        };
        let signs = Arc::default();
        let open = |config| build(&output, config, Arc::clone(&feed), Arc::clone(&signs));
        let stream = with_short_buffer(offer, open)?;
        Ok(Self {
            stream,
            feed,
            signs,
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

    pub fn play_until_quiet(&mut self) -> Fallible<()> {
        self.stream.play()?;
        let mut stalled = Duration::ZERO;
        while !self.feed.is_quiet() {
            let error = self.signs.swap_error(None);
            thread::sleep(CHECK_INTERVAL);
            match (self.signs.has_drawn.swap(false, Ordering::Relaxed), error) {
                (true, _) => stalled = Duration::ZERO,
                (false, Some(error)) => return Err(error.into()),
                (false, None) if stalled >= PATIENCE => return Err("the device has stalled".into()),
                (false, None) => stalled += CHECK_INTERVAL,
            }
        }
        Ok(self.stream.pause()?)
    }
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
            frame.fill(Sample::from_sample(mixer.sample(rate)));
        });
    };
    output.build_output_stream(config, fill, on_error, Some(PATIENCE))
}

#[cfg(test)]
mod tests {
    use super::*;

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
