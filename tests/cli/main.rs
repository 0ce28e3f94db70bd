//! The subcommands, run as a user runs them.

mod convert;
mod handouts;
#[cfg(unix)]
mod interrupts;
mod log;
mod logic;
mod maze;
#[cfg(unix)]
mod overwrite;
mod record;
#[cfg(feature = "vision")]
mod scan;
mod solve;
mod support;
