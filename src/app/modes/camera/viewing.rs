//! Which view is on: the one chosen or, until one is, the one that spoils nothing.

use super::frame::Page;
use crate::store::CameraView;
use crate::sudoku::Values;
use crate::vision::overlay::View;

/// A moving page's first frames may be too blurred to show pencil. It counts as untouched only
/// after this many in a row without any.
const CLEAN_FRAMES: u32 = 20;

/// How long the puzzle in view has shown no handwriting.
#[derive(Default)]
pub struct FirstSight {
    solution: Option<Values>,
    clean_frames: u32,
}

impl FirstSight {
    pub fn watch(&mut self, page: &Page) {
        let Ok(solution) = &page.transcript.solution else { return };
        if page.has_handwriting || self.solution.as_ref() != Some(solution) {
            *self = Self { solution: Some(solution.clone()), clean_frames: 0 };
        } else {
            self.clean_frames = self.clean_frames.saturating_add(1);
        }
    }

    pub fn is_untouched(&self, page: &Page) -> bool {
        self.clean_frames >= CLEAN_FRAMES
            && self.solution.as_ref() == page.transcript.solution.as_ref().ok()
    }
}

pub fn stored(view: View) -> CameraView {
    match view {
        View::Solution => CameraView::Solution,
        View::Hint => CameraView::Hint,
        View::Check => CameraView::Check,
    }
}

pub fn restored(view: CameraView) -> View {
    match view {
        CameraView::Solution => View::Solution,
        CameraView::Hint => View::Hint,
        CameraView::Check => View::Check,
    }
}
