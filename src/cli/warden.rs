//! A second copy of this program that ends an opponent when the first is gone, even if that was
//! killed and could do nothing about it.
//!
//! The warden leads the process group that the opponent runs in. It waits for its input to close,
//! and then kills the group. Windows has no such groups, and there it does nothing.

use std::io;
use std::process::Command;

/// Not a flag for people, so it is kept from the help and the completions.
#[cfg(unix)]
const ARGUMENT: &str = "--be-the-warden";

pub struct Warden {
    #[cfg(unix)]
    process: std::process::Child,
}

#[cfg(unix)]
impl Warden {
    pub fn over(ward: &mut Command) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;
        let mut command = Command::new(std::env::current_exe()?);
        // Naming our own group id changes nothing, but makes `spawn` wait until the program has
        // started. Otherwise it may not, as under QEMU, and then hides a failure too.
        let ours = rustix::process::getgid().as_raw();
        command.arg(ARGUMENT).process_group(0).gid(ours);
        let process = command
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        ward.process_group(process.id().cast_signed()).gid(ours);
        Ok(Self { process })
    }

    /// Does not return if this process is one.
    pub fn serve_if_called() {
        use rustix::process::{Signal, getpid, kill_process_group};
        if std::env::args_os().skip(1).eq([ARGUMENT]) {
            let _ = io::copy(&mut io::stdin(), &mut io::sink());
            let _ = kill_process_group(getpid(), Signal::KILL);
        }
    }
}

#[cfg(unix)]
impl Drop for Warden {
    /// The warden cannot be left to do it, as a terminal stops the whole group when one of it reads.
    fn drop(&mut self) {
        use rustix::process::{Pid, Signal, kill_process_group};
        let _ = kill_process_group(Pid::from_child(&self.process), Signal::KILL);
        let _ = self.process.wait();
    }
}

#[cfg(not(unix))]
impl Warden {
    pub fn over(_: &mut Command) -> io::Result<Self> {
        Ok(Self {})
    }

    pub fn serve_if_called() {}
}
