//! A client of the X server that presses keys, and sees windows open and change.

use std::time::Instant;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::damage::{ConnectionExt as _, ReportLevel};
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ConnectionExt as _, EventMask, ImageFormat,
    KEY_PRESS_EVENT, KEY_RELEASE_EVENT, Window,
};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;

use crate::desktop::Desktop;

pub struct Observer {
    server: RustConnection,
    root: Window,
}

impl Observer {
    pub fn new(desktop: &Desktop) -> Self {
        let (server, screen) = x11rb::connect(Some(&desktop.display)).unwrap();
        let root = server.setup().roots[screen].root;
        let events = ChangeWindowAttributesAux::new().event_mask(EventMask::PROPERTY_CHANGE);
        server.change_window_attributes(root, &events).unwrap();
        server.damage_query_version(1, 1).unwrap().reply().unwrap();
        Self { server, root }
    }

    /// Waits until the window manager lists a window, or lists none.
    pub fn await_window(&self, is_wanted: bool) -> Window {
        let list = self.server.intern_atom(false, b"_NET_CLIENT_LIST").unwrap();
        let list = list.reply().unwrap().atom;
        loop {
            let listed = (self.server).get_property(false, self.root, list, AtomEnum::WINDOW, 0, 1);
            let first = listed
                .unwrap()
                .reply()
                .unwrap()
                .value32()
                .and_then(|mut all| all.next());
            if first.is_some() == is_wanted {
                return first.unwrap_or_default();
            }
            self.server.wait_for_event().unwrap();
        }
    }

    /// From now on, [`await_frame`](Self::await_frame) hears of whatever is drawn in `window`.
    pub fn watch(&self, window: Window) {
        let id = self.server.generate_id().unwrap();
        let created = (self.server).damage_create(id, window, ReportLevel::RAW_RECTANGLES);
        created.unwrap().check().unwrap();
    }

    pub fn await_frame(&self) -> Instant {
        while !matches!(
            self.server.wait_for_event().unwrap(),
            Event::DamageNotify(_)
        ) {}
        Instant::now()
    }

    pub fn forget_frames(&self) {
        while self.server.poll_for_event().unwrap().is_some() {}
    }

    pub fn row(&self, window: Window, y: i16, width: u16) -> Vec<u8> {
        let image = (self.server).get_image(ImageFormat::Z_PIXMAP, window, 0, y, width, 1, !0);
        image.unwrap().reply().unwrap().data
    }

    pub fn tap(&self, keycode: u8) {
        for event in [KEY_PRESS_EVENT, KEY_RELEASE_EVENT] {
            (self
                .server
                .xtest_fake_input(event, keycode, 0, self.root, 0, 0, 0))
            .unwrap();
        }
        self.server.flush().unwrap();
    }
}
