//! How a frame is to be read, on a thread or in a browser's worker.

use serde::{Deserialize, Serialize};

use crate::media::Picture;
use crate::vision::{self, Point, Scan, Tracker};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Request {
    /// Where the user pointed, to choose one puzzle of several.
    pub wanted: Option<Point>,
    pub is_still: bool,
}

impl Request {
    pub fn read(self, picture: &Picture, tracker: &mut Tracker) -> Result<Scan, vision::Error> {
        if let Some(place) = self.wanted {
            tracker.choose(place);
        }
        if self.is_still { vision::scan(picture, self.wanted) } else { tracker.next(picture) }
    }
}
