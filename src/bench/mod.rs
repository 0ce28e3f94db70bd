//! The benchmarks behind `./run bench`. Each compares two things measured in the same run.

mod generator;
mod maze;
mod playback;
mod solver;
#[cfg(feature = "vision")]
mod vision;
#[cfg(feature = "app")]
mod window;

use std::path::PathBuf;
use std::time::{Duration, Instant};

pub type Outcome = Result<(), Box<dyn std::error::Error>>;

/// Each makes its own input. Those of the solver and the maze also take files.
const BENCHMARKS: &[(&str, fn(&[PathBuf]) -> Outcome)] = &[
    ("solver", solver::run),
    ("generator", generator::run),
    ("playback", playback::run),
    ("maze", maze::run),
    #[cfg(feature = "vision")]
    ("vision", vision::run),
    #[cfg(feature = "app")]
    ("window", window::run),
];

#[derive(clap::Args)]
pub struct Args {
    /// The benchmark to run; all of them if left out
    #[arg(value_parser = BENCHMARKS.iter().map(|(name, _)| *name).collect::<Vec<_>>())]
    name: Option<String>,
    /// Input to measure on, as well as the benchmark's own
    files: Vec<PathBuf>,
}

pub fn run(args: &Args) -> Outcome {
    for (name, benchmark) in BENCHMARKS {
        if args.name.as_deref().is_none_or(|wanted| wanted == *name) {
            println!("## {name}");
            benchmark(&args.files)?;
        }
    }
    Ok(())
}

/// The shortest of `runs` timings of `work`: the one least disturbed by other programs.
pub fn best_of<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
    let time = |_| {
        let began = Instant::now();
        std::hint::black_box(work());
        began.elapsed()
    };
    (0..runs).map(time).min().unwrap_or_default()
}

/// A memory figure of a process in bytes, on Linux: `VmRSS` is its size now and `VmHWM` its peak.
pub fn memory(process: u32, field: &str) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with(field))?;
    Some(line.split_whitespace().nth(1)?.parse::<u64>().ok()? * 1024)
}

/// Runs this program, and returns the time that it took and its peak memory.
pub fn child(args: &[&str]) -> std::io::Result<(Duration, u64)> {
    let (began, mut peak) = (Instant::now(), 0);
    let mut child = std::process::Command::new(std::env::current_exe()?)
        .args(args)
        .stdout(std::process::Stdio::null())
        .spawn()?;
    loop {
        match child.try_wait()? {
            Some(status) if status.success() => return Ok((began.elapsed(), peak)),
            Some(status) => {
                return Err(std::io::Error::other(format!("{args:?} ended with {status}")));
            }
            None => peak = memory(child.id(), "VmHWM").unwrap_or(peak),
        }
        std::thread::sleep(Duration::from_millis(4));
    }
}
