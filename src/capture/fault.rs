//! Why there is no picture. These are only the facts: `words` puts them into English.

use std::error::Error;
use std::path::PathBuf;
use std::sync::Arc;

use crate::media::clip::Flaw;

/// What stands between the user and a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    NoCamera,
    NoSuchCamera(u32),
    Unplugged,
    /// Pictures came, and then stopped.
    Stalled,
    Busy,
    Denied,
    /// A browser has no cameras for a page that did not come by HTTPS.
    #[allow(dead_code, reason = "only a browser has it")]
    Insecure,
    /// Some pictures are damaged. The rest are still shown.
    Corrupt,
    /// A clip is cut off or damaged. What there is of it is still played.
    FlawedClip(Flaw),
    /// The camera with this name is there, but gives no picture.
    Unusable {
        camera: String,
        cause: Cause,
    },
    /// A picture or clip could not be read.
    File {
        path: PathBuf,
        error: SharedError,
    },
    /// A thread could not start, or could not go on.
    Failed {
        worker: Worker,
        error: SharedError,
    },
    /// A thread panicked, and said this.
    Panicked {
        worker: Worker,
        message: String,
    },
}

impl Fault {
    /// Whether there is nothing to show.
    pub fn hides_picture(&self) -> bool {
        !matches!(self, Self::Corrupt | Self::FlawedClip(_))
    }
}

/// Why a camera, or one of its modes, gives no picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// It offers only these formats, none of which can be decoded.
    Formats(Vec<String>),
    /// Its USB connection has no room for the pictures.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only V4L2 tells it apart"))]
    Bandwidth,
    /// It starts, but sends nothing.
    Silent,
    /// It sends nothing but damaged pictures.
    Damaged,
    /// The system refused, in these words of its own.
    Refused(String),
}

/// One of a feed's threads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worker {
    Capture,
    Recognition,
}

/// Another module's error, made cloneable. It equals only its own clones.
#[derive(Clone, Debug)]
pub struct SharedError(pub Arc<dyn Error + Send + Sync>);

impl<E: Error + Send + Sync + 'static> From<E> for SharedError {
    fn from(error: E) -> Self {
        Self(Arc::new(error))
    }
}

impl PartialEq for SharedError {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for SharedError {}
