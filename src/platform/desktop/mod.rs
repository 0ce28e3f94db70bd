//! The file system, and threads.

pub mod disk;
mod draft;
mod lock;
mod scratch;
pub mod signals;
mod tasks;

pub use draft::{Draft, DraftWriter};
pub use lock::Lock;
pub use scratch::{discard_all as discard_drafts, sweep as sweep_drafts};
pub use tasks::{apart, breathe, briefly, panic_text, rest, spawn};
