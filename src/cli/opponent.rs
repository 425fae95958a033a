//! Running the program that `--opponent` names. Threads do all the waiting for its pipes.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::output;
use super::warden::Warden;
use crate::games::{Link, Program};
use crate::headless::Error;

const LONGEST_LINE_BYTES: u64 = 1 << 20;
/// In each direction.
const MOST_WAITING_LINES: usize = 64;
const TIME_TO_QUIT: Duration = Duration::from_millis(100);
const QUIT: &str = r#"{"type":"quit"}"#;

type Heard = Result<String, String>;

pub struct Opponent {
    words: Vec<String>,
    /// How long a call waits for a line.
    patience: Duration,
    /// The first run starts at once, to show that the command works.
    first_run: Mutex<Option<Run>>,
}

impl Opponent {
    /// No shell sees `command`. Only its quotes and backslashes mean what they would there.
    pub fn start(command: &str, patience: Duration) -> Result<Self, Error> {
        let refuse = |cause: &str| Error::BadInput(format!("--opponent: {cause}"));
        let words = words_of(command).ok_or_else(|| refuse("a quote is not closed"))?;
        let program = words
            .first()
            .ok_or_else(|| refuse("the command is empty"))?;
        let run = Run::start(&words, patience)
            .map_err(|cause| refuse(&format!("cannot start `{program}`: {cause}")))?;
        Ok(Self {
            words,
            patience,
            first_run: Some(run).into(),
        })
    }
}

fn words_of(command: &str) -> Option<Vec<String>> {
    if !cfg!(windows) {
        return shlex::split(command);
    }
    // Here a backslash is part of a path, so it is hidden behind what no argument can hold.
    let words = shlex::split(&command.replace('\\', "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

impl Program for Opponent {
    fn run(&self) -> Arc<dyn Link> {
        let first = self
            .first_run
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .take();
        match first.map_or_else(|| Run::start(&self.words, self.patience), Ok) {
            Ok(run) => Arc::new(run),
            Err(cause) => Arc::new(FailedStart(cause)),
        }
    }
}

struct Run {
    to_say: SyncSender<String>,
    heard: Mutex<Receiver<Heard>>,
    patience: Duration,
    /// `None` once it has been ended.
    process: Mutex<Option<Process>>,
}

impl Run {
    fn start(words: &[String], patience: Duration) -> io::Result<Self> {
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let _warden = Warden::over(&mut command)?;
        let mut child = command.spawn()?;
        let (mut stdin, stdout) =
            (child.stdin.take().zip(child.stdout.take())).expect("both are piped");

        let (to_say, said) = mpsc::sync_channel::<String>(MOST_WAITING_LINES);
        thread::spawn(move || {
            said.iter()
                .try_for_each(|line| stdin.write_all((line + "\n").as_bytes()))
        });
        let (hear, heard) = mpsc::sync_channel(MOST_WAITING_LINES);
        thread::spawn(move || read_lines(stdout, &hear));
        Ok(Self {
            to_say,
            heard: heard.into(),
            patience,
            process: Some(Process { child, _warden }).into(),
        })
    }
}

impl Link for Run {
    /// One that does not read will not answer either, and forfeits for that.
    fn send(&self, line: String) {
        let _ = self.to_say.try_send(line);
    }

    fn receive(&self) -> Result<Option<String>, String> {
        let heard = self.heard.lock().unwrap_or_else(PoisonError::into_inner);
        match heard.recv_timeout(self.patience) {
            Ok(line) => line.map(Some),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => {
                Err("has ended, or closed its output".to_owned())
            }
        }
    }

    fn dismiss(&self, message: &str) {
        output::message(message);
        self.process
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .take();
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.send(QUIT.to_owned());
        let asked = Instant::now();
        if let Ok(Some(Process { child, .. })) = self.process.get_mut() {
            while asked.elapsed() < TIME_TO_QUIT && matches!(child.try_wait(), Ok(None)) {
                thread::sleep(Duration::from_millis(1));
            }
        }
    }
}

fn read_lines(stdout: ChildStdout, hear: &SyncSender<Heard>) -> Option<()> {
    let mut reader = BufReader::new(stdout);
    loop {
        let mut line = Vec::new();
        let length = reader
            .by_ref()
            .take(LONGEST_LINE_BYTES)
            .read_until(b'\n', &mut line);
        let heard = match length.ok()? as u64 {
            0 => return None,
            LONGEST_LINE_BYTES => Err("sends a flood: a line of a megabyte or more".to_owned()),
            _ => Ok(String::from_utf8_lossy(&line).into_owned()),
        };
        hear.send(heard).ok()?;
    }
}

/// It is killed when this is dropped, and by the warden so is whatever it has started.
struct Process {
    child: Child,
    _warden: Warden,
}

impl Drop for Process {
    fn drop(&mut self) {
        // Either fails only if it has ended already.
        let _ = (self.child.kill(), self.child.wait());
    }
}

/// A later run of a command that no longer works.
struct FailedStart(io::Error);

impl Link for FailedStart {
    fn send(&self, _: String) {}

    fn receive(&self) -> Result<Option<String>, String> {
        Err(format!("could not be started: {}", self.0))
    }

    fn dismiss(&self, message: &str) {
        output::message(message);
    }
}
