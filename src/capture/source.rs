//! Where frames come from.

use std::path::PathBuf;
use std::sync::Arc;

use crate::media::Picture;

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// The camera with this id, or else this name, or else the first that works.
    Preferred(Option<String>),
    /// The camera with this number of the system's, or else that many from the first.
    Camera(u32),
    /// A clip, which loops, or a picture.
    File(PathBuf),
    Picture(Arc<Picture>),
}
