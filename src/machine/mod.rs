//! The console and the saving of its profile, put together once. Every front end drives one of
//! these: events and ticks go in, and pixels, sound and requests come out.

mod frame_times;
pub mod gamepad;
mod pacer;
#[cfg(feature = "window")]
mod screen_plan;
#[cfg(test)]
mod tests;
mod touch_layout;
mod viewport;

pub use frame_times::FrameTimes;
pub use pacer::Pacer;
#[cfg(feature = "window")]
pub use screen_plan::{ScreenPlan, Slot, Wanted};
pub use touch_layout::TouchLayout;
pub use viewport::Viewport;

use crate::console::{Boot, Change, Console, Footage, Request};
use crate::engine::{Canvas, Event};
use crate::games::{Field, field};
use crate::sound::Mixer;
use crate::storage::{Storage, Store};

/// Whatever stores the profile's changes: a [`Storage`], or a thread that has one.
pub trait Saver {
    /// Returns what the player should be told now.
    fn save(&mut self, change: Change) -> Vec<String>;
}

impl<S: Store> Saver for Storage<S> {
    fn save(&mut self, change: Change) -> Vec<String> {
        self.apply(change);
        self.take_messages()
    }
}

#[derive(Clone)]
pub struct Machine<S> {
    pub console: Console,
    pub saver: S,
    requests: Vec<Request>,
    /// The name of the latest request or change, which scripts may check.
    latest: Option<&'static str>,
}

impl<S: Saver> Machine<S> {
    /// Loads the profile from `store`. From then on it is saved by what `saver` makes of the storage.
    /// Also returns what was wrong with the files, which the console reports.
    pub fn boot<T: Store>(
        boot: Boot,
        store: T,
        saver: impl FnOnce(Storage<T>) -> S,
    ) -> (Self, Vec<String>) {
        let (mut storage, profile) = Storage::open(store, boot.catalog, &boot.policy);
        let messages = storage.take_messages();
        let mut machine = Self {
            console: Console::new(boot, profile),
            saver: saver(storage),
            requests: Vec::new(),
            latest: None,
        };
        machine.quietly(|console| messages.iter().for_each(|text| console.report(text)));
        (machine, messages)
    }

    /// Acts on the console from outside. What that changes is saved, and nothing of it is heard.
    pub fn quietly<T>(&mut self, act: impl FnOnce(&mut Console) -> T) -> T {
        let result = act(&mut self.console);
        self.collect_output();
        self.console.take_cues().for_each(drop);
        (self.requests, self.latest) = (Vec::new(), None);
        result
    }

    pub fn handle(&mut self, event: Event) {
        self.console.handle(event);
        self.collect_output();
    }

    /// Plays a file that the player has handed over, or tells them why not.
    pub fn show(&mut self, file: Result<Box<dyn Footage>, String>) {
        self.console.show(file);
        self.collect_output();
    }

    pub fn tick(&mut self) {
        self.console.tick();
        self.collect_output();
    }

    /// Whether ticks may stop. They go on under music, since they tell when it is to rest.
    pub fn is_idle(&self) -> bool {
        self.console.is_still() && self.console.music().is_none()
    }

    /// Paints every pixel of a 320x240 RGBA frame.
    pub fn draw(&self, frame: &mut [u8]) {
        self.console.draw(&mut Canvas::new(frame));
    }

    /// Tells the mixer what is to be heard; the next tick drops what was not passed on. The mixer
    /// is the front end's, since it is the sound device that asks for samples, in its own time.
    pub fn sound(&mut self, mixer: &mut Mixer) {
        mixer.set_volumes(self.console.volumes());
        mixer.set_music(self.console.music());
        mixer.set_danger(self.console.danger());
        self.console.take_cues().for_each(|cue| mixer.play(cue));
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// The state that console scripts print and check.
    pub fn fields(&self) -> Vec<Field> {
        let mut fields = self.console.fields();
        fields.push(field("request", self.latest));
        fields
    }

    fn collect_output(&mut self) {
        for change in self.console.take_changes() {
            self.latest = change.name().or(self.latest);
            for message in self.saver.save(change) {
                self.console.report(message);
            }
        }
        for request in self.console.take_requests() {
            self.latest = Some(request.name());
            self.requests.push(request);
        }
    }
}
