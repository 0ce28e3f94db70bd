//! The worker's end. Built with no window, the crate is a second program that holds only this, and
//! that is fetched when it is first needed. `web/recogniser.js` runs it.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::errand::Errand;
use crate::media::Picture;
use crate::vision::{self, Pace, Tracker};

const REHEARSALS: usize = 3;

thread_local! {
    static TRACKER: RefCell<Tracker> = RefCell::default();
}

/// A browser compiles well only what has run for a while, so a grid is read while the camera starts.
#[wasm_bindgen]
pub fn prepare(model: &[u8]) -> Result<(), JsError> {
    vision::warm_up(model)?;
    let grid = practice_grid();
    for _ in 0..REHEARSALS {
        Tracker::new(Pace::Recorded).next(&grid)?;
    }
    Ok(())
}

/// Nine cells each way within a margin of one, with a stroke like a 1 in each of a diagonal's.
fn practice_grid() -> Picture {
    const CELL: u32 = 48;
    const LINE: u32 = 3;
    let is_inside = |at: u32| (CELL..CELL * 10 + LINE).contains(&at);
    Picture::from_fn(CELL * 11, CELL * 11, |x, y| {
        let is_line = x % CELL < LINE || y % CELL < LINE;
        let from_middle = [x, y].map(|at| (at % CELL).abs_diff(CELL / 2));
        let is_stroke = x / CELL == y / CELL && from_middle[0] < LINE && from_middle[1] < CELL / 4;
        let is_ink = is_inside(x) && is_inside(y) && (is_line || is_stroke);
        [if is_ink { u8::MIN } else { u8::MAX }; 3].into()
    })
}

#[wasm_bindgen]
pub fn read(errand: &[u8]) -> Result<Vec<u8>, JsError> {
    let Errand { picture, request, is_first } = rmp_serde::from_slice(errand)?;
    let scan = TRACKER.with_borrow_mut(|tracker| {
        if is_first {
            *tracker = Tracker::new(Pace::Recorded);
        }
        request.read(&picture, tracker)
    })?;
    Ok(rmp_serde::to_vec_named(&scan)?)
}
