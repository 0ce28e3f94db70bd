//! Sources of frames: a webcam, a clip or a picture, each on its own thread.

mod camera;
mod decode;
mod device;
mod fault;
mod feed;
mod health;
mod listed;
mod mode;
mod outlet;
mod source;
mod webcam;

pub use fault::{Cause, Fault, Worker};
pub use feed::Feed;
pub use listed::Listed;
pub use outlet::Seen;
pub use source::Source;
