//! Files and concurrent work, as the desktop has them or as a browser does.
//!
//! Both halves have the same names. Work that takes a while is an `async` function that `breathe`s
//! now and then. On the desktop it has a thread to itself, and in a browser it takes turns with frames.
//! What cannot stop for breath is done `apart`, which in a browser means in a worker.

#[cfg(not(target_family = "wasm"))]
mod desktop;
mod progress;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
pub use desktop::*;
pub use progress::Progress;
#[cfg(target_family = "wasm")]
pub use web::*;

/// Where something differs only by a word or a button, this saves a second copy of it.
pub const IS_BROWSER: bool = cfg!(target_family = "wasm");
