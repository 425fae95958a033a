//! A private X server with a window manager, and the program running on it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::picture::Picture;

pub const SCREEN: (u32, u32) = (1366, 1000);
const PATIENCE: Duration = Duration::from_secs(30);
pub const PROGRAM: &str = env!("CARGO_BIN_EXE_framecade");

/// Polls until `look` finds something, or patience runs out.
fn poll<T>(mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let started = Instant::now();
    loop {
        let found = look();
        if found.is_some() || started.elapsed() > PATIENCE {
            return found;
        }
        sleep(Duration::from_millis(20));
    }
}

#[track_caller]
pub fn eventually<T>(what: &str, look: impl FnMut() -> Option<T>) -> T {
    let Some(found) = poll(look) else {
        panic!("gave up waiting until {what}");
    };
    found
}

/// A process that ends with the test.
pub struct Process(pub Child);

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        Self(
            command
                .spawn()
                .unwrap_or_else(|e| panic!("{command:?}: {e}")),
        )
    }

    pub fn signal(&self, name: &str) {
        let command = format!("kill -{name} {}", self.0.id());
        assert!(
            Command::new("sh")
                .args(["-c", &command])
                .status()
                .unwrap()
                .success()
        );
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // A server that is asked to go removes its socket; one that is killed cannot.
        if self.0.try_wait().unwrap().is_none() {
            self.signal("TERM");
            sleep(Duration::from_millis(100));
            let _ = self.0.kill();
            let _ = self.0.wait();
        }
    }
}

pub struct Desktop {
    /// The window manager, and then the X server.
    pub servers: Vec<Process>,
    pub display: String,
    folder: TempDir,
}

impl Desktop {
    pub fn start() -> Self {
        Self::of_size(SCREEN)
    }

    pub fn of_size((width, height): (u32, u32)) -> Self {
        let size = format!("{width}x{height}x24");
        let mut server = Process::spawn(
            Command::new("Xvfb")
                .args([
                    "-displayfd",
                    "1",
                    "-noreset",
                    "-nolisten",
                    "tcp",
                    "-screen",
                    "0",
                    &size,
                ])
                .stdout(Stdio::piped())
                .stderr(Stdio::null()),
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap())
            .read_line(&mut number)
            .unwrap();
        let mut desktop = Self {
            servers: vec![server],
            display: format!(":{}", number.trim()),
            folder: TempDir::new().unwrap(),
        };
        let mut manager = desktop.command("openbox");
        manager.args(["--startup", "touch manager-is-up"]);
        manager.stdout(Stdio::null()).stderr(Stdio::null());
        desktop.servers.insert(0, Process::spawn(&mut manager));
        eventually("openbox runs", || {
            desktop.path("manager-is-up").exists().then_some(())
        });
        desktop.tool("xdotool mousemove 0 0");
        desktop
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Replaces the player's settings with these lines.
    pub fn choose(&self, settings: &str) {
        fs::create_dir_all(self.path("data")).unwrap();
        fs::write(self.path("data/settings.toml"), settings).unwrap();
    }

    /// The files in a folder, once there is one that is not a draft.
    pub fn files_in(&self, folder: &str) -> Vec<PathBuf> {
        eventually(&format!("{folder} has a file"), || {
            let entries = fs::read_dir(self.path(folder)).ok()?.flatten();
            let done =
                entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
            Some(done.map(|entry| entry.path()).collect())
                .filter(|paths: &Vec<_>| !paths.is_empty())
        })
    }

    /// A command that can reach this desktop and nothing of the user's own.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(&self.folder)
            .env("DISPLAY", &self.display);
        command.env(
            "PULSE_SERVER",
            format!("unix:{}", self.path("pulse-socket").display()),
        );
        for variable in ["HOME", "XDG_RUNTIME_DIR"] {
            command.env(variable, self.folder.path());
        }
        for variable in ["CI", "WAYLAND_DISPLAY", "DBUS_SESSION_BUS_ADDRESS"] {
            command.env_remove(variable);
        }
        command
    }

    /// The output of a command line that may fail, such as one about a window that is changing.
    pub fn try_tool(&self, line: &str) -> Option<Vec<u8>> {
        let mut words = line.split_whitespace();
        let program = words
            .next()
            .filter(|&word| word != "framecade")
            .unwrap_or(PROGRAM);
        let output = self.command(program).args(words).output().expect(program);
        output.status.success().then_some(output.stdout)
    }

    #[track_caller]
    pub fn tool(&self, line: &str) -> String {
        String::from_utf8(
            self.try_tool(line)
                .unwrap_or_else(|| panic!("`{line}` failed")),
        )
        .unwrap()
    }

    pub fn launch(&self, arguments: &str) -> App<'_> {
        self.launch_with(arguments, &[])
    }

    /// Starts the program at 640x480, and waits until its window has the focus.
    pub fn launch_with(&self, arguments: &str, variables: &[(&str, &str)]) -> App<'_> {
        self.launch_in(arguments, variables, |process| {
            let about = self.try_tool("xdotool getwindowfocus getwindowpid getwindowfocus")?;
            let about = String::from_utf8(about).unwrap();
            let window = about.strip_prefix(&format!("{}\n", process.0.id()))?;
            Some(window.trim().to_owned())
        })
    }

    /// Starts the program, and waits until `find_window` names the window that it is seen in.
    pub fn launch_in(
        &self,
        arguments: &str,
        variables: &[(&str, &str)],
        find_window: impl Fn(&Process) -> Option<String>,
    ) -> App<'_> {
        let mut command = self.command(PROGRAM);
        command
            .args(arguments.split_whitespace())
            .args(["--scale", "2", "--data-dir", "data"]);
        self.open(command.envs(variables.iter().copied()), find_window)
    }

    /// The same for any command.
    pub fn open(
        &self,
        command: &mut Command,
        find_window: impl Fn(&Process) -> Option<String>,
    ) -> App<'_> {
        let log = tempfile::NamedTempFile::new().unwrap();
        let process = Process::spawn(command.stderr(log.reopen().unwrap()));
        let window = eventually("the window has the focus", || find_window(&process));
        App {
            desktop: self,
            process,
            window,
            log,
        }
    }
}

pub struct App<'a> {
    desktop: &'a Desktop,
    pub process: Process,
    pub window: String,
    log: tempfile::NamedTempFile,
}

impl App<'_> {
    /// Runs xdotool, with `WINDOW` standing for the window.
    #[track_caller]
    pub fn xdo(&self, commands: &str) -> String {
        (self.desktop).tool(&format!(
            "xdotool {}",
            commands.replace("WINDOW", &self.window)
        ))
    }

    /// Clicks a pixel of the frame, in a window of 640x480.
    pub fn click(&self, x: u32, y: u32) {
        self.xdo(&format!(
            "mousemove --window WINDOW {} {} click 1",
            2 * x,
            2 * y
        ));
    }

    pub fn picture(&self) -> Option<Picture> {
        let dump = (self.desktop).try_tool(&format!("xwd -silent -nobdrs -id {}", self.window))?;
        Some(Picture::from_xwd(&dump))
    }

    /// Waits until the window has this size, and shows exactly this frame.
    #[track_caller]
    pub fn shows(&self, rgba: &[u8], size: (u32, u32)) {
        self.shows_picture(&Picture::of_frame(rgba, size));
    }

    #[track_caller]
    pub fn shows_picture(&self, expected: &Picture) {
        if poll(|| self.picture().filter(|seen| seen == expected)).is_none() {
            let seen = self.picture().map(|seen| seen.keep("seen"));
            let (expected, said) = (expected.keep("expected"), self.messages());
            panic!("the window shows {seen:?}, not {expected:?}. The program said: {said:?}");
        }
    }

    pub fn messages(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    /// Waits for the program to exit with 0, and returns its messages.
    #[track_caller]
    pub fn exits(mut self) -> String {
        let status = eventually("the program exits", || self.process.0.try_wait().unwrap());
        assert_eq!(status.code(), Some(0), "{}", self.messages());
        self.messages()
    }

    #[track_caller]
    pub fn terminate(self) -> String {
        self.process.signal("TERM");
        self.exits()
    }
}
