//! Short ways to run a script and the program.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use framecade::Game;
use serde_json::Value;
use tempfile::TempDir;

/// A whole script from its lines, which `;` may separate.
pub fn script(lines: &str) -> String {
    format!("framecade 1\n{}\n", lines.replace(';', "\n"))
}

/// Runs the lines, and fails the test unless every `expect` among them holds.
#[track_caller]
pub fn holds(lines: &str) {
    if let Err(error) = framecade::run_script(script(lines)) {
        panic!("{error}\nin: {lines}");
    }
}

/// Like [`holds`], and returns the game as the lines leave it.
#[track_caller]
pub fn game(lines: &str) -> Game {
    match Game::from_script(script(lines)) {
        Ok(game) => game,
        Err(error) => panic!("{error}\nin: {lines}"),
    }
}

pub fn field(game: &Game, name: &str) -> Value {
    serde_json::from_str(&game.state().json(name).expect(name)).unwrap()
}

pub fn number(game: &Game, name: &str) -> i64 {
    game.state().number(name).expect(name)
}

/// Holds `actions` until `is_done`, and returns the ticks that it took.
#[track_caller]
pub fn ticks_until(game: &mut Game, actions: &str, is_done: impl Fn(&Game) -> bool) -> u32 {
    for ticks in 1..=30_000 {
        game.press(actions, 1).unwrap();
        if is_done(game) {
            return ticks;
        }
    }
    panic!("it never came to that: {game:?}");
}

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// An empty folder to run the program in.
pub struct Sandbox(TempDir);

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).expect(name)
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    /// Every file below a folder, sorted.
    pub fn files(&self, folder: &str) -> Vec<String> {
        let root = self.path(folder);
        let walk = walkdir::WalkDir::new(&root).sort_by_file_name().into_iter();
        let files = walk.flatten().filter(|entry| entry.file_type().is_file());
        let name = |path: &Path| path.strip_prefix(&root).unwrap().display().to_string();
        files
            .map(|file| name(file.path()).replace('\\', "/"))
            .collect()
    }

    /// The program, without a display and outside CI.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_framecade"));
        command
            .current_dir(self.0.path())
            .args(arguments.split_whitespace());
        for variable in ["CI", "DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
            command.env_remove(variable);
        }
        command
    }

    /// Pastes a command into a shell, and returns its exit status.
    #[cfg(unix)]
    pub fn paste(&self, line: &str) -> i32 {
        let mut shell = Command::new("sh");
        shell.args(["-c", line]).current_dir(self.0.path());
        let output = shell.env_remove("CI").output().unwrap();
        output.status.code().unwrap()
    }

    /// The results that an HTML report holds.
    pub fn results(&self, page: &str) -> Value {
        let page = self.text(page);
        let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
        serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
    }

    /// Runs the program, and fails the test unless it exits with `status`.
    #[track_caller]
    pub fn run(&self, arguments: &str, status: i32) -> Ran {
        let output = self.command(arguments).output().unwrap();
        let ran = Ran {
            status: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        };
        assert_eq!(
            ran.status, status,
            "{arguments}\n{}{}",
            ran.stdout, ran.stderr
        );
        ran
    }
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "`{part}` is not in:\n{text}");
}

/// The picture that these lines end on.
#[track_caller]
pub fn picture(lines: &str) -> Vec<u8> {
    let sandbox = Sandbox::new();
    sandbox.write("it.play", script(lines));
    sandbox.run("run it.play", 0);
    sandbox.run("export it.play -o it.png", 0);
    sandbox.read("it.png")
}
