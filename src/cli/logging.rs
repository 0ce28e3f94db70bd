//! The log that a user can turn on for a bug report.

use std::io::{self, IsTerminal};

use tracing_subscriber::EnvFilter;

/// Sends `tracing`'s events to standard error, if `RUST_LOG` asks for any.
pub fn start() {
    let Ok(wanted) = std::env::var(EnvFilter::DEFAULT_ENV) else { return };
    let subscriber = tracing_subscriber::fmt()
        .with_env_filter(EnvFilter::builder().parse_lossy(wanted))
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal())
        // It would report a closed standard error on standard error, and panic.
        .log_internal_errors(false);
    // This fails only if there is a subscriber already, which then gets the events.
    let _ = subscriber.try_init();
    tracing::info!(version = env!("CARGO_PKG_VERSION"), system = std::env::consts::OS, "Gridlight");
}
