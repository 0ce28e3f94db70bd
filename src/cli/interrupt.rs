//! Ctrl+C and SIGTERM while a file is being written: the process ends at once, and leaves nothing.
//!
//! Only a subcommand that writes a file listens. The others have nothing to tidy, and the window
//! has a handler of its own.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crate::media;
use crate::platform::signals::{self, Fate};

static STOPPING: AtomicBool = AtomicBool::new(false);

/// How the process ends when it is interrupted.
#[derive(Clone, Copy)]
pub enum Farewell {
    /// Like any program that is interrupted.
    Silent,
    /// With a message and a status of the subcommand's own.
    Message { text: &'static str, status: i32 },
}

pub fn listen(farewell: Farewell) {
    let hear = move || {
        tidy_up(farewell);
        Fate::End
    };
    if let Err(error) = signals::listen(hear) {
        // What a signal leaves behind is then swept by the next write in that folder.
        tracing::debug!(%error, "signals cannot be caught");
    }
}

/// Returns only if the farewell is silent.
fn tidy_up(farewell: Farewell) {
    STOPPING.store(true, Ordering::SeqCst);
    media::abandon_writes();
    if let Farewell::Message { text, status } = farewell {
        let _ = writeln!(io::stderr(), "gridlight: {text}");
        std::process::exit(status);
    }
}

/// Never returns once a signal has come. The work then fails for want of its files, which must
/// not be reported as a fault or set the exit status.
pub fn give_way() {
    while STOPPING.load(Ordering::SeqCst) {
        std::thread::park();
    }
}
