//! Reading a kiosk's file again when SIGUSR1 comes. That has a thread, so that play never waits.

use super::event_loop::Message;
use super::options::Reload;

#[cfg(unix)]
pub fn listen(reload: Reload, send: impl Fn(Message) + Send + 'static) {
    use signal_hook::{consts::SIGUSR1, iterator::Signals};

    use super::fallible::warn;

    let mut signals = match Signals::new([SIGUSR1]) {
        Ok(signals) => signals,
        Err(cause) => return warn(format_args!("SIGUSR1 will end the program: {cause}")),
    };
    std::thread::spawn(move || {
        for _ in signals.forever() {
            match reload() {
                Ok(policy) => {
                    warn("the settings are sound, and apply from the next attract mode");
                    send(Message::Reloaded(policy.into()));
                }
                Err(cause) => {
                    let text = format!("The old settings stay. {cause}");
                    warn(&text);
                    send(Message::Notice(text));
                }
            }
        }
    });
}

/// There is no such signal here.
#[cfg(not(unix))]
pub fn listen(_: Reload, _: impl Fn(Message) + Send + 'static) {
    // Nothing else makes this message, and the compiler would call it dead.
    let _ = Message::Reloaded;
}
