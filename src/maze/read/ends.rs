//! Where the start and goal are: where the user says, or else at a mark, or else at an opening.

use super::marks::{self, Mark, Marks, Primary};
use super::outside;
use crate::maze::error::Error;
use crate::maze::pixel::{Pixel, steps_between};
use crate::maze::plan::Plan;
use crate::maze::puzzle::{End, Ends};

/// In a narrower corridor than this, a blot cannot be told from a scrap of wall.
const WIDE_CORRIDOR: u32 = 12;
/// A blot has more than one part in this many of the area of a square of corridor.
const BLOT_PARTS: usize = 12;
/// A mark within this many corridors of an opening stands for that opening.
const AT_OPENING: u32 = 3;

/// The start and the goal, as far as they are known.
pub type Known = [Option<Mark>; 2];

/// The ends that the user or the marks point out. A blot that the user points at becomes floor.
pub fn pointed_out(
    plan: &mut Plan,
    given: Ends,
    marks: &Marks,
    corridor: u32,
) -> Result<Known, Error> {
    let mut known = [None, None];
    for end in End::BOTH {
        known[end as usize] = match given[end as usize] {
            Some(at) => Some(at_pixel(plan, end, at, corridor)?),
            None => at_mark(marks, end)?,
        };
    }
    Ok(known)
}

/// Red to blue. Green stands in for either, but beside red alone it means "go".
fn colour_of(end: End, marks: &Marks) -> Primary {
    use Primary::{Blue, Green, Red};
    let [start, goal] = match Primary::ALL.map(|primary| marks.of(primary)) {
        [[_, ..], [_, ..], []] => [Green, Red],
        [[], [_, ..], [_, ..]] => [Green, Blue],
        [[], [_, ..], []] => [Red, Green],
        _ => [Red, Blue],
    };
    match end {
        End::Start => start,
        End::Goal => goal,
    }
}

fn at_mark(marks: &Marks, end: End) -> Result<Option<Mark>, Error> {
    match marks.of(colour_of(end, marks)) {
        [] => Ok(None),
        [only] => Ok(Some(only.clone())),
        several => Err(Error::Ambiguous { end, marks: middles(several) }),
    }
}

fn at_pixel(plan: &mut Plan, end: End, at: Pixel, corridor: u32) -> Result<Mark, Error> {
    if !plan.contains(at) {
        return Err(Error::OffPicture { end, at, size: plan.size() });
    }
    if plan.is_floor(at) {
        return Ok(Mark { pixels: vec![at] });
    }
    let blot = blot_at(plan, at, corridor).ok_or(Error::InWall { end, at })?;
    marks::clear_walls(plan, &blot.places(plan));
    Ok(blot)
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

/// Fills in the ends that are not known from the openings in the outer wall.
pub fn settle(known: Known, openings: &[Mark], corridor: u32) -> Result<[Mark; 2], Error> {
    let missing = |end| Error::Missing { end, openings: middles(openings) };
    match known {
        [Some(start), Some(goal)] => Ok([start, goal]),
        [Some(start), None] => match opening_away_from(&start, openings, corridor) {
            Some(goal) => Ok([start, goal]),
            None => Err(missing(End::Goal)),
        },
        [None, Some(goal)] => match opening_away_from(&goal, openings, corridor) {
            Some(start) => Ok([start, goal]),
            None => Err(missing(End::Start)),
        },
        [None, None] => match openings {
            [start, goal] => Ok([start.clone(), goal.clone()]),
            _ => Err(missing(End::Start)),
        },
    }
}

/// The one opening that the other end is not at.
fn opening_away_from(other: &Mark, openings: &[Mark], corridor: u32) -> Option<Mark> {
    let middle = other.middle();
    let is_far = |&pixel: &Pixel| steps_between(pixel, middle) > corridor * AT_OPENING;
    outside::only(openings.iter().filter(|opening| opening.pixels.iter().all(is_far)))
}

fn middles(marks: &[Mark]) -> Vec<Pixel> {
    marks.iter().map(Mark::middle).collect()
}
