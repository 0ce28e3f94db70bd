//! The ends that the user points out.

use super::blots::Blot;
use super::marks::{self, Mark};
use crate::maze::error::Error;
use crate::maze::pixel::Pixel;
use crate::maze::plan::Plan;
use crate::maze::puzzle::{End, Ends};

/// In a narrower corridor than this, a blot cannot be told from a scrap of wall.
const WIDE_CORRIDOR: u32 = 12;
/// A blot has more than one part in this many of the area of a square of corridor.
const BLOT_PARTS: usize = 12;

/// The start and the goal, as far as they are known.
pub type Known = [Option<Mark>; 2];

/// A blot that the user points at becomes floor.
pub fn pointed_out(
    plan: &mut Plan,
    given: Ends,
    blots: &[Blot],
    corridor: u32,
) -> Result<Known, Error> {
    let mut known = [None, None];
    for end in End::BOTH {
        if let Some(at) = given[end as usize] {
            known[end as usize] =
                Some(at_pixel(plan, at, blots, corridor).ok_or(Error::InWall { end, at })?);
        }
    }
    Ok(known)
}

fn at_pixel(plan: &mut Plan, at: Pixel, blots: &[Blot], corridor: u32) -> Option<Mark> {
    let rim = blots.iter().find(|blot| blot.covers(at)).map(|blot| blot.rim.clone());
    if plan.is_floor(at) {
        // The floor within a blot is a letter on it.
        return rim.or(Some(Mark::at(at)));
    }
    if let Some(blot) = blot_at(plan, at, corridor) {
        marks::clear_walls(plan, &blot.places(plan));
        return Some(blot);
    }
    rim
}

/// A ball or a letter that stands alone in a wide corridor is a mark, not a wall. It is compact,
/// which tells it from a short wall that stands alone.
fn blot_at(plan: &Plan, at: Pixel, corridor: u32) -> Option<Mark> {
    if corridor < WIDE_CORRIDOR {
        return None;
    }
    let square = (corridor as usize).pow(2);
    let places = plan.patch(plan.index(at), square)?;
    let pixels: Vec<Pixel> = places.into_iter().map(|place| plan.pixel(place)).collect();
    let reach = corridor * 3 / 4;
    let is_near = |&[x, y]: &Pixel| x.abs_diff(at[0]) <= reach && y.abs_diff(at[1]) <= reach;
    let is_blot = pixels.len() * BLOT_PARTS > square && pixels.iter().all(is_near);
    is_blot.then_some(Mark { pixels })
}
