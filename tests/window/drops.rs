//! Files that are dropped on the window, as a file manager drops them under X11.

use std::fs;
use std::path::Path;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ClientMessageEvent, ConnectionExt, CreateWindowAux, EventMask, PropMode,
    SELECTION_NOTIFY_EVENT, SelectionNotifyEvent, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;
use x11rb::{COPY_FROM_PARENT, CURRENT_TIME};

use crate::desktop::{App, Desktop, eventually};
use crate::picture::Picture;
use crate::{SMALL, STILL_GAME, after, frame_of};

/// The source's side of the XDND protocol.
fn drop_on(app: &App, desktop: &Desktop, file: &Path) {
    const VERSION: u32 = 5;
    let (x, screen) = x11rb::connect(Some(&desktop.display)).unwrap();
    let (root, source) = (x.setup().roots[screen].root, x.generate_id().unwrap());
    let (class, plain) = (WindowClass::INPUT_ONLY, CreateWindowAux::new());
    (x.create_window(
        0,
        source,
        root,
        0,
        0,
        1,
        1,
        0,
        class,
        COPY_FROM_PARENT,
        &plain,
    ))
    .unwrap();
    let atom = |name: &str| {
        x.intern_atom(false, name.as_bytes())
            .unwrap()
            .reply()
            .unwrap()
            .atom
    };
    let (target, uris) = (app.window.parse().unwrap(), atom("text/uri-list"));
    let say = |name, data: [u32; 5]| {
        let message = ClientMessageEvent::new(32, target, atom(name), data);
        x.send_event(false, target, EventMask::NO_EVENT, message)
            .unwrap();
    };
    let next_event = || {
        x.flush().unwrap();
        eventually("the window answers", || x.poll_for_event().unwrap())
    };

    (x.set_selection_owner(source, atom("XdndSelection"), CURRENT_TIME)).unwrap();
    say("XdndEnter", [source, VERSION << 24, uris, 0, 0]);
    say(
        "XdndPosition",
        [source, 0, 0, CURRENT_TIME, atom("XdndActionCopy")],
    );
    loop {
        match next_event() {
            Event::SelectionRequest(asked) => {
                let (to, list) = (asked.requestor, format!("file://{}\r\n", file.display()));
                (x.change_property8(PropMode::REPLACE, to, asked.property, uris, list.as_bytes()))
                    .unwrap();
                let answer = SelectionNotifyEvent {
                    response_type: SELECTION_NOTIFY_EVENT,
                    sequence: 0,
                    time: asked.time,
                    requestor: to,
                    selection: asked.selection,
                    target: asked.target,
                    property: asked.property,
                };
                x.send_event(false, to, EventMask::NO_EVENT, answer)
                    .unwrap();
                say("XdndDrop", [source, 0, CURRENT_TIME, 0, 0]);
            }
            Event::ClientMessage(message) if message.type_ == atom("XdndFinished") => return,
            _ => {}
        }
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and xwd"]
fn a_dropped_file_is_played_or_refused_and_the_game_goes_on() {
    let desktop = Desktop::start();
    let app = desktop.launch(STILL_GAME);
    app.shows(after("").frame().rgba(), SMALL);

    fs::write(desktop.path("new.play"), "framecade 2\n").unwrap();
    drop_on(&app, &desktop, &desktop.path("new.play"));
    let refusal = "console; game 2048; seed 7; given notice Cannot play new.play: \
                   line 1: format 2 is newer than this program, which reads 1";
    app.shows(&frame_of(&desktop, refusal), SMALL);
    app.xdo("key Left");
    app.shows(after("left").frame().rgba(), SMALL);

    fs::write(
        desktop.path("old.play"),
        "framecade 1\ngame invaders\nwait 2\n",
    )
    .unwrap();
    drop_on(&app, &desktop, &desktop.path("old.play"));
    let unchanged = Picture::of_frame(after("left").frame().rgba(), SMALL);
    eventually("the replay is on show", || {
        app.picture().filter(|seen| *seen != unchanged)
    });
    app.xdo("key F9");
    let scene = fs::read_to_string(&desktop.files_in("data/scenes")[0]).unwrap();
    assert!(scene.contains("\ngame invaders\n"), "{scene}");

    app.xdo("key Escape key Escape key Down");
    app.shows(after("left down").frame().rgba(), SMALL);
    app.terminate();
}
