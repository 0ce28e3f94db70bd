//! A frame for the worker to read.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::capture::request::Request;
use crate::media::Picture;

#[derive(Serialize, Deserialize)]
pub struct Errand {
    #[serde(with = "crate::media::wire::picture")]
    pub picture: Arc<Picture>,
    pub request: Request,
    /// The worker may have served another feed before.
    pub is_first: bool,
}
