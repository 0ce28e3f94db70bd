//! Working through a list on many threads, in constant memory, with the results in input order.
//!
//! Each worker takes the next chunk of the list and its number, and hands in what it has to print.
//! Whoever hands in the chunk whose turn it is prints it, with any later ones that were waiting.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::input::{Input, Lot};
use super::progress;
use super::report::{Ending, Status};
use crate::media::words::{counted, grouped};

/// A grid and its line ending, which is the usual size of an item of input.
const LINE_BYTES: usize = 82;
/// Workers rest when this many chunks each are waiting, so that one slow chunk cannot make the
/// others fill the memory.
const WAITING_PER_THREAD: usize = 4;

#[derive(clap::Args, Clone, Copy)]
pub struct Threads {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    #[cfg(test)]
    pub fn exactly(threads: u16) -> Self {
        Self { threads: Some(threads) }
    }

    fn count(self) -> usize {
        match self.threads {
            Some(threads) => threads.into(),
            None => thread::available_parallelism().map_or(1, NonZeroUsize::get),
        }
    }
}

/// Some of a list's items. Each worker has one, and fills it again and again, since fresh memory
/// would cost nearly as much as solving easy puzzles.
pub trait Chunk: Default {
    fn count(&self) -> usize;
}

impl<T> Chunk for Vec<T> {
    fn count(&self) -> usize {
        self.len()
    }
}

impl Chunk for Lot {
    fn count(&self) -> usize {
        self.grids.len() + usize::from(self.other.is_some())
    }
}

/// Runs `work` on each chunk that `source` refills, until one is left empty, and prints what it
/// writes. `expected` is roughly how many items there are.
pub fn run<C: Chunk>(
    threads: Threads,
    expected: Option<u64>,
    source: impl FnMut(&mut C) + Send,
    work: impl Fn(&C, &mut Vec<u8>) -> io::Result<Status> + Sync,
) -> Ending {
    let began = Instant::now();
    let threads = threads.count();
    let supply = Mutex::new(Supply { source, taken: 0 });
    let printer = Printer::new(threads, expected);
    let worker = || {
        let mut chunk = C::default();
        let mut bytes = Vec::new();
        while let Some(number) = Supply::refill(&supply, &mut chunk) {
            bytes.clear();
            let status = work(&chunk, &mut bytes);
            let answers = Answers { number, count: chunk.count(), bytes: &bytes, status };
            if printer.hand_in(answers).is_break() {
                break;
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            if let Err(error) = thread::Builder::new().spawn_scoped(scope, worker) {
                tracing::warn!(%error, "going on with fewer threads");
                break;
            }
        }
        worker();
    });
    printer.finish(began.elapsed())
}

/// `run` over an input's puzzles, at most so many at a time.
pub fn over_input(
    input: &Input,
    threads: Threads,
    most: usize,
    work: impl Fn(&Lot, &mut Vec<u8>) -> io::Result<Status> + Sync,
) -> Ending {
    let mut puzzles = input.open()?;
    let expected = puzzles.size.map(|size| size / LINE_BYTES as u64);
    let status = run(threads, expected, |lot| puzzles.refill(lot, most), work)?;
    Ok(status.max(puzzles.status))
}

struct Supply<F> {
    source: F,
    taken: usize,
}

impl<F> Supply<F> {
    /// Returns the chunk's number, unless the list has ended.
    fn refill<C: Chunk>(shared: &Mutex<Self>, chunk: &mut C) -> Option<usize>
    where
        F: FnMut(&mut C),
    {
        let mut supply = shared.lock().unwrap_or_else(PoisonError::into_inner);
        let number = supply.taken;
        supply.taken += 1;
        (supply.source)(chunk);
        (chunk.count() > 0).then_some(number)
    }
}

/// What came of a chunk.
struct Answers<'a> {
    number: usize,
    count: usize,
    bytes: &'a [u8],
    status: io::Result<Status>,
}

#[derive(Default)]
struct Queue {
    /// The number of the chunk to print next.
    turn: usize,
    waiting: BTreeMap<usize, Vec<u8>>,
    puzzles: u64,
    status: Status,
    failure: Option<io::Error>,
}

impl Queue {
    fn add(&mut self, answers: Answers) -> io::Result<()> {
        self.status = self.status.max(answers.status?);
        self.puzzles += answers.count as u64;
        if answers.number != self.turn {
            self.waiting.insert(answers.number, answers.bytes.to_vec());
            return Ok(());
        }
        self.print(answers.bytes)?;
        while let Some(bytes) = self.waiting.remove(&self.turn) {
            self.print(&bytes)?;
        }
        Ok(())
    }

    fn print(&mut self, bytes: &[u8]) -> io::Result<()> {
        io::stdout().lock().write_all(bytes)?;
        self.turn += 1;
        Ok(())
    }
}

struct Printer {
    queue: Mutex<Queue>,
    moved_on: Condvar,
    most_waiting: usize,
    bar: ProgressBar,
}

impl Printer {
    fn new(threads: usize, expected: Option<u64>) -> Self {
        // Results on a terminal show progress enough, and a bar would be mixed up in them.
        let bar = if io::stdout().is_terminal() {
            ProgressBar::hidden()
        } else {
            progress::bar(expected)
        };
        let most_waiting = threads * WAITING_PER_THREAD;
        Self { queue: Mutex::default(), moved_on: Condvar::new(), most_waiting, bar }
    }

    /// Returns when there is room for more, or with a break if printing has failed.
    fn hand_in(&self, answers: Answers) -> ControlFlow<()> {
        self.bar.inc(answers.count as u64);
        let mut queue = self.queue.lock().unwrap_or_else(PoisonError::into_inner);
        if let Err(error) = queue.add(answers) {
            queue.failure.get_or_insert(error);
        }
        self.moved_on.notify_all();
        let is_full =
            |queue: &mut Queue| queue.failure.is_none() && queue.waiting.len() > self.most_waiting;
        match self.moved_on.wait_while(queue, is_full) {
            Ok(queue) if queue.failure.is_none() => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        }
    }

    fn finish(self, time: Duration) -> Ending {
        self.bar.finish_and_clear();
        let queue = self.queue.into_inner().unwrap_or_else(PoisonError::into_inner);
        if let Some(error) = queue.failure {
            return Err(error.into());
        }
        if queue.puzzles > 1 && io::stderr().is_terminal() {
            let seconds = time.as_secs_f64();
            let puzzles = counted(queue.puzzles, "puzzle");
            let rate = grouped((queue.puzzles as f64 / seconds) as u64);
            let _ = writeln!(io::stderr(), "{puzzles} in {seconds:.2} s: {rate} a second");
        }
        Ok(queue.status)
    }
}
