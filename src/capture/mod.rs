//! Sources of frames: a camera, a clip or a picture, with what is read from each frame.

#[cfg(not(target_family = "wasm"))]
mod desktop;
mod fault;
mod feed;
mod listed;
mod outlet;
mod request;
mod source;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
use desktop::start;
pub use fault::{Cause, Fault, Worker};
pub use feed::Feed;
pub use listed::Listed;
pub use outlet::Seen;
pub use source::Source;
#[cfg(target_family = "wasm")]
use web::start;
