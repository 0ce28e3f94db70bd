//! Ctrl+C and SIGTERM.

use std::io;

/// What becomes of the process once a signal has been heard.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    GoOn,
    /// As it would have with no listener.
    End,
}

/// `ctrlc` would also catch the hang-up that `nohup` ignores. Nor can it end the process by the
/// signal itself, which is what tells a shell to stop its loop too.
#[cfg(unix)]
pub fn listen(mut hear: impl FnMut() -> Fate + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
    std::thread::Builder::new().name("signals".into()).spawn(move || {
        for signal in signals.forever() {
            if hear() == Fate::End {
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        }
    })?;
    Ok(())
}

#[cfg(not(unix))]
pub fn listen(mut hear: impl FnMut() -> Fate + Send + 'static) -> io::Result<()> {
    /// What a shell reports for a program that Ctrl+C has stopped.
    const INTERRUPTED: i32 = 130;
    let handler = move || {
        if hear() == Fate::End {
            std::process::exit(INTERRUPTED);
        }
    };
    ctrlc::set_handler(handler).map_err(io::Error::other)
}
