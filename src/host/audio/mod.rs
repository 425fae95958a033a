//! Sound output. A thread of its own tends the device, so that a slow, missing or vanished one
//! never holds up the game. The device runs only while there is something to hear.

#[cfg_attr(
    all(target_os = "linux", not(feature = "system-libs")),
    path = "pulse.rs"
)]
#[cfg_attr(
    any(not(target_os = "linux"), feature = "system-libs"),
    path = "system.rs"
)]
mod device;
mod feed;

use std::convert::Infallible;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use super::fallible::{Fallible, warn};

use crate::sound::Mixer;
use device::Device;
use feed::Feed;

/// How much sound is made ahead of the speaker. Less would run dry on a busy machine.
const BUFFER_MILLIS: u32 = 30;
/// A device that asks for nothing in this long is given up. A wireless one takes seconds to wake.
const PATIENCE: Duration = Duration::from_secs(5);
const RETRY_DELAY: Duration = Duration::from_secs(3);

pub struct Audio {
    feed: Arc<Feed>,
}

impl Audio {
    /// Returns at once. No device is opened before the first sound.
    pub fn start() -> Self {
        let feed = Arc::new(Feed::new());
        let for_thread = Arc::clone(&feed);
        let thread = thread::Builder::new().name("sound".to_owned());
        if let Err(cause) = thread.spawn(move || keep_playing(&for_thread)) {
            report(&cause);
        }
        Self { feed }
    }

    /// The device starts if `change` leaves something to hear.
    pub fn direct(&self, change: impl FnOnce(&mut Mixer)) {
        self.feed.direct(change);
    }
}

/// The device that sound would go to, or why there is none.
pub fn describe() -> String {
    Device::describe().unwrap_or_else(|cause| format!("none: {cause}"))
}

fn keep_playing(feed: &Arc<Feed>) {
    let mut has_reported = false;
    loop {
        feed.wait_for_sound();
        let Err(fault) = play_until_fault(feed);
        if !std::mem::replace(&mut has_reported, true) {
            report(&*fault);
        }
        thread::sleep(RETRY_DELAY);
        // What was cued meanwhile would come too late.
        feed.direct(|mixer| mixer.forget_effects());
    }
}

fn play_until_fault(feed: &Arc<Feed>) -> Fallible<Infallible> {
    let mut device = Device::open(Arc::clone(feed))?;
    loop {
        device.play_until_quiet()?;
        feed.wait_for_sound();
    }
}

fn report(cause: &dyn std::error::Error) {
    warn(format_args!("playing without sound: {cause}"));
}
