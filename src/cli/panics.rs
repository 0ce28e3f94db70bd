//! A panic on any thread of a subcommand ends the process, with a message.
//!
//! Left alone, a worker's panic ends only its thread, and whatever waits for its result waits for
//! ever or goes on without it.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::io::{self, Write};
use std::panic::{self, PanicHookInfo};

use crate::media;

/// The status of any Rust program that panics.
const PANICKED: i32 = 101;

/// Runs `work`, during which any panic is fatal.
pub fn end_the_process<T>(work: impl FnOnce() -> T) -> T {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(|panic| {
        let _ = describe(panic, &mut io::stderr());
        media::abandon_writes();
        std::process::exit(PANICKED);
    }));
    let result = work();
    panic::set_hook(usual);
    result
}

fn describe(panic: &PanicHookInfo, out: &mut impl Write) -> io::Result<()> {
    let cause = panic.payload_as_str().unwrap_or("no cause was given");
    write!(out, "gridlight: stopped by a fault in Gridlight itself: {cause}")?;
    if let Some(place) = panic.location() {
        write!(out, " (at {place})")?;
    }
    writeln!(out)?;
    let backtrace = Backtrace::capture();
    if backtrace.status() == BacktraceStatus::Captured {
        write!(out, "{backtrace}")?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::path::Path;
    use std::process::Command;

    use super::super::batch::{self, Threads};
    use super::super::report::Status;
    use super::*;
    use crate::media::file::Draft;

    /// Set for the copy of the test that panics, to the file that it is writing.
    const DESTINATION: &str = "GRIDLIGHT_TEST_DESTINATION";

    /// The other workers are left waiting for the chunk of the one that panics.
    fn write_with_a_failing_worker(destination: &Path) {
        let _draft = Draft::new(destination).unwrap();
        let mut numbers = 0..;
        let source = |chunk: &mut Vec<u64>| *chunk = Vec::from_iter(numbers.next());
        let _ = batch::run(Threads::exactly(3), None, source, |chunk, _| {
            assert!(*chunk != [5], "the sixth chunk");
            Ok(Status::Done)
        });
    }

    #[test]
    fn a_workers_panic_ends_in_a_message_and_leaves_no_draft() {
        if let Some(destination) = std::env::var_os(DESTINATION) {
            return end_the_process(|| write_with_a_failing_worker(destination.as_ref()));
        }
        let folder = tempfile::tempdir().unwrap();
        let output = Command::new(std::env::current_exe().unwrap())
            .arg("a_workers_panic_ends_in_a_message")
            .env(DESTINATION, folder.path().join("out"))
            .output()
            .unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(PANICKED));
        assert!(message.contains("in Gridlight itself: the sixth chunk"), "{message}");
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    }
}
