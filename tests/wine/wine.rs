//! Wine on a private desktop, in a folder that holds `framecade.exe`.

use std::process::{Command, Stdio};

use crate::desktop::{App, Desktop, eventually};

pub const MONITOR: (u32, u32) = (1920, 1080);

pub struct Wine {
    pub desktop: Desktop,
}

impl Wine {
    pub fn start() -> Self {
        let [program, _] =
            ["FRAMECADE_EXE", "WINEPREFIX"].map(|name| std::env::var(name).expect(name));
        end_windows_programs();
        let desktop = Desktop::of_size(MONITOR);
        std::fs::copy(program, desktop.path("framecade.exe")).unwrap();
        Self { desktop }
    }

    pub fn launch(&self, line: &str) -> App<'_> {
        self.open(self.desktop.command("wine").args(line.split_whitespace()))
    }

    /// Runs a command, and waits until the game's window has the focus and a picture. Keys that are
    /// sent to Wine any sooner can be lost.
    pub fn open(&self, command: &mut Command) -> App<'_> {
        let command = command.stdin(Stdio::piped()).stdout(Stdio::null());
        let app = self.desktop.open(command, |_| {
            let about =
                (self.desktop).try_tool("xdotool getactivewindow getwindowname getactivewindow")?;
            let about = String::from_utf8(about).unwrap();
            Some(about.strip_prefix("Framecade\n")?.trim().to_owned())
        });
        eventually("the window has a picture", || {
            let picture = app.picture()?;
            let pixels = picture.above(picture.size.1);
            pixels.iter().any(|pixel| *pixel != pixels[0]).then_some(())
        });
        app
    }

    /// Those of Windows programs, whose class is the name of their file.
    pub fn windows(&self) -> Vec<String> {
        let found = (self.desktop).try_tool(r"xdotool search --onlyvisible --class \.exe$");
        let found = String::from_utf8(found.unwrap_or_default()).unwrap();
        found.lines().map(str::to_owned).collect()
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        end_windows_programs();
    }
}

/// Only those in `WINEPREFIX`. Wine keeps to one display for as long as any of them runs.
fn end_windows_programs() {
    for request in ["--kill", "--wait"] {
        Command::new("wineserver").arg(request).status().unwrap();
    }
}

#[track_caller]
pub fn close(app: App) {
    app.xdo("key alt+F4");
    app.exits();
}
