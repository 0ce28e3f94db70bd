//! A frame for the worker to read.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::media::Picture;
use crate::vision::Point;

#[derive(Serialize, Deserialize)]
pub struct Errand {
    #[serde(with = "crate::media::wire::picture")]
    pub picture: Arc<Picture>,
    pub wanted: Option<Point>,
    pub is_still: bool,
    /// The worker may have served another feed before.
    pub is_first: bool,
}
