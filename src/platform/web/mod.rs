//! A browser's storage, its one thread, and its workers. The scripts in `web/` are the other side.

pub mod disk;
mod draft;
mod helper;
mod lock;
mod tasks;

pub use draft::{Draft, DraftWriter, discard_drafts, sweep_drafts};
pub use helper::{Helper, apart};
pub use lock::Lock;
pub use tasks::{breathe, briefly, rest, spawn, until};
