//! Working through a list on many threads, in constant memory, with the results in input order.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};

use super::report::{Ending, Status};
use crate::media::words::{counted, grouped};

#[derive(clap::Args, Clone, Copy)]
pub struct Threads {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

/// A bar on standard error, which shows only on a terminal that the results do not go to.
pub fn progress_bar(length: Option<u64>, beside_results: bool) -> ProgressBar {
    if beside_results && io::stdout().is_terminal() {
        return ProgressBar::hidden();
    }
    let (bar, template) = match length {
        Some(length) => (ProgressBar::new(length), "{wide_bar} {percent:>3}%, {eta} left"),
        None => (ProgressBar::no_length(), "{spinner} {human_pos} done"),
    };
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    bar.with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
}

#[derive(Default)]
struct Output {
    /// The number of the chunk to write next.
    turn: usize,
    waiting: BTreeMap<usize, Vec<u8>>,
    puzzles: u64,
    status: Status,
    failure: Option<io::Error>,
}

/// Runs `work` on each chunk from `source`, which ends with an empty one, and prints what it writes.
pub fn run<T>(
    threads: Threads,
    expected: Option<u64>,
    source: impl FnMut() -> Vec<T> + Send,
    work: impl Fn(&[T], &mut Vec<u8>) -> io::Result<Status> + Sync,
) -> Ending {
    let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let threads = threads.threads.map_or_else(cores, usize::from);
    let (bar, began) = (progress_bar(expected, true), Instant::now());
    let (source, output, written) =
        (Mutex::new((0, source)), Mutex::new(Output::default()), Condvar::new());
    let worker = || {
        loop {
            let mut source = source.lock().unwrap_or_else(PoisonError::into_inner);
            let (number, chunk) = (source.0, (source.1)());
            source.0 += 1;
            drop(source);
            if chunk.is_empty() {
                return;
            }
            let mut bytes = Vec::with_capacity(chunk.len() * 82);
            let result = work(&chunk, &mut bytes);
            bar.inc(chunk.len() as u64);
            let mut output = output.lock().unwrap_or_else(PoisonError::into_inner);
            output.puzzles += chunk.len() as u64;
            output.waiting.insert(number, bytes);
            if let Err(error) = result.and_then(|status| output.flush(status)) {
                output.failure.get_or_insert(error);
            }
            written.notify_all();
            // One slow chunk must not let the others pile up.
            let held_up = |output: &mut Output| {
                output.failure.is_none() && output.waiting.len() > threads * 4
            };
            if written.wait_while(output, held_up).map_or(true, |output| output.failure.is_some()) {
                return;
            }
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..threads {
            // With fewer threads than asked for, the work is still done.
            let _ = std::thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
    bar.finish_and_clear();
    let Output { puzzles, status, failure, .. } =
        output.into_inner().unwrap_or_else(PoisonError::into_inner);
    if puzzles > 1 && failure.is_none() && io::stderr().is_terminal() {
        let seconds = began.elapsed().as_secs_f64();
        let rate = grouped((puzzles as f64 / seconds) as u64);
        let _ = writeln!(
            io::stderr(),
            "{} in {seconds:.2} s: {rate} a second",
            counted(puzzles, "puzzle")
        );
    }
    failure.map_or(Ok(status), |error| Err(error.into()))
}

impl Output {
    fn flush(&mut self, status: Status) -> io::Result<()> {
        self.status = self.status.max(status);
        while let Some(bytes) = self.waiting.remove(&self.turn) {
            io::stdout().lock().write_all(&bytes)?;
            self.turn += 1;
        }
        Ok(())
    }
}

/// `run` over an input's puzzles, `chunk` at a time.
pub fn over_input(
    input: &super::input::Input,
    threads: Threads,
    chunk: usize,
    work: impl Fn(&[crate::Grid], &mut Vec<u8>) -> io::Result<Status> + Sync,
) -> Ending {
    let mut puzzles = input.open()?;
    let status = run(threads, puzzles.size.map(|size| size / 82), || puzzles.chunk(chunk), work)?;
    Ok(status.max(puzzles.status))
}
