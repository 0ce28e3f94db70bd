//! Timing work, and the memory of a process.

use std::ffi::OsStr;
use std::io;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub type Outcome = Result<(), Box<dyn std::error::Error>>;

/// How often a child's memory is looked at. It also bounds the error in its time.
const POLL: Duration = Duration::from_millis(4);

/// The shortest of `runs` timings of `work`: the one least disturbed by other programs.
pub fn best_of<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
    let time = |_| {
        let began = Instant::now();
        std::hint::black_box(work());
        began.elapsed()
    };
    (0..runs).map(time).min().unwrap_or_default()
}

#[derive(Clone, Copy)]
pub enum Memory {
    Now,
    Peak,
}

impl Memory {
    /// In bytes, on Linux.
    pub fn of(self, process: u32) -> Option<u64> {
        let field = match self {
            Self::Now => "VmRSS:",
            Self::Peak => "VmHWM:",
        };
        let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
        let value = status.lines().find_map(|line| line.strip_prefix(field))?;
        let kibibytes: u64 = value.split_whitespace().next()?.parse().ok()?;
        Some(kibibytes * 1024)
    }
}

/// What a run of this program took.
#[derive(Clone, Copy)]
pub struct Cost {
    pub time: Duration,
    pub peak_bytes: u64,
}

/// Runs this program `runs` times, and returns the cost of the quickest.
pub fn best_child(runs: usize, args: &[impl AsRef<OsStr>]) -> io::Result<Cost> {
    let mut best = child(args)?;
    for _ in 1..runs {
        best = std::cmp::min_by_key(best, child(args)?, |cost| cost.time);
    }
    Ok(best)
}

fn child(args: &[impl AsRef<OsStr>]) -> io::Result<Cost> {
    let mut command = Command::new(std::env::current_exe()?);
    command.args(args).stdout(Stdio::null());
    let began = Instant::now();
    let mut child = command.spawn()?;
    let mut peak_bytes = 0;
    loop {
        match child.try_wait()? {
            Some(status) if status.success() => {
                return Ok(Cost { time: began.elapsed(), peak_bytes });
            }
            Some(status) => {
                return Err(io::Error::other(format!("{command:?} ended with {status}")));
            }
            None => peak_bytes = Memory::Peak.of(child.id()).unwrap_or(peak_bytes),
        }
        std::thread::sleep(POLL);
    }
}
