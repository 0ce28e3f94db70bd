//! Sources of frames: a webcam, a clip or a picture, each on its own thread.

mod decode;
mod device;
mod feed;
mod source;

pub use device::{Fault, Listed};
pub use feed::{Feed, Seen};
pub use source::Source;
