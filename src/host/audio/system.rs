//! A stream to the system's default output, through cpal.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{
    BufferSize, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig,
    SupportedBufferSize, SupportedStreamConfig,
};

use super::{BUFFER_MILLIS, Fault, Feed, PATIENCE};

/// cpal's size is that of one period. A device holds two, and a sound server may add a third.
const PERIODS: u32 = 3;
const QUIET_CHECK_INTERVAL: Duration = Duration::from_millis(500);

pub struct Device {
    stream: Stream,
    feed: Arc<Feed>,
    faults: Receiver<cpal::Error>,
}

impl Device {
    pub fn open(feed: Arc<Feed>) -> Result<Self, Fault> {
        let output = cpal::default_host().default_output_device();
        let output = output.ok_or("there is no sound device")?;
        let offer = output.default_output_config()?;
        let build = match offer.sample_format() {
            SampleFormat::I16 => build::<i16>,
            SampleFormat::I32 => build::<i32>,
            _ => build::<f32>,
        };
        let (report, faults) = mpsc::sync_channel(1);
        Ok(Self {
            stream: build(&output, with_short_buffer(offer), Arc::clone(&feed), report)?,
            feed,
            faults,
        })
    }

    pub fn play_until_quiet(&mut self) -> Result<(), Fault> {
        self.stream.play()?;
        while !self.feed.is_quiet() {
            match self.faults.recv_timeout(QUIET_CHECK_INTERVAL) {
                Ok(fault) => return Err(fault.into()),
                Err(RecvTimeoutError::Disconnected) => return Err("the device is gone".into()),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Ok(self.stream.pause()?)
    }
}

fn with_short_buffer(offer: SupportedStreamConfig) -> StreamConfig {
    let wanted = offer.sample_rate() * BUFFER_MILLIS / PERIODS / 1000;
    let frames = match *offer.buffer_size() {
        SupportedBufferSize::Range { min, max } => wanted.min(max).max(min),
        SupportedBufferSize::Unknown => wanted,
    };
    StreamConfig {
        buffer_size: BufferSize::Fixed(frames),
        ..offer.into()
    }
}

fn build<Sample: SizedSample + FromSample<f32>>(
    output: &cpal::Device,
    config: StreamConfig,
    feed: Arc<Feed>,
    report: SyncSender<cpal::Error>,
) -> Result<Stream, cpal::Error> {
    let (rate, channels) = (config.sample_rate, usize::from(config.channels));
    let fill = move |samples: &mut [Sample], _: &_| {
        feed.draw(rate, samples.chunks_mut(channels), |frame, mixer| {
            frame.fill(Sample::from_sample(mixer.sample(rate)));
        });
    };
    let on_error = move |error: cpal::Error| match error.kind() {
        // The stream plays on after these.
        ErrorKind::DeviceChanged | ErrorKind::Xrun | ErrorKind::RealtimeDenied => {}
        // The first fault is enough.
        _ => drop(report.try_send(error)),
    };
    output.build_output_stream(config, fill, on_error, Some(PATIENCE))
}
