//! `ffmpeg` and `ffprobe` as child processes: what they complain of, and that none outlives us.

use std::ffi::OsString;
use std::fmt;
use std::io::{self, Read};
use std::path::Path;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread::{self, JoinHandle};

/// A damaged clip brings a complaint with every frame. The cause is among the first.
const MOST_LOG_BYTES: u64 = 16 << 10;
const MOST_LINES_QUOTED: usize = 3;
/// How ffmpeg's log marks the lines that are errors, when asked to with `level`.
const ERROR_TAGS: [&str; 3] = ["[error] ", "[fatal] ", "[panic] "];

/// The processes started, or `None` once all have been stopped.
static STARTED: Mutex<Option<Vec<Weak<Mutex<Child>>>>> = Mutex::new(Some(Vec::new()));

fn hold<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A command for `ffmpeg` or `ffprobe` that logs only errors, and has no input or output yet.
pub fn command(program: &str) -> Command {
    let mut command = Command::new(program);
    command.args(["-v", "repeat+level+error"]).env("AV_LOG_FORCE_NOCOLOR", "1");
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped());
    // Ctrl+C goes to a whole group. If ffmpeg heard it first, it would seem to have failed.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    command
}

/// A path that ffmpeg cannot take for an option or an address.
pub fn plain(path: &Path) -> OsString {
    let mut name = OsString::from("file:");
    name.push(path);
    name
}

/// A running process, which is stopped when this is dropped.
pub struct Process {
    pub input: Option<ChildStdin>,
    pub output: Option<ChildStdout>,
    child: Arc<Mutex<Child>>,
    log: Option<JoinHandle<String>>,
}

impl Process {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        tracing::debug!(?command, "starting");
        // The list is held meanwhile, so that `stop_all` cannot miss this one.
        let mut started = hold(&STARTED);
        let started = started.as_mut().ok_or(io::ErrorKind::Interrupted)?;
        let mut child = command.spawn()?;
        let errors = child.stderr.take();
        let mut process = Self {
            input: child.stdin.take(),
            output: child.stdout.take(),
            child: Arc::new(Mutex::new(child)),
            log: None,
        };
        started.retain(|child| child.strong_count() > 0);
        started.push(Arc::downgrade(&process.child));
        if let Some(errors) = errors {
            let listener = thread::Builder::new().name("ffmpeg-log".into());
            process.log = Some(listener.spawn(|| read_log(errors))?);
        }
        Ok(process)
    }

    /// Closes its pipes, and waits for it to end.
    pub fn finish(&mut self) -> io::Result<Exit> {
        self.input = None;
        self.output = None;
        // The log ends when the process does. Waiting for that leaves the child free to be stopped.
        let log = self.log.take().and_then(|log| log.join().ok()).unwrap_or_default();
        let status = hold(&self.child).wait()?;
        Ok(Exit { status, log })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        stop(&self.child);
    }
}

/// Keeps the start of the log. The rest is read too, since a full pipe would stall the process.
fn read_log(mut errors: ChildStderr) -> String {
    let mut start = Vec::new();
    let _ = errors.by_ref().take(MOST_LOG_BYTES).read_to_end(&mut start);
    let _ = io::copy(&mut errors, &mut io::sink());
    String::from_utf8_lossy(&start).into_owned()
}

fn stop(child: &Mutex<Child>) {
    let mut child = hold(child);
    let _ = child.kill();
    let _ = child.wait();
}

/// Stops every process, and lets no more start.
pub fn stop_all() {
    let started = hold(&STARTED).take().unwrap_or_default();
    for child in started.iter().filter_map(Weak::upgrade) {
        stop(&child);
    }
}

/// How a process ended. It displays as the program's own reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exit {
    status: ExitStatus,
    log: String,
}

impl Exit {
    pub fn succeeded(&self) -> bool {
        self.status.success()
    }

    /// Whether it logged an error, which it may do and still succeed.
    pub fn complained(&self) -> bool {
        self.errors().next().is_some()
    }

    /// The errors, without the tags before them. Other lines come from the system's loader or a
    /// wrapper script, and tell nothing of the clip.
    fn errors(&self) -> impl Iterator<Item = &str> {
        self.log
            .lines()
            .filter_map(|line| ERROR_TAGS.iter().find_map(|tag| line.split_once(tag)))
            .map(|(_, error)| error)
    }
}

impl fmt::Display for Exit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<&str> =
            if self.complained() { self.errors().collect() } else { self.log.lines().collect() };
        let mut quoted = Vec::new();
        for line in lines {
            let line = line.trim().trim_end_matches('.');
            if !line.is_empty() && !quoted.contains(&line) && quoted.len() < MOST_LINES_QUOTED {
                quoted.push(line);
            }
        }
        if quoted.is_empty() {
            write!(f, "ffmpeg ended with {}", self.status)
        } else {
            write!(f, "ffmpeg says: {}", quoted.join("; "))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn exit(log: &str) -> Exit {
        Exit { status: ExitStatus::default(), log: log.into() }
    }

    #[test]
    fn errors_are_quoted_once_and_without_their_tags() {
        let log = "a wrapper's chatter\n[mov @ 0x1] [error] one\n[error] one\n[fatal] two.\n";
        assert!(exit(log).complained());
        assert_eq!(exit(log).to_string(), "ffmpeg says: one; two");
    }

    #[test]
    fn other_lines_are_no_complaint_but_are_quoted_for_want_of_one() {
        let exit = exit("libx264.so.164: cannot open shared object file\n");
        assert!(!exit.complained());
        assert!(exit.to_string().contains("libx264.so.164"));
    }
}
